"""Ranks, their dice, and what the top and bottom faces do on any roll."""

from dataclasses import dataclass
from typing import NamedTuple

from ..dice.checks import Limits
from ..dice.rule import Rule
from ..dice.source import Dice

RANK = Limits(0, 100)
RANK_DICE = {1: 4, 2: 6, 3: 8, 4: 10, 5: 12, 6: 20}


def sides(rank: int) -> int:
    """The die for a rank of 1 or more."""
    return RANK_DICE[min(rank, max(RANK_DICE))]


class Score(NamedTuple):
    total: int
    fumbled: bool = False


@dataclass(frozen=True)
class DieRoll(Rule[Score]):
    """One die. Its lowest face is a natural 1, and its highest adds a d6."""

    name: str
    sides: int
    paralysed: bool = False

    def _play(self, dice: Dice) -> Score:
        face = dice.die(self.name, self.sides)
        rolled = f"The d{self.sides} for {self.name} shows {face}"
        if face == 1:
            dice.tell(f"{rolled}: a natural 1.", "fumbled")
            return Score(1, fumbled=True)
        if self.paralysed and face <= self.sides // 2:
            dice.tell(f"{rolled}. Paralysis turns the lower half into a natural 1.", "fumbled")
            return Score(1, fumbled=True)
        if face < self.sides:
            dice.tell(f"{rolled}.")
            return Score(face)
        dice.tell(f"{rolled}, its top face: a critical!", "kept")
        extra = dice.die(f"the critical on {self.name}", 6)
        dice.tell(f"A critical adds a d6: {face} + {extra} = {face + extra}.", "added")
        return Score(face + extra)
