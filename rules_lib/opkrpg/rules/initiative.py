"""Who acts first in a round."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from rules_lib.engine.fights.order import ranked
from rules_lib.engine.rules.initiative import Order as Order
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice

from .attack import TwoFighters
from .manoeuvres import Stance


def _tie_break(stance: Stance) -> tuple[int, int]:
    return stance.fighter.agility, stance.fighter.combat_score


_TIE = "A tie goes to the higher Agility, and then Combat Score."
_ROLL_OFF = "They are level in every way, so each rolls a D10."


@dataclass(frozen=True)
class _RollOff(Rule[bool | None]):
    def _play(self, dice: Dice) -> bool | None:
        mine, theirs = dice.total("the tie", 1, 10), dice.total("the tie", 1, 10)
        dice.tell(_ROLL_OFF)
        return None if mine == theirs else mine > theirs


@dataclass(frozen=True)
class Initiative(TwoFighters, Rule[Order]):
    """Whether the first fighter acts before its foe this round.

    A fight sets `allies` when it asks a house rule about two on one side.

    >>> from rules_lib.opkrpg import Fighter
    >>> Initiative(Fighter(), Fighter()).chance()
    Fraction(1, 2)
    """

    allies: bool = field(default=False, kw_only=True)

    _named_outcomes = Order

    def _play(self, dice: Dice) -> Order:
        mine, theirs = self.stances
        lead = dice.compare(mine.initiative(), theirs.initiative(), "{} against {}.".format)
        if lead == 0:
            dice.tell(_TIE)
            level = _tie_break(mine) == _tie_break(theirs)
            lead = dice.settle(_RollOff()) if level else _tie_break(mine) > _tie_break(theirs)
        return Order.FIRST if lead > 0 else Order.SECOND

    def succeeds(self, outcome: Order) -> bool:
        return outcome is Order.FIRST

    def _headline(self, outcome: Order) -> str:
        return f"{self.fighter.name or 'The fighter'} goes {outcome}"


def _roll_off(dice: Dice, tied: list[Stance]) -> list[Stance]:
    dice.tell(_ROLL_OFF)
    again = partial(_roll_off, dice)
    return ranked(tied, lambda each: dice.die(each.fighter.own("tie-break"), 10), again)


def turn_order(dice: Dice, stances: Sequence[Stance]) -> list[Stance]:
    """Initiative for any number of fighters."""

    def by_stats(tied: list[Stance]) -> list[Stance]:
        dice.tell(_TIE)
        return ranked(tied, _tie_break, partial(_roll_off, dice))

    return ranked(stances, lambda each: dice.follow(each.initiative()), by_stats)
