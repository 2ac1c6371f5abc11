"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import opkrpg
from rules_lib.engine.text.words import percent
from rules_lib.opkrpg.rules.manoeuvres import OVERWHELM_STRAIN
from rules_lib.opkrpg.rules.wild_die import WILD_HIGH, WILD_LOW

from ..kit.reference import OURS, across, block


def blocks() -> list[str]:
    book = opkrpg.Rulings()
    tests = (
        (
            f"{name} {level}",
            *(
                percent(opkrpg.AttributeTest(attribute=n, difficulty=level).chance())
                for n in (20, 30, 40)
            ),
        )
        for name, level in book.difficulties.items()
    )
    return [
        block(
            "Tests",
            "D100 + attribute + skill must reach the difficulty.",
            "Without a skill that you need, halve the total and round up.",
            "A group rolls once, on its average.",
        ),
        across(f"Difficulties{OURS}", ["Attribute", 20, 30, 40], *tests),
        block(
            "Optional rules",
            "Flub: you fail, with a die below the limit. Difficulty 85 has a limit of 8.",
            f"Wild Die, {WILD_HIGH[0]} to {WILD_HIGH[-1]}: add another D100.",
            f"Wild Die, {WILD_LOW[0]} to {WILD_LOW[-1]}: take off 2D10, and again on doubles.",
        ),
        block(
            "The Facedown",
            "Each rolls 3D6 + Combat Score + Willpower + level.",
            "The winner adds the gap to its rolls, and the loser subtracts it.",
            "Halve it each round, rounding up.",
        ),
        block(
            "Each round",
            "Initiative: D100 + Combat Score + Agility + the trainer's Intelligence.",
            "Pass your manoeuvre's own test.",
            "Hit: D100 + Combat Score + Reflexes must reach the dodge.",
            "Dodge: D100 + Agility + Combat Score.",
        ),
        block(
            "Manoeuvres",
            "Normal attack: an Easy Agility test, for 2 DU + 1D10.",
            "Overwhelm: an Easy Combat Skill test, for 3 DU + 2D10, and 1 more for each "
            "5 to spare. "
            f"You are quicker, but easier to hit, and take {OVERWHELM_STRAIN} more for knockback.",
            "Trip: an Average test, for 2D6 + 2 − Mod(its Health). You are slower.",
        ),
        block(
            "Knockback, as each round ends",
            "Work out Health + Willpower − Mod(total damage + D100).",
            "If this round's damage reaches that, you pass out.",
            f"Mod is a number ÷ {book.divisor}, rounded down. DU is Mod(Strength).{OURS}",
        ),
    ]
