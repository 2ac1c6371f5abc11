"""The computer's play, blind forecasts, and the rules that forecasts put right."""

from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.engine.fights.rehearsal import Finisher
from rules_lib.pokaymans import Battle, Exploration, Fighter, Pokemon, Rulings, Team
from rules_lib.pokaymans.fight.plays import Verb
from rules_lib.pokaymans.solve.habits import Habit
from tests.fights import play, random_play
from tests.players import at_random, computer_s_share
from tests.pokaymans.spread import SPREAD, best_attack, team
from tests.pokaymans.table import assert_every_card_is_in_one_place
from tests.pokaymans.test_battle import HARE, dealt
from tests.pokaymans.test_exploration import roadblocked, set_out

WOOD = ["Pidgey", "Weedle", "Oddish"]
THREE = [team("Juno", "Eevee"), team("Ivo", "Mareep"), team("Mira", "Vulpix")]


@pytest.mark.parametrize("player", [at_random, best_attack])
def test_the_computer_beats_a_simple_player(player):
    assert computer_s_share(SPREAD, player, range(5))[0] > 0.65


def test_the_computer_keeps_a_card_that_would_deal_more_than_it_saves():
    def advice(attack, theirs):
        return play(dealt(f"{attack} 2s 3s 4s", theirs), attack, "discard Js").pending.advice

    assert advice("2c", "10c Js Qs Ks") == "take"
    assert advice("2c", "10c Js 2s Ks") == "defend 2♠"


def test_the_computer_counts_a_dodge_before_it_spends_a_card():
    asked = play(dealt("8c 2s 3s 4s", "Kc 3c 2s 4h"), "8c", "dodge Kc").pending
    assert {each.key: each.detail for each in asked.options}["take"] == "lose 10 HP"
    assert asked.advice == "defend 2♠"


def test_an_attack_gives_its_chance_and_its_damage():
    options = dealt("6c 2s 3s 4s", "2c 3c 4c 5c").pending.options
    assert options[0].detail == "beats a block 44%, up to 30 HP"


def test_a_rehearsal_leaves_the_fight_as_it_was():
    for fight in (SPREAD["two against two"](1), Exploration(THREE, wild=WOOD, seed=1)):
        before = fight.position.board.copy()
        fight.forecast(runs=2)
        assert fight.position.board == before


def test_a_diamonds_move_stays_physical_or_special():
    assert Pokemon(species="Rattata").fighter().diamonds.category == "physical"
    for name in ("Bite", "Water Gun"):
        block = Fighter(health=1, hearts=name, diamonds=name)
        assert block.diamonds.category == pokedex.move(name).category
        assert block.hearts.category == "special"
    battle = dealt("5d 2s 3s 4s", "2c Js Qs Ks", [replace(HARE, diamonds="Bite")])
    assert "at 9, and Toad's defence is 4" in play(battle, "5d", "discard Js").pending.question


def test_a_party_seldom_walks_past_the_wood():
    assert Exploration(THREE, wild=WOOD).forecast(runs=40).lengths.get(1, 0) < 0.1


def test_coins_choose_and_no_die_is_rolled():
    trip = Exploration(team("Kit", "Eevee"), wild=WOOD, real_cards=True)
    trip = play(trip, "start", "Kc", "2c", "3c", "4c", "2h", "3h", "track", "Kc", "pick 1")
    for coins, found in {"hh": "Pidgey", "ht": "Weedle", "th": "Oddish", "ttht": "Weedle"}.items():
        assert play(trip, *coins).board.bout.seats[1].name == found
    assert not roadblocked("tails", "tails").pending.die


def _mystic(*cards):
    return play(Battle(team("Mira", "Vulpix"), team("Zed", "Ekans"), real_cards=True), *cards)


def _tracked(mine, gms, *then):
    return play(set_out(mine, gms), "track", "Kc", "pick 1", "send Hare", *then)


