"""The five status effects, and waking from sleep."""

from dataclasses import dataclass
from enum import StrEnum

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits

TURNS = Limits(1, 50)
_WAKING_DIE = 8  # any die would do


class Status(StrEnum):
    """What can ail a fighter."""

    PARALYSIS = "paralysis"
    SLEEP = "sleep"
    BURN = "burn"
    POISON = "poison"
    CONFUSION = "confusion"


SUFFERING = {
    Status.PARALYSIS: "paralysed",
    Status.SLEEP: "asleep",
    Status.BURN: "burned",
    Status.POISON: "poisoned",
    Status.CONFUSION: "confused",
}
STATUS_WORDS = {status.value: word for status, word in SUFFERING.items()}
ASLEEP = Status.SLEEP  # every roll asks, and an enum's members are slow to look up
HURTFUL = (Status.BURN, Status.POISON)


@dataclass(frozen=True, kw_only=True)
class Waking(Rule[int]):
    """A sleeper's next `turns` turns. Its outcome is the turn on which it wakes, or 0.

    >>> Waking(turns=3).chance()
    Fraction(7, 8)
    """

    turns: int = 1

    def __post_init__(self) -> None:
        self._whole(TURNS, "turns")

    def _play(self, dice: Dice) -> int:
        return next((turn for turn in range(1, self.turns + 1) if dice.follow(Stirring())), 0)

    def _headline(self, outcome: int) -> str:
        return f"Awake on turn {outcome}" if outcome else "Still asleep"


@dataclass(frozen=True)
class Stirring(Rule[bool]):
    """One roll to wake."""

    def _play(self, dice: Dice) -> bool:
        face = dice.die("waking", _WAKING_DIE)
        if face > _WAKING_DIE // 2:
            dice.tell(f"{face} is in the upper half, so the sleeper wakes.", "kept")
            return True
        dice.tell(f"{face} is in the lower half, so the sleeper sleeps on.")
        return False
