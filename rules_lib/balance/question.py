"""What is to be ranked, and by which rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.house import HouseRule


class Subject(StrEnum):
    """What the contenders are."""

    SPECIES = "species"
    MOVES = "moves"
    STATS = "stats"


@dataclass(frozen=True)
class Version:
    """The game before a change, or after it. `contenders` are by name."""

    contenders: Mapping[str, Any]
    against: Sequence[Any]
    rulings: Any
    house_rules: Sequence[HouseRule] = ()


@dataclass(frozen=True)
class Question:
    """It has one version, or two for before and after. The last has every contender."""

    subject: Subject
    versions: Sequence[Version]
    runs: int
    seed: int
    skill: Skill
    level: int
    cores: int | None

    @property
    def names(self) -> list[str]:
        return list(self.versions[-1].contenders)

    def leaves_alone(self, name: str) -> bool:
        """Whether that contender's fights are the same before and after."""
        before, after = (
            (each.contenders.get(name), each.against, each.rulings, each.house_rules)
            for each in (self.versions[0], self.versions[-1])
        )
        return before == after
