"""What one roll of a rule leaves behind: the outcome and the steps that led to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from . import display
from .cards import Card

_Outcome = TypeVar("_Outcome")
Use = Literal["counted", "kept", "dropped", "added", "subtracted", "fumbled"]


@dataclass(frozen=True)
class Die:
    """One rolled die: what it was for, what it showed, and what the rule did with it.

    A card or a coin is a die with a side for each thing that could have come up. `drawn` is then
    the `Card`, or "heads" or "tails".
    """

    name: str
    sides: int
    face: int
    use: Use = "counted"
    drawn: Card | str | None = None


@dataclass(frozen=True)
class Step:
    """One sentence of the working, with the dice that it speaks of."""

    text: str
    dice: tuple[Die, ...] = ()


@dataclass(frozen=True)
class Result(Generic[_Outcome]):
    """`outcome` is a key of the rule's odds, and `headline` says it in the game's words."""

    outcome: _Outcome
    headline: str
    succeeded: bool
    steps: tuple[Step, ...]
    totals: Mapping[str, int]

    @property
    def faces(self) -> tuple[Any, ...]:
        """The faces, cards and coins, in the order that `replay` takes them."""
        return tuple(die.drawn or die.face for step in self.steps for die in step.dice)

    def __str__(self) -> str:
        return "\n".join([*(step.text for step in self.steps), self.headline])

    def __repr__(self) -> str:
        return f"<Result {self.outcome} from {self.faces}>"

    def _repr_html_(self) -> str:
        return display.result_html(self)
