"""Passing out, and waking up again."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property, lru_cache, partial

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Checked, Limits, RulesError
from rules_lib.engine.text.words import decimal, when

from ..rulings import BOOK, Rulings
from ..sheets.fighter import STAT
from .manoeuvres import OVERWHELM_STRAIN, Stance
from .rolls import CombatRoll, goes_wild

DAMAGE = Limits(0, 10**8)
HIT = Limits(1, 1000)
ROUNDS = Limits(1, 200)
MINUTES = Limits(1, 240)


class Daze(StrEnum):
    """How a fighter comes out of a Knockback check."""

    OUT = "out"
    STANDING = "standing"


@dataclass(frozen=True, kw_only=True)
class _Toughness(Checked):
    health: int
    willpower: int
    damage: int
    wild_die: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._whole(STAT, "health", "willpower")
        self._whole(DAMAGE, "damage")
        self._flags("wild_die")
        self._instance(Rulings, "rulings")


@dataclass(frozen=True, kw_only=True)
class Knockback(_Toughness, Rule[Daze]):
    """The check at the end of a round. `total` includes this round's `damage`.

    It succeeds by staying up, so ask for `chance("out")`.

    >>> Knockback(health=30, willpower=30, damage=20, total=100).chance("out")
    Fraction(41, 100)
    """

    total: int
    overwhelmed: bool = False

    _named_outcomes = Daze

    def __post_init__(self) -> None:
        super().__post_init__()
        self._whole(DAMAGE, "total")
        self._flags("overwhelmed")
        if self.total < self.damage:
            raise RulesError(
                "total", f"must be at least {self.damage}, because it includes this round's damage."
            )

    @property
    def skipped(self) -> bool:
        return self.safe_die_after(self.damage, self.total, overwhelmed=self.overwhelmed) is None

    @property
    def worst_safe_die(self) -> int:
        return self._safe_die(self.damage + OVERWHELM_STRAIN * self.overwhelmed, self.total)

    def _safe_die(self, shock: int, total: int) -> int:
        """The author's sum, turned round: any higher die lets Mod use up what is to spare."""
        return (self.health + self.willpower - shock) * self.rulings.divisor - total - 1

    def after(self, damage: int, total: int, *, overwhelmed: bool) -> "Knockback":
        """The same fighter's check in another round."""
        return replace(self, damage=damage, total=total, overwhelmed=overwhelmed)

    def safe_die_after(self, damage: int, total: int, *, overwhelmed: bool) -> int | None:
        """The same fighter's `worst_safe_die` in another round, or None if it has no check."""
        shock = damage + OVERWHELM_STRAIN * overwhelmed
        return self._safe_die(shock, total) if shock or self.rulings.knockback != "hurt" else None

    def withstands(
        self, dice: Dice, damage: int, total: int, *, overwhelmed: bool, name: str = "knockback"
    ) -> bool:
        """The same fighter's check in any round. A fight has its own `name` for the die."""
        if (safe := self.safe_die_after(damage, total, overwhelmed=overwhelmed)) is None:
            dice.tell("Nothing hurt this round, so there is no check.")
            return True
        die = _die(name, goes_wild(self.wild_die, self.rulings))
        return dice.compare(die, safe, partial(self._working, damage, total, overwhelmed)) <= 0

    def _working(self, damage: int, total: int, overwhelmed: bool, die: int, safe: int) -> str:
        mod, shock = self.rulings.modifier(total + die), damage + OVERWHELM_STRAIN * overwhelmed
        strain = when(overwhelmed, f", with {OVERWHELM_STRAIN} for Overwhelm,")
        return (
            f"{self.health} Health + {self.willpower} Willpower − Mod({total} + {die}) = "
            f"{decimal(self.health + self.willpower - mod)}. This round's {shock}{strain} "
            f"{'reaches' if die > safe else 'is below'} that."
        )

    def _play(self, dice: Dice) -> Daze:
        stays_up = self.withstands(dice, self.damage, self.total, overwhelmed=self.overwhelmed)
        return Daze.STANDING if stays_up else Daze.OUT

    def succeeds(self, outcome: Daze) -> bool:
        return outcome is Daze.STANDING

    def _headline(self, outcome: Daze) -> str:
        return "Still standing" if outcome is Daze.STANDING else "Passed out"


