"""The source that tries every possibility, and the odds of its whole-thing draws."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, groupby
from math import comb, lcm
from operator import mul
from typing import Any

from .cards import Drawn
from .odds import Odds, Outcome
from .source import Dice, InterruptedRollError, Judge, Link, Marks, Playable

# Bounded, because one Python serves a reader's tabs for as long as any is open.
_REMEMBERED = 1024
_MARK_BASE = 1000
_DEEPEST = 40  # draws in one roll, when counting is bounded


@lru_cache(_REMEMBERED)
def total_odds(count: int, sides: int) -> Odds[int]:
    ways = [1]
    for _ in range(count):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return Odds(dict(enumerate(ways, start=count)))


@lru_cache(_REMEMBERED)
def keep_odds(count: int, sides: int, best: int, lowest: bool) -> Odds[tuple[int, ...]]:
    """Count the rolls behind each kept hand, without listing the dice that are dropped."""
    weights = {}
    for hand in combinations_with_replacement(range(sides, 0, -1), min(best, count)):
        *higher, (last, needed) = [(face, len(list(run))) for face, run in groupby(hand)]
        ways, left = 1, count
        for _, copies in higher:
            ways *= comb(left, copies)
            left -= copies
        # The rest show the hand's worst face at least `needed` times, and otherwise less.
        ways *= sum(comb(left, k) * (last - 1) ** (left - k) for k in range(needed, left + 1))
        weights[tuple(sides + 1 - face for face in hand) if lowest else hand] = ways
    return Odds(weights)


def hand_odds(
    among: Sequence[Drawn], count: int, alike: Callable[[Drawn], Hashable] | None
) -> Odds[tuple[Drawn, ...]]:
    """One hand of each make-up, weighted by the number of hands like it."""
    kinds: defaultdict[Hashable, list[Drawn]] = defaultdict(list)
    for card in among:
        kinds[alike(card) if alike else card].append(card)
    hands: dict[tuple[Drawn, ...], int] = {(): 1}
    for kind in kinds.values():
        for hand, ways in list(hands.items()):
            for taken in range(1, min(len(kind), count - len(hand)) + 1):
                hands[(*hand, *kind[:taken])] = ways * comb(len(kind), taken)
    return Odds({hand: ways for hand, ways in hands.items() if len(hand) == count})


def worth_odds(among: Sequence[Drawn], worth: Callable[[Drawn], Outcome | None]) -> Odds[Outcome]:
    return Odds(Counter(filter(None, map(worth, among))))


@lru_cache(_REMEMBERED)
def chain_odds(link: Playable[Link], enough: int) -> Odds[int]:
    """The odds of a chain's sum, with every sum from `enough` upwards counted as `enough`."""
    if enough <= 0:
        return Odds({enough: 1})
    odds = rule_odds(link)
    shortest = min((amount for amount, again in odds if again), default=enough)
    if shortest < 1:
        raise ValueError(f"{link!r} can go on without adding anything")
    # No chain below `enough` has more links than this, so each division below is exact.
    whole = odds.denominator ** -(-enough // shortest)
    going, ended = [whole] + [0] * (enough - 1), [0] * (enough + 1)
    for so_far in range(enough):
        if share := going[so_far] // odds.denominator:
            for (amount, again), weight in odds.weights.items():
                reached = min(so_far + amount, enough)
                (going if again and reached < enough else ended)[reached] += share * weight
    return Odds(dict(enumerate(ended)))


@lru_cache(_REMEMBERED)
def rule_odds(rule: Playable[Outcome]) -> Odds[Outcome]:
    return rule._shortcut() or _EveryRoll().count(rule)


def settled_odds(rule: Playable[Outcome | None]) -> Odds[Outcome]:
    """Rolling again leaves the other outcomes in the same proportion."""
    weights = rule_odds(rule).weights
    return Odds({outcome: ways for outcome, ways in weights.items() if outcome is not None})


def _summed(weights: Mapping[int, int], times: int) -> Mapping[int, int]:
    sums = weights
    for _ in range(times - 1):
        longer: defaultdict[int, int] = defaultdict(int)
        for amount, weight in weights.items():
            for so_far, ways in sums.items():
                longer[so_far + amount] += ways * weight
        sums = longer
    return sums


def repeated_odds(rule: Playable[int], times: int) -> Odds[int]:
    return Odds(_summed(rule_odds(rule).weights, times))


@lru_cache(_REMEMBERED)
def _verdicts(
    attack: Playable[Any], defence: Playable[Any], judge: Judge
) -> list[tuple[int, Mapping[Marks, int]]]:
    """How one attack fares against each defence, and that defence's weight."""
    silent, attacks = _EveryRoll(), rule_odds(attack).weights.items()
    # Defences that every attack fares alike against are counted together.
    cases: Counter[tuple[tuple[Marks | None, int], ...]] = Counter()
    rematch: defaultdict[Marks, int] = defaultdict(int)
    for defended, ways in rule_odds(defence).weights.items():
        verdicts: defaultdict[Marks | None, int] = defaultdict(int)
        for rolled, weight in attacks:
            verdicts[judge(silent, rolled, defended)] += weight
        cases[tuple(verdicts.items())] += ways
        for marks, weight in verdicts.items():
            if marks is not None:
                rematch[marks] += ways * weight
    scale = sum(rematch.values())
    found: list[tuple[int, Mapping[Marks, int]]] = []
    for case, ways in cases.items():
        once = Counter({marks: weight * scale for marks, weight in case if marks is not None})
        if again := dict(case).get(None):
            once.update({marks: weight * again for marks, weight in rematch.items()})
        found.append((ways, dict(once)))
    return found


def opposed_odds(
    attack: Playable[Any], defence: Playable[Any], judge: Judge, times: int
) -> Odds[Marks]:
    """Real attackers roll first. Counting starts from the defence, which they all share."""
    found: defaultdict[int, int] = defaultdict(int)
    for ways, once in _verdicts(attack, defence, judge):
        # Marks add up much faster as the digits of one number.
        places = [_MARK_BASE**place for place in range(len(next(iter(once))))]
        packed = {sum(map(mul, marks, places)): weight for marks, weight in once.items()}
        for total, weight in _summed(packed, times).items():
            found[total] += ways * weight
    return Odds(found).map(lambda total: tuple(total // place % _MARK_BASE for place in places))


@lru_cache(_REMEMBERED)
def compared_odds(first: Playable[int], second: Playable[int] | int) -> Odds[int]:
    """One pass up both lists of totals, and not every pair of them."""
    theirs = Odds({second: 1}) if isinstance(second, int) else rule_odds(second)
    totals, below = list(theirs), [0, *accumulate(theirs.weights.values())]
    mine, higher, level = rule_odds(first), 0, 0
    for total, ways in mine.weights.items():
        higher += ways * below[bisect_left(totals, total)]
        level += ways * theirs.weights.get(total, 0)
    return Odds({1: higher, 0: level, -1: mine.denominator * theirs.denominator - higher - level})


class _EveryRoll(Dice):
    """Plays a rule once for each path through its draws, turning them like an odometer."""

    listening = False

    def __init__(self) -> None:
        self._path: list[_Draw] = []
        self._depth = 0

    def count(self, rule: Playable[Outcome]) -> Odds[Outcome]:
        # Paths differ in their denominators, so those are merged once, at the end.
        found: defaultdict[tuple[int, Outcome], int] = defaultdict(int)
        path = self._path
        while True:
            self._depth = 0
            outcome = rule._play(self)
            ways, out_of = (path[-1].ways, path[-1].out_of) if path else (1, 1)
            found[out_of, outcome] += ways
            while path and not path[-1].advance():
                path.pop()
            if not path:
                break
        common = lcm(*{out_of for out_of, _ in found})
        weights: defaultdict[Outcome, int] = defaultdict(int)
        for (out_of, outcome), ways in found.items():
            weights[outcome] += ways * (common // out_of)
        return Odds(weights)

    def _draw(self, odds_of: Callable[..., Odds[Any]], *question: object) -> Any:
        """The current answer to this draw. Its odds are looked up only on first reaching it."""
        depth, path = self._depth, self._path
        self._depth = depth + 1
        if depth == len(path):
            path.append(_Draw(odds_of(*question), path[-1] if path else None))
        return path[depth].answer

    def die(self, name: str, sides: int) -> int:
        return self.total(name, 1, sides)

    def total(self, name: str, count: int, sides: int) -> int:
        total: int = self._draw(total_odds, count, sides)
        return total

    def keep(
        self, name: str, count: int, sides: int, *, best: int, lowest: bool = False
    ) -> tuple[int, ...]:
        hand: tuple[int, ...] = self._draw(keep_odds, count, sides, best, lowest)
        return hand

    def draw(
        self,
        name: str,
        among: Sequence[Drawn],
        count: int = 1,
        *,
        alike: Callable[[Drawn], Hashable] | None = None,
    ) -> tuple[Drawn, ...]:
        hand: tuple[Drawn, ...] = self._draw(hand_odds, among, count, alike)
        return hand

    def turn_up(
        self, name: str, among: Sequence[Drawn], worth: Callable[[Drawn], Outcome | None]
    ) -> Outcome:
        found: Outcome = self._draw(worth_odds, among, worth)
        return found

    def follow(self, rule: Playable[Outcome]) -> Outcome:
        outcome: Outcome = self._draw(rule_odds, rule)
        return outcome

    def settle(self, rule: Playable[Outcome | None]) -> Outcome:
        outcome: Outcome = self._draw(settled_odds, rule)
        return outcome

    def repeat(self, rule: Playable[int], times: int) -> int:
        total: int = self._draw(repeated_odds, rule, times)
        return total

    def oppose(
        self, attack: Playable[Any], defence: Playable[Any], judge: Judge, *, times: int = 1
    ) -> Marks:
        marks: Marks = self._draw(opposed_odds, attack, defence, judge, times)
        return marks

    def compare(
        self, first: Playable[int], second: Playable[int] | int, say: Callable[[int, int], str]
    ) -> int:
        sign: int = self._draw(compared_odds, first, second)
        return sign

    def chain(self, link: Playable[Link], *, enough: int) -> int:
        total: int = self._draw(chain_odds, link, enough)
        return total


class TooManyDiceError(InterruptedRollError):
    """Counting would take too long, or never end."""


class _SomeRolls(_EveryRoll):
    def __init__(self, most: int) -> None:
        super().__init__()
        self._left = most

    def _draw(self, odds_of: Callable[..., Odds[Any]], *question: object) -> Any:
        self._left -= 1
        if self._left < 0 or self._depth == _DEEPEST:
            raise TooManyDiceError
        return super()._draw(odds_of, *question)


def bounded_odds(rule: Playable[Outcome], most: int) -> Odds[Outcome]:
    """For a rule that is not ours, and may roll without end. It makes at `most` so many draws."""
    return _SomeRolls(most).count(rule)


class _Draw:
    """One wheel of the odometer. `ways` in `out_of` is the chance of the path up to here."""

    __slots__ = ("_answers", "_ways_before", "answer", "out_of", "ways")

    def __init__(self, odds: Odds[Any], before: "_Draw | None") -> None:
        self._answers = iter(odds.weights.items())
        self._ways_before: int = before.ways if before else 1
        self.out_of: int = odds.denominator * (before.out_of if before else 1)
        self.advance()

    def advance(self) -> bool:
        """Turn to the next answer, if there is one."""
        following = next(self._answers, None)
        if following is None:
            return False
        self.answer, weight = following
        self.ways: int = self._ways_before * weight
        return True
