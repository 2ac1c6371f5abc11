"""Cards, and the page that prints them."""

import re
from html import unescape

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
from tests.parties import FIGHTING
from tests.widgets.driving import enter, said


def words_on(game, sheet):
    party = GAMES[game].party([sheet])
    card = GAMES[game].cards.printed(party, party.members[0])
    return " ".join(unescape(re.sub("<[^>]+>", " ", card)).split())


def cards_in(panel):
    return panel._html.count('class="rules-sheet"')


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
    assert (cards_in(panel), "Bulbasaur" in panel._html) == (2, True)
    box = re.search(r'data-name="(ready\.\w+)"', panel._html)[1]
    enter(panel, box, True)
    assert (cards_in(panel), "Charmander" in panel._html) == (1, False)
    enter(panel, box, False)
    enter(panel, "pokemon", "add")
    assert said(panel, "answer") == f"1 {GAMES[game].name} card: Squirtle."


@pytest.mark.parametrize("game", FIGHTING)
def test_a_foe_gets_a_card_as_tough_as_was_asked(game):
    foes = [{"species": "Zubat", "toughness": each} for each in ("weak", "boss")]
    weak, boss = CardsPanel(game=game, foes=foes)._html.split('class="rules-sheet"')[1:]
    assert "Zubat" in weak
    assert weak.partition("</dl>")[0] != boss.partition("</dl>")[0]


def test_core_roll_has_no_foes_to_offer():
    assert "Add a foe" in CardsPanel(game="opkrpg")._html
    assert "Add a foe" not in CardsPanel(game="core-roll")._html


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
    assert builder()._html.count("data-print") == 1


def test_a_printouts_label_stays_text_and_no_cards_need_no_button():
    assert "Print &lt;b&gt;" in printout(["<div></div>"], "opkrpg", "Print <b>")
    assert printout([], "opkrpg", "Print") == ""