@lru_cache(maxsize=256)
def _die(name: str, wild_die: bool) -> CombatRoll:
    return CombatRoll(name, (), wild_die)


@lru_cache(maxsize=1024)
def knockback_of(stance: Stance) -> Knockback:
    """Its check when it is unhurt."""
    fighter = stance.fighter
    return Knockback(
        health=fighter.health,
        willpower=fighter.willpower,
        damage=0,
        total=0,
        wild_die=stance.wild_die,
        rulings=stance.rulings,
    )


@dataclass(frozen=True, kw_only=True)
class Beating(_Toughness, Rule[int]):
    """The same `damage` in each of `rounds` rounds. The outcome is the round of passing out, or 0.

    >>> list(Beating(health=30, willpower=30, damage=15, rounds=50).odds())
    [6, 7, 8, 9, 10, 11, 12]
    """

    rounds: int

    def __post_init__(self) -> None:
        super().__post_init__()
        self._whole(HIT, "damage")
        self._whole(ROUNDS, "rounds")

    @cached_property
    def _checks(self) -> list[Knockback]:
        same = {each.name: getattr(self, each.name) for each in fields(_Toughness)}
        return [Knockback(total=self.damage * n, **same) for n in range(1, self.rounds + 1)]

    def span(self) -> tuple[int, int]:
        """The first round in which a plain D100 can knock out, and the first in which it must."""
        safe = self._checks[0].worst_safe_die + self.damage
        first, last = (max(1, (safe - die) // self.damage + 1) for die in (100, 1))
        return first, last

    def _play(self, dice: Dice) -> int:
        return next((n for n, c in enumerate(self._checks, 1) if dice.follow(c) is Daze.OUT), 0)

    def _headline(self, outcome: int) -> str:
        return f"Knocked out in round {outcome}" if outcome else "Still standing"


def stirs(dice: Dice, roll: CombatRoll, *, total: int, minute: int) -> bool:
    """One try at waking."""

    def say(rolled: int, difficulty: int) -> str:
        verdict = "reaches" if rolled >= difficulty else "falls short of"
        return f"{rolled} {verdict} {total} damage − {minute} for minutes = {decimal(difficulty)}."

    return dice.compare(roll, total - minute, say) >= 0


@dataclass(frozen=True, kw_only=True)
class Waking(Rule[int]):
    """A roll each minute, for `minutes`. The outcome is the minute of waking, or 0.

    `out_for` is the minutes that have gone by already.

    >>> Waking(health=30, total=100, minutes=1).chance()
    Fraction(8, 25)
    """

    health: int
    total: int
    minutes: int = 1
    wild_die: bool = False
    out_for: int = 0

    _is_damage = True

    def __post_init__(self) -> None:
        self._whole(STAT, "health")
        self._whole(DAMAGE, "total", "out_for")
        self._whole(MINUTES, "minutes")
        self._flags("wild_die")

    def first_chance(self) -> int:
        """The first minute in which a plain D100 can be enough."""
        return max(1, self.total - self.health - 100)

    def _play(self, dice: Dice) -> int:
        return self.made_with(dice)

    def made_with(self, dice: Dice, name: str = "waking") -> int:
        """As part of a fight, which has its own `name` for the die."""
        roll = CombatRoll(name, (("Health", self.health),), self.wild_die)
        minutes = range(self.out_for + 1, self.out_for + self.minutes + 1)
        return next((m for m in minutes if stirs(dice, roll, total=self.total, minute=m)), 0)

    def _headline(self, outcome: int) -> str:
        return f"Awake in minute {outcome}" if outcome else "Still out"