STRONG, WEAK = "10c 9c 10h joker", "2s 3s 2c Qh"
ALIKE = {
    "dealt": lambda: (dealt(STRONG, WEAK), dealt(WEAK, STRONG)),
    "half dealt": lambda: (dealt(STRONG, "2c"), dealt(WEAK, "10d")),
    "face down": lambda: (dealt(STRONG, WEAK).choose("joker"), dealt(WEAK, STRONG).choose("2s")),
    "defending": lambda: (
        play(dealt("9c 2s 3s 4s", "7c 10d 9h 8h"), "9c", "7c"),
        play(dealt("9c 10c 10h joker", "7c 2d Qh Js"), "9c", "7c"),
    ),
    "milling": lambda: (
        play(dealt("9c 2c 3c 4c", "7c Jd Jh Js"), "9c", "7c"),
        play(dealt("9c 10c 10h 9h", "7c Kd Ah joker"), "9c", "7c"),
    ),
    "two hands": lambda: (
        _mystic("start", *STRONG.split(), *WEAK.split()),
        _mystic("start", "4d", "5d", "6d", "7d", "Ks", "Kh", "Kd", "Kc"),
    ),
    "a hand thrown away": lambda: (
        _mystic("start", *STRONG.split(), *WEAK.split(), "first"),
        _mystic("start", "4d", "5d", "6d", "7d", "Ks", "Kh", "Kd", "Kc", "second"),
    ),
    "exploring": lambda: (set_out("Kc Qc Jc Kh", "2h 3h"), set_out("2c 3c 4c 5c", "Kh Qh")),
    "picking": lambda: (
        play(set_out("Kc Qc Jc Kh", "2h 3h"), "town", "Kc"),
        play(set_out("2c 3c 4c 5c", "Kh Qh"), "town", "2c"),
    ),
    "a battle on a trip": lambda: (
        _tracked("Kc Qc Jc Kh", "2h 3h", *STRONG.split(), "9d", *WEAK.split()),
        _tracked("Kc 3c 4c 5c", "2h Kd", *WEAK.split(), "3d", *STRONG.split()),
    ),
}


@pytest.mark.parametrize("moment", ALIKE)
def test_a_blind_forecast_is_the_same_whatever_is_hidden(moment):
    one, other = ALIKE[moment]()
    assert one.view() == other.view()
    assert one.forecast(runs=8, blind=True) == other.forecast(runs=8, blind=True)
    assert one.forecast(runs=8) != other.forecast(runs=8)


@pytest.mark.parametrize("seed", range(6))
def test_dealing_afresh_at_any_moment_leaves_every_card_in_one_place(seed):
    real = {"seed": seed, "real_cards": seed % 3 == 0}
    if seed % 2:
        fight = Exploration(THREE, wild=WOOD, **real)
    else:
        fight = Battle(THREE, [team("Zed", "Zubat"), team("Mira", "Abra")], combined=True, **real)
    for now, _ in random_play(fight, chance := Random(seed)):
        board = now.position.board.copy()
        referee = Finisher(now.position, chance, now._redeal, narrate=lambda *_: "")
        now._beat(referee)
        assert_every_card_is_in_one_place(referee)
        assert now.position.board == board


def test_a_blind_forecast_of_a_finished_battle_is_its_result():
    over = SPREAD["one against one"](1).play_out()
    assert over.forecast(runs=2, blind=True) == over.forecast(runs=2)
    with pytest.raises(RulesError, match="blind must be True or False"):
        over.forecast(blind="yes")


def test_never_defending_loses_to_the_computer_under_the_tables_own_rulings():
    side, rulings = Team(pokemon=["Eevee"]), Rulings(hp_formula="old")
    habit = Habit(side, side, verb=Verb.DEFEND, always=False, rulings=rulings)
    assert habit.position.rulings == rulings
    assert habit.forecast(runs=300).win < 0.4
