"""Making things up in a form, and sending, opening and removing packs."""

import json
import re
from dataclasses import replace

import icepool
import pytest

from rules_lib import Pack, RulesError, percent, pokedex, poketopia, read_pack, write_pack
from rules_lib.games import GAMES
from rules_lib.play.workspace import current_workspace
from rules_lib.store.codes import write_code
from rules_lib.store.pack_files import handing_over
from rules_lib.widgets.homebrew import HomebrewPanel
from rules_lib.widgets.kit.opening import open_link
from rules_lib.widgets.saves import SavesPanel
from tests.driver import (
    choose,
    fill,
    finished,
    html,
    labels,
    listen,
    open_tab,
    press,
    press_enter,
    press_twice,
    said,
    select,
    text,
    tick,
    unfold,
    upload,
    within,
)
from tests.homebrew.sparks import SPARKS, VOLTMOUSE, ZAP, added, device, reload, stored
from tests.poketopia.test_capture import FUMBLE, die

UNDO = re.compile("^Undo")
PASTE = "Paste a link that someone sent you"


def rulings(slug):
    return current_workspace().store(GAMES[slug])


def link_from(panel):
    unfold(panel, "Send this pack to a friend")
    return select(panel, "[data-copy=text]")[0]["data-text"]


def opened(link):
    fill(panel := HomebrewPanel(), PASTE, link)
    return panel


def test_a_child_makes_a_move_and_a_pokemon_that_knows_it():
    open_tab(panel := HomebrewPanel(), "A move"), press(panel, "Quick Attack")
    fill(panel, "Its name", "Zap Dash"), choose(panel, "Type", "Electric"), press(panel, "Good")
    press(panel, "Done"), open_tab(panel, "A Pokémon")
    fill(panel, "Look for one by name", "ratta"), press_enter(panel, "Look for one by name")
    fill(panel, "Its name", "Voltmouse"), fill(panel, "Speed", 120), press(panel, "+ Zap Dash")
    fill(panel, "From", "tauros"), choose(panel, "With an item", "Moon Stone", nth=-1)
    reload()  # with no “Done”
    (pack,) = HomebrewPanel().packs
    (mouse,), (zap,) = pack.species, pack.moves
    assert (zap.name, zap.type, zap.power, zap.like) == ("Zap Dash", "electric", 70, "Quick Attack")
    assert (mouse.name, mouse.base_stats.speed, mouse.moves[0]) == ("Voltmouse", 120, zap)
    assert mouse.origin == ("Tauros", None, "Moon Stone")
    assert mouse.moves[1:] == pokedex.species("Rattata").moves


def test_a_ball_shows_its_exact_odds():
    open_tab(panel := HomebrewPanel(), "An item or ball"), press(panel, "Great Ball")
    choose(panel, "Its die", "d12")
    caught = icepool.map(lambda a, b: a != FUMBLE and a > b, die(12), die(8) + die(8))
    assert f"HP 3, Defense 3, in the dark {percent(caught.probability(True))}" in text(panel)
    assert panel.packs[0].items[0].changes == {"die": 12}


@pytest.mark.parametrize("slug", GAMES)
def test_each_games_items_can_be_changed_and_opened_again(slug):
    open_tab(panel := HomebrewPanel(), "An item or ball")
    choose(panel, "For the game", GAMES[slug].name)
    for like in list(GAMES[slug].items.built_in(GAMES[slug].rulings()))[::3]:
        fill(panel, "Look for one by name", like), press(panel, like)
        fill(panel, "Price", 7), press(panel, "Done")
        assert not said(panel, "error")
    assert {each.price for each in panel.packs[0].items} == {7}
    assert read_pack(write_pack(panel.packs[0])) == panel.packs[0]


@pytest.mark.parametrize("name", ["Type: Null", "Mega Charizard X", "Farfetch'd", "Eevee", "Mew"])
def test_opening_a_form_changes_nothing_but_what_is_typed(name):
    fill(panel := HomebrewPanel(), "Look for one by name", name)
    press_enter(panel, "Look for one by name")
    (before,) = panel.packs[0].species
    fill(panel, "HP", 7)
    assert panel.packs[0].species == (before.changed(hp=7),)


@pytest.mark.parametrize(
    ("box", "typed", "sentence"),
    [
        ("Its name", "pikachu", "the Pokédex has Pikachu already"),
        ("Its name", "voltrat", "“Sparks” has that one already"),
        ("Its name", "A, B", "none of"),
        ("Speed", "-3", "must be a whole number from 1"),
        ("Extra moves", "Zap Dosh", "Zap Dash"),
        ("Its list of moves", "500 Ember", "from 0 to 100"),
        ("Into", "Voltmouse", "cannot evolve back into itself"),
        ("From", "Voltrat", "Give Voltrat the evolution instead"),
    ],
)
def test_a_bad_answer_gets_a_sentence_and_costs_nothing(box, typed, sentence):
    press(within(panel := added(), "Voltmouse"), "Change")
    fill(panel, box, typed), fill(panel, "HP", 77), press(panel, "Done")
    assert sentence in text(panel) and "needs mending" in text(panel)
    assert panel.packs[0].species[0] == VOLTMOUSE.changed(hp=77)


