"""Two devices pass characters, encounters, adventures and fights to and fro."""

import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
import zxingcpp

from rules_lib import RulesError
from rules_lib.engine.adventures.adventure import FoeGroup
from rules_lib.play.workspace import Workspace
from rules_lib.store.codes import write_code
from rules_lib.widgets import poketopia, saves
from rules_lib.widgets.kit.opening import open_link
from rules_lib.widgets.table import qr
from tests.backstage import campaigns_of, game_for, host_of, workspace_of
from tests.driver import (
    BOOK,
    decide,
    find,
    html,
    labels,
    links,
    press,
    said,
    select,
    shows,
    text,
    texts,
    within,
)
from tests.table.devices import (
    device,
    file,
    foes,
    hand,
    handing_over,
    hurt,
    keep,
    leave,
    link,
    paste,
    take,
    upload,
    ways_to_take,
)
from tests.tables import (
    TABLES,
    WITH_FIGHTS,
    campaign,
    game_of,
    play_on,
    show,
    start_a_fight,
    undo,
)

MARKUP = '"><img src=x>'


@pytest.fixture
def pair():
    """A game master, and a player who has been given the first member."""
    master, player = device(playing=True), device()
    id = master.party.members[0].id
    hand(master, player, f"member/{id}")
    return master, player, id, f"member/{id}"


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_any_ready_made_character_fits_a_chat_and_arrives_whole(kind):
    master = device(kind)
    sheets = [
        m for team in host_of(kind).ready_made(game_for(kind).rulings()).values() for m in team
    ]
    campaigns_of(master).start("Ours", sheets)
    for member in master.party.members:
        address, player = link(master, f"member/{member.id}"), device(kind)
        assert address.startswith(f"{BOOK}{game_of(kind)}/table.html#share=")
        assert len(address) <= qr.LONGEST < 2000
        assert open_link(address.partition("#share=")[2], [player]) == (player.id, "")
        assert host_of(kind).card(master.party, member) in html(player)
        assert workspace_of(player).storage.under("") == {}
        take(player)
        assert player.party.members == (replace(member, owner=""),)


@pytest.mark.parametrize("version", ["v2", "v3"])
@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_links_that_a_version_first_wrote_still_open(kind, version):
    """Never regenerate those files."""
    links = json.loads(
        (Path(__file__).parents[1] / f"store/{version}/hand-overs.json").read_bytes()
    )
    for what, each in links[game_of(kind)].items():
        paste(panel := device(kind), each["code"])
        if what == "glimpse":
            assert all(name in html(panel) for name in each["holds"])
            continue
        take(panel)
        now = campaign(panel)
        things = [*panel.party.names.values(), *(a.title for a in now.adventures)]
        assert things + [group.name for group in now.encounters] == each["holds"]
        assert bool(now.fight) == what.startswith("fight")


def test_saying_no_stores_nothing(pair):
    master, _, _, what = pair
    paste(stranger := device(), link(master, what))
    press(stranger, "No, thanks")
    assert workspace_of(stranger).storage.under("") == {}
    assert shows(stranger, "Quick start")


def test_a_character_comes_back_to_the_same_member_and_says_what_changed(pair):
    master, player, id, what = pair
    before, sheet = campaign(master), player.party.member(id).sheet
    richer = replace(sheet, name="Ripple", xp=40, moves=sheet.moves[1:], links=())
    campaigns_of(player).change_party(lambda party: party.changed(id, sheet=richer))
    hurt(player, id, 5)
    assert "newer copy of Ripple" in paste(master, link(player, what))
    assert set(texts(master, "li:not(:has(*))")) == {
        "Name: was Puddle, now Ripple.",
        f"Moves: loses {sheet.moves[0].name}.",
        "XP: was 0, now 40.",
        "Health: was 22 of 22 HP, now 17 of 22 HP.",
    }
    take(master)
    assert [m.id for m in master.party.members] == [m.id for m in before.party.members]
    assert master.party.member(id) == player.party.member(id)
    assert "already have" in paste(master, link(player, what))
    press(master, "Close")
    undo(master)
    assert campaign(master) == before
    assert "newer copy" in paste(master, link(player, what))


def test_it_can_go_to_and_fro_for_ever(pair):
    master, player, id, what = pair
    for giver, taker in [(player, master), (master, player)] * 3:
        hurt(giver, id)
        assert "newer copy" in hand(giver, taker, what)
    assert master.party.member(id).wounds == 6


def test_an_older_copy_says_so_even_when_it_looks_like_an_earlier_state(pair):
    master, player, id, what = pair
    hurt(player, id)
    old = link(player, what)
    campaigns_of(player).change_party(lambda party: party.rested())
    hurt(player, id, 2)
    hand(player, master, what)
    assert "older copy" in paste(master, old)
    assert master.party.member(id).wounds == 2
    take(master)  # on purpose, which makes it the newest
    assert "newer copy" in paste(player, link(master, what))


