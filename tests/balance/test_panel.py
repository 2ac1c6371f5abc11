"""The panel, as a reader works it."""

import re
from dataclasses import replace

from plotly.graph_objects import Figure

from rules_lib import HouseRule, pokedex, poketopia
from rules_lib.games import GAMES
from rules_lib.widgets import core_roll, pokaymans
from rules_lib.widgets.poketopia import BalancePanel
from tests.driver import choose, figures, fill, finished, is_working, press, said, shows, text, wait

CHANGE = "What if we change…"
TWO = ["Magikarp", "Machop"]


def test_it_sharpens_to_what_the_call_gives():
    panel, drafts = BalancePanel(species=TWO), []
    while is_working(panel):
        drafts += re.findall(r"Estimated from (\d+)", text(panel))
        wait(panel)
    assert list(dict.fromkeys(drafts)) == ["24", "48", "96"]
    assert panel.ranking == poketopia.balance(species=TWO, runs=144)
    assert said(panel, "answer").startswith("Machop comes top")
    assert Figure(*figures(panel)).layout.yaxis.ticktext == ("Machop", "Magikarp")
    press(panel, "Try more fights")
    assert "Estimated from 144" in text(panel)
    assert panel.ranking.runs == 576


def test_a_made_up_species_is_ranked_and_kept():
    panel = BalancePanel()
    fill(panel, "Species to rank", "Eevee")
    press(panel, "+ Add a Pokémon")
    press(panel, "Make one up")
    fill(panel, "HP", 250)
    assert [each.name for each in BalancePanel().ranking] == ["My species", "Eevee"]


def test_one_species_is_changed_into_a_made_up_one():
    panel = BalancePanel(species=["Eevee", "Pikachu"], against=["Rattata"])
    choose(panel, CHANGE, "One Pokémon or move into another")
    mighty = replace(pokedex.species("Mewtwo"), name="Mega", number=None)
    panel.inputs = {"species_into": mighty}
    found = {each.name: each.verdict for each in panel.ranking}
    assert found == {"Pikachu → Mega": "stronger", "Eevee": "no clear change"}


def test_one_move_is_changed_into_another():
    panel = BalancePanel(rank="moves", moves=["Ember"], change="swap")
    fill(panel, "Into this move", "fire blast")
    assert [(each.name, each.change) for each in panel.ranking] == [("Ember → Fire Blast", 0)]
    assert not shows(panel, "Into this Pokémon")


def test_a_house_rule_that_fails_is_named_and_can_be_put_aside():
    broken = HouseRule("Broken", poketopia.Attack, lambda *_: 1 / 0)
    panel = BalancePanel(species=TWO, against=["Rattata"], house_rules=[broken])
    assert "“Broken” failed with ZeroDivisionError" in said(finished(panel), "answer")
    choose(panel, CHANGE, "Nothing")
    assert said(finished(panel), "answer").startswith("Machop comes top")


def test_a_change_starts_from_the_table_s_rulings_and_leaves_them_alone(workspace):
    (store := workspace.store(GAMES["core-roll"])).choose("traits", "each")
    panel = core_roll.BalancePanel()
    panel.inputs = {"change": "traits=once"}
    assert said(panel, "answer") == "A pair of traits gets weaker: its wins go from 38% to 8%."
    assert [each["name"] for each in figures(panel)[0]["data"]] == ["Before", "After"]
    assert store.rulings.traits == "each"


def test_a_house_value_is_typed_and_a_bad_one_costs_nothing():
    panel = pokaymans.BalancePanel(species=["Chansey"], against=["Rattata"])
    choose(panel, CHANGE, GAMES["pokaymans"].rulings.house_values()["health_divisor"].label)
    fill(panel, "Its new value", "20")
    answer = said(finished(panel), "answer")
    assert answer.startswith("Chansey gets weaker")
    fill(panel, "Its new value", "lots")
    assert said(panel, "error").startswith("Its new value must be a whole number")
    assert said(panel, "answer") == answer


def test_a_move_that_the_game_cannot_play_is_refused_beside_its_box():
    panel = pokaymans.BalancePanel()
    choose(panel, "What to rank", "Moves")
    fill(panel, "Moves to rank", "Ember, Splash")
    assert "cannot include Splash" in said(panel, "error")
    assert not shows(panel, "+ Add a Pokémon")
