from dataclasses import replace
from random import Random

import pytest

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.mystery_dungeon import Bag, Encounter, Explorer, Rulings
from rules_lib.mystery_dungeon.fight.combatant import Combatant
from tests.events import check_events, events_of
from tests.fights import play, random_rulings, told
from tests.mystery_dungeon.test_encounter import HIT, fight, foe, hero, random_fighter


def random_encounter(seed):
    chance = Random(seed)
    party, foes = ([random_fighter(chance) for _ in range(chance.randint(1, 2))] for _ in range(2))
    party.append(Explorer.quick(chance.randint(1, 1025)))
    rulings = replace(random_rulings(Rulings, chance), effect_turns=seed % 3, sleep_turns=seed % 2)
    return Encounter(party, foes, seed=seed, real_dice=seed % 5 == 0, rulings=rulings)


def of_kind(encounter, *kinds):
    return [event for event in events_of(encounter) if event.kind in kinds]


@pytest.mark.parametrize("seed", range(15))
def test_events_account_for_a_random_encounter(seed):
    check_events(random_encounter(seed), seed)


@pytest.mark.parametrize("seed", range(3))
def test_an_id_need_not_be_a_name(seed, monkeypatch):
    named = check_events(random_encounter(seed), seed)
    monkeypatch.setattr(Combatant, "id", property(lambda self: f"#{self.name}"))
    assert told(check_events(random_encounter(seed), seed)) == told(named)


def test_overkill_is_rolled_and_a_win_brings_an_award():
    after = play(fight(second=foe(hp=2)), "move Bonk", *HIT, 5)
    assert of_kind(after, Fact.DAMAGE) == [Event(Fact.DAMAGE, "Ash", "Bea", 2, how="hit", rolled=8)]
    assert [(e.kind, e.target, e.amount) for e in events_of(after)[-3:]] == [
        (Fact.OUT, "Bea", 0),
        (Fact.END, None, 0),
        (Fact.AWARD, "Ash", 20),
    ]


def test_a_revival_is_a_fall_and_a_rise_but_no_exit():
    after = play(fight(second=foe(hp=2, bag=Bag(items=["Resurrect Seed"]))), "move Bonk", *HIT, 5)
    found = of_kind(after, Fact.DAMAGE, Fact.HEAL, Fact.ITEM, Fact.OUT)
    assert [(e.kind, e.amount) for e in found] == [(Fact.DAMAGE, 2), (Fact.HEAL, 2), (Fact.ITEM, 0)]


def test_a_status_is_gained_and_wears_off():
    after = play(fight(hero("Burn", "status"), effect_turns=1), "move Bonk", "wait", 1)
    assert [(e.kind, e.target, e.what) for e in of_kind(after, Fact.STATUS, Fact.CURE)] == [
        (Fact.STATUS, "Bea", "burned"),
        (Fact.CURE, "Bea", "burned"),
    ]
