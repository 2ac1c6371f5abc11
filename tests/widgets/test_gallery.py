"""Choosing a token, and a picture of one's own: where it goes, and what is refused."""

import json
from base64 import b64decode, b64encode
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.photos import photo_from
from rules_lib.play.viewers import Viewer
from rules_lib.store.codes import MARK, code_in, read_code, write_code
from rules_lib.widgets import poketopia, saves
from rules_lib.widgets.kit.controls import Scope
from rules_lib.widgets.kit.gallery import Gallery
from rules_lib.widgets.kit.tokens import creature_icons
from rules_lib.widgets.learn import CardsPanel
from rules_lib.widgets.pictures.catalogue import searches
from rules_lib.widgets.table import qr
from tests.backstage import campaigns_of, workspace_of
from tests.driver import (
    choose,
    fill,
    find,
    html,
    labels,
    open_tab,
    press,
    select,
    shows,
    text,
    tick,
    upload,
    within,
)
from tests.table import devices
from tests.table.devices import device, handing_over, hurt, link, paste, take
from tests.tables import TABLES, do, game_of, play_on, show, start_a_fight, started, undo

# Upright, it is red above blue. Its EXIF has a quarter turn, a phone's name and a location.
SIDEWAYS = (Path(__file__).parent / "sideways.jpg").read_bytes()
SEARCH, ADD = "Search the pictures", "Add my own picture"


def heavy(seed=0):
    """As big as a real one. A decoder passes over what follows the last pixel."""
    return SIDEWAYS[:-2] + Random(seed).randbytes(4000).replace(b"\xff", b"") + SIDEWAYS[-2:]


def address(jpeg):
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"


PHOTO = photo_from(b64encode(heavy()).decode())


def choosing(panel, name):
    id = show(panel, name)
    open_tab(panel, "Token")
    return id


def give_photo(panel, name, jpeg=None):
    id = choosing(panel, name)
    upload(panel, ADD, jpeg or heavy())
    do(panel, "sheet", "Token", "Use this token")
    return id


def tiles(panel):
    return labels(within(panel, "Picture"), "radio")


def photos(place, selector):
    return [each["src"] for each in select(place, f"{selector} .rules-token img")]


@pytest.mark.parametrize(
    ("search", "label"),
    [
        ("owl", "Owl"),
        (" BIRDS ", "Penguin"),
        ("puppy", "Sitting dog"),
        ("chef", "Cook"),
        ("chariz", "Wyvern"),
        ("fire", "Salamander"),
    ],
)
def test_the_search_knows_a_childs_words(search, label):
    choosing(panel := started(poketopia.TablePanel), "Budew")
    fill(panel, SEARCH, search)
    assert label in tiles(panel)
    assert "Caterpillar" not in tiles(panel)


def test_every_search_word_leads_to_pictures_on_offer():
    assert {icon for icons in searches().values() for icon in icons} <= creature_icons().keys()


def test_the_gallery_is_drawn_a_boxful_at_a_time_and_only_when_asked_for():
    show(panel := started(poketopia.TablePanel), "Nia")
    assert "rules-tile" not in html(panel)
    open_tab(panel, "Token")
    assert (len(first := tiles(panel)), first[:2]) == (37, ["Its own", "Thrower"])
    press(panel, "More pictures")
    assert (len(tiles(panel)), tiles(panel)[:37]) == (73, first)
    fill(panel, SEARCH, "<b>zzz")
    assert "No picture goes by that word" in text(panel)
    assert "<b>zzz" not in html(panel)


def test_a_choice_outlasts_a_search_and_its_own_picture_can_be_had_back():
    id = choosing(panel := started(poketopia.TablePanel), "Budew")
    assert not shows(panel, "Use this token")
    choose(panel, "Picture", "Turtle"), fill(panel, SEARCH, "dog"), press(panel, "Use this token")
    assert panel.party.member(id).picture == "turtle"
    fill(panel, SEARCH, ""), choose(panel, "Picture", "Its own"), press(panel, "Use this token")
    assert panel.party.member(id).picture == ""


def test_a_short_gallery_has_no_search():
    gallery = Gallery("picture", "Your picture", "archer")
    drawn = gallery.html(Scope("id"), gallery.read("archer"), {})
    assert (drawn.count('type="radio"'), SEARCH in drawn) == (16, False)
    with pytest.raises(RulesError, match="one of the pictures"):
        gallery.read("bat")


def test_a_player_chooses_their_own_members_picture():
    own = (master := started(poketopia.TablePanel)).party.members[0]
    give_photo(poketopia.TablePanel(viewer=Viewer.playing(own.player)), master.party.name(own))
    assert master.party.member(own).picture == PHOTO


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_a_photo_is_kept_and_is_on_the_members_card(kind):
    party = (panel := started(kind)).party
    give_photo(panel, name := party.name(party.members[0]))
    assert photos(panel, ".rules-sheet") == photos(kind(), ".rules-team-name") == [PHOTO]
    tick(within(cards := CardsPanel(game=game_of(kind)), "From your party"), name)
    assert photos(cards, ".rules-printout") == [PHOTO]
    saved = saves.export()
    device(kind), saves.restore(saved)
    assert photos(kind(), ".rules-team-name") == [PHOTO]


