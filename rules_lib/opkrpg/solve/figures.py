"""What a sheet brings to a roll, outside any fight."""

from typing import NamedTuple

from ..rules.manoeuvres import Manoeuvre, stance_of
from ..rulings import Rulings
from ..sheets.fighter import Fighter


class Sums(NamedTuple):
    """What is added to each roll, and the damage of two manoeuvres as they are written."""

    facedown: int
    initiative: int
    hit: int
    dodge: int
    knockback: int
    damage: str
    overwhelm: str


def sums(fighter: Fighter, rulings: Rulings) -> Sums:
    """With no Facedown won or lost, and against a foe like itself."""
    plain, fierce = (
        stance_of(fighter, each, 0, False, rulings)
        for each in (Manoeuvre.NORMAL, Manoeuvre.OVERWHELM)
    )
    return Sums(
        facedown=fighter.combat_score + fighter.willpower + fighter.level,
        initiative=plain.initiative().bonus,
        hit=plain.hit().bonus,
        dodge=plain.dodge(plain).bonus,
        knockback=fighter.health + fighter.willpower,
        damage=str(plain.damage(fighter)),
        overwhelm=str(fierce.damage(fighter)),
    )


def skill_figures(fighter: Fighter, name: str) -> dict[str, int]:
    """A `SkillTest`'s arguments for one of the fighting skills."""
    skill = getattr(fighter, name)
    return {"attribute": fighter.agility, "skill": skill or 0, "unskilled": skill is None}
