"""The odds of a whole fight."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, partial
from math import sqrt
from typing import NamedTuple

from ..text.checks import Limits
from ..text.html import table
from ..text.notebook import for_a_notebook
from ..text.words import decimal, percent

Chance = Fraction | float
RUNS = Limits(1, 1_000_000)
_Z = 1.96


def wilson(share: float, runs: int) -> tuple[float, float]:
    """His 95% interval for a chance, from the share of so many runs."""
    middle, shrink = share + _Z**2 / (2 * runs), 1 + _Z**2 / runs
    spread = _Z * sqrt(share * (1 - share) / runs + (_Z / (2 * runs)) ** 2)
    return max(0, (middle - spread) / shrink), min(1, (middle + spread) / shrink)


def is_sharp(interval: tuple[float, float]) -> bool:
    """Whether it is within ±3 points."""
    return interval[1] - interval[0] <= 0.06


class Kind(StrEnum):
    """How a fight's odds were found: as fractions, to within 1e-9, or by playing it many times."""

    EXACT = "exact"
    SOLVED = "solved"
    ESTIMATED = "estimated"


class Prospect(NamedTuple):
    """One of the first side: its chance of going out, and what its meter has `left` on average."""

    name: str
    drops: float
    left: float
    full: int


class Room(NamedTuple):
    """One of several fights or scenes: the chance of reaching it, and of getting no further."""

    name: str
    reached: float
    falls: float


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The first side's chances: fractions when exact, and within 1e-9 when solved.

    `draw` is both sides going out, or a fight that never ends, and `endless` is that second part.
    `someone_drops` is any of the first side going out. An estimate comes from `runs` fights.

    A fight's own forecast also has `lengths` (the chance of ending in each round), `fighters`, and
    `supplies` (for each thing, how many are left on average, and how many there were). One of
    several fights in a row has `rooms` in place of `supplies`, and counts the rounds of them all.
    `skill` says how the first side played in either, and is empty for a `Duel`.
    """

    win: Chance
    loss: Chance
    draw: Chance
    endless: Chance
    someone_drops: Chance
    kind: Kind
    runs: int = 0
    lengths: Mapping[int, float] = field(default_factory=dict, repr=False, hash=False)
    fighters: tuple[Prospect, ...] = field(default=(), repr=False)
    supplies: Mapping[str, tuple[float, int]] = field(default_factory=dict, repr=False, hash=False)
    rooms: tuple[Room, ...] = field(default=(), repr=False)
    skill: str = field(default="", repr=False)
    _rounds: Callable[[], float] = field(repr=False, compare=False)

    @cached_property
    def rounds(self) -> float | None:
        """The average length, or None if the fight may never end."""
        return None if self.endless > 1e-9 and not self.runs else self._rounds()

    def __getstate__(self) -> dict[str, object]:
        """A copy has the length worked out, since the means of finding it cannot be pickled."""
        return vars(self) | {"rounds": self.rounds, "_rounds": partial(float, self.rounds or 0)}

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for an estimated `win`. Other kinds have no doubt."""
        return wilson(float(self.win), self.runs) if self.runs else (float(self.win),) * 2

    def percent(self, chance: Chance) -> str:
        """No estimate is a certainty, however its runs fell."""
        if self.runs and not 0.005 <= chance < 0.995:
            return "nearly 100%" if chance > 0.5 else "nearly 0%"
        return percent(chance)

    def floats(self) -> dict[str, float]:
        """Its chances as floats, by name. A list of these is what `pandas.DataFrame` takes."""
        names = "win", "loss", "draw", "endless", "someone_drops"
        return {name: float(getattr(self, name)) for name in names}

    @for_a_notebook
    def _repr_html_(self) -> str:
        chances = {"Win": self.win, "Loss": self.loss, "Draw": self.draw}
        rows = [(name, self.percent(chance)) for name, chance in chances.items()]
        rows.append(("Someone drops", self.percent(self.someone_drops)))
        if len(self.rooms) > 1:
            rows += [(f"Ends in: {room.name}", self.percent(room.falls)) for room in self.rooms]
        rows.append(("Rounds", "no end" if self.rounds is None else decimal(self.rounds)))
        kind = f"{self.kind} from {self.runs:,} runs" if self.runs else self.kind
        kind += f", {self.skill} play" if self.skill else ""
        return table(f"The first side's odds ({kind})", ["Outcome", "Odds"], rows)