def test_a_change_reaches_the_species_that_use_it_and_text_stays_text():
    press(within(panel := added(), "Zap Dash"), "Change")
    fill(panel, "Its name", "<b>Zip"), press(panel, "Done")
    press(within(panel, "Voltrat"), "Remove")
    mouse = panel.packs[0].species[0]
    assert (mouse.moves[0].name, mouse.evolutions) == ("<b>Zip", ())
    assert "<b>Zip" not in html(panel)
    press(panel, UNDO), press(panel, UNDO)
    assert panel.packs == (SPARKS,)


def test_double_taps_do_one_thing_and_a_removal_is_undone_after_a_reload():
    press_twice(panel := HomebrewPanel(), "Eevee"), press(panel, "Done")
    press_twice(panel, "Remove this pack")
    reload()
    panel = HomebrewPanel()
    assert panel.packs == ()
    press_twice(panel, UNDO)
    assert [each.name for each in panel.packs[0].species] == ["My Eevee"]


def test_an_editor_gives_way_to_another_tab():
    press(within(mine := added(), "Zap Dash"), "Change")
    press(within(HomebrewPanel(), "Zap Dash"), "Remove")
    assert "changed in another tab" in text(mine) and not mine.packs[0].moves


@pytest.mark.parametrize("with_rulings", [True, False])
def test_a_link_shows_what_it_would_change_and_changes_nothing_until_it_is_taken(with_rulings):
    rulings("opkrpg").choose("easy", 25), rulings("poketopia").choose("ties", "attacker")
    link = link_from(added())
    device(), rulings("opkrpg").choose("easy", 20)
    added(Pack("Mine", species=[VOLTMOUSE.changed(speed=1)]))
    before, panel = stored(), HomebrewPanel()
    assert open_link(link.partition("#share=")[2], [panel]) == (panel.id, "")
    assert "3 Pokémon, 1 move, 6 items and 2 rulings" in text(panel)
    assert "25 (You have: 20)" in text(panel) and "“Mine” has another Voltmouse" in text(panel)
    tick(panel, "Play by these rulings too", with_rulings)
    assert stored() == before
    press_twice(panel, "Add it")
    assert panel.packs[1] == SPARKS and "The one in “Mine” is used instead" in text(panel)
    assert rulings("opkrpg").rulings.easy == (25 if with_rulings else 20)
    press(panel, UNDO)
    assert stored() == before


def test_newer_older_and_different_copies_are_told_apart():
    def edit(panel, power):
        press(within(panel, "Zap Dash"), "Change"), fill(panel, "Power", 1)
        fill(panel, "Power", power), press(panel, "Done")
        return link_from(panel)

    old, mine = link_from(panel := added()), stored()
    new = edit(panel, 50)
    assert "older copy" in text(opened(old)) and "just like this" in text(opened(new))
    device(mine)
    assert "newer copy" in text(opened(new))
    assert "It changes Voltmouse and Zap Dash." in text(opened(new))
    edit(HomebrewPanel(), 60)
    panel = opened(new)
    assert "your changes are lost" in text(panel)
    press(panel, "Keep both")
    assert [(p.name, p.moves[0].power) for p in panel.packs] == [
        ("Sparks", 60),
        ("Sparks (copy)", 50),
    ]


def test_rulings_go_by_file_with_nothing_else():
    rulings("opkrpg").choose("easy", 25)
    unfold(panel := HomebrewPanel(), "Send this pack to a friend")
    heard = listen(panel)
    press(panel, "Save a file")
    assert read_pack(heard[-1]["file"]["text"]).rulings == {"opkrpg": {"easy": 25}}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), sort_keys=True).replace("120", "120.0").encode(),
        lambda _: f"Look: <https://a.example/#share={write_code(handing_over(SPARKS))}>".encode(),
    ],
)
def test_a_file_is_read_as_people_save_it(saved):
    upload(panel := HomebrewPanel(), "Or its file", saved(write_pack(SPARKS)))
    press(panel, "Add it")
    assert panel.packs == (SPARKS,)


def file_of(**parts):
    return json.dumps(json.loads(write_pack(SPARKS)) | {"thing": {"name": "Bad", **parts}})


