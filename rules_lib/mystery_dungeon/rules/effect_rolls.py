"""The small rolls of an encounter, for the effects of moves and items."""

from dataclasses import dataclass

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits

from ..rulings import BOOK, Rulings
from .attack import D3, LANDS, STAT, Exchange, Roller

EVEN_CHANCE = 4  # or more, on a D6
_SWIMMINT_TURNS = 9  # and a D6


@dataclass(frozen=True, kw_only=True)
class EffectChance(Rule[bool]):
    """Whether an `effect` that only sometimes works does so. A D6 must reach what it `needs`.

    >>> EffectChance(effect="Freezing").chance()
    Fraction(1, 2)
    """

    effect: str
    needs: int = EVEN_CHANCE

    def __post_init__(self) -> None:
        self._text("effect")
        self._whole(Limits(1, 6), "needs")

    def _play(self, dice: Dice) -> bool:
        works = dice.die(self.effect, 6) >= self.needs
        gets = "gets it" if works else "does not get it"
        dice.tell(f"{self.effect} needs {self.needs} or more, and {gets}.")
        return works

    def _headline(self, outcome: bool) -> str:
        return "It works" if outcome else "It does not work"


@dataclass(frozen=True, kw_only=True)
class SaveContest(Rule[bool]):
    """Whether a move's effects get through: the user's D20 + `bonus`, against the foe's Save.

    >>> SaveContest(bonus=3, save=2).replay(10, 15).outcome
    False
    """

    bonus: int
    save: int
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._whole(STAT, "bonus", "save")
        self._instance(Rulings, "rulings")

    def exchange(self, user: str = "The move", foe: str = "Save") -> Exchange:
        rollers = Roller(user, self.bonus), Roller(foe, self.save)
        return Exchange(*rollers, self.rulings.ties, only_lands=True)

    def _play(self, dice: Dice) -> bool:
        return dice.settle(self.exchange()) in LANDS

    def _headline(self, outcome: bool) -> str:
        return "It gets through" if outcome else "The foe saves"


@dataclass(frozen=True, kw_only=True)
class Sting(Rule[int]):
    """The 1D3 damage at the end of a turn, from a `cause` such as poison.

    >>> Sting(cause="poison").replay(5).outcome
    3
    """

    cause: str

    _is_damage = True

    def __post_init__(self) -> None:
        self._text("cause")

    def _play(self, dice: Dice) -> int:
        return dice.follow(D3(self.cause))

    def _headline(self, outcome: int) -> str:
        return f"{outcome} damage"


@dataclass(frozen=True, kw_only=True)
class Healing(Rule[int]):
    """The HP that a move gives back with so many D6 `dice`. With none, it is a ribbon's 1D3.

    >>> Healing(source="Recover", dice=2).replay(5, 2).outcome
    7
    """

    source: str = "healing"
    dice: int = 0

    _is_damage = True

    def __post_init__(self) -> None:
        self._text("source")
        self._whole(Limits(0, 1000), "dice")

    def _play(self, dice: Dice) -> int:
        return dice.total(self.source, self.dice, 6) if self.dice else dice.follow(D3(self.source))

    def _headline(self, outcome: int) -> str:
        return f"{outcome} HP back"


@dataclass(frozen=True, kw_only=True)
class Swimming(Rule[int]):
    """For how many turns an `item` lets its user swim.

    >>> Swimming().replay(3).outcome
    12
    """

    item: str = "Swimmint"

    _range = Limits(1, 1000)

    def __post_init__(self) -> None:
        self._text("item")

    def _play(self, dice: Dice) -> int:
        return _SWIMMINT_TURNS + dice.die(self.item, 6)

    def _headline(self, outcome: int) -> str:
        return f"{outcome} turns"
