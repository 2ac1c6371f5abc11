"""Breaking things."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits

from ..rulings import BOOK, Rulings
from ..sheets.fighter import Fighter
from .manoeuvres import Manoeuvre, Stance, stance_of

TOUGHNESS = Limits(1, 10_000)
BLOWS = Limits(1, 20)


@dataclass(frozen=True)
class _Chop(Rule[int]):
    stance: Stance

    def _play(self, dice: Dice) -> int:
        if dice.follow(self.stance.own_roll()) is None:
            return 0
        return dice.follow(self.stance.damage(self.stance.fighter))


@dataclass(frozen=True)
class Breaking(Rule[int]):
    """Normal attacks on a thing that breaks at `toughness`. The outcome is their damage.

    >>> Breaking(Fighter(du=27), toughness=60).chance()
    Fraction(1, 2)
    """

    fighter: Fighter
    _: KW_ONLY
    toughness: int
    blows: int = 1
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._instance(Fighter, "fighter")
        self._whole(TOUGHNESS, "toughness")
        self._whole(BLOWS, "blows")
        self._instance(Rulings, "rulings")

    @cached_property
    def _chop(self) -> _Chop:
        return _Chop(stance_of(self.fighter, Manoeuvre.NORMAL, 0, False, self.rulings))

    def _play(self, dice: Dice) -> int:
        return dice.repeat(self._chop, self.blows)

    def succeeds(self, outcome: int) -> bool:
        return outcome >= self.toughness

    def _headline(self, outcome: int) -> str:
        return f"{outcome} damage: it {'breaks' if self.succeeds(outcome) else 'holds'}"
