"""What a saved fighter brings to each panel that takes numbers."""

from rules_lib.opkrpg import Fighter, Rulings
from rules_lib.opkrpg.sheets.fighter import ATTRIBUTES, EVERY_ATTRIBUTE, FIGHTING_SKILLS
from rules_lib.opkrpg.solve.figures import skill_figures
from rules_lib.play.form import Inputs

from ..kit.roles import Picked, Role

ANYONE = ("fighter",)


def _attributes(*_: object) -> dict[str, str]:
    return {label: name for name, label in EVERY_ATTRIBUTE.items()}


def _skills(who: Fighter, _rulings: Rulings) -> dict[str, object]:
    """A skill that it has is first."""
    names = sorted(FIGHTING_SKILLS, key=lambda name: getattr(who, name) is None)
    skills = {f"{FIGHTING_SKILLS[name]}, with Agility": name for name in names}
    own = {
        f"{skill}, with {label}": {"attribute": getattr(who, name), "skill": n, "unskilled": False}
        for skill, n in who.skills
        for name, label in EVERY_ATTRIBUTE.items()
    }
    others = {f"{label} and another skill": name for name, label in EVERY_ATTRIBUTE.items()}
    return {**skills, **own, **others}


def _tested(picked: Picked) -> Inputs:
    values = [getattr(each, picked.use) for each in picked.everyone]
    return {"attribute": values[0], "attributes": values}


def _skilled(picked: Picked) -> Inputs:
    if isinstance(picked.use, dict):
        return picked.use
    if picked.use not in FIGHTING_SKILLS:
        return _tested(picked)
    return skill_figures(picked.who, picked.use)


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
