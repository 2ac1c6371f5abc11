"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import core_roll
from rules_lib.core_roll.rules.stakes import REWARD, TROUBLE
from rules_lib.engine.text.words import listed, percent

from ..kit.reference import across, block


def blocks() -> list[str]:
    faces: dict[str, list[int]] = {}
    for face in range(1, 7):
        faces.setdefault(core_roll.Roll(pool=1).replay(face).headline, []).append(face)
    pools = range(5)
    return [
        block(
            "The roll",
            "Agree on the goal, the position and the impact.",
            "Roll your pool, and read only the highest die.",
            *(f"{listed(each, 'or')}: {name.lower()}." for name, each in faces.items()),
            "Two 6s: critical success.",
            "Zero dice: roll two, and read the lower.",
        ),
        block(
            "A trainer's pool",
            "One die for each point of the Stat.",
            "Add bonus dice, and take away penalty dice.",
        ),
        block(
            "A Pokémon's pool",
            "+1 if its type helps, or it uses a move of its own type.",
            "+1 if a move helps.",
            "+1 if a trait helps, and −1 if one gets in the way.",
            "+1 if its Ability helps, and is not already in use.",
        ),
        block("Position: what failing costs", *(f"{p.title()}: {t}." for p, t in TROUBLE.items())),
        block("Impact: what success wins", *(f"{i.title()}: {r}." for i, r in REWARD.items())),
        across(
            "Mixed success or better",
            ["Dice", *pools],
            ["Chance", *(percent(core_roll.Roll(pool=n).chance()) for n in pools)],
        ),
    ]
