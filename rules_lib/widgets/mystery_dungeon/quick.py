"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import mystery_dungeon
from rules_lib.engine.text.words import percent
from rules_lib.mystery_dungeon.rules.moves import LINK_SAVES, dice_for
from rules_lib.mystery_dungeon.rules.skills import DIFFICULTIES

from ..kit.reference import OURS, across, block


def blocks() -> list[str]:
    tests = (
        (
            level,
            *(
                percent(mystery_dungeon.SkillTest(bonus=n, difficulty=level).chance())
                for n in (2, 5, 8)
            ),
        )
        for level in DIFFICULTIES
    )
    powers = [power for power in range(150) if dice_for(power + 1) > dice_for(power)]
    return [
        block(
            "Tests",
            "D20 + skill must reach the difficulty.",
            "Without the skill, add the higher of its two attributes.",
            "A 1 fails and makes things worse. A 20 succeeds, with more.",
            "A story point rerolls your own D20, but never a 1.",
        ),
        across("Chance to pass", ["Difficulty", "+2", "+5", "+8"], *tests),
        block(
            "A fight",
            "Go in order of Initiative, and do one thing.",
            "You can always try to talk.",
            f"Once a foe has closed in on you, you cannot back off again.{OURS}",
            "You are knocked out when your damage reaches your HP.",
        ),
        block(
            "Attacking: D20 against D20",
            "Physical: Attack against Defense, for its dice + Strength.",
            "Special: Special Attack against Special Defense, for its dice + Intelligence.",
            "No move: Attack against Defense, for Strength or one die.",
            f"A tie hits.{OURS}",
            "Weakness doubles the damage, and resistance halves it.",
        ),
        block(
            "Natural 1s and 20s",
            f"Your 1: you miss, and take {mystery_dungeon.Rulings().fumble_damage} damage.{OURS}",
            "Your 20, or its 1: double damage.",
            "Its 20: it dodges, and may attack you back.",
        ),
        across(
            "A move's damage dice",
            ["Power up to", *powers, "More"],
            ["D6s", *map(dice_for, (*powers, 150))],
        ),
        across(
            "Linked moves: Save, or be dazed",
            ["Moves", *LINK_SAVES],
            ["Save", *LINK_SAVES.values()],
        ),
    ]
