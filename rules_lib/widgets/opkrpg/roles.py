"""What a saved fighter brings to each panel that takes numbers."""

from typing import Any

from rules_lib.opkrpg import Fighter
from rules_lib.opkrpg.sheets.fighter import ATTRIBUTES
from rules_lib.play.form import Inputs

from ..kit.cast import Kind, Picked, Role
from .parts import Sheet, fighter_from

ANYONE = {"fighter": Kind(Sheet("", "", "").layout, lambda sheet, _: fighter_from(sheet))}
# The sheet has only these two, and a fight adds both to Agility.
_SKILLS = {"combat_skill": "Combat Skill", "acrobatics": "Acrobatics"}


def _attributes(*_: Any) -> dict[str, str]:
    return {label: name for name, label in ATTRIBUTES.items()}


def _skills(who: Fighter, _rulings: Any) -> dict[str, str]:
    """A skill that it has is first."""
    names = sorted(_SKILLS, key=lambda name: getattr(who, name) is None)
    skills = {f"{_SKILLS[name]}, with Agility": name for name in names}
    return skills | {f"{label} and another skill": name for name, label in ATTRIBUTES.items()}


def _tested(picked: Picked) -> Inputs:
    values = [getattr(each, picked.use) for each in picked.everyone]
    return {"attribute": values[0], "attributes": values}


def _skilled(picked: Picked) -> Inputs:
    if picked.use not in _SKILLS:
        return _tested(picked)
    skill = getattr(picked.who, picked.use)
    return {"attribute": picked.who.agility, "skill": skill or 0, "unskilled": skill is None}


def _figures(label: str, prefix: str = "") -> Role:
    def fill(picked: Picked) -> Inputs:
        fighter: Fighter = picked.who
        figures = {name: getattr(fighter, name) for name in (*ATTRIBUTES, "level")}
        figures["du"] = fighter.damage_unit(picked.rulings)
        return {prefix + name: figure for name, figure in figures.items()}

    return Role(label, ANYONE, fill)


TEST = {"you": Role("Who rolls", ANYONE, _tested, uses=_attributes)}
SKILL_TEST = {"you": Role("Who rolls", ANYONE, _skilled, uses=_skills)}
GROUP_TEST = {"group": Role("Player", ANYONE, _tested, uses=_attributes, several=True)}
FIGHTER = {"you": _figures("Fighter")}
FACEDOWN = {side: _figures(side.title(), f"{side}_") for side in ("first", "second")}
