"""The working of a roll: sentences, and the dice that they speak of."""

from dataclasses import dataclass
from typing import Literal

from .cards import Card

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
