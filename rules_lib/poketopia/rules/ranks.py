"""Ranks, their dice, and what the top and bottom faces do on any roll."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.rules.steps import Use
from rules_lib.engine.text.checks import Limits
from rules_lib.pokedex.stats import BASE_STAT

RANK = Limits(0, 100)
RANK_DICE = {1: 4, 2: 6, 3: 8, 4: 10, 5: 12, 6: 20}
RANK_CEILINGS = (30, 60, 100, 130, 160)  # the highest base stat of ranks 1 to 5


def sides(rank: int) -> int:
    """The die for a rank of 1 or more."""
    return RANK_DICE[min(rank, max(RANK_DICE))]


def base_rank(base_stat: int) -> int:
    """The rank for a base stat from the video games.

    >>> [base_rank(stat) for stat in (30, 31, 100, 101, 255)]
    [1, 2, 3, 4, 6]
    """
    return 1 + bisect_left(RANK_CEILINGS, BASE_STAT.check("base_stat", base_stat))


def die_name(rank: int) -> str:
    return f"d{sides(rank)}" if rank > 0 else "no die"


class Score(NamedTuple):
    total: int
    fumbled: bool = False
    backfired: bool = False
    extra: int = 0  # the d6 that a critical added


_FUMBLE = Score(1, fumbled=True)


@cache
def _reading(
    face: int, sides: int, paralysed: bool, confused: bool
) -> tuple[Score | None, str, Use | None]:
    """What a face scores, and the words for that. A critical has no score until its d6."""
    if confused and face <= sides // 2:
        backfire = Score(1, fumbled=True, backfired=True)
        return backfire, ". In confusion, the lower half hurts the attacker.", "fumbled"
    if face == 1:
        return _FUMBLE, ": a natural 1.", "fumbled"
    if paralysed and face <= sides // 2:
        return _FUMBLE, ". Paralysis turns the lower half into a natural 1.", "fumbled"
    if face < sides:
        return Score(face), ".", None
    return None, ", its top face: a critical!", "kept"


@dataclass(frozen=True)
class DieRoll(Rule[Score]):
    """One die. Its lowest face is a natural 1, and its highest adds a d6."""

    name: str
    sides: int
    paralysed: bool = False
    confused: bool = False

    def _play(self, dice: Dice) -> Score:
        face = dice.die(self.name, self.sides)
        score, meaning, use = _reading(face, self.sides, self.paralysed, self.confused)
        if dice.listening:
            dice.tell(f"The d{self.sides} for {self.name} shows {face}{meaning}", use)
        if score:
            return score
        extra = dice.die(f"the critical on {self.name}", 6)
        dice.tell(f"A critical adds a d6: {face} + {extra} = {face + extra}.", "added")
        return Score(face + extra, extra=extra)

    def _shortcut(self) -> Odds[Score]:
        spoilt = self.sides // 2 if self.paralysed or self.confused else 1
        weights = {Score(1, True, self.confused): 6 * spoilt}
        weights |= {Score(face): 6 for face in range(spoilt + 1, self.sides)}
        return Odds(weights | {Score(self.sides + n, extra=n): 1 for n in range(1, 7)})
