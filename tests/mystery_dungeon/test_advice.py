"""The computer weighs what a choice costs."""

import pytest

from rules_lib.mystery_dungeon import Bag, Move
from tests.fights import play
from tests.mystery_dungeon.spread import SPREAD, best_attack
from tests.mystery_dungeon.test_encounter import HIT, MISS, fight, foe, hero
from tests.players import at_random, computer_s_share

BONK = hero().moves[0]


def advice(encounter, *answers):
    return play(encounter, *answers).pending.advice


@pytest.mark.parametrize(("player", "least"), [(at_random, 0.8), (best_attack, 0.6)])
def test_it_beats_a_simple_player(player, least):
    assert computer_s_share(SPREAD, player, range(4))[0] >= least


def test_it_poisons_only_a_foe_that_will_last():
    poisoner = hero(moves=[BONK, "Poison Powder"])
    assert advice(fight(poisoner)) == "move Poison Powder"
    assert advice(fight(poisoner, foe(hp=4))) == "move Bonk"
    assert advice(fight(poisoner), "move Poison Powder", "wait", 1) == "move Bonk"


def test_it_does_not_waste_a_turn_on_a_tag():
    sleeper = hero(moves=[BONK, "Spore"], special_attack=10)
    assert advice(fight(sleeper)) == "move Spore"
    assert advice(fight(sleeper, statuses="tags")) == "move Bonk"


def test_it_counts_the_turn_that_a_link_may_cost():
    moves = [Move(name="Big", damage_dice=2), BONK, Move(name="Tap", damage_dice=1)]
    linked = [hero(moves=moves, links=["Bonk + Tap"], save=save) for save in (0, 15)]
    assert [advice(fight(each)) for each in linked] == ["move Big", "link 0"]


def test_it_eats_when_low_and_takes_up_a_weapon_that_helps():
    start = fight(hero(bag=Bag(items=["Oran Berry"])))
    assert advice(start, "wait", "shove", *HIT) == "move Bonk"
    assert advice(start, "wait", "move Bonk", 20, 2, 6) == "use 0 Ash"
    assert advice(fight(hero(bag=Bag(items=["Stick"])))) == "move Bonk"
    assert advice(fight(hero(moves=[], bag=Bag(items=["Stick"])))) == "hold 0"


def test_it_spends_a_story_point_when_much_hangs_on_the_roll():
    lucky = hero(story_points=1)
    assert advice(fight(lucky, foe(hp=5)), "move Bonk", *MISS) == "reroll"
    assert advice(fight(lucky), "move Bonk", *MISS) == "keep"


def test_it_goes_for_the_dangerous_foe():
    start = fight(hero(), foe(hp=10, strength=0), foe(name="Cy", hp=12, strength=9, initiative=0))
    assert (advice(start), advice(start, "target Cy")) == ("target Cy", "move Bonk")
