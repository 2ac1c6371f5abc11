"""Progress clocks, which are a house rule."""

from dataclasses import dataclass, field

from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import Checked, Limits

from .roll import Outcome, PoolRoll
from .stakes import Impact, Position

SLICES = Limits(2, 12)
MOST_CLOCKS = 20
PROGRESS = {Impact.NONE: 0, Impact.LIMITED: 1, Impact.STANDARD: 2, Impact.GREAT: 3}
DANGER = {Position.CONTROLLED: 1, Position.RISKY: 2, Position.DESPERATE: 3}


@dataclass(frozen=True, kw_only=True)
class Clock(Checked):
    """A circle of `slices`. When all are `filled`, the thing that it is named for happens.

    >>> print(Clock(name="The cart stops", slices=6, filled=2))
    The cart stops: 2 of 6
    """

    name: str
    slices: int = 4
    filled: int = field(default=0, metadata=TALLY)

    def __post_init__(self) -> None:
        self._text("name")
        self._whole(SLICES, "slices")
        self._whole(Limits(0, self.slices), "filled")

    @property
    def full(self) -> bool:
        return self.filled == self.slices

    def __str__(self) -> str:
        return f"{self.name}: {self.filled} of {self.slices}"


def progress_from(roll: PoolRoll, outcome: Outcome) -> int:
    """Slices for a clock that the players want to fill."""
    slices = PROGRESS[Impact(roll.impact)] if roll.succeeds(outcome) else 0
    return slices and slices + (outcome is Outcome.CRITICAL)


def danger_from(roll: PoolRoll, outcome: Outcome) -> int:
    """Slices for a clock that they dread."""
    return DANGER[Position(roll.position)] if outcome in (Outcome.FAILURE, Outcome.MIXED) else 0