def test_a_photo_is_on_stage_and_fights_do_not_pile_up_copies():
    id = give_photo(panel := started(poketopia.TablePanel), "Budew")

    def copies():
        stored = workspace_of(panel).storage.under("").items()
        return [sum(v.count(PHOTO) for k, v in stored if ("undo/" in k) == u) for u in (0, 1)]

    assert copies() == [1, 0]
    start_a_fight(panel), play_on(panel, 2)
    assert photos(panel, ".rules-figure") == [PHOTO]
    assert copies() == [2, 0]
    play_on(panel), press(panel, "Carry on")
    assert panel.party.member(id).picture == PHOTO
    assert copies() == [1, 1]  # the step that puts the fight back on show
    campaigns_of(panel).change_party(lambda party: party.noted("On we go."))
    assert copies() == [1, 0]


def test_undo_brings_back_a_photo_that_was_replaced():
    id = give_photo(panel := started(poketopia.TablePanel), "Budew")
    choose(panel, "Picture", "Turtle"), press(panel, "Use this token"), undo(panel)
    assert panel.party.member(id).picture == PHOTO


def test_nothing_but_pixels_is_kept():
    assert b"Secretphone" in SIDEWAYS
    id = give_photo(panel := started(poketopia.TablePanel), "Budew", SIDEWAYS + b"<script>")
    kept = b64decode(panel.party.member(id).picture.partition(",")[2])
    assert kept == b"\xff\xd8" + SIDEWAYS[SIDEWAYS.index(b"\xff\xdb") :]


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [(b"", 12, "is not a picture"), (b"", 10**8, "over 50 MB"), (b"GIF89a", 6, "must be a JPEG")],
)
def test_a_bad_file_is_named_and_costs_nothing(data, size, cause):
    id = choosing(panel := started(poketopia.TablePanel), "Budew")
    choose(panel, "Picture", "Turtle"), upload(panel, ADD, data, size=size)
    assert cause in text(within(panel, "Picture"))
    press(panel, "Use this token")
    assert panel.party.member(id).picture == "turtle"


_PIXELS = b64decode(PHOTO.partition(",")[2])
_SIDES = _PIXELS.index(b"\xff\xc0") + 5
NOT_PHOTOS = {
    "elsewhere": "https://example.invalid/me.jpg",
    "svg": f"data:image/svg+xml;base64,{b64encode(b'<svg/>').decode()}",
    "svg as a jpeg": address(b"<svg/>"),
    "with exif": address(SIDEWAYS),
    "with a tail": address(_PIXELS + b"PK"),
    "cut short": address(_PIXELS[:-9]),
    "huge when unpacked": address(_PIXELS[:_SIDES] + b"\xfe" * 4 + _PIXELS[_SIDES + 4 :]),
    "too heavy": address(_PIXELS[:-2] + bytes(1000) + _PIXELS[-2:]),
    "with markup": PHOTO + '" onerror="',
}


@pytest.mark.parametrize("picture", NOT_PHOTOS.values(), ids=NOT_PHOTOS)
def test_a_link_with_anything_but_a_small_photo_is_refused(picture):
    master = device(playing=True)
    parts = read_code(code_in(link(master, f"member/{master.party.members[0].id}")))
    parts["thing"]["picture"] = picture
    paste(player := device(), MARK + write_code(parts))
    assert "holds only pixels" in text(player)
    assert not devices.ways_to_take(player)


def test_damage_to_a_photo_is_refused_or_harmless():
    chance = Random(1)
    for _ in range(500):
        damaged = bytearray(SIDEWAYS[: chance.choice([len(SIDEWAYS), chance.randrange(1, 400)])])
        damaged[chance.randrange(len(damaged))] = chance.choice([0, 1, 255, 0xDA, 0xC0])
        try:
            photo = photo_from(b64encode(damaged).decode())
        except RulesError:
            continue
        assert Member("a", None, picture=photo).picture == photo


@pytest.fixture
def pair():
    id = give_photo(master := device(playing=True), "Puddle")
    return master, device(), id


def short_link(panel, id):
    with handing_over(panel, f"member/{id}") as fold:
        return find(fold, "button", "Copy a short link").node["data-text"]


def test_a_link_and_a_file_carry_the_photo(pair):
    master, player, id = pair
    devices.hand(master, player, f"member/{id}")
    assert player.party.member(id) == master.party.member(id)
    assert json.loads(devices.file(master, f"member/{id}"))["thing"]["picture"] == PHOTO


def test_a_qr_code_leaves_the_photo_out_and_says_so(pair):
    master, player, id = pair
    with handing_over(master, f"member/{id}") as fold:
        press(fold, "QR code")
        short = short_link(master, id)
        assert qr.qr_code(short) in html(fold.panel)
        assert "too big for a QR code or a short link, so they leave it out" in text(fold)
    paste(player, short), take(player)
    assert replace(player.party.member(id), picture=PHOTO) == master.party.member(id)
    assert photos(player, "") == []


def test_a_copy_that_went_without_its_photo_does_not_wipe_it_at_home(pair):
    master, player, id = pair
    paste(player, short_link(master, id)), take(player), hurt(player, id, 3)
    devices.hand(player, master, f"member/{id}")
    assert (master.party.member(id).picture, master.party.member(id).wounds) == (PHOTO, 3)


@pytest.mark.parametrize(("here", "there"), [(0, 0), (3, 0), (0, 2), (3, 2)])
def test_the_photo_can_follow_later(pair, here, there):
    master, player, id = pair
    paste(player, short_link(master, id)), take(player)
    for panel, wounds in ((player, here), (master, there)):
        if wounds:
            hurt(panel, id, wounds)
    devices.hand(master, player, f"member/{id}")
    member = player.party.member(id)
    assert (member.picture, member.wounds) == (PHOTO, here + there)
    other = photo_from(b64encode(heavy(1)).decode())
    campaigns_of(master).change_party(lambda party: party.changed(id, picture=other))
    devices.hand(master, player, f"member/{id}")
    assert player.party.member(id).picture == other
