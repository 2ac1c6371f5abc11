"""Who acts first in an encounter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rules_lib.engine.fights.order import ranked
from rules_lib.engine.rules.initiative import Order
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.words import listed

from .attack import STAT


class Racer(NamedTuple):
    name: str
    initiative: int
    dexterity: int


def _tie_break(dice: Dice, name: str) -> int:
    return dice.die(f"{name}'s tie-break", 20)


@dataclass(frozen=True)
class _RollOff(Rule[bool | None]):
    def _play(self, dice: Dice) -> bool | None:
        mine, theirs = _tie_break(dice, "the explorer"), _tie_break(dice, "the foe")
        return None if mine == theirs else mine > theirs


def _roll_off(dice: Dice, tied: list[Racer]) -> list[Racer]:
    order = ranked(tied, lambda each: _tie_break(dice, each.name), partial(_roll_off, dice))
    if dice.listening:
        dice.tell(f"{listed([each.name for each in tied])} are tied, so they roll for it.")
    return order


def turn_order(dice: Dice, racers: Sequence[Racer]) -> list[Racer]:
    return ranked(racers, lambda each: each[1:], partial(_roll_off, dice))


@dataclass(frozen=True, kw_only=True)
class Initiative(Rule[Order]):
    """Whether you act before one foe. Dexterity settles a tie, and after that a D20 each.

    A fight sets `allies` when it asks a house rule about two on one side.

    >>> Initiative(initiative=4, foe_initiative=4).replay(7, 12).outcome
    <Order.SECOND: 'second'>
    """

    initiative: int
    foe_initiative: int
    dexterity: int = 0
    foe_dexterity: int = 0
    allies: bool = False

    _named_outcomes = Order

    def __post_init__(self) -> None:
        self._whole(STAT, "initiative", "foe_initiative", "dexterity", "foe_dexterity")

    def _play(self, dice: Dice) -> Order:
        mine, theirs = (self.initiative, self.dexterity), (self.foe_initiative, self.foe_dexterity)
        return Order.of(dice.settle(_RollOff()) if mine == theirs else mine > theirs)

    def succeeds(self, outcome: Order) -> bool:
        return outcome is Order.FIRST

    def _headline(self, outcome: Order) -> str:
        return f"The explorer goes {outcome}"
