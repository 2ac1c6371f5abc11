"""Controls that several OPKRPG panels share, and the fighters that they describe."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_lib.engine.text.checks import Limits
from rules_lib.games import GAMES
from rules_lib.opkrpg import Fighter
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.sheets.fighter import (
    ATTRIBUTES,
    EVERY_ATTRIBUTE,
    FIGHTING_SKILLS,
    MOST_SKILLS,
    SKILL,
    STAT,
)

from ..kit.composites import CharacterSheet, Rows
from ..kit.controls import Group, Layout, Name, Number, Toggle
from ..kit.layouts import without

GAME = GAMES["opkrpg"]
DIFFICULTY_TABLE = ("easy", "average", "hard", "near_impossible")
WILD_DIE = Toggle("wild_die", "Play with the Wild Die", False)
WILD_DICE = "If the Wild Die calls for more dice, type them after it."

NAME = Name("name", "Name", "Fighter")
_SKILL = Name("name", "Skill", "New skill"), Number("bonus", "Bonus", 1, SKILL)
STEPS = (
    Group("Who is it?", [NAME, Toggle("paralysed", "Paralysed", False)]),
    Group("Attributes", [Number(name, label, 30, STAT) for name, label in ATTRIBUTES.items()]),
    Group(
        "Heart and mind",
        [Number(name, EVERY_ATTRIBUTE[name], 30, STAT) for name in ("empathy", "intelligence")],
    ),
    Group(
        "Skills, or 0 for none",
        [Number(name, label, 0, SKILL) for name, label in FIGHTING_SKILLS.items()],
    ),
    Group("Other skills", [Rows("skills", "skill", [], _SKILL, limits=Limits(0, MOST_SKILLS))]),
    Group("Damage unit, or 0 for Mod(Strength)", [Number("du", "DU", 0, STAT)]),
    Group(
        "For a Pokémon",
        [
            Number("level", "Level", 0, STAT),
            Number("trainer_intelligence", "Trainer's Intelligence", 0, STAT),
        ],
    ),
)
_FOR_FIGHTS = without(STEPS, "empathy", "intelligence", "skills")


@dataclass(frozen=True)
class Sheet(CharacterSheet):
    """Unless it is given another `layout`, only the parts that a fight uses."""

    layout: Layout = _FOR_FIGHTS
    character: str = "fighter"

    _kind = GAME.kinds["fighter"]

    def _ready_made(self) -> Mapping[str, Fighter]:
        return READY_MADE


def two_fighters(first: str, second: str) -> Layout:
    return (
        Group("You", [Sheet("fighter", "Your fighter", first)]),
        Group("The foe", [Sheet("foe", "Their fighter", second)]),
    )
