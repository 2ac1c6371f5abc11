"""The Wild Die: the highest and lowest faces of a D100 call for more dice."""

from dataclasses import dataclass

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice, Link
from rules_lib.engine.text.words import decimal

WILD_HIGH = range(96, 101)
WILD_LOW = range(1, 6)
EXTRA_DIE, PENALTY_DIE = "the Wild Die", "the penalty"


@dataclass(frozen=True)
class PenaltyPair(Rule[Link]):
    """Two D10 to subtract. A double calls for another pair."""

    def _play(self, dice: Dice) -> Link:
        first, second = dice.die(PENALTY_DIE, 10), dice.die(PENALTY_DIE, 10)
        double = first == second
        more = " It is a double, so roll another pair." if double else ""
        dice.tell(f"Subtract {first} + {second} = {first + second}.{more}", "subtracted")
        return Link(first + second, again=double)


def go_wild(dice: Dice, face: int, total: int) -> int:
    """What the Wild Die makes of a total whose D100 showed `face`."""
    if face in WILD_HIGH:
        extra = dice.die(EXTRA_DIE, 100)
        dice.tell(
            f"A {face} is wild! Add one more D100: {decimal(total)} + {extra} = "
            f"{decimal(total + extra)}.",
            "added",
        )
        return total + extra
    if face in WILD_LOW:
        dice.tell(f"A {face} is wild, the bad way. Roll two D10 as a penalty.")
        # The total stops at 1, so all larger penalties are alike and nothing is cut off.
        penalty = dice.chain(PenaltyPair(), enough=total - 1)
        dice.tell(f"That leaves {decimal(total)} − {penalty} = {decimal(total - penalty)}.")
        return total - penalty
    return total