def test_a_copy_that_was_changed_on_both_sides_says_so(pair):
    master, player, id, what = pair
    hurt(master, id, 1), hurt(player, id, 2), hurt(player, id, 2)
    assert "both changed" in hand(player, master, what)
    hurt(master, id)
    assert "newer copy" in paste(player, link(master, what))


def test_a_change_that_was_undone_is_neither_a_fork_nor_news(pair):
    master, player, id, what = pair
    hurt(master, id, 9)
    mistake = link(master, what)
    undo(master)
    assert "older copy" in paste(master, mistake)
    hurt(player, id)
    assert "newer copy" in paste(master, link(player, what))


def test_a_change_made_after_an_undo_is_not_taken_for_the_one_that_was_undone(pair):
    master, player, id, what = pair
    hurt(master, id, 9)
    hand(master, player, what)
    undo(master)
    hurt(master, id, 1), hurt(player, id, 1)
    assert "both changed" in paste(master, link(player, what))


def test_one_saved_file_on_two_devices_makes_two_writers():
    laptop = device(playing=True)
    hurt(laptop, id := laptop.party.members[0].id)
    saved = saves.export()
    phone = device()
    saves.restore(saved)
    hurt(laptop, id, 1), hurt(phone, id, 2), hurt(phone, id, 2)
    assert "both changed" in paste(laptop, link(phone, f"member/{id}"))


def test_a_pokemon_that_comes_back_keeps_its_trainer_and_its_place():
    master, player = (device(poketopia.TablePanel, playing=each) for each in (True, False))
    pet = next(each for each in master.party.members if each.owner)
    hand(master, player, what := f"member/{pet.id}")
    campaigns_of(master).change_party(lambda party: party.changed(pet, benched=True))
    hurt(player, pet.id)
    assert "newer copy" in hand(player, master, what)
    assert master.party.member(pet) == replace(pet, wounds=1, benched=True)


def test_an_answer_to_a_question_that_has_changed_does_nothing(pair):
    master, player, id, what = pair
    hurt(player, id, 3)
    paste(master, link(player, what))
    (yes,) = ways_to_take(master)
    hurt(master, id, 1)
    press(master, yes)
    assert master.party.member(id).wounds == 1
    assert "both changed" in said(master, "question")


def test_a_member_who_is_in_a_fight_waits(pair):
    master, player, id, what = pair
    start_a_fight(master), hurt(player, id)
    assert "Puddle is in a fight at the table" in paste(master, link(player, what))
    assert labels(within(master, "Something for you")) == ["Close"]
    assert not ways_to_take(master)


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_an_encounter_goes_and_comes_back(kind):
    master, friend = device(kind, playing=True), device(kind)
    keep(master, group := FoeGroup("a1", "Ambush", foes(master)))
    first = link(master, "encounter/a1")
    hand(master, friend, "encounter/a1")
    assert campaign(friend).encounters == (group,)
    keep(friend, fewer := replace(group, foes=group.foes[:-1]))
    assert "newer copy" in hand(friend, master, "encounter/a1")
    assert "Foes: loses " in text(master)
    assert campaign(master).encounters == (fewer,)
    assert "older copy" in paste(master, first)


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_a_fight_is_played_by_post_to_its_end_and_settled_once(kind):
    giver, taker = device(kind, playing=True), device(kind)
    start_a_fight(giver)
    copy = (
        "notes" if game_of(kind) == "pokaymans" else "players"
    )  # cards go only with the whole game
    first = file(giver, "fight/", copy).encode()
    upload(taker, first), take(taker)
    assert campaign(taker).fight.view() == campaign(giver).fight.view()
    assert "already have" in upload(giver, file(taker, "fight/", copy).encode())
    for moves in (1, 1, 1, 2, 10_000):
        leave(giver), play_on(giver, moves)
        assert "newer copy" in upload(taker, sent := file(giver, "fight/", copy).encode())
        take(taker)
        if not campaign(taker).fight:
            break
        assert "older copy" in upload(taker, first)
        giver, taker = taker, giver
    assert set(taker.party.names) == set(giver.party.names)
    for each in giver.party.members:
        assert replace(taker.party.member(each), owner=each.owner) == each
    assert "already over" in upload(taker, sent)


def test_a_fight_that_went_two_ways_says_so_and_another_fight_must_wait():
    one, other, busy = device(playing=True), device(), device(playing=True)
    start_a_fight(one), play_on(one, 1), start_a_fight(busy)
    hand(one, other, "fight/")
    assert "Another fight is in play" in paste(busy, link(one, "fight/"))
    pending = campaign(other).fight.pending
    odd = [o.key for o in pending.options if o.key != pending.advice and o.chosen is None][-1]
    decide(other, odd), play_on(one, 1)
    assert "both changed" in paste(one, link(other, "fight/"))


