"""Someone in the middle of an encounter, and the attacks open to them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules_lib.engine.fights.copying import copier
from rules_lib.engine.parties.members import Member, Wear
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.pokedex import Category, Type, effectiveness

from ..rules.attack import STAT, Attack
from ..rules.effects import SHORT_TURNS, Effect, Keyword
from ..rules.items import HANDS, Bag, Item, Power
from ..rules.moves import Move
from ..rulings import CLEAR_HEAD, Rulings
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
    ATTACK_UP = "Attack +"
    ATTACK_DOWN = "Attack −"
    SPECIAL_UP = "Special Attack +"
    SPECIAL_DOWN = "Special Attack −"
    DEFENSE_UP = "Defense +"
    SEEDED = "seeded"
    TAUNTED = "taunted"
    DISABLED = "disabled"
    PROTECTED = "protected"
    WARDED = "warded"
    CHARGED = "charged up"
    RECHARGING = "recharging"


PROTECTIONS = (State.ARMOUR, State.SPECIAL_ARMOUR, State.PROTECTED)
SLEEPS = (State.ASLEEP, State.FROZEN)
# Each does 1D3 a turn.
STINGS = {State.POISONED: "poison", State.BURNED: "burn", State.SEEDED: "leeching"}
NEED_A_SAVE = {State.STARVING: 15, State.CONFUSED: CLEAR_HEAD}  # to act
_HINDRANCES = frozenset([State.DAZED, State.RECHARGING, *SLEEPS, *NEED_A_SAVE])
# The turns of those that last the same at every table
BRIEF = {
    **dict.fromkeys((State.DAZED, State.PROTECTED, State.CHARGED, State.RECHARGING), 1),
    **dict.fromkeys((State.TAUNTED, State.DISABLED, State.WARDED), SHORT_TURNS),
}
# The states that raise a figure, and that lower it
_SHIFTS = {
    "attack": (State.ATTACK_UP, State.ATTACK_DOWN),
    "special_attack": (State.SPECIAL_UP, State.SPECIAL_DOWN),
    "defense": (State.DEFENSE_UP, State.DEFENSE_DOWN),
}
ON_THE_USER = {
    Keyword.ARMOUR: State.ARMOUR,
    Keyword.SPECIAL_ARMOUR: State.SPECIAL_ARMOUR,
    Keyword.ATTACK_UP: State.ATTACK_UP,
    Keyword.SPECIAL_UP: State.SPECIAL_UP,
    Keyword.DEFENSE_UP: State.DEFENSE_UP,
    Keyword.PROTECTS: State.PROTECTED,
    Keyword.WARDS: State.WARDED,
}
ON_THE_FOE = {
    Keyword.POISON: State.POISONED,
    Keyword.HALF_POISON: State.POISONED,
    Keyword.DEFENSE_DOWN: State.DEFENSE_DOWN,
    Keyword.ATTACK_DOWN: State.ATTACK_DOWN,
    Keyword.SPECIAL_DOWN: State.SPECIAL_DOWN,
    Keyword.EXPOSES: State.EXPOSED,
    Keyword.BLUNT: State.DAZED,
    Keyword.SLEEP: State.ASLEEP,
    Keyword.PARALYSIS: State.PARALYSED,
    Keyword.FREEZE: State.FROZEN,
    Keyword.BURN: State.BURNED,
    Keyword.CONFUSION: State.CONFUSED,
    Keyword.LEECHES: State.SEEDED,
    Keyword.TAUNTS: State.TAUNTED,
    Keyword.DISABLES: State.DISABLED,
}
HARMS = tuple(each for each in State if each in (*ON_THE_FOE.values(), State.STARVING))
WITH_AN_AMOUNT = {
    State.DEFENSE_DOWN: "low on defense",
    State.EXPOSED: "low on special armour",
    State.ARMOUR: "armoured",
    State.SPECIAL_ARMOUR: "specially armoured",
    State.ATTACK_UP: "high on attack",
    State.ATTACK_DOWN: "low on attack",
    State.SPECIAL_UP: "high on special attack",
    State.SPECIAL_DOWN: "low on special attack",
    State.DEFENSE_UP: "high on defense",
}
STATUS_WORDS = {each.value: WITH_AN_AMOUNT.get(each, each.value) for each in State}
# What a member can have between fights
LASTING = tuple(s.value for s in HARMS if s not in (*BRIEF, *WITH_AN_AMOUNT, State.SEEDED))
DEAD = "dead"


def in_force(state: State, rulings: Rulings) -> bool:
    """Whether it does anything at this table, or is only a tag."""
    if state in SLEEPS:
        return bool(rulings.turns_asleep)
    if state is State.PARALYSED:
        return bool(rulings.paralysis)
    return rulings.statuses == "work" or state not in (State.BURNED, State.CONFUSED)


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


@dataclass(frozen=True, eq=False)  # it is looked up by identity, which is quick
class Strike:
    """One way to attack: a move, a bare or armed blow, or a thrown item."""

    move: Move
    bonus: int
    thrown: Item | None = None
    is_move: bool = True
    freezes: bool = False


@lru_cache(256)
def _plain(name: str, dice: int, *effects: Effect) -> Move:
    return Move(name=name, type=None, damage_dice=dice, effects=effects)


@dataclass(frozen=True, eq=False)
class _Kit:
    """It stands for a sheet and a bag, which are slow to hash."""

    sheet: Fighter
    bag: Bag


class Footing:
    """All that a fighter's odds depend on. Fighters who are alike in that share one."""

    def __init__(self, kit: _Kit, states: Iterable[tuple[State, int]], away: bool) -> None:
        conditions = tuple(Condition(*each) for each in states)
        self.fighter = Combatant("", kit.sheet, 0, kit.sheet.hp, kit.bag, 0, conditions, away=away)
        things = kit.bag.everything
        self.reviver = next((each for each in things if each.power is Power.REVIVES), None)
        self.has_last_gasp = any(each.amount(Keyword.FAINTS) for each in kit.sheet.moves)
        self.has_run_up = any(each.amount(Keyword.MOMENTUM) for each in kit.sheet.moves)
        self.regenerates = self.fighter.holds(Power.REGENERATES)


