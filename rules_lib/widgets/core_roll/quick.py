"""The game on one sheet of paper. The numbers come from its rules."""

from collections.abc import Mapping
from typing import Any

from rules_lib import core_roll
from rules_lib.core_roll.rules.clocks import DANGER, PROGRESS
from rules_lib.core_roll.rules.stakes import REWARD, TROUBLE
from rules_lib.core_roll.rulings import BOOK, Rulings
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import listed, percent

from ..kit.reference import OURS, across, block


def _slices(stakes: Mapping[Any, int]) -> str:
    return ", ".join(f"{name.title()} {slices}" for name, slices in stakes.items() if slices)


def blocks(rulings: Rulings = BOOK) -> list[Html]:
    faces: dict[str, list[int]] = {}
    for face in range(1, 7):
        faces.setdefault(core_roll.Roll(pool=1, rulings=rulings).replay(face).headline, []).append(
            face
        )
    pools = range(5)
    return [
        block(
            "The roll",
            "Agree on the goal, the position and the impact.",
            "Roll your pool, and read only the highest die.",
            *(f"{listed(each, 'or')}: {name.lower()}." for name, each in faces.items()),
            "Two 6s: critical success.",
            "Zero dice: roll two, and read the lower.",
            f"Fewer than zero is the same. {{zero_dice_sixes.rule}}{OURS}",
            "Only players roll. A mixed success works in part, or at a price.",
        ),
        block(
            "A trainer's pool",
            "One die for each point of the Stat.",
            "Add bonus dice, and take away penalty dice.",
            f"A special move or a friend's help is +1, and a condition is −1.{OURS}",
            f"With no Stat that fits, you have 1 die.{OURS}",
        ),
        block(
            "A Pokémon's pool",
            f"Start with no dice.{OURS}",
            "+1 if its type helps, or it uses a move of its own type.",
            "+1 if a move helps.",
            "+1 {traits.helps}, and −1 {traits.hinders}.",
            f"+1 if its Ability helps, and is not already in use. {{ability.rule}}{OURS}",
        ),
        block("Position: what failing costs", *(f"{p.title()}: {t}." for p, t in TROUBLE.items())),
        block("Impact: what success wins", *(f"{i.title()}: {r}." for i, r in REWARD.items())),
        block(
            "Battles and types",
            f"A battle or a catch is made of ordinary rolls.{OURS}",
            "Super-effective is Great, and not very effective is Limited.",
            "A move has no effect on a foe that is immune.",
            f"A boost climbs one level. From no effect, it stops at Standard.{OURS}",
        ),
        block(
            f"Clocks{OURS}",
            f"A roll that works fills the goal's clock: {_slices(PROGRESS)}. A critical adds 1.",
            f"A failure or a mixed success fills the danger's: {_slices(DANGER)}.",
        ),
        across(
            "Mixed success or better",
            ["Dice", *pools],
            ["Chance", *(percent(core_roll.Roll(pool=n, rulings=rulings).chance()) for n in pools)],
        ),
    ]
