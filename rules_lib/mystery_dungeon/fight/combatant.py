"""Someone in the middle of an encounter, and the attacks open to them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.pokedex import Category, Type, effectiveness

from ..rules.attack import STAT, Attack
from ..rules.effects import Effect, Keyword
from ..rules.items import HANDS, Bag, Item, Power
from ..rules.moves import Move
from ..rulings import Rulings
from ..sheets.explorer import Explorer
from ..sheets.fighter import Fighter

DAZED_PENALTY = 5


class State(StrEnum):
    POISONED = "poisoned"
    DAZED = "dazed"
    STARVING = "starving"
    ASLEEP = "asleep"
    PARALYSED = "paralysed"
    FROZEN = "frozen"
    BURNED = "burned"
    CONFUSED = "confused"
    DEFENSE_DOWN = "Defense −"
    EXPOSED = "Special Armour −"
    ARMOUR = "Armour +"
    SPECIAL_ARMOUR = "Special Armour +"
    SWIMMING = "at home in water"


PROTECTIONS = (State.ARMOUR, State.SPECIAL_ARMOUR)
HARMS = tuple(each for each in State if each not in (*PROTECTIONS, State.SWIMMING))
WITH_AN_AMOUNT = {
    State.DEFENSE_DOWN: "low on defense",
    State.EXPOSED: "low on special armour",
    State.ARMOUR: "armoured",
    State.SPECIAL_ARMOUR: "specially armoured",
}
STATUS_WORDS = {each.value: WITH_AN_AMOUNT.get(each, each.value) for each in State}
# What a member can have between fights
LASTING = tuple(s.value for s in HARMS if s is not State.DAZED and s not in WITH_AN_AMOUNT)
DEAD = "dead"


def cured_by(thing: Item) -> tuple[State, ...]:
    if thing.power is Power.CURES_ALL:
        return HARMS
    paralysis = thing.power is Power.CURES_PARALYSIS
    return (State.STARVING,) * thing.food + (State.PARALYSED,) * paralysis


class Condition(NamedTuple):
    """`turns` counts down as its bearer's turns end. None lasts for the fight."""

    state: State
    amount: int = 0
    turns: int | None = None


class Fate(StrEnum):
    KNOCKED_OUT = "knocked out"
    DEAD = "dead"
    GONE = "warped away"
    LEFT = "out of the fight"


@dataclass(frozen=True)
class Strike:
    """One way to attack: a move, a bare or armed blow, or a thrown item."""

    move: Move
    bonus: int
    thrown: Item | None = None
    is_move: bool = True
    freezes: bool = False


