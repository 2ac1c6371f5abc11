"""A newcomer's odds are those of someone who only makes their best attack."""

from math import sqrt
from random import Random

import pytest

from rules_lib import RulesError, pokaymans
from rules_lib.engine.fights.skill import Skill
from rules_lib.games import GAMES
from tests.pokaymans.spread import team
from tests.test_forecasts import SPREADS, every_game

PLAYED, RUNS = 30, 200  # for each fight. A test adds the fights of a game together.


def by_best_attack(game, fight):
    while asked := fight.pending:
        fight = fight.choose(
            SPREADS[game].best_attack(fight, Random(0)) if asked.side == 0 else asked.advice
        )
    return fight


@every_game
@pytest.mark.parametrize(
    "play",
    [by_best_attack, lambda _, fight: fight.play_out(skill="newcomer")],
    ids=["best_attack", "play_out"],
)
def test_a_newcomers_forecast_agrees_with_fights_that_are_played(game, play):
    gaps, variance = [], 0
    for number, make in enumerate(SPREADS[game].SPREAD.values()):
        fights = (play(game, make(1000 * number + seed)) for seed in range(PLAYED))
        won = sum(each.ending.winner == 0 for each in fights) / PLAYED
        odds = make(0).forecast(runs=RUNS, seed=number, skill="newcomer").win
        own = max(odds * (1 - odds), 0.05) * (1 / PLAYED + 1 / RUNS)
        assert abs(won - odds) < 4 * sqrt(own), number
        gaps.append(won - odds)
        variance += own
    assert abs(sum(gaps)) < 3 * sqrt(variance)


@every_game
def test_an_expert_is_the_default_and_wins_more(game):
    fights = [make(0) for make in SPREADS[game].SPREAD.values()]
    assert fights[0].forecast(runs=20) == fights[0].forecast(runs=20, skill="expert")
    assert fights[0].play_out().log == fights[0].play_out(skill="expert").log
    wins = [sum(each.forecast(runs=100, skill=s).win for each in fights) for s in Skill]
    assert wins[0] < wins[1]


@every_game
def test_a_forecast_in_mid_beat_goes_by_the_skill_too(game):
    for number, make in enumerate(SPREADS[game].SPREAD.values()):
        fight, chance = make(number), Random(number)
        while fight.pending:  # it takes over from an expert, whatever that one has set up
            if chance.random() < 0.05:
                assert fight.forecast(runs=2, skill="newcomer", blind=True).runs == 2
                assert fight.play_out(skill="newcomer").ending
            fight = fight.choose(fight.pending.advice)


@every_game
def test_a_partys_forecast_goes_by_the_skill(game):
    party = GAMES[game].party(["Pikachu", "Squirtle"])
    foes = ["Pikachu", "Squirtle"]
    newcomer, expert = (party.forecast([foes], runs=300, skill=each).win for each in Skill)
    alone = party.fight(foes, seed=0).forecast(runs=300, skill="newcomer").win
    assert newcomer == pytest.approx(alone, abs=0.12)
    assert newcomer < expert


def test_a_newcomer_plays_a_trips_battles_without_defending():
    kit = team("Kit", "Pikachu", "Eevee")

    def defences(skill):
        trips = (pokaymans.Exploration([kit], wild=["Oddish"], seed=seed) for seed in range(2))
        logs = [each.play_out(skill=skill).log for each in trips]
        events = [event for log in logs for entry in log for event in entry.events]
        return sum(each.how == "defend" and each.actor in ("Pikachu", "Eevee") for each in events)

    assert defences("newcomer") == 0 < defences("expert")


def test_an_unknown_skill_is_refused():
    party = GAMES["poketopia"].party(["Eevee"])
    fight = party.fight(["Zubat"])
    for ask in (fight.forecast, fight.play_out, lambda **s: party.forecast([["Zubat"]], **s)):
        with pytest.raises(RulesError, match="skill must be 'newcomer' or 'expert', not 'good'"):
            ask(skill="good")
