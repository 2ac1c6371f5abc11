"""Rules, results, odds and forecasts can be copied, and sent to another process."""

import copy
import pickle

import pytest

from rules_lib import mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.dice import parse
from tests.test_every_rule import RULES

TYPED = ["3d6", "4d6kh3", "1d6!", "9-d4!", "3d6!!kh1", "d6!/2", "(d2)d4!", "5d10!cs>=8", "4dF"]
WAYS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("again", WAYS, ids=["copy", "deepcopy", "pickle"])
@pytest.mark.parametrize("rule", [*RULES, *map(parse, TYPED)], ids=lambda r: type(r).__name__)
def test_a_rule_its_odds_and_its_result(rule, again):
    odds, result = rule.odds(), rule.roll(seed=4)  # first, so that whatever they cache is copied
    for value in (rule, odds, result):
        assert (again(value), repr(again(value))) == (value, repr(value))
    assert hash(again(rule)) == hash(rule)
    assert (again(rule).odds(), again(rule).roll(seed=4)) == (odds, result)


@pytest.mark.parametrize("again", WAYS, ids=["copy", "deepcopy", "pickle"])
def test_endless_odds_keep_their_exact_mean(again):
    odds = again(parse("1d6!").odds())
    assert (odds.mean() * 5, odds.mean_is_exact) == (21, True)


@pytest.mark.parametrize("again", WAYS, ids=["copy", "deepcopy", "pickle"])
@pytest.mark.parametrize("game", [opkrpg, poketopia, mystery_dungeon, pokaymans])
def test_a_party_its_fight_and_the_odds_of_winning(game, again):
    party = game.Party(["Eevee"])
    fight = party.fight(["Zubat"], seed=1)
    assert again(party) == party
    assert again(fight).play_out().log == fight.play_out().log
    solutions = [fight.forecast(runs=5), party.forecast([["Zubat"], ["Abra"]], runs=5)]
    if game is not pokaymans:
        solutions.append(game.Duel(game.foe("Eevee"), game.foe("Zubat")).solve())
    for solution in solutions:
        twin = again(solution)
        assert (twin, twin.rounds) == (solution, solution.rounds)


@pytest.mark.parametrize("again", WAYS, ids=["copy", "deepcopy", "pickle"])
def test_best_play_after_it_has_advised(again):
    best = poketopia.BestPlay(poketopia.foe("Eevee"), poketopia.foe("Zubat"))
    advice = best.advise()
    assert again(advice) == again(best).advise() == advice
