"""A trainer's or a Pokémon's numbers."""

from dataclasses import dataclass

from ..dice.checks import Checked, Limits

# The author's characters have attributes from 12 to 41.
STAT = Limits(0, 500)


@dataclass(frozen=True, kw_only=True)
class Fighter(Checked):
    """One side of a fight. `level` is a Pokémon's, and stays 0 when people fight.

    `du` is the damage unit, which the text uses and never defines; None leaves it unsaid.
    """

    combat_score: int = 30
    willpower: int = 30
    level: int = 0
    agility: int = 30
    reflexes: int = 30
    health: int = 30
    du: int | None = None

    def __post_init__(self) -> None:
        self._whole(STAT, "combat_score", "willpower", "level", "agility", "reflexes", "health")
        if self.du is not None:
            self._whole(STAT, "du")