def test_a_fight_does_not_quietly_put_back_an_older_member(pair):
    master, player, id, what = pair
    start_a_fight(master)
    stale = link(master, "fight/")
    undo(master), hurt(master, id, 4), hand(master, player, what)
    assert "has changed at your table" in paste(player, stale)
    assert "Puddle – Health: was 18 of 22 HP, now 22 of 22 HP." in text(player)


def test_what_is_too_long_for_a_chat_offers_the_file():
    master = device(playing=True)
    start_a_fight(master), play_on(master)
    assert len(link(master, "fight/")) > 2000
    with handing_over(master, "fight/") as fold:
        assert "Send the file instead" in text(fold)
        assert not shows(fold, "QR code")


def test_a_qr_code_holds_the_link(pair):
    master, _, _, what = pair
    with handing_over(master, what) as fold:
        press(fold, "QR code")
        png = base64.b64decode(select(fold, "img")[0]["src"].partition("base64,")[2])
    assert [each.text for each in zxingcpp.read_barcodes(pixels(png))] == [link(master, what)]


def pixels(png):
    """Of a PNG with one bit to a pixel, whose rows are plain or repeat the row above."""
    side = int.from_bytes(png[16:20])
    data, wide, rows = zlib.decompress(png[png.index(b"IDAT") + 4 :]), (side + 7) // 8 + 1, []
    for start in range(0, len(data), wide):
        bits = f"{int.from_bytes(data[start + 1 : start + wide]):0{8 * wide - 8}b}"[:side]
        rows.append(rows[-1] if data[start] else bytes(255 * int(bit) for bit in bits))
    return memoryview(b"".join(rows)).cast("B", (side, side))


def test_a_shut_fold_holds_nothing_and_a_notebook_says_to_paste(pair):
    master, _, _, what = pair
    show(master, "Puddle")
    assert "Hand it over" in text(master)
    assert "#share=" not in html(master)
    with handing_over(master, what, book="") as fold:
        address = find(fold, "button", "Copy link").node["data-text"]
        assert address.startswith("mystery-dungeon/table.html#share=")
        assert "must paste the link" in text(fold)
        assert not shows(fold, "QR code")


def test_a_link_for_another_game_says_where_to_go(pair):
    master, _, _, what = pair
    asked = paste(other := device(poketopia.TablePanel), address := link(master, what))
    assert asked == "That is a character for Mystery Dungeon, and this table is for PokeTopia."
    assert f"../{address.removeprefix(BOOK)}" in links(other)


def test_each_kind_of_file_is_sent_to_its_own_place(pair):
    master, player, _, what = pair
    with pytest.raises(RulesError, match=r"holds a character.*at the Mystery Dungeon table"):
        saves.restore(file(master, what))
    upload(player, saves.export().encode())
    assert "Import it on the page “Your saved games”" in said(player, "error")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("holding", [file, link])
def test_a_file_opens_as_it_was_saved_and_so_does_a_link_in_one(pair, encoding, holding):
    master, _, _, what = pair
    text = holding(master, what).replace("\n", "\r\n")
    assert upload(device(), text.encode(encoding)) == "Start a campaign with Puddle?"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not one that a table has handed over"),
        (b"\x89PNG\r\n", "not text"),
        (b'{"format": "tall-grass-hand-over", "ver', "cut off"),
        (b'{"a":' * 20_000, "more than 40 deep"),
        (b'{"format": "tall-grass-hand-over", "version": 4}', "newer edition"),
        (b'{"format": "tall-grass-hand-over", "version": 2}', "missing its 'game'"),
    ],
    ids=range(6),
)
def test_a_bad_file_names_its_cause(data, cause):
    upload(panel := device(), data)
    assert cause in said(panel, "error")


def spoiled(value, bad):
    """Copies of some JSON, each with one of its parts replaced."""
    places = value if isinstance(value, dict) else range(len(value[:2]))
    for place in places:
        inner = value[place]
        for new in [bad, *(spoiled(inner, bad) if isinstance(inner, dict | list) else ())]:
            copy = value.copy()
            copy[place] = new
            yield copy


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
@pytest.mark.parametrize("bad", [MARKUP, -1])
def test_a_spoiled_link_is_refused_or_stays_text_and_what_is_stored_still_opens(kind, bad):
    master = device(kind, playing=True)
    whats = [f"member/{master.party.members[-1].id}"]
    if kind in WITH_FIGHTS:
        start_a_fight(master), play_on(master, 1)
        whats.append("fight/")
    for what, copy in zip(whats, ("players", "notes"), strict=False):
        for parts in spoiled(json.loads(file(master, what, copy)), bad):
            paste(panel := device(kind), write_code(parts))
            assert "<img" not in html(panel)
            if ways_to_take(panel):
                take(panel)
                assert "<img" not in html(panel)
                assert Workspace(workspace_of(panel).storage).campaigns(game_for(kind)).current
