"""Cards, and the page that prints them."""

import re

import pytest

from rules_lib import core_roll, mystery_dungeon, pokaymans, poketopia
from rules_lib.games import GAMES
from rules_lib.widgets import core_roll as core_panels
from rules_lib.widgets import mystery_dungeon as dungeon_panels
from rules_lib.widgets import opkrpg as opkrpg_panels
from rules_lib.widgets import pokaymans as pokaymans_panels
from rules_lib.widgets import poketopia as poketopia_panels
from rules_lib.widgets.kit.paper import printout
from rules_lib.widgets.learn import CardsPanel
from tests.driver import controls, html, press, said, select, text, tick
from tests.parties import FIGHTING


def words_on(game, sheet):
    party = GAMES[game].party([sheet])
    card = GAMES[game].cards.printed(party, party.members[0])
    return text(card)


def cards_in(panel):
    return len(select(panel, ".rules-sheet"))


@pytest.mark.parametrize(
    ("game", "sheet"),
    [
        ("core-roll", core_roll.Pokemon(species="Wooper", name="Mud")),
        ("poketopia", poketopia.Pokemon(species="Wooper", name="Mud")),
        ("pokaymans", pokaymans.Pokemon(species="Wooper", name="Mud")),
    ],
)
def test_a_nicknamed_card_names_its_species(game, sheet):
    assert words_on(game, sheet).startswith("Mud ")
    assert "Species Wooper" in words_on(game, sheet)


def test_a_dungeon_foes_card_has_all_that_a_fight_needs():
    moves = ["Absorb", "Poison Powder"]
    foe = mystery_dungeon.Fighter(name="Cap", hp=9, intelligence=2, types="bug", moves=moves, xp=7)
    words = words_on("mystery-dungeon", foe)
    assert words.startswith("Cap Bug HP max 9 Attack 0")
    assert "Absorb Grass 1D6 + 2 Special, Distance, Drain" in words
    assert "Poison Powder Poison No damage Status, Poison" in words
    assert "Worth 7 XP" in words


@pytest.mark.parametrize("game", GAMES)
def test_the_examples_give_way_to_any_choice(game):
    panel = CardsPanel(game=game)
    assert (cards_in(panel), "Bulbasaur" in text(panel)) == (2, True)
    box = next(each for each in controls(panel, "checkbox") if each.groups).label
    tick(panel, box)
    assert (cards_in(panel), "Charmander" in text(panel)) == (1, False)
    tick(panel, box, False)
    press(panel, "+ Add a Pokémon")
    assert said(panel, "answer") == f"1 {GAMES[game].name} card: Squirtle."


@pytest.mark.parametrize("game", FIGHTING)
def test_a_foe_gets_a_card_as_tough_as_was_asked(game):
    foes = [{"species": "Zubat", "toughness": each} for each in ("weak", "boss")]
    weak, boss = select(CardsPanel(game=game, foes=foes), ".rules-sheet")
    assert "Zubat" in weak.text
    assert str(weak).partition("</dl>")[0] != str(boss).partition("</dl>")[0]


def test_core_roll_has_no_foes_to_offer():
    assert "Add a foe" in text(CardsPanel(game="opkrpg"))
    assert "Add a foe" not in html(CardsPanel(game="core-roll"))


@pytest.mark.parametrize(
    "builder",
    [
        core_panels.TrainerSheetPanel,
        opkrpg_panels.SheetPanel,
        poketopia_panels.TrainerPanel,
        dungeon_panels.BuilderPanel,
        pokaymans_panels.TrainerPanel,
    ],
)
def test_every_games_trainer_can_be_printed(builder):
    assert len(controls(builder(), "button", re.compile("^Print"))) == 1


def test_a_printouts_label_stays_text_and_no_cards_need_no_button():
    assert "Print &lt;b&gt;" in printout(["<div></div>"], "opkrpg", "Print <b>")
    assert printout([], "opkrpg", "Print") == ""
