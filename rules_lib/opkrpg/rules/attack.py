"""One fighter's turn against another."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from rules_lib.engine.rules.house import under
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Checked
from rules_lib.engine.text.words import decimal

from ..rulings import BOOK, Rulings
from ..sheets.fighter import Fighter
from .facedown import MARGIN
from .manoeuvres import Damage, Manoeuvre, OwnRoll, Stance, stance_of
from .rolls import CombatRoll


class Landing(StrEnum):
    """How an attack ends. A forfeit is a manoeuvre whose own roll failed."""

    FORFEIT = "forfeit"
    DODGED = "dodged"
    HIT = "hit"


class Blow(NamedTuple):
    landing: Landing
    damage: int = 0


_FORFEIT, _DODGED = Blow(Landing.FORFEIT), Blow(Landing.DODGED)


def _hit_or_dodged(hit: int, dodge: int) -> str:
    verdict = "is enough against" if hit >= dodge else "falls short of"
    return f"Hit {decimal(hit)} {verdict} dodge {decimal(dodge)}."


@dataclass(frozen=True)
class Strike(Rule[Blow]):
    attacker: Stance
    defender: Stance
    flubs: bool = False

    @cached_property
    def _rolls(self) -> tuple[OwnRoll, CombatRoll, CombatRoll, dict[int, Damage]]:
        attacker = self.attacker
        return (
            attacker.own_roll(flubs=self.flubs),
            attacker.hit(),
            self.defender.dodge(attacker),
            {},
        )

    def _play(self, dice: Dice) -> Blow:
        own_roll, hit, dodge, damages = self._rolls
        if (bonus := dice.follow(own_roll)) is None:
            dice.tell("The manoeuvre fails, and the turn is lost.")
            return _FORFEIT
        if dice.compare(hit, dodge, _hit_or_dodged) < 0:
            return _DODGED
        if bonus not in damages:
            damages[bonus] = self.attacker.damage(self.defender.fighter, bonus)
        return Blow(Landing.HIT, dice.follow(damages[bonus]))

    def _shortcut(self) -> Odds[Blow] | None:
        """A flub changes what is told, and not how it ends."""
        return Strike(self.attacker, self.defender).odds() if self.flubs else None

    def succeeds(self, outcome: Blow) -> bool:
        return outcome.landing is Landing.HIT

    def damage(self) -> Odds[int]:
        return self.odds().map(lambda blow: blow.damage)


strike_of = lru_cache(maxsize=2048)(Strike)


@dataclass(frozen=True)
class _Harm(Rule[int]):
    strike: Strike

    _is_damage = True

    def _play(self, dice: Dice) -> int:
        return dice.follow(self.strike).damage

    def _headline(self, outcome: int) -> str:
        return f"{outcome} damage" if outcome else "No damage"


@dataclass(frozen=True)
class TwoFighters(Checked):
    """`margin` is the first's Facedown margin this round. The foe's is its opposite unless told."""

    fighter: Fighter
    foe: Fighter
    _: KW_ONLY
    manoeuvre: Manoeuvre | str = Manoeuvre.NORMAL
    foe_manoeuvre: Manoeuvre | str = Manoeuvre.NORMAL
    margin: int = 0
    foe_margin: int | None = None
    wild_die: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._instance(Fighter, "fighter", "foe")
        self._member(Manoeuvre, "manoeuvre", "foe_manoeuvre")
        self._whole(MARGIN, "margin", *["foe_margin"] * (self.foe_margin is not None))
        self._flags("wild_die")
        self._instance(Rulings, "rulings")

    @cached_property
    def stances(self) -> tuple[Stance, Stance]:
        foe_margin = -self.margin if self.foe_margin is None else self.foe_margin
        table = self.wild_die, self.rulings
        return (
            stance_of(self.fighter, Manoeuvre(self.manoeuvre), self.margin, *table),
            stance_of(self.foe, Manoeuvre(self.foe_manoeuvre), foe_margin, *table),
        )


@dataclass(frozen=True)
class Attack(TwoFighters, Rule[Landing]):
    """One manoeuvre. `replay` takes its own roll, then hit, dodge and the damage dice.

    >>> attack = Attack(Fighter(du=6), Fighter())
    >>> attack.chance(), attack.replay(40, 55, 55, 7).totals["damage"]
    (Fraction(101, 200), 19)
    """

    flubs: bool = field(default=False, kw_only=True)

    _named_outcomes = Landing

    def __post_init__(self) -> None:
        super().__post_init__()
        self._flags("flubs")

    @cached_property
    def _strike(self) -> Strike:
        return Strike(*self.stances, self.flubs)

    def _play(self, dice: Dice) -> Landing:
        landing, damage = dice.follow(self._strike)
        dice.tally("damage", damage)
        return landing

    def _open_to_change(self) -> Rule[int]:
        return _Harm(self._strike)

    def damage(self) -> Odds[int]:
        """The odds of each amount of damage. A miss does 0."""
        return self._strike.damage()

    def succeeds(self, outcome: Landing) -> bool:
        return outcome is Landing.HIT

    def _headline(self, outcome: Landing) -> str:
        return {Landing.HIT: "It lands!", Landing.DODGED: "Dodged"}.get(outcome, "Turn lost")


def arguments_for(mine: Stance, theirs: Stance) -> dict[str, Any]:
    """Two stances, as a `TwoFighters` takes them. One who waits dodges as if normally."""
    return {
        "fighter": mine.fighter,
        "foe": theirs.fighter,
        "manoeuvre": mine.manoeuvre or Manoeuvre.NORMAL,
        "foe_manoeuvre": theirs.manoeuvre or Manoeuvre.NORMAL,
        "margin": mine.margin,
        "foe_margin": theirs.margin,
        "wild_die": mine.wild_die,
        "rulings": mine.rulings,
    }


@lru_cache(maxsize=256)
def attack_of(strike: Strike) -> Attack:
    """A fight's strike, as the rule that a reader knows."""
    return Attack(**arguments_for(strike.attacker, strike.defender), flubs=strike.flubs)


def is_amended(mine: Stance) -> bool:
    return any(each.kind is Attack for each in mine.rulings.house_rules)


def figures(mine: Stance, theirs: Stance) -> tuple[Fraction, Fraction]:
    """The chance that it lands, and its mean damage, under the fight's house rules."""
    strike = strike_of(mine, theirs)
    if not is_amended(mine):
        return strike.chance(), strike.damage().mean()
    amended: Rule[Any] = under(attack_of(strike), mine.rulings.house_rules)
    return amended.chance(), amended.odds().mean()
