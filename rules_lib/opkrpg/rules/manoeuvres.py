"""The three manoeuvres: what each rolls, what it does, and what it costs."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.words import when

from ..rulings import Rulings
from ..sheets.fighter import Fighter
from .rolls import CombatRoll, counting, goes_wild
from .tests import Outcome, Percentile, Terms, Test, added

OVERWHELM_STRAIN = 10
POINTS_PER_BONUS = 5
TRIP_DELAY = 30
_SUCCESS = Outcome.SUCCESS


class Manoeuvre(StrEnum):
    """The kind of attack that a fighter declares."""

    NORMAL = "normal"
    OVERWHELM = "overwhelm"
    TRIP = "trip"

    @property
    def label(self) -> str:
        return "Normal attack" if self is Manoeuvre.NORMAL else self.title()


@dataclass(frozen=True, kw_only=True)
class _ManoeuvreTest(Test):
    given: Percentile

    @property
    def percentile(self) -> Percentile:
        return self.given


@dataclass(frozen=True)
class OwnRoll(Rule[int | None]):
    """The test that a manoeuvre asks for. It gives the bonus damage earned, or None on failing."""

    test: Test
    earns_bonus: bool

    def _play(self, dice: Dice) -> int | None:
        face, total = dice.follow(self.test.percentile)
        if self.test.judge(dice, face, total) is not _SUCCESS:
            return None
        return self.bonus(total)

    def bonus(self, total: int) -> int:
        return (total - self.test.difficulty) // POINTS_PER_BONUS * self.earns_bonus


@dataclass(frozen=True)
class Damage(Rule[int]):
    name: str
    count: int
    sides: int
    terms: Terms

    @cached_property
    def _added(self) -> tuple[int, str]:
        return added(self.terms)

    @property
    def middling(self) -> int:
        return max(0, self.count * (self.sides + 1) // 2 + self._added[0])

    def _play(self, dice: Dice) -> int:
        bonus, working = self._added
        rolled = dice.total(self.name, self.count, self.sides)
        if dice.listening:
            floor = when(rolled + bonus < 0, ", since it stops at 0")
            dice.tell(f"Damage: dice {rolled}{working} = {max(0, rolled + bonus)}{floor}.")
        return rolled + bonus if rolled + bonus > 0 else 0

    def __str__(self) -> str:
        bonus = self._added[0]
        return f"{self.count}D{self.sides}" + when(
            bonus, f" {'+' if bonus > 0 else '−'} {abs(bonus)}"
        )


@dataclass(frozen=True, eq=False)
class Stance:
    """One fighter in one round: what it declared, and what is left of its Facedown margin.

    Get one from `stance_of`. It goes by identity, as the key to all that a fight works out.
    """

    fighter: Fighter
    manoeuvre: Manoeuvre | None
    margin: int
    wild_die: bool
    rulings: Rulings

    def _roll(self, name: str, terms: dict[str, int], *, paralysed: bool = False) -> CombatRoll:
        wild = goes_wild(self.wild_die, self.rulings)
        terms = terms | {"Facedown": self.margin}
        return CombatRoll(self.fighter.own(name), counting(terms), wild, paralysed)

    def initiative(self) -> CombatRoll:
        return self._initiative

    @cached_property
    def _initiative(self) -> CombatRoll:
        fighter = self.fighter
        terms = {
            "Combat Score": fighter.combat_score,
            "Agility": fighter.agility,
            "trainer's Intelligence": fighter.trainer_intelligence,
        }
        if self.manoeuvre is Manoeuvre.OVERWHELM:
            terms["for Overwhelm"] = fighter.agility
        elif self.manoeuvre is Manoeuvre.TRIP:
            terms["for Trip"] = -max(0, TRIP_DELAY - self.rulings.modifier(fighter.perception))
        return self._roll("initiative", terms)

    def own_roll(self, *, flubs: bool = False) -> OwnRoll:
        return self._own_roll(flubs=True) if flubs else self._plain_own_roll

    @cached_property
    def _plain_own_roll(self) -> OwnRoll:
        return self._own_roll(flubs=False)

    def _own_roll(self, *, flubs: bool) -> OwnRoll:
        fighter, manoeuvre = self.fighter, self.manoeuvre or Manoeuvre.NORMAL
        terms, skilled = {"Agility": fighter.agility}, manoeuvre is not Manoeuvre.NORMAL
        if skilled:
            terms["Combat Skill"] = fighter.combat_skill or 0
        if manoeuvre is Manoeuvre.TRIP:
            terms["Acrobatics"] = fighter.acrobatics or 0
        roll = Percentile(
            counting(terms | {"Facedown": self.margin}),
            self.wild_die,
            unskilled=skilled and fighter.combat_skill is None,
            name=fighter.own(manoeuvre.label),
            flubs=flubs,
        )
        difficulty = self.rulings.average if manoeuvre is Manoeuvre.TRIP else self.rulings.easy
        test = _ManoeuvreTest(given=roll, difficulty=difficulty, flubs=flubs)
        return OwnRoll(test, earns_bonus=manoeuvre is Manoeuvre.OVERWHELM)

    def hit(self) -> CombatRoll:
        return self._hit

    @cached_property
    def _hit(self) -> CombatRoll:
        fighter = self.fighter
        return self._roll(
            "hit", {"Combat Score": fighter.combat_score, "Reflexes": fighter.reflexes}
        )

    def dodge(self, attacker: "Stance") -> CombatRoll:
        fighter, foe = self.fighter, attacker.fighter
        terms = {"Agility": fighter.agility, "Combat Score": fighter.combat_score}
        if attacker.manoeuvre is Manoeuvre.OVERWHELM:
            force = foe.strength + foe.agility + foe.combat_score
            terms["for being overwhelmed"] = -self.rulings.modifier(force)
        elif attacker.manoeuvre is Manoeuvre.TRIP:
            terms["Acrobatics"] = fighter.acrobatics or 0
        if self.manoeuvre is Manoeuvre.OVERWHELM:
            terms["for its own Overwhelm"] = -(foe.combat_score + foe.agility)
        return self._roll("dodge", terms, paralysed=fighter.paralysed)

    def damage(self, foe: Fighter, bonus: int = 0) -> Damage:
        unit, name = self.fighter.damage_unit(self.rulings), self.fighter.own("damage")
        if self.manoeuvre is Manoeuvre.OVERWHELM:
            return Damage(
                name, 2, 10, counting({"for three times the DU": 3 * unit, "for the roll": bonus})
            )
        if self.manoeuvre is Manoeuvre.TRIP:
            return Damage(
                name,
                2,
                6,
                counting({"for Trip": 2, "Mod(Health)": -self.rulings.modifier(foe.health)}),
            )
        return Damage(name, 1, 10, counting({"for twice the DU": 2 * unit}))


stance_of = lru_cache(maxsize=2048)(Stance)
