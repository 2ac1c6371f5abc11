"""A trainer's or a Pokémon's numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules_lib import pokedex
from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import LONGEST_NAME, Checked, Limits, RulesError, quoted
from rules_lib.engine.text.showing import Shown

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
# A fight uses those. A test may use any that the text names.
EVERY_ATTRIBUTE = ATTRIBUTES | {"empathy": "Empathy", "intelligence": "Intelligence"}
# A fight adds both to Agility.
FIGHTING_SKILLS = {"combat_skill": "Combat Skill", "acrobatics": "Acrobatics"}
MOST_SKILLS = 30


def _skill(given: object) -> tuple[str, int]:
    match given:
        case (str(name), bonus) if 0 < len(name.strip()) <= LONGEST_NAME:
            return " ".join(name.split()), SKILL.check(name, bonus)
    wanted = f"a name of 1 to {LONGEST_NAME} characters and a bonus"
    raise RulesError("skills", f"must each be {wanted}, not {quoted(given)}.")


@dataclass(frozen=True, kw_only=True)
class Fighter(Checked, Shown):
    """One fighter's sheet. A skill is None for one who lacks it.

    `level` and `trainer_intelligence` are a Pokémon's, and stay 0 when people fight. `du` is the
    damage unit, which the text uses and never defines; None means Mod(Strength).
    `skills` are any others that it has, each as a name and a bonus. `species` is needed only
    when its name does not say what it is, or when it is made up.
    """

    combat_score: int = field(default=30, metadata=TALLY)
    willpower: int = field(default=30, metadata=TALLY)
    level: int = field(default=0, metadata=TALLY)
    agility: int = field(default=30, metadata=TALLY)
    reflexes: int = field(default=30, metadata=TALLY)
    health: int = field(default=30, metadata=TALLY)
    du: int | None = None
    strength: int = field(default=30, metadata=TALLY)
    perception: int = field(default=30, metadata=TALLY)
    combat_skill: int | None = field(default=None, metadata=TALLY)
    acrobatics: int | None = field(default=None, metadata=TALLY)
    trainer_intelligence: int = 0
    paralysed: bool = False
    name: str | None = None
    empathy: int = field(default=30, metadata=TALLY)
    intelligence: int = field(default=30, metadata=TALLY)
    skills: tuple[tuple[str, int], ...] = field(default=(), metadata=TALLY)
    species: pokedex.Species | str | None = None

    def __post_init__(self) -> None:
        self._whole(STAT, *EVERY_ATTRIBUTE, "level", "trainer_intelligence")
        for part, limits in (("du", STAT), ("combat_skill", SKILL), ("acrobatics", SKILL)):
            if getattr(self, part) is not None:
                self._whole(limits, part)
        self._flags("paralysed")
        if self.name is not None:
            self._text("name")
        if self.species is not None:
            entry = pokedex.species(self.species)
            self._set("species", entry.name if entry.number else entry)
        if isinstance(self.skills, Mapping):
            self._set("skills", tuple(self.skills.items()))
        self._each("skills", _skill, MOST_SKILLS)
        taken = {each.casefold() for each in FIGHTING_SKILLS.values()}
        for name, _ in self.skills:
            if name.casefold() in taken:
                raise RulesError(
                    "skills", f"must differ, and {quoted(name)} is on the sheet already."
                )
            taken.add(name.casefold())

    def damage_unit(self, rulings: Rulings) -> int:
        return rulings.modifier(self.strength) if self.du is None else self.du

    def own(self, roll: str) -> str:
        """A name for one of its rolls."""
        return f"{self.name}'s {roll}" if self.name else f"the {roll}"


def skills_of(fighter: Fighter) -> dict[str, int]:
    """The bonus of every skill that it has, by name."""
    fighting = {label: getattr(fighter, name) for name, label in FIGHTING_SKILLS.items()}
    return {label: n for label, n in fighting.items() if n is not None} | dict(fighter.skills)
