"""Exact odds, against icepool. Each timing is the first call in a new process."""

import subprocess
import sys
import time
from fractions import Fraction
from functools import cache, partial
from statistics import median

import icepool
from icepool import Die, Reroll, d

from rules_lib import core_roll, opkrpg, poketopia

RUNS = 5
BALLS = {"poke": 4, "great": 6, "ultra": 8}
SIDES = {1: 4, 2: 6, 3: 8, 4: 10, 5: 12, 6: 20}


def fractions(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


@cache
def scored(sides):
    """A natural 1 is 0, and a top face adds a d6."""
    return d(sides).map({1: 0, sides: sides + d(6)})


def our_duel(hp):
    first = poketopia.Fighter(hp=hp, attack=4, defense=3, speed=2)
    second = poketopia.Fighter(hp=hp, attack=3, defense=4, speed=3)
    return poketopia.Duel(first, second).solve(exact=True).win


def peer_duel(hp):
    """A die for each state, made from later ones. See docs/speed.md for the slower ways tried."""

    def attack(mine, theirs):
        return icepool.map(
            lambda a, b: (a > b) * (1 + (a == mine + 6)), scored(mine), scored(theirs)
        )

    dealt, taken = attack(10, 10), attack(8, 8)
    rounds = icepool.map(lambda a, b: (a, b) if a or b else Reroll, dealt, taken).simplify()
    pairs, weights = rounds.outcomes(), rounds.quantities()

    def wins(leading):
        won, lost, table = Die([True]), Die([False]), {}
        for mine in range(1, hp + 1):
            for theirs in range(1, hp + 1):
                after = [
                    won
                    if a >= theirs and (leading or b < mine)
                    else lost
                    if b >= mine
                    else table[mine - b, theirs - a]
                    for a, b in pairs
                ]
                table[mine, theirs] = Die(after, times=weights)
        return table[hp, hp]

    speeds = (d(sides).map({sides: sides + d(6)}) for sides in (6, 8))
    return (next(speeds) > next(speeds)).map(wins).probability(True)


def our_facedown():
    return dict(opkrpg.Facedown(opkrpg.Fighter(level=4), opkrpg.Fighter()).odds())


def peer_facedown():
    return fractions(3 @ d(6) + 4 - 3 @ d(6))


def our_wild_die():
    return dict(opkrpg.AttributeTest(attribute=31, difficulty=75, wild_die=True).totals())


def peer_wild_die():
    # A penalty of 35 takes any low face to the floor, and 18 pairs always reach that.
    pair = icepool.map(lambda a, b: (a + b, a == b), d(10), d(10))
    penalty = Die([35])
    for _ in range(18):
        penalty = pair.map(
            lambda amount, again, more=penalty: (more + amount).clip(None, 35) if again else amount,
            star=True,
        )
    wild = {face: face + d(100) for face in range(96, 101)}
    wild |= {face: face - penalty for face in range(1, 6)}
    return fractions((d(100).map(wild) + 31).clip(1, None))


def our_pools():
    return [{str(k): p for k, p in core_roll.Roll(pool=n).odds().items()} for n in range(2, 11)]


def peer_pools():
    def read(second, best):
        names = {6: "critical" if second == 6 else "success", 5: "mixed", 4: "mixed"}
        return names.get(best, "failure")

    return [fractions(d(6).pool(n)[-2:].expand().map(read, star=True)) for n in range(2, 11)]


def our_captures():
    return [
        poketopia.Capture(ball=ball, hp=hp, defense=defense).chance()
        for hp in SIDES
        for defense in SIDES
        for ball in BALLS
    ]


def peer_captures():
    found = []
    for hp in SIDES.values():
        for defense in SIDES.values():
            struggle = icepool.map(lambda a, b: a and b and a + b, scored(hp), scored(defense))
            found += [(scored(ball) > struggle).probability(True) for ball in BALLS.values()]
    return found


# Each is ours, the peer's, and how many times faster ours should be.
CASES = {
    **{
        f"duel at {hp} HP": (partial(our_duel, hp), partial(peer_duel, hp), 30)
        for hp in (20, 40, 100)
    },
    "Facedown": (our_facedown, peer_facedown, 3),
    "Wild Die": (our_wild_die, peer_wild_die, 3),
    "pools of 2 to 10": (our_pools, peer_pools, 3),
    "108 captures": (our_captures, peer_captures, 3),
}


def _timed(name, who):
    command = [sys.executable, "-m", __name__, name, str(who)]
    seconds, answer = subprocess.check_output(command, text=True).split(" ", 1)
    return float(seconds), answer


def against_icepool():
    """Each case's name, our time and the peer's in milliseconds, and the target."""
    for name, (*_, target) in CASES.items():
        runs = [[_timed(name, who) for who in (0, 1)] for _ in range(RUNS)]
        assert len({answer for run in runs for _, answer in run}) == 1, f"{name}: answers differ"
        yield name, *(1000 * median(run[who][0] for run in runs) for who in (0, 1)), target


def _canonical(answer):
    if isinstance(answer, dict):
        return sorted(answer.items())
    return list(map(_canonical, answer)) if isinstance(answer, list) else answer


if __name__ == "__main__":
    work = CASES[sys.argv[1]][int(sys.argv[2])]
    for game in (core_roll, opkrpg, poketopia):  # they load on first use, and icepool has loaded
        for name in game.__all__:
            getattr(game, name)
    began = time.perf_counter()
    result = work()
    print(time.perf_counter() - began, _canonical(result))
