"""Solving a fight between two, to the end. It knows no game.

A state is the damage that each has taken, and a *phase* is whose turn it is and who has spent
theirs. Every hit moves a state to a later diagonal (a larger total of damage), so one pass over the
diagonals finds how often each state is visited, and with that every answer. Turns that hurt nobody
go round in a loop, which one small matrix sums for all states at once.

Exact weights are whole numbers. Those on diagonal `s` stand over `scale ** (s + 1)`.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from operator import mul
from typing import Any, NamedTuple

from ..rules.odds import Odds
from ..text.checks import RulesError, quoted
from .race import race
from .solution import Kind, Solution

MOST_STATES = 1_000_000
_USUAL_DIGITS, _MOST_DIGITS = 800, 4000  # str() refuses a number of 4,300 digits
_USUAL_TERMS = 30_000
sumprod: Callable[[Iterable[Any], Iterable[Any]], Any] = getattr(
    math, "sumprod", lambda first, second: sum(map(mul, first, second))
)


class Swing(NamedTuple):
    """What one turn comes to. At most one fighter is hurt. Either may spend its next turn."""

    dealt: int = 0
    taken: int = 0
    own_spent: bool = False
    foe_spent: bool = False


IDLE = Odds({Swing(): 1})


class Duellists(NamedTuple):
    """Fighters 0 and 1, reduced to HP and turns. The higher `initiative` goes first.

    `turn(actor, foe_spent)` gives the odds of that fighter's turn.
    """

    hp: Sequence[int]
    initiative: Sequence[Odds[Any]]
    turn: Callable[[int, bool], Odds[Swing]]


def _who_goes_first(scores: Sequence[Odds[Any]]) -> dict[int, Fraction]:
    """The chance for each fighter that has any. A tie falls at random."""
    mine, theirs = (each.weights.items() for each in scores)
    halves = sum(a * b * ((x > y) + (x >= y)) for x, a in mine for y, b in theirs)
    first = Fraction(halves, 2 * scores[0].denominator * scores[1].denominator)
    return {actor: chance for actor, chance in enumerate((first, 1 - first)) if chance}


class _Hit(NamedTuple):
    source: int
    victim: int
    amount: int
    weight: int


class _Totals(NamedTuple):
    """`knockouts` is by victim, and `turns` by actor."""

    knockouts: list[Any]
    turns: list[Any]


def _inverse(matrix: list[list[int]]) -> tuple[list[list[int]], int] | None:
    """Whole numbers over one denominator, by Bareiss's method. None if there is no inverse."""
    size, last = len(matrix), 1
    rows = [[*row, *(int(n == place) for n in range(size))] for place, row in enumerate(matrix)]
    for place in range(size):
        pivot = rows[place]
        if not (top := pivot[place]):
            return None  # a matrix of turns needs no swaps: a zero is a loop with no way out
        rows = [
            row
            if row is pivot
            else [(top * a - row[place] * b) // last for a, b in zip(row, pivot, strict=True)]
            for row in rows
        ]
        last = top
    common = math.gcd(last, *(each for row in rows for each in row[size:]))
    return [[each // common for each in row[size:]] for row in rows], last // common


def _combined(weights: Sequence[Any], columns: Sequence[list[Any]], length: int) -> list[Any]:
    if len(weights) == 2:
        first, second = weights
        return [first * a + second * b for a, b in zip(*columns, strict=True)]
    return [sumprod(weights, each) for each in zip(*columns, strict=True)] or [0] * length


class _Chain:
    def __init__(self, fight: Duellists) -> None:
        self._hp = fight.hp
        self._phases = [(0, False, False), (1, False, False)]
        self._totals: list[int] = []
        self._swings: list[Mapping[Swing, int]] = []
        arrivals: dict[int, list[_Hit]] = {}
        for source, (actor, *spent) in enumerate(self._phases):  # it grows as it goes
            foe = 1 - actor
            odds = IDLE if spent[actor] else fight.turn(actor, spent[foe])
            self._totals.append(odds.denominator)
            self._swings.append(odds.weights)
            for (dealt, taken, own, theirs), weight in odds.weights.items():
                flags = {actor: own, foe: theirs or spent[foe]}
                if (phase := (foe, flags[0], flags[1])) not in self._phases:
                    self._phases.append(phase)
                victim = foe if dealt else actor
                hit = _Hit(source, victim, min(dealt + taken, fight.hp[victim]), weight)
                arrivals.setdefault(self._phases.index(phase), []).append(hit)
        places = range(len(self._phases))
        loop = [[self._totals[i] * (i == j) for j in places] for i in places]
        for target, hits in arrivals.items():
            for hit in hits:
                loop[target][hit.source] -= hit.weight * (not hit.amount)
        self._hits = [[hit for hit in arrivals.get(place, ()) if hit.amount] for place in places]
        self.loop = _inverse(loop)

    @property
    def terms(self) -> int:
        return self._hp[0] * self._hp[1] * sum(map(len, self._hits))

    def plain_damage(self) -> tuple[dict[int, int], dict[int, int]] | None:
        """Each side's weights by damage, if both can hurt the foe and nothing else can happen."""
        if any(any(swing[1:]) for each in self._swings for swing in each):
            return None
        first, second = ({s.dealt: n for s, n in each.items()} for each in self._swings)
        return (first, second) if any(first) and any(second) else None

    def _lethal(self, victim: int, factor: Callable[[int], Any]) -> list[list[Any]]:
        """For each phase, the weight of a knockout when the victim has 1, 2, 3… HP left."""
        hits = [hit for each in self._hits for hit in each if hit.victim == victim]
        lefts = range(1, max((hit.amount for hit in hits), default=0) + 1)
        return [
            [factor(sum(h.weight for h in own if h.amount >= left)) for left in lefts]
            for source in range(len(self._phases))
            for own in [[hit for hit in hits if hit.source == source]]
        ]

    def run(self, start: Mapping[int, int], *, exact: bool) -> _Totals:
        """`start` weights who goes first. Exact totals stand over `scale ** (hp + hp − 1)`."""
        assert self.loop
        (inverse, scale), (first, second) = self.loop, self._hp
        number: Callable[[int], Any] = int if exact else float
        loop = inverse if exact else [[each / scale for each in row] for row in inverse]
        scale = scale if exact else 1
        weights = [
            [number(h.weight * scale ** (h.amount - 1)) for h in each] for each in self._hits
        ]
        lethal = [self._lethal(victim, number) for victim in (0, 1)]
        pad = max(hit.amount for hits in self._hits for hit in hits)
        blank = [number(0)] * (pad + first)
        # A diagonal lists each phase's visits by the first fighter's damage, after `pad` zeros.
        earlier = deque([[blank] * len(loop)] * pad, pad)
        knockouts, turns = [0, 0], [0, 0]
        for total in range(first + second - 1):
            low, high = pad + max(0, total - second + 1), pad + min(first - 1, total) + 1
            if total:
                arriving = [
                    _combined(
                        factors,
                        [
                            earlier[-amount][source][low - back : high - back]
                            for source, victim, amount, _ in hits
                            for back in [0 if victim else amount]
                        ],
                        high - low,
                    )
                    for factors, hits in zip(weights, self._hits, strict=True)
                ]
            else:
                arriving = [[start.get(phase, 0)] for phase in range(len(loop))]
            visits = [_combined(row, arriving, high - low) for row in loop]
            earlier.append([blank[:low] + each + blank[high:] for each in visits])
            # The HP left to each victim, in the state where it is nearest to a knockout
            for victim, left in enumerate((first - (high - pad - 1), second - (total - low + pad))):
                knockouts[victim] *= scale
                for odds, each in zip(lethal[victim], visits, strict=True):
                    if left <= len(odds):
                        nearest = each if victim else reversed(each)
                        knockouts[victim] += sum(map(mul, odds[left - 1 :], nearest))
            if not exact:
                for (actor, *_), size, each in zip(self._phases, self._totals, visits, strict=True):
                    turns[actor] += size * sum(each)
        return _Totals(knockouts, turns)


def _by_floats(chain: _Chain, firsts: Mapping[int, Fraction]) -> tuple[float, float]:
    """The first fighter's chance to win, and the rounds, which begin with whoever goes first."""
    ends, rounds = [0.0, 0.0], 0.0
    for actor, chance in firsts.items():
        knockouts, turns = chain.run({actor: 1}, exact=False)
        ends = [end + chance * each for end, each in zip(ends, knockouts, strict=True)]
        rounds += chance * turns[actor]
    return ends[1] / sum(ends), rounds


def solve_duel(fight: Duellists, exact: object = None) -> Solution:
    """Exact while the fractions are short and quick, unless `exact` is True or False."""
    if not isinstance(exact, bool | None):
        raise RulesError("exact", f"must be True, False or None, not {quoted(exact)}.")
    if (states := fight.hp[0] * fight.hp[1]) > MOST_STATES:
        raise RulesError("hp", f"must multiply to at most {MOST_STATES:,}, not {states:,}.")
    chain = _Chain(fight)
    firsts = _who_goes_first(fight.initiative)
    none, whole = Fraction(0), Fraction(1)
    if not chain.loop:
        return Solution(
            win=none,
            loss=none,
            draw=whole,
            endless=whole,
            someone_drops=none,
            kind=Kind.EXACT,
            _rounds=float,
        )
    digits = sum(fight.hp) * math.log10(chain.loop[1])
    if exact and digits > _MOST_DIGITS:
        raise RulesError(
            "exact", f"would take {digits:,.0f} digits, and the limit is {_MOST_DIGITS:,}."
        )
    if exact is None:
        exact = digits <= _USUAL_DIGITS and chain.terms <= _USUAL_TERMS
    if not exact:
        win, rounds = _by_floats(chain, firsts)
        return _decided(win, Kind.SOLVED, lambda: rounds)
    if damage := chain.plain_damage():
        chance = race(damage, (fight.hp[0], fight.hp[1]), firsts.get(0, none))
    else:
        common = math.lcm(*(chance.denominator for chance in firsts.values()))
        start = {actor: int(chance * common) for actor, chance in firsts.items()}
        knockouts, _ = chain.run(start, exact=True)
        chance = Fraction(knockouts[1], sum(knockouts))
    return _decided(chance, Kind.EXACT, lambda: _by_floats(chain, firsts)[1])


def _decided(win: Fraction | float, kind: Kind, rounds: Callable[[], float]) -> Solution:
    loss, never = 1 - win, win * 0
    return Solution(
        win=win, loss=loss, draw=never, endless=never, someone_drops=loss, kind=kind, _rounds=rounds
    )
