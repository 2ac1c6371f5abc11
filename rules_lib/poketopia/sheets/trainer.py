"""Making a trainer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.pokedex import Category, Move, Stat, Stats, Type
from rules_lib.pokedex.types import own_types

from ..rules.social import SocialStats
from .experience import Character
from .fighter import Fighter

TRAINER_POINTS = 8
POINTS = Limits(0, 6)
HP_POINTS = Limits(1, 6)
WEAPON = Limits(0, 10)
_MYSTICAL = (Type.PSYCHIC, Type.GHOST)


@dataclass(frozen=True, kw_only=True)
class Trainer(Character):
    """Each stat is the points spent on it. `weapon` is the Attack ranks that a weapon adds.

    >>> nia = Trainer(name="Nia", hp=3, attack=1, defense=2, speed=1, weapon=1)
    >>> nia.points_left, nia.fighter.attack
    (1, 2)
    """

    name: str = "Trainer"
    hp: int
    attack: int = 0
    defense: int = 0
    special_attack: int = 0
    special_defense: int = 0
    speed: int = 0
    types: Sequence[Type | str] = (Type.NORMAL,)
    weapon: int = 0
    social: SocialStats | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._text("name")
        self._whole(HP_POINTS, "hp")
        self._whole(POINTS, *(stat.value for stat in Stat))
        self._whole(WEAPON, "weapon")
        self._set("types", own_types("types", self.types) or (Type.NORMAL,))
        if self.social is not None:
            self._instance(SocialStats, "social")
        if self.ranks.special_attack and not self._mystical_types():
            raise RulesError(
                "special_attack", "must be 0, unless the trainer is a Psychic or Ghost type."
            )
        if self.points_left < 0:
            raise RulesError(
                "stats",
                f"cost {TRAINER_POINTS - self.points_left} points, and a trainer gets "
                f"{TRAINER_POINTS}. Take {-self.points_left} off.",
            )

    def _mystical_types(self) -> list[Type | str]:
        return [each for each in self.types if each in _MYSTICAL]

    @cached_property
    def first_ranks(self) -> Stats:
        return Stats.of(*(getattr(self, stat) for stat in Stat))

    @property
    def points_left(self) -> int:
        return TRAINER_POINTS - sum(self.first_ranks)

    @property
    def warnings(self) -> tuple[str, ...]:
        # Rank 0 is the rule for an ordinary person's Special Attack.
        ordinary = "Special Attack" if not self._mystical_types() else None
        return tuple(n for n in super().warnings if not (ordinary and n.startswith(ordinary)))

    @cached_property
    def fighter(self) -> Fighter:
        moves = [Move(name=f"{each.title()} Strike", type=each) for each in self.types] + [
            Move(name=f"{each.title()} Power", type=each, category=Category.SPECIAL)
            for each in self._mystical_types()
        ]
        ranks = vars(self.ranks.plus(Stat.ATTACK, self.weapon))
        return Fighter(name=self.name, types=self.types, moves=moves, is_trainer=True, **ranks)
