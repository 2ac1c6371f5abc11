"""The six stats."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from rules_lib.engine.text.checks import Checked, Limits, one_of

AMOUNT = Limits(0, 999)
BASE_STAT = Limits(1, AMOUNT.high)


class Stat(StrEnum):
    """The six stats."""

    HP = "hp"
    ATTACK = "attack"
    DEFENSE = "defense"
    SPECIAL_ATTACK = "special_attack"
    SPECIAL_DEFENSE = "special_defense"
    SPEED = "speed"

    @property
    def label(self) -> str:
        return "HP" if self is Stat.HP else self.replace("_", " ").title()

    @property
    def short(self) -> str:
        return self.label.replace("Special Attack", "Sp. Atk").replace("Special Defense", "Sp. Def")


@dataclass(frozen=True, kw_only=True)
class Stats(Checked):
    """A whole number for each stat. `stats["speed"]` is `stats.speed`."""

    hp: int = 0
    attack: int = 0
    defense: int = 0
    special_attack: int = 0
    special_defense: int = 0
    speed: int = 0

    def __post_init__(self) -> None:
        self._whole(AMOUNT, *(stat.value for stat in Stat))

    def __getitem__(self, stat: Stat | str) -> int:
        amount: int = getattr(self, stat if isinstance(stat, Stat) else one_of("stat", stat, Stat))
        return amount

    def __iter__(self) -> Iterator[int]:
        return (self[stat] for stat in Stat)

    @classmethod
    def of(cls, *amounts: int) -> Self:
        return cls(**{stat.value: amount for stat, amount in zip(Stat, amounts, strict=True)})

    def plus(self, stat: Stat, amount: int) -> Self:
        return replace(self, **{stat.value: self[stat] + amount})
