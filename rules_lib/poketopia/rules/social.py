"""The six stats for dealing with people."""

from dataclasses import dataclass, fields
from typing import Self

from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Checked, Limits, RulesError
from rules_lib.engine.text.words import when

SOCIAL_RANK = Limits(1, 6)
SOCIAL_POINTS = 15


@dataclass(frozen=True, kw_only=True)
class SocialStats(Checked):
    """Ranks for a trainer, or for a Pokémon that deals with people as a person would."""

    athletics: int
    affection: int
    skill: int
    cunning: int
    luck: int
    will: int

    def __post_init__(self) -> None:
        self._whole(SOCIAL_RANK, *SOCIAL_STATS)

    @property
    def total(self) -> int:
        return sum(vars(self).values())

    @classmethod
    def bought(cls, **ranks: int) -> Self:
        """Ranks paid for with points."""
        stats = cls(**ranks)
        if stats.total > SOCIAL_POINTS:
            raise RulesError(
                "social stats",
                f"cost {stats.total} points. If you buy them, you get {SOCIAL_POINTS} to spend.",
            )
        return stats

    @classmethod
    def rolled(cls, *, seed: int | None = None) -> Self:
        """
        >>> SocialStats.rolled(seed=1) == SocialStats.rolled(seed=1)
        True
        """
        return cls.from_roll(SocialRoll().roll(seed=seed))

    @classmethod
    def from_roll(cls, rolled: Result[int]) -> Self:
        faces = rolled.faces
        pairs = zip(SOCIAL_STATS, faces[::2], faces[1::2], strict=True)
        return cls(**{stat: _OneStat().replay(*pair).outcome for stat, *pair in pairs})


SOCIAL_STATS = tuple(field.name for field in fields(SocialStats))


@dataclass(frozen=True)
class _OneStat(Rule[int]):
    def _play(self, dice: Dice) -> int:
        total = dice.total("a social stat", 2, 6)
        dice.tell(f"Half of {total}{when(total % 2, ', rounded down,')} is rank {total // 2}.")
        return total // 2


@dataclass(frozen=True)
class SocialRoll(Rule[int]):
    """All six social stats. Its outcome is their total, and it succeeds by beating the points.

    >>> SocialRoll().odds().mean()
    Fraction(39, 2)
    """

    def _play(self, dice: Dice) -> int:
        return dice.repeat(_OneStat(), len(SOCIAL_STATS))

    def succeeds(self, outcome: int) -> bool:
        return outcome > SOCIAL_POINTS

    def _headline(self, outcome: int) -> str:
        return f"{outcome} ranks in all"
