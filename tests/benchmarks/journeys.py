"""Whole journeys, played out on fresh seeds.

Usage: python -m tests.benchmarks.journeys GAME [JOURNEYS OF EACH SIZE] [PLAYERS ...]
"""

import sys
from random import SystemRandom
from statistics import fmean
from time import perf_counter

from rules_lib.engine.adventures.adventure import Hardness
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.games import GAMES
from tests.journeys.learner import journey_of, learner, picker

SIZES, EACH = (1, 2, 4, 6), 8
_RUNS = 20  # of each fight from its opening, to compare the two skills on the same foes


def _won(bouts):
    return fmean(each.fight.ending.winner == 0 for each in bouts)


def _rounds(bouts):
    return fmean(each.fight.view().round for each in bouts)


def _forecast(bouts, skill):
    return fmean(
        b.opening.forecast(runs=_RUNS, seed=n, skill=skill).win for n, b in enumerate(bouts)
    )


def _evolved_in(game, players, seed):
    """The chapter in which the first player's starter evolves, or 7."""

    def kind(journey):
        member = journey.party.member(starter)
        return getattr(member.sheet, "species", None) or journey.party.called(member.sheet)

    journey = journey_of(game, players=players, seed=seed)
    starter = journey.party.along(journey.party.players[0])[0]
    first, evolved = kind(journey), CHAPTERS.stop
    for number in CHAPTERS:
        journey = journey.play_out(skill="newcomer", through=number)
        evolved = min(evolved, number) if kind(journey) != first else evolved
    return journey, evolved


def _fights(name, bouts, journeys):
    bosses = [each for each in bouts if each.hardness is Hardness.BOSS]
    others = [each for each in bouts if each.hardness is not Hardness.BOSS]
    won, sample = _won(bouts), bouts[:: max(1, len(bouts) // 40)]
    yield (
        0.65 <= won <= 0.85,
        f"{name}: newcomers win {won:.0%} of {len(bouts) / journeys:.0f} fights",
    )
    yield (
        _won(bosses) < _won(others),
        f"{name}: {_won(bosses):.0%} of bosses, {_won(others):.0%} of the rest",
    )
    newcomer, expert = (_forecast(sample, skill) for skill in ("newcomer", "expert"))
    yield (
        expert > newcomer,
        f"{name}: on the same foes, experts {expert:.0%} and newcomers {newcomer:.0%}",
    )
    each = [_rounds([b for b in bouts if b.chapter == number]) for number in CHAPTERS]
    by_chapter = " ".join(f"{rounds:.1f}" for rounds in each)
    fits = 3 <= _rounds(bouts) <= 6 and each[-1] <= 2 * each[0]
    yield fits, f"{name}: {_rounds(bouts):.1f} rounds a fight, and by chapter {by_chapter}"


def _races(game, journey):
    """Each one's chapter, its hardness, and how it went."""
    for number, walk in zip(CHAPTERS, journey.walks, strict=False):
        for id, done in walk.done.items():
            if done.clocks:
                yield number, game.stories.chapter(number).scene(id).trial.race.hardness, done


def _race_measures(name, game, players, seeds, journeys):
    def won(races):
        return fmean(done.verdict == "pass" for _, _, done in races)

    def rolls(races):
        return fmean(len(done.tried) / players for _, _, done in races)

    races = [race for each in journeys for race in _races(game, each)]
    bosses, others = (
        [r for r in races if (r[1] is Hardness.BOSS) is boss] for boss in (True, False)
    )
    experts = (journey_of(game, players=players, seed=seed).play_out() for seed in seeds)
    expert = won([race for each in experts for race in _races(game, each)])
    each = [rolls([r for r in races if r[0] == number]) for number in CHAPTERS]
    by_chapter, fewest = " ".join(f"{n:.1f}" for n in each), min(len(r[2].tried) for r in races)
    yield (
        0.65 <= won(races) <= 0.85,
        f"{name}: newcomers win {won(races):.0%} of {len(races) / len(seeds):.0f} races",
    )
    yield (
        won(bosses) < won(others),
        f"{name}: {won(bosses):.0%} of bosses, {won(others):.0%} of the rest",
    )
    yield expert > won(races), f"{name}: on the same clocks, experts win {expert:.0%}"
    yield (
        rolls(races) <= 6 and each[-1] <= 2 * each[0],
        f"{name}: {rolls(races):.1f} rolls a player in a race, and by chapter {by_chapter}",
    )
    yield fewest >= players, f"{name}: the shortest race takes {fewest} rolls, so all have a turn"


def measures(game, times=EACH, sizes=SIZES):
    """Whether each target is met, and the figures in words."""
    for players in sizes:
        name, began = f"{game.slug} for {players}", perf_counter()
        seeds = [SystemRandom().getrandbits(32) for _ in range(times)]
        journeys, evolved = zip(*(_evolved_in(game, players, seed) for seed in seeds), strict=True)
        took = (perf_counter() - began) / times
        stuck = [seed for seed, each in zip(seeds, journeys, strict=True) if not each.finished]
        yield (
            not stuck,
            f"{name}: {times - len(stuck)} of {times} end, in {took:.1f} s each {stuck or ''}",
        )
        yield (
            2.5 <= fmean(evolved) <= 4.5,
            f"{name}: the starter evolves in chapter {fmean(evolved):.1f}",
        )
        if game.has("fights"):
            bouts = [b for each in journeys for b in each.bouts if b.fight.IS_A_CONTEST]
            yield from _fights(name, bouts, times)
        if game.guide.judge:
            yield from _race_measures(name, game, players, seeds, journeys)


def rules_used(game, times=EACH):
    """A lone player who tries whatever is new. Some rules wait for a roll that may never come."""
    missed = []
    for _ in range(times):
        journey = journey_of(game).play_out(
            skill="newcomer", choose=learner(game), pick=picker(game)
        )
        missed.append(set(game.stories.tips) - set(journey.walks[-1].learning.used))
    whole, rare = sum(not each for each in missed), sorted(set().union(*missed))
    return whole == times, f"{game.slug}: {whole} of {times} learners use every rule {rare or ''}"


def shown(met, words):
    print(f"{'ok  ' if met else 'MISS'} {words}", flush=True)
    return met


def main(games):
    for game in games:
        yield from (shown(*each) for each in measures(game))
        yield shown(*rules_used(game))


if __name__ == "__main__":
    chosen, *numbers = sys.argv[1:] or sys.exit(__doc__)
    times, *sizes = [*map(int, numbers)] or [EACH]
    for measure in (
        *measures(GAMES[chosen], times, sizes or SIZES),
        rules_used(GAMES[chosen], times),
    ):
        shown(*measure)
