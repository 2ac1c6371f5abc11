"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import opkrpg
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import percent
from rules_lib.opkrpg.fight.round import ROUNDS_A_MINUTE
from rules_lib.opkrpg.rules.manoeuvres import OVERWHELM_STRAIN, POINTS_PER_BONUS, TRIP_DELAY
from rules_lib.opkrpg.rules.wild_die import WILD_HIGH, WILD_LOW
from rules_lib.opkrpg.rulings import BOOK, Rulings

from ..kit.reference import OURS, across, block


def blocks(rulings: Rulings = BOOK) -> list[Html]:
    tests = (
        (
            f"{name} {level}",
            *(
                percent(
                    opkrpg.AttributeTest(attribute=n, difficulty=level, rulings=rulings).chance()
                )
                for n in (20, 30, 40)
            ),
        )
        for name, level in rulings.difficulties.items()
    )
    return [
        block(
            "Tests",
            "D100 + attribute + skill must reach the difficulty.",
            "Without a skill that you need, halve the total and round up.",
            f"A group rolls once, on its average.{OURS}",
        ),
        across(f"Difficulties{OURS}", ["Attribute", 20, 30, 40], *tests),
        block(
            "Optional rules",
            "Flub: you fail, with a die below the limit. Difficulty 85 has a limit of 8.",
            f"Wild Die, {WILD_HIGH[0]} to {WILD_HIGH[-1]}: add another D100.",
            f"Wild Die, {WILD_LOW[0]} to {WILD_LOW[-1]}: take off 2D10, and again on doubles.",
            f"{{wild_rolls.rule}}{OURS}",
        ),
        block(
            f"Two short words{OURS}",
            f"Mod is a number ÷ {rulings.divisor}, rounded down.",
            "Your DU is Mod(Strength), unless your sheet gives one.",
        ),
        block(
            "The Facedown, before a duel",
            "Each rolls 3D6 + Combat Score + Willpower, + level for a Pokémon.",
            "The winner adds the gap to initiative, tests, hits and dodges. "
            "The loser subtracts it.",
            f"Halve it each round, rounding up. {{fading_penalty.rule}}{OURS}",
        ),
        block(
            "Each round",
            f"Choose your manoeuvre in secret.{OURS}",
            "Initiative: D100 + Combat Score + Agility, + the trainer's Intelligence in a Pokémon "
            "battle. Ties go to Agility, and then Combat Score.",
            "Pass your manoeuvre's own test, or lose your turn.",
            "Hit: D100 + Combat Score + Reflexes must reach the dodge.",
            "Dodge: D100 + Agility + Combat Score. Halve it if paralysed.",
            "Roll damage. Note this round's, and your total.",
        ),
        block("Normal attack", f"Test: Agility, against {rulings.easy}. Damage: 2 DU + 1D10."),
        block(
            "Overwhelm",
            "Initiative: add your Agility again.",
            f"Test: Agility + Combat Skill, against {rulings.easy}. "
            f"Halve it without that skill.{OURS}",
            "The foe's dodge loses Mod(your Strength + Agility + Combat Score).",
            f"Damage: 3 DU + 2D10, + 1 for every {POINTS_PER_BONUS} that the test had to spare.",
            "Your dodge loses your attacker's Combat Score + Agility.",
            f"For knockback, add {OVERWHELM_STRAIN} to this round's damage.",
        ),
        block(
            "Trip",
            f"Initiative: drops by {TRIP_DELAY} − Mod(Perception).",
            f"Test: Agility + Combat Skill + Acrobatics, against {rulings.average}. "
            f"Halve it without Combat Skill.{OURS}",
            "The foe adds Acrobatics to its dodge.",
            "Damage: 2D6 + 2 − Mod(its Health).",
            f"{{trip.rule}}{OURS}",
        ),
        block(
            "Knockback: {knockback.who}, as each round ends",
            "Work out Health + Willpower − Mod(total damage + D100).",
            "If this round's damage reaches that, you pass out.",
            f"To wake, roll once a minute, which is {ROUNDS_A_MINUTE} rounds. D100 + Health must "
            f"reach your total damage, less 1 for each minute.{OURS}",
        ),
    ]
