"""Potions, which are a house rule, in battles and in forecasts."""

from dataclasses import replace

import pytest

from rules_lib import RulesError
from rules_lib.engine.fights.events import Fact
from rules_lib.engine.fights.overruling import Touch
from rules_lib.engine.fights.skill import Skill
from rules_lib.poketopia import Party, Rulings, foe

TANK = foe("Snorlax", ranks=6)


def hurt(bag, by=3, **more):
    party = Party([TANK], bag=bag, **more)
    return party.hurt(party.members[0], by) if by else party


def our_turn(party, against="Magikarp"):
    fight = party.fight([against], seed=1)
    while not any(each.key == "prep" for each in fight.pending.options) or fight.pending.side:
        fight = fight.choose(fight.pending.answer(Skill.EXPERT))
    return fight


def drunk(fight):
    return sum(e.kind is Fact.ITEM for entry in fight.log for e in entry.events)


@pytest.mark.parametrize(("heals", "hp"), [(2, 4), (9, 7)])
def test_one_takes_a_turn_and_never_heals_past_full(heals, hp):
    before = our_turn(hurt({"potions": 1}, rulings=Rulings(potion=heals)))
    after = before.choose("potion Snorlax")
    assert (before.board["Snorlax"].hp, after.board["Snorlax"].hp) == (2, hp)
    assert (after.pending.side, after.board.teams[0].potions) == (1, 0)


@pytest.mark.parametrize(("bag", "offered"), [({}, [False, False]), ({"Potion": 1}, [False, True])])
def test_one_is_offered_only_from_the_bag_and_for_someone_hurt(bag, offered):
    well = our_turn(hurt(bag, by=0)).overrule(Touch.HEAL, target="Snorlax", amount=9)
    fights = well, well.overrule(Touch.HURT, target="Snorlax", amount=1)
    assert [any(o.key == "potion Snorlax" for o in f.pending.options) for f in fights] == offered


def test_the_computer_drinks_them_and_the_bag_pays():
    party = hurt({"Potion": 2})
    fights = [party.fight(["Machop"], seed=seed).play_out() for seed in range(20)]
    assert any(map(drunk, fights))
    for fight in fights:
        assert party.after(fight).bag.get("Potion", 0) == 2 - drunk(fight)


def test_a_forecast_of_fights_in_a_row_agrees_with_playing_them():
    party, rooms, runs = hurt({"Potion": 1}), [["Machop"]] * 2, 400

    def survives(party, seed):
        for room, foes in enumerate(rooms):
            fight = party.fight(foes, seed=2 * seed + room).play_out()
            if fight.ending.winner != 0:
                return False
            party = party.after(fight)
        return True

    played = sum(survives(party, seed) for seed in range(runs)) / runs
    assert party.forecast(rooms, runs=1000).win == pytest.approx(played, abs=0.08)
    assert hurt({}).forecast(rooms, runs=1000).win < played


def test_a_battle_saved_before_there_were_any_takes_none_from_the_bag():
    fight = (party := hurt({"Potion": 3})).fight(["Machop"], seed=1)
    (board := fight.board.copy()).restock(0, potions=None)
    old = fight.at(replace(fight.position, board=board))
    assert party.after(old.play_out()).bag == {"Potion": 3}


def test_between_battles_one_wakes_the_fainted():
    party = hurt({"Potion": 1}, by=99)
    after = party.given_potion(snorlax := party.members[0])
    assert (after.meter(snorlax).left, after.bag) == (2, {})
    with pytest.raises(RulesError, match="has 0 of “Potion”"):
        after.given_potion(snorlax)