_attack = lru_cache(1024)(Attack)
_kit = lru_cache(256)(_Kit)
_footing = lru_cache(1024)(Footing)


@lru_cache(256)
def _less(kit: _Kit, thing: Item) -> _Kit:
    return _kit(kit.sheet, kit.bag.remove(thing))


@dataclass
class Combatant:
    """`caught` is set once a foe has closed in on it, and `recovered` once it has used Recover.

    `seeded_by` names whoever gains the HP that it loses while it is seeded.
    Its `conditions`, `bag` and `away` are to be set only by `change`, which renews its footing.
    """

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
    caught: bool = False
    recovered: bool = False
    seeded_by: str = ""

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

    def as_it_is(self, member: Member[object] | Wear) -> "Combatant":
        """With the member's wounds and statuses."""
        hp = 0 if DEAD in member.statuses else max(0, self.sheet.hp - member.wounds)
        conditions = tuple([Condition(State(each)) for each in member.statuses if each in LASTING])
        if conditions or self.conditions:
            return self.but(hp=hp, conditions=conditions)
        return self.but(hp=hp)

    def change(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self, name, value)
        if "bag" in changes:
            self._kit = _kit(self.sheet, self.bag)
        if "conditions" in changes or "bag" in changes or "away" in changes:
            self.footing = self._find_footing()

    def copy(self) -> "Combatant":
        new = _copy(self)
        new._kit, new.footing = self._kit, self.footing  # which are slow to find
        return new

    def but(self, **changes: object) -> "Combatant":
        (new := self.copy()).change(**changes)
        return new

    @cached_property
    def _kit(self) -> "_Kit":
        return _kit(self.sheet, self.bag)

    @cached_property
    def footing(self) -> Footing:
        return self._find_footing()

    def _find_footing(self) -> Footing:
        states = frozenset([each[:2] for each in self.conditions])
        return _footing(self._kit, states, self.away)

    @property
    def id(self) -> str:
        """What events call it."""
        return self.name

    def condition(self, state: State) -> Condition | None:
        for each in self.conditions:
            if each.state is state:
                return each
        return None

    def amount(self, state: State) -> int:
        return found.amount if (found := self.condition(state)) else 0

    def lacking(self, *states: State) -> tuple[Condition, ...]:
        return tuple([each for each in self.conditions if each.state not in states])

    def gain(self, state: State, amount: int = 0, turns: int | None = None) -> None:
        """The same effect twice keeps the stronger."""
        gained = Condition(state, max(amount, self.amount(state)), turns)
        self.change(conditions=(*self.lacking(state), gained))

    def gaining(self, state: State, amount: int = 0) -> "Combatant":
        (after := self.copy()).gain(state, amount)
        return after

    def holds(self, power: Power) -> bool:
        return power in [each.power for each in self.bag.hands]

    @property
    def has_upkeep(self) -> bool:
        """Whether anything may stand between its turn and its choice."""
        for each in self.conditions:
            if each.state in _HINDRANCES:
                return True
        return self.action_spent

    def may_back_off(self, rulings: Rulings) -> bool:
        return not self.away and (not self.caught or rulings.backing_off == "always")

    def out_cold(self, rulings: Rulings) -> bool:
        for each in self.conditions:
            if each.state in SLEEPS:
                return bool(rulings.turns_asleep)
        return False

    @property
    def types(self) -> tuple[Type | str, ...]:
        gains_water = self.condition(State.SWIMMING) and len(self.sheet.types) == 1
        return tuple(dict.fromkeys([*self.sheet.types, *[Type.WATER] * bool(gains_water)]))

    def bonus(self, figure: str, rulings: Rulings) -> int:
        """What it adds to a D20 just now."""
        total: int = getattr(self.sheet, figure)
        if not self.conditions:
            return total
        total -= DAZED_PENALTY * bool(self.condition(State.DAZED))
        total -= rulings.paralysis * bool(self.condition(State.PARALYSED))
        if shifts := _SHIFTS.get(figure):
            total += self.amount(shifts[0]) - self.amount(shifts[1])
        return total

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
            return Strike(
                _plain(name, dice, Effect(Keyword.CONTACT)), bonus, is_move=False, freezes=freezes
            )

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
                yield f"throw {place}", Strike(_plain(thing.name, 0), damage, thing, is_move=False)

    def _is_barred(self, move: Move) -> bool:
        if move.amount(Keyword.PROTECTS) and self.condition(State.PROTECTED):
            return True
        if move.category is Category.STATUS:
            return bool(self.condition(State.TAUNTED))
        attacks = (each for each in self.sheet.moves if each.category is not Category.STATUS)
        return bool(self.condition(State.DISABLED)) and move == max(
            attacks, key=lambda each: each.damage_dice, default=None
        )

    def stops(self, move: Move, user: "Combatant") -> str:
        """Why that move cannot touch it, or nothing if it can."""
        if self.condition(State.PROTECTED) and not move.amount(Keyword.BREAKS_PROTECTION):
            return "protected"
        too_big = move.amount(Keyword.LONG_SHOT) and self.sheet.hp > user.sheet.hp
        return "too big" if too_big else ""

    def shrugs_off(self, state: State) -> str:
        """Why a move cannot give it that state, or nothing if one can."""
        if self.condition(State.WARDED):
            return "warded"
        return "immune" if state is State.SEEDED and Type.GRASS in self.types else ""

    def must_charge(self, move: Move) -> bool:
        return bool(move.amount(Keyword.CHARGES)) and not self.condition(State.CHARGED)

    def can_use(self, move: Move, foe: "Combatant") -> bool:
        if self.conditions and self._is_barred(move):
            return False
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
        return _attack(
            attack=self.bonus(mine, rulings),
            defense=foe.bonus(theirs, rulings),
            damage_dice=move.damage_dice,
            damage_bonus=max(STAT.low, min(strike.bonus, STAT.high)),
            effectiveness=effectiveness(move.type, foe.types) if move.type else Fraction(1),
            armor=foe.armour(move),
            ginseng=move.ginseng,
            hits=move.hits,
            rulings=rulings,
        )

    def use_up(self, thing: Item) -> None:
        self._kit = _less(self._kit, thing)
        self.bag, self.used = self._kit.bag, (*self.used, thing)
        self.footing = self._find_footing()


_copy = copier(Combatant)
