"""How a fight came to where it is: a board, and every answer since. The coach plays it again."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from ..rules.rulings import Switches
from .overruling import Overruling

AnyBoard = TypeVar("AnyBoard")
Answer = str | int | Overruling
MOST_ANSWERS = 5000  # about 40 rounds of six against six. A longer history begins again


@dataclass(frozen=True)
class History(Generic[AnyBoard]):
    """So many whole `beats`, from a `board` at which the log had `logged` entries.

    `answers` are their choices, dice and cards. `rulings` hold from the beat that each names.
    """

    board: AnyBoard
    logged: int
    beats: int = 0
    answers: tuple[Answer, ...] = ()
    rulings: tuple[tuple[int, Switches], ...] = ()

    def then(self, answers: tuple[Answer, ...], rulings: Switches) -> Self:
        """With one more beat."""
        held = self.rulings
        if not held or (held[-1][1] is not rulings and held[-1][1] != rulings):
            held += ((self.beats, rulings),)
        return replace(self, beats=self.beats + 1, answers=self.answers + answers, rulings=held)