@dataclass(frozen=True)
class Combatant:
    name: str
    sheet: Fighter
    side: int
    hp: int
    bag: Bag
    story_points: int
    conditions: tuple[Condition, ...] = ()
    fate: Fate | None = None
    away: bool = False
    action_spent: bool = False
    helped: bool = False
    used: tuple[Item, ...] = ()
    target: str = ""

    @classmethod
    def fresh(cls, sheet: Fighter) -> "Combatant":
        """For working out odds, so it has no story points to spend."""
        return cls(sheet.name, sheet, 0, sheet.hp, sheet.bag, 0)

    @classmethod
    def entering(cls, name: str, sheet: object, side: int) -> "Combatant":
        fighter = sheet.fighter if isinstance(sheet, Explorer) else sheet
        if not isinstance(fighter, Fighter):
            raise RulesError("newcomer", f"must be an Explorer or a Fighter, not {quoted(sheet)}.")
        return cls(name, fighter, side, fighter.hp, fighter.bag, fighter.story_points)

    def as_it_is(self, member: Member[Any]) -> "Combatant":
        """With the member's wounds and statuses."""
        hp = 0 if DEAD in member.statuses else max(0, self.sheet.hp - member.wounds)
        conditions = (Condition(State(each)) for each in member.statuses if each in LASTING)
        return replace(self, hp=hp, conditions=tuple(conditions))

    @property
    def id(self) -> str:
        """What events call it."""
        return self.name

    def condition(self, state: State) -> Condition | None:
        return next((each for each in self.conditions if each.state is state), None)

    def amount(self, state: State) -> int:
        return found.amount if (found := self.condition(state)) else 0

    def lacking(self, *states: State) -> tuple[Condition, ...]:
        return tuple(each for each in self.conditions if each.state not in states)

    def holds(self, power: Power) -> bool:
        return any(each.power is power for each in self.bag.hands)

    def out_cold(self, rulings: Rulings) -> bool:
        return bool(
            rulings.sleep_turns and (self.condition(State.ASLEEP) or self.condition(State.FROZEN))
        )

    @property
    def types(self) -> tuple[Type | str, ...]:
        gains_water = self.condition(State.SWIMMING) and len(self.sheet.types) == 1
        return tuple(dict.fromkeys([*self.sheet.types, *[Type.WATER] * bool(gains_water)]))

    def bonus(self, figure: str, rulings: Rulings) -> int:
        """What it adds to a D20 just now."""
        total: int = getattr(self.sheet, figure)
        total -= DAZED_PENALTY * bool(self.condition(State.DAZED))
        total -= rulings.paralysis_penalty * bool(self.condition(State.PARALYSED))
        return total - self.amount(State.DEFENSE_DOWN) * (figure == "defense")

    def armour(self, move: Move) -> int:
        broken = bool(move.amount(Keyword.BREAKS_PROTECTION))
        if move.category is Category.SPECIAL:
            return self.amount(State.SPECIAL_ARMOUR) * (not broken) - self.amount(State.EXPOSED)
        shields = (e.armour for e in self.bag.hands if (e.type, move.type) != (Type.ICE, Type.FIRE))
        return self.amount(State.ARMOUR) * (not broken) + max(shields, default=0)

    def with_move(self, move: Move) -> Strike:
        sheet = self.sheet
        stat = sheet.intelligence if move.category is Category.SPECIAL else sheet.strength
        return Strike(move, stat + sheet.strength * move.amount(Keyword.MOMENTUM))

    def without_moves(self) -> Iterator[tuple[str, Strike]]:
        def blow(name: str, dice: int, bonus: int, *, freezes: bool = False) -> Strike:
            move = Move(name=name, damage_dice=dice, effects=[Effect(Keyword.CONTACT)])
            return Strike(move, bonus, is_move=False, freezes=freezes)

        strength = self.sheet.strength
        yield "shove", blow("Plain hit", 0, strength)
        yield "swing", blow("Wild swing", 1, 0)
        for place, weapon in enumerate(dict.fromkeys(self.bag.hands)):
            if weapon.type_weapon and weapon.type in self.types:
                bonus, freezes = strength + self.sheet.intelligence, weapon.power is Power.FREEZES
                yield (
                    f"weapon {place}",
                    blow(weapon.name, weapon.type_weapon, bonus, freezes=freezes),
                )
            elif weapon.weapon:
                yield f"weapon {place}", blow(weapon.name, weapon.weapon, strength)

    def throws(self) -> Iterator[tuple[str, Strike]]:
        for place, thing in enumerate(dict.fromkeys(self.bag.everything)):
            if thing.is_thrown:
                damage = thing.thrown + self.sheet.strength if thing.thrown else 0
                yield f"throw {place}", Strike(Move(name=thing.name), damage, thing, is_move=False)

    def can_use(self, move: Move, foe: "Combatant") -> bool:
        if move.amount(Keyword.HANDS) > HANDS - len(self.bag.hands):
            return False
        if move.amount(Keyword.MOMENTUM):
            return self.away
        return not (move.amount(Keyword.CONTACT) and (self.away or foe.away))

    def figures(self, strike: Strike) -> tuple[str, str]:
        """The attacker's stat, and the defender's."""
        if strike.move.category is Category.SPECIAL:
            return "special_attack", "special_defense"
        return "throwing" if strike.thrown else "attack", "defense"

    def attack(self, strike: Strike, foe: "Combatant", rulings: Rulings) -> Attack:
        move, (mine, theirs) = strike.move, self.figures(strike)
        return Attack(
            attack=self.bonus(mine, rulings),
            defense=foe.bonus(theirs, rulings),
            damage_dice=move.damage_dice,
            damage_bonus=max(STAT.low, min(strike.bonus, STAT.high)),
            effectiveness=effectiveness(move.type, foe.types) if move.type else Fraction(1),
            armor=foe.armour(move),
            ginseng=move.ginseng,
            rulings=rulings,
        )

    def using(self, thing: Item) -> "Combatant":
        return replace(self, bag=self.bag.remove(thing), used=(*self.used, thing))
