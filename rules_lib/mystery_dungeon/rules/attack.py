"""An attack: two D20s, and then the damage."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import decimal, plus, when
from rules_lib.pokedex.types import MATCHUPS, matchup

from ..rulings import BOOK, Rulings
from .effects import EXTRA_HIT
from .moves import DAMAGE_DICE
from .skills import d20, tell_d20

STAT = Limits(-1000, 100_000)
GINSENG_TO_HIT = 2
HITS = Limits(1, 99)
_FLURRY = (2, 2, 3, 3, 4, 5)  # hits, by the face of a D6


class Landing(StrEnum):
    """How an attack's two D20s fall."""

    FUMBLE = "fumble"
    COUNTERED = "countered"
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


FUMBLE, COUNTERED, MISS, HIT, CRITICAL = Landing  # an enum's members are slow to look up
LANDS = (HIT, CRITICAL)
_VERDICTS = {
    Landing.FUMBLE: "The attack goes wrong.",
    Landing.COUNTERED: "A perfect dodge, which earns a counterattack.",
    Landing.MISS: "It misses.",
    Landing.HIT: "It hits.",
    Landing.CRITICAL: "A critical hit!",
    None: "It is a tie, so both roll again.",
}


class Roller(NamedTuple):
    name: str
    bonus: int


# Given the two faces and how they landed, it says who rerolls: 0, 1 or nobody.
SecondChance = Callable[[int, int, Landing], int | None]


@dataclass(frozen=True)
class Exchange(Rule[Landing | None]):
    """The attacker's D20 against the defender's. None is a tie that is rolled again."""

    attacker: Roller
    defender: Roller
    ties: str
    only_lands: bool = False  # against Save, a natural brings no fumble, critical or counter

    def verdict(self, attack: int, defence: int) -> Landing | None:
        if attack == 1:
            return FUMBLE
        if defence == 1 or attack == 20 != defence:
            return CRITICAL
        if defence == 20 != attack:
            return COUNTERED
        lead = attack + self.attacker.bonus - defence - self.defender.bonus
        if lead == 0:
            return {"attacker": HIT, "defender": MISS}.get(self.ties)
        return HIT if lead > 0 else MISS

    def _play(self, dice: Dice) -> Landing | None:
        return self.contest(dice)

    def contest(self, dice: Dice, second_chance: SecondChance | None = None) -> Landing | None:
        mine, theirs, heard = self.attacker, self.defender, dice.listening
        attack = dice.die(mine.name, 20)
        if heard:
            tell_d20(dice, attack, *mine)
        defence = 0 if attack == 1 else dice.die(theirs.name, 20)
        if heard and defence:
            tell_d20(dice, defence, *theirs)
        while True:
            landing = self.verdict(attack, defence)
            if heard:
                plain = Landing.HIT if landing in LANDS else Landing.MISS
                dice.tell(_VERDICTS[plain if landing and self.only_lands else landing])
            who = second_chance(attack, defence, landing) if second_chance and landing else None
            if who is None:
                return landing
            face = d20(dice, *(theirs if who else mine))
            attack, defence = (attack, face) if who else (face, defence)


@lru_cache(256)
def landings_at(lead: int, ties: str) -> Counter[Landing]:
    """How many pairs of faces land each way, when the attacker's bonus is ahead by `lead`."""
    verdict = Exchange(Roller("", lead), Roller("", 0), ties).verdict
    return Counter(filter(None, (verdict(*faces) for faces in product(range(1, 21), repeat=2))))


