"""A fight reduced to HP and turns, to be solved or played quickly. It knows no game."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, combinations, permutations
from math import factorial, prod
from random import Random
from typing import Any, NamedTuple

from ..rules.odds import Odds
from .solution import LONGEST_FIGHT, Kind, Run, Solution, estimate
from .work import Work, part_of

_MOST_TO_ORDER = 5
_MOST_STEPS = 60_000  # past this, a simulation is quicker


class Swing(NamedTuple):
    """What one turn comes to. At most one fighter is hurt. Either may spend its next turn."""

    dealt: int = 0
    taken: int = 0
    own_spent: bool = False
    foe_spent: bool = False


IDLE = Odds({Swing(): 1})


def order_odds(scores: Sequence[Odds[Any]]) -> dict[tuple[int, ...], Fraction]:
    """The chance of each turn order. The highest score is first, and ties fall at random."""
    if len(scores) == 2:
        mine, theirs = (each.weights.items() for each in scores)
        halves = sum(a * b * ((x > y) + (x >= y)) for x, a in mine for y, b in theirs)
        first = Fraction(halves, 2 * scores[0].denominator * scores[1].denominator)
        return {order: p for order, p in {(0, 1): first, (1, 0): 1 - first}.items() if p}
    ways: defaultdict[tuple[int, ...], int] = defaultdict(int, {(): factorial(len(scores))})
    for score in sorted({each for odds in scores for each in odds}, reverse=True):
        for order, so_far in list(ways.items()):
            able = [n for n, odds in enumerate(scores) if n not in order and score in odds.weights]
            for size in range(1, len(able) + 1):
                for tied in combinations(able, size):
                    share = so_far * prod(scores[n].weights[score] for n in tied) // factorial(size)
                    for each in permutations(tied):
                        ways[order + each] += share
    return dict(Odds({order: n for order, n in ways.items() if len(order) == len(scores)}))


class Sampler(NamedTuple):
    outcomes: list[Any]
    steps: list[float]


def sampler(odds: Odds[Any]) -> Sampler:
    """Pick from it with `outcomes[bisect(steps, random())]`."""
    return Sampler(
        list(odds), [each / odds.denominator for each in accumulate(odds.weights.values())]
    )


@dataclass(frozen=True)
class Skirmish:
    """Each fighter attacks the foe with the least HP that it can hurt.

    `turn(actor, foe, foe_spent)` gives the odds of one fighter's turn against another.
    """

    hp: Sequence[int]
    sides: Sequence[int]
    initiative: Sequence[Odds[Any]]
    turn: Callable[[int, int, bool], Odds[Swing]]

    def _pairs(self) -> Work[dict[tuple[int, int, bool], Odds[Swing]]]:
        turns, sides = {}, list(enumerate(self.sides))
        for actor, side in sides:
            for foe in (foe for foe, theirs in sides if theirs != side):
                turns[actor, foe, False] = self.turn(actor, foe, False)
                yield actor / len(sides)
        if any(swing.foe_spent for odds in turns.values() for swing in odds):
            for actor, foe, _ in list(turns):
                turns[actor, foe, True] = self.turn(actor, foe, True)
        return turns

    def forecast(self, runs: int, seed: int) -> Work[Solution]:
        table = _Table(self, (yield from part_of(self._pairs(), 0, 0.15)))
        solved = yield from part_of(table.solve(), 0.15, 0.05)
        return solved or (yield from part_of(estimate(table.play, runs, seed), 0.2, 0.8))


class _Table:
    def __init__(self, fight: Skirmish, turns: Mapping[tuple[int, int, bool], Odds[Swing]]) -> None:
        self._fight, self._turns = fight, turns
        fighters = range(len(fight.hp))
        self._teams = [[n for n in fighters if fight.sides[n] == side] for side in (0, 1)]
        self._foes = [self._teams[1 - side] for side in fight.sides]
        self._prey = [
            [foe for foe in self._foes[n] if any(swing.dealt for swing in turns[n, foe, False])]
            for n in fighters
        ]

    def _target(self, actor: int, hp: Sequence[int]) -> int:
        standing = [n for n in self._prey[actor] if hp[n]] or [
            n for n in self._foes[actor] if hp[n]
        ]
        return min(standing, key=hp.__getitem__)

    def _winner(self, hp: Sequence[int]) -> int | None:
        return next(
            (1 - s for s, team in enumerate(self._teams) if not any(hp[n] for n in team)), None
        )

    def _dropped(self, hp: Sequence[int]) -> bool:
        return not all(hp[n] for n in self._teams[0])

    @cached_property
    def _samplers(self) -> tuple[list[Sampler], dict[tuple[int, int, bool], Sampler]]:
        turns = {pair: sampler(odds) for pair, odds in self._turns.items()}
        return [sampler(odds) for odds in self._fight.initiative], turns

    def play(self, chance: Random) -> Run:
        (scores, turns), random = self._samplers, chance.random
        rolled = [(outcomes[bisect(steps, random())], random()) for outcomes, steps in scores]
        order = sorted(range(len(rolled)), key=rolled.__getitem__, reverse=True)
        hp, spent = list(self._fight.hp), [False] * len(order)
        for round in range(1, LONGEST_FIGHT + 1):
            stuck = True
            for actor in order:
                if not hp[actor]:
                    continue
                if spent[actor]:
                    spent[actor] = stuck = False
                    continue
                foe = self._target(actor, hp)
                outcomes, steps = turns[actor, foe, spent[foe]]
                stuck = stuck and not any(swing.dealt or swing.taken for swing in outcomes)
                dealt, taken, spent[actor], foe_spent = outcomes[bisect(steps, random())]
                spent[foe] |= foe_spent
                hurt = foe if dealt else actor
                hp[hurt] -= dealt + taken
                if hp[hurt] <= 0:
                    hp[hurt] = 0
                    if (winner := self._winner(hp)) is not None:
                        return Run(winner, round, self._dropped(hp))
            if stuck:
                break
        return Run(None, round, self._dropped(hp), endless=True)

    def solve(self) -> Work[Solution | None]:
        """None if the fight is too big, or if turns can be spent."""
        if len(self._fight.hp) > _MOST_TO_ORDER or any(spent for *_, spent in self._turns):
            return None
        self._steps, self._rounds = 0, 0.0
        self._ends: defaultdict[tuple[int | None, bool], float] = defaultdict(float)
        for order, chance in order_odds(self._fight.initiative).items():
            # Every hit lowers the total of HP, so states are finished from the highest total down.
            waiting: defaultdict[int, dict[tuple[int, ...], list[float]]] = defaultdict(dict)
            start = tuple(self._fight.hp)
            waiting[sum(start)][start] = [float(chance)] + [0.0] * (len(order) - 1)
            for total in range(sum(start), 0, -1):
                for hp, arriving in waiting.pop(total, {}).items():
                    self._spread(order, hp, arriving, waiting)
                    if self._steps > _MOST_STEPS:
                        return None
                yield self._steps / _MOST_STEPS
        ends, rounds = self._ends, self._rounds
        win, loss, endless = (ends[w, False] + ends[w, True] for w in (0, 1, None))
        whole = win + loss + endless
        return Solution(
            win=win / whole,
            loss=loss / whole,
            draw=endless / whole,
            endless=endless / whole,
            someone_drops=min(1, sum(p for (_, drop), p in ends.items() if drop) / whole),
            kind=Kind.SOLVED,
            _rounds=lambda: rounds,
        )

    def _spread(
        self,
        order: Sequence[int],
        hp: tuple[int, ...],
        arriving: list[float],
        waiting: Mapping[int, dict[tuple[int, ...], list[float]]],
    ) -> None:
        """Pass on the chance that has reached this state, by whose turn it was."""
        if (winner := self._winner(hp)) is not None:
            self._ends[winner, self._dropped(hp)] += sum(arriving)
            return
        foes = [self._target(actor, hp) for actor in order]
        turns = [
            self._turns[a, f, False] if hp[a] else IDLE for a, f in zip(order, foes, strict=True)
        ]
        misses = [odds.weights.get(Swing(), 0) / odds.denominator for odds in turns]
        if (lap := prod(misses)) == 1:
            self._ends[None, self._dropped(hp)] += sum(arriving)
            return
        # Turns pass round the table until one hurts. These are the visits to the first place.
        visits = arriving[0] + sum(arriving[n] * prod(misses[n:]) for n in range(1, len(order)))
        visits /= 1 - lap
        self._rounds += visits
        for place, (actor, foe, odds) in enumerate(zip(order, foes, turns, strict=True)):
            following = (place + 1) % len(order)
            self._steps += len(odds) + 2
            for (dealt, taken, _, _), weight in odds.weights.items():
                if dealt or taken:
                    hurt = foe if dealt else actor
                    after = (*hp[:hurt], max(0, hp[hurt] - dealt - taken), *hp[hurt + 1 :])
                    inflow = waiting[sum(after)].setdefault(after, [0.0] * len(order))
                    inflow[following] += visits * weight / odds.denominator
            visits = visits * misses[place] + arriving[following]
