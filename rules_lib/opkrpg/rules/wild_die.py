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


_PENALTY_PAIR = PenaltyPair()


def go_wild(dice: Dice, face: int, total: int) -> int:
    """What the Wild Die makes of a total whose D100 showed `face`."""
    if face in WILD_HIGH:
        extra = dice.die(EXTRA_DIE, 100)
        if dice.listening:
            working = f"{decimal(total)} + {extra} = {decimal(total + extra)}"
            dice.tell(f"A {face} is wild! Add one more D100: {working}.", "added")
        return total + extra
    if face in WILD_LOW:
        if dice.listening:
            dice.tell(f"A {face} is wild, the bad way. Roll two D10 as a penalty.")
        # The total stops at 1, so all larger penalties are alike and nothing is cut off.
        # What is enough for the highest of these faces serves them all, and is counted once.
        penalty = dice.chain(_PENALTY_PAIR, enough=total - face + WILD_LOW[-1] - 1)
        if dice.listening:
            dice.tell(f"That leaves {decimal(total)} − {penalty} = {decimal(total - penalty)}.")
        return total - penalty
    return total