@dataclass(frozen=True)
class D3(Rule[int]):
    name: str

    def _play(self, dice: Dice) -> int:
        half = -(-dice.die(self.name, 6) // 2)
        dice.tell(f"1D3 for {self.name} is half of that, rounded up: {half}.")
        return half


@dataclass(frozen=True, kw_only=True)
class Attack(Rule[int]):
    """Its outcome is the damage to the target, before any counterattack.

    A negative `armor` is Special Armour −X. `replay` takes the attacker's D20, the defender's,
    and then the damage dice. `hits` is for a move that hits several times. If it is None, a D6
    before the damage dice gives 2 to 5.

    >>> slide = Attack(attack=6, defense=5, damage_dice=2, damage_bonus=4, effectiveness=0.5)
    >>> slide.replay(9, 8, 2, 4).outcome
    5
    """

    attack: int
    defense: int
    damage_dice: int
    damage_bonus: int
    effectiveness: Fraction | float = 1
    armor: int = 0
    ginseng: bool = False
    hits: int | None = 1
    rulings: Rulings = BOOK

    _is_damage = True

    def __post_init__(self) -> None:
        self._whole(STAT, "attack", "defense", "damage_bonus", "armor")
        self._whole(DAMAGE_DICE, "damage_dice")
        self._set("effectiveness", matchup(self.effectiveness, MATCHUPS))
        self._flags("ginseng")
        self._whole(HITS, *["hits"] * (self.hits is not None))
        self._instance(Rulings, "rulings")

    def exchange(self, attacker: str = "Attack", defender: str = "Defence") -> Exchange:
        mine = Roller(attacker, self.attack + GINSENG_TO_HIT * self.ginseng)
        return Exchange(mine, Roller(defender, self.defense), self.rulings.ties)

    @cached_property
    def unnamed(self) -> Exchange:
        return self.exchange()

    def _play(self, dice: Dice) -> int:
        landing = dice.settle(self.unnamed)
        return self.roll_damage(dice, landing) if landing in LANDS else 0

    def roll_hits(self, dice: Dice) -> int:
        return self.hits or _FLURRY[dice.die("the number of hits", 6) - 1]

    def roll_damage(self, dice: Dice, landing: Landing, hits: int | None = None) -> int:
        """`hits` is given if they are counted already."""
        hits = hits or self.roll_hits(dice)
        rolled = dice.total("damage", self.damage_dice, 6)
        if self.ginseng:
            dice.tell(f"The damage dice show {rolled}.")
        extra = dice.follow(D3("Ginseng")) if self.ginseng else 0
        damage = max(0, rolled + extra + self.damage_bonus)
        working = [self._sum(rolled, extra, damage)] if dice.listening else []
        if hits > 1:
            damage += EXTRA_HIT * (hits - 1)
            working.append(f"With {hits} hits, that makes {damage}.")
        armour_first, (top, bottom) = self.rulings.armour_order == "first", self._ratio
        if self.armor and armour_first:
            working.append(f"Armour makes it {(damage := max(0, damage - self.armor))}.")
        if landing is CRITICAL:
            working.append(f"The critical doubles it to {(damage := damage * 2)}.")
        if top != bottom:
            damage = self.rulings.rounded(damage * top, bottom)
            if dice.listening:
                times = MATCHUPS[Fraction(top, bottom)]
                working.append(f"The {times} matchup makes it {decimal(damage)}.")
        if self.armor and top and not armour_first:
            working.append(f"Armour makes it {(damage := max(0, damage - self.armor))}.")
        if dice.listening:
            dice.tell(" ".join(working))
        return damage

    @cached_property
    def _ratio(self) -> tuple[int, int]:
        return self.effectiveness.as_integer_ratio()

    def _sum(self, rolled: int, extra: int, damage: int) -> str:
        ginseng = when(self.ginseng, f" + {extra} for Ginseng")
        sum_of = f"dice {rolled}{ginseng} {plus(self.damage_bonus)} = "
        return f"Damage: {when(rolled + extra, sum_of)}{damage}."

    def landings(self) -> Odds[Landing]:
        """The odds of how the two D20s fall."""
        return _Settled(self.unnamed).odds()

    def _headline(self, outcome: int) -> str:
        return f"{outcome} damage" if outcome else "No damage"


@dataclass(frozen=True)
class Harm(Rule[int]):
    """The damage of an attack that has landed."""

    attack: Attack
    landing: Landing

    def _play(self, dice: Dice) -> int:
        return self.attack.roll_damage(dice, self.landing)


@dataclass(frozen=True)
class _Settled(Rule[Landing]):
    exchange: Exchange

    def _play(self, dice: Dice) -> Landing:
        return dice.settle(self.exchange)
