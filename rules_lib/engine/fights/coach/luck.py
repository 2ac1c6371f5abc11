"""The rounds in which the chance to win swung, though nobody chose badly."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ...rules.steps import Die
from ..events import Entry, Fact
from .moment import Moment

_BIG_SWING, _SURE = 0.3, 2.5  # in chance to win, and in standard errors
_RARE = Fraction(1, 4)


class Point(NamedTuple):
    """The first side's chance to win after its first choice of a round, estimated from `runs`.

    The log then had `logged` whole entries. The point at which a fight ends has no runs.
    """

    round: int
    win: float
    runs: int
    logged: int

    @property
    def variance(self) -> float:
        return self.win * (1 - self.win) / self.runs if self.runs else 0


class RareRoll(NamedTuple):
    """A die, and the exact chance that it rolls as `high`, or as low, as it did."""

    die: Die
    high: bool
    chance: Fraction


@dataclass(frozen=True)
class Luck:
    """A round that took the chance to win from `before` to `after`, above all by that `deed`."""

    round: int
    before: float
    after: float
    deed: Entry
    roll: RareRoll | None

    @property
    def swing(self) -> float:
        return self.after - self.before


def _worth(entry: Entry, ours: Collection[str]) -> tuple[int, int, int]:
    """To the first side: knock-outs, then damage, then misses."""
    outs = damage = misses = 0
    for event in entry.events:
        towards = -1 if event.target in ours else 1
        outs += towards * (event.kind in (Fact.OUT, Fact.CATCH))
        damage += towards * event.amount * (event.kind is Fact.DAMAGE)
        misses += (-1 if event.actor in ours else 1) * (event.kind is Fact.MISS)
    return outs, damage, misses


def _rarest(entry: Entry, actor: str, target: str) -> RareRoll | None:
    """Of the first die that each rolled. A deed comes off when its actor's is high."""
    dice = [die for step in entry.steps for die in step.dice if not die.drawn]
    came_off = all(each.kind is not Fact.MISS for each in entry.events)
    rolls = []
    for name, high in ((actor, came_off), (target, not came_off)):
        if die := next((each for each in dice if each.name.startswith(f"{name}'s ")), None):
            faces = die.sides + 1 - die.face if high else die.face
            rolls.append(RareRoll(die, high, Fraction(faces, die.sides)))
    return min(
        (each for each in rolls if each.chance <= _RARE), key=lambda r: r.chance, default=None
    )


def luck_in(fight: Moment, points: Sequence[Point], spoilt: Collection[int]) -> Iterator[Luck]:
    """The `spoilt` rounds had a doubtful choice. Nor is the game master's hand luck."""
    sides = fight.view().sides
    ours = {each.id for each in sides[0].fighters}
    names = {each.id: each.name for side in sides for each in side.fighters}
    for before, after in pairwise(points):
        swing, entries = after.win - before.win, fight.log[before.logged : after.logged]
        if abs(swing) < max(_BIG_SWING, _SURE * sqrt(before.variance + after.variance)):
            continue
        events = (each for entry in entries for each in entry.events)
        if before.round in spoilt or any(each.kind is Fact.OVERRULE for each in events):
            continue
        way = 1 if swing > 0 else -1
        weighed = [(tuple(way * n for n in _worth(each, ours)), each) for each in entries]
        worth, deed = max(weighed, key=lambda each: each[0], default=((), None))
        if deed and worth > (0, 0, 0):
            actor, target = (
                names.get(id or "", "") for id in (deed.events[0].actor, deed.events[0].target)
            )
            yield Luck(before.round, before.win, after.win, deed, _rarest(deed, actor, target))
