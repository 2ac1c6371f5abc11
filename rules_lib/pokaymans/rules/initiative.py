"""Who acts first in a round."""

from dataclasses import dataclass

from rules_lib.engine.rules.initiative import Order
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits

_SPEED = Limits(-1000, 1000)


def wins_the_toss(dice: Dice, name: str) -> bool:
    return dice.heads(f"{name} to go first")


@dataclass(frozen=True, kw_only=True)
class Initiative(Rule[Order]):
    """Whether you act before one foe. A `command` goes before a move, and a coin settles a tie.

    A fight sets `allies` when it asks a house rule about two on one side.

    >>> Initiative(speed=3, foe_speed=3).chance(), Initiative(speed=4, foe_speed=3).chance()
    (Fraction(1, 2), Fraction(1, 1))
    """

    speed: int
    foe_speed: int
    command: bool = False
    foe_command: bool = False
    allies: bool = False

    _named_outcomes = Order

    def __post_init__(self) -> None:
        self._whole(_SPEED, "speed", "foe_speed")
        self._flags("command", "foe_command")

    def _play(self, dice: Dice) -> Order:
        mine, theirs = (self.command, self.speed), (self.foe_command, self.foe_speed)
        return Order.of(wins_the_toss(dice, "you") if mine == theirs else mine > theirs)

    def succeeds(self, outcome: Order) -> bool:
        return outcome is Order.FIRST

    def _headline(self, outcome: Order) -> str:
        return f"You go {outcome}"
