"""A clock, which counts the way to a goal or to a danger."""

from dataclasses import dataclass, field, replace
from typing import Self

from ..parties.members import TALLY
from ..text.checks import Checked, Limits

SLICES = Limits(2, 30)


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

    def ticked(self, slices: int) -> Self:
        """With more of it filled, or less. It stops at empty and at full."""
        return replace(self, filled=max(0, min(self.filled + slices, self.slices)))