def mouse(**parts):
    return {"species": [{"name": "Mouse", "like": "Pikachu", **parts}]}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("Hello", "is not a pack"),
        (write_pack(SPARKS)[:300], "is cut off"),
        ('{"format": "tall-grass"}', "whole saved games"),
        (write_pack(SPARKS).replace('"version": 3', '"version": 9'), "newer edition"),
        (file_of(script="alert(1)"), "no part named 'script'"),
        (file_of(id="../rooms"), "id must be 1 to 40 letters"),
        (file_of(**mouse(speed=10**9)), r"species \('Mouse'\) has a fault: speed must be"),
        (file_of(**mouse(like="Nobody")), "Nobody"),
        (file_of(**mouse(name="Eevee")), "has Eevee already"),
        (file_of(**mouse(evolutions=[[{"name": "Mouse", "like": "Mew"}]])), "back into itself"),
        (file_of(**mouse(evolutions=[["Mew", None, "Sock"]])), "an item that evolves"),
        (file_of(species=mouse()["species"] * 2), "in the pack twice"),
        (file_of(species=mouse()["species"] * 201), "at most 200"),
        (file_of(**mouse(evolutions=[[mouse()["species"][0]]] * 3000)), "too big"),
        (file_of(rulings={"opkrpg": {"easy": -5}}), "a ruling for OPKRPG has a fault"),
        (file_of(rulings={"opkrpg": {"__class__": 1}}), "not one of its rulings"),
        (file_of(items=[{"game": "poketopia", "name": "X", "like": "Sock"}]), "its item 'X'"),
        (" " * 5_000_001, "the limit is 5 MB"),
    ],
    ids=lambda each: each if len(each) < 40 else "",
)
def test_a_broken_pack_is_refused_with_its_cause(file, cause):
    upload(panel := HomebrewPanel(), "Or its file", file.encode())
    assert re.search(cause, said(panel, "error").replace("“", "'").replace("”", "'"))
    assert not stored()


def test_no_value_in_any_place_of_a_pack_does_more_than_get_it_refused():
    small = Pack("P", species=[VOLTMOUSE.changed(evolves_from=("Mew", 3))], moves=[ZAP])
    small = replace(small, items=SPARKS.items[:1], rulings={"opkrpg": {"easy": 25}}, earlier=["a"])
    file = json.loads(write_pack(small))

    def spoilt(value):
        yield from (None, True, -1, 1.5, "", "x", [], [[]], {}, {"a": []})
        for key in (
            value
            if isinstance(value, dict)
            else range(len(value))
            if isinstance(value, list)
            else ()
        ):
            for each in spoilt(value[key]):
                (copy := value.copy())[key] = each
                yield copy

    refused = 0
    for each in spoilt(file):
        try:
            pack = read_pack(json.dumps(each))
        except RulesError:
            refused += 1
        else:
            assert read_pack(write_pack(pack)) == pack
            assert "Add it" in labels(HomebrewPanel(pack))
    assert refused > 400


def test_a_pack_in_the_wrong_place_is_told_where_to_go():
    table = GAMES["poketopia"].panels.TablePanel()
    assert "Make your own Pokémon" in open_link(write_code(handing_over(SPARKS)), [table])[1]
    upload(saves := SavesPanel(), "Import a saved file", write_pack(SPARKS).encode())
    assert "Make your own Pokémon" in said(saves, "error")


def test_packs_are_exported_in_order_and_one_that_cannot_be_read_is_kept():
    added(), added(second := Pack("Another", moves=[ZAP.changed(name="Zip")]))
    current_workspace().storage.set("v3/packs/odd", '{"name": 3}')
    assert "cannot read 1 more pack" in text(HomebrewPanel())
    heard = listen(saves := SavesPanel())
    assert "2 packs" in said(saves, "answer")
    press(saves, "Export everything"), finished(saves)
    (file,) = (each["file"]["text"].encode() for each in heard if "file" in each)
    device(), added(SPARKS.replacing(ZAP, None))
    upload(saves := SavesPanel(), "Import a saved file", file), press(finished(saves), "Import")
    finished(saves)
    _, theirs, last = HomebrewPanel().packs
    assert (theirs.things, last, stored()["v3/packs/odd"]) == (SPARKS.things, second, '{"name": 3}')


def test_a_device_has_room_for_twenty():
    for number in range(21):
        panel = added(Pack(f"Pack {number}"))
    assert "room for 20 packs" in said(panel, "error") and len(panel.packs) == 20


def test_a_party_knows_its_packs_and_nobody_else_does():
    party = poketopia.Party(["voltmouse"], bag={"moon balls": 2}, packs=[SPARKS])
    assert (party.members[0].sheet.entry, party.bag) == (VOLTMOUSE, {"Moon Ball": 2})
    assert "Voltrat" in [each.name for each in party.fight(["Voltrat"]).view().sides[1].fighters]
    with pytest.raises(RulesError, match="Voltmouse"):
        poketopia.Party(["Voltmouse"])
