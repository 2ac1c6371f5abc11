"""A trainer's or a Pokémon's numbers."""

from dataclasses import dataclass

from rules_lib.engine.text.checks import Checked, Limits

from ..rulings import Rulings

# The author's characters have attributes from 12 to 41.
STAT = Limits(0, 500)
SKILL = Limits(0, 100)
ATTRIBUTES = {
    "combat_score": "Combat Score",
    "agility": "Agility",
    "reflexes": "Reflexes",
    "strength": "Strength",
    "health": "Health",
    "willpower": "Willpower",
    "perception": "Perception",
}


@dataclass(frozen=True, kw_only=True)
class Fighter(Checked):
    """One fighter's sheet. A skill is None for one who lacks it.

    `level` and `trainer_intelligence` are a Pokémon's, and stay 0 when people fight. `du` is the
    damage unit, which the text uses and never defines; None means Mod(Strength).
    """

    combat_score: int = 30
    willpower: int = 30
    level: int = 0
    agility: int = 30
    reflexes: int = 30
    health: int = 30
    du: int | None = None
    strength: int = 30
    perception: int = 30
    combat_skill: int | None = None
    acrobatics: int | None = None
    trainer_intelligence: int = 0
    paralysed: bool = False
    name: str | None = None

    def __post_init__(self) -> None:
        self._whole(STAT, *ATTRIBUTES, "level", "trainer_intelligence")
        for field, limits in (("du", STAT), ("combat_skill", SKILL), ("acrobatics", SKILL)):
            if getattr(self, field) is not None:
                self._whole(limits, field)
        self._flags("paralysed")
        if self.name is not None:
            self._text("name")

    def damage_unit(self, rulings: Rulings) -> int:
        return rulings.modifier(self.strength) if self.du is None else self.du

    def own(self, roll: str) -> str:
        """A name for one of its rolls."""
        return f"{self.name}'s {roll}" if self.name else f"the {roll}"
