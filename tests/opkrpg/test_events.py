from dataclasses import replace
from random import Random

import pytest

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.opkrpg import Battle, Fighter, Rulings
from rules_lib.opkrpg.fight.board import Combatant
from rules_lib.opkrpg.ready_made import PEOPLE
from tests.events import check_events
from tests.fights import play, random_rulings, seen, told


def random_fight(seed):
    chance, street = Random(seed), seed % 2 == 1
    people = [replace(each, du=20) for each in PEOPLE]  # hard hitters keep it short
    sides = [chance.choices(people, k=chance.randint(1, 1 + street)) for _ in range(2)]
    rulings = random_rulings(Rulings, chance)
    return Battle(*sides, street_fight=street, flubs=True, seed=seed, rulings=rulings)


@pytest.mark.parametrize("seed", range(12))
def test_events_account_for_the_fight(seed):
    fight = check_events(random_fight(seed), seed)
    assert fight.log[-1].title == fight.ending.text


@pytest.mark.parametrize("seed", range(2))
def test_an_id_need_not_be_a_name(seed, monkeypatch):
    words = told(check_events(random_fight(seed), seed))
    monkeypatch.setattr(Combatant, "id", property(lambda each: f"#{each.name}"))
    assert told(check_events(random_fight(seed), seed)) == words


def test_passing_out_empties_the_meter_and_waking_fills_it():
    gang = [Fighter(name="Bea", health=5, willpower=5), Fighter(name="Cy")]
    fight = Battle(Fighter(name="Ash"), gang, street_fight=True, real_dice=True)
    fight = play(fight, "start", "wait", "wait", "wait", 3, 2, 1, 1, 40)
    assert fight.log[-2].events[1:] == (
        Event(Fact.DAMAGE, target="Bea", amount=10, how="knockback"),
        Event(Fact.OUT, target="Bea", how="knockback"),
    )
    assert seen(fight, "Bea").left == 0
    fight = play(fight, 1, *("wait", "wait", 2, 1, 1, 1) * 5, 1)
    assert fight.log[-2].events[1:] == (
        Event(Fact.ENTER, "Bea", how="waking"),
        Event(Fact.HEAL, target="Bea", amount=10, how="waking"),
    )
    assert seen(fight, "Bea").left == 10
