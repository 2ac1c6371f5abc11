"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import mystery_dungeon
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import percent
from rules_lib.mystery_dungeon.fight.combatant import DAZED_PENALTY
from rules_lib.mystery_dungeon.rules.effects import EXTRA_HIT, LONG_SHOT_NEEDS
from rules_lib.mystery_dungeon.rules.moves import LINK_SAVES, dice_for
from rules_lib.mystery_dungeon.rules.skills import DIFFICULTIES
from rules_lib.mystery_dungeon.rulings import BOOK, Rulings
from rules_lib.mystery_dungeon.sheets.growth import LEVEL_XP

from ..kit.reference import OURS, across, block, immunities


def blocks(rulings: Rulings = BOOK) -> list[Html]:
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
    powers = [
        power
        for power in range(150)
        if dice_for(power + 1, rulings=rulings) > dice_for(power, rulings=rulings)
    ]
    return [
        block(
            "Tests",
            "D20 + skill must reach the difficulty.",
            "Without the skill, add the higher of its two attributes.",
            "A 1 fails and makes things worse. A 20 succeeds, with more.",
            "A story point rerolls your own D20, in a fight too, but never a 1.",
        ),
        across("Chance to pass", ["Difficulty", "+2", "+5", "+8"], *tests),
        block(
            "A fight",
            "Go in order of Initiative, and then of Dexterity. Do one thing.",
            f"The party may try once to talk its way out.{OURS}",
            f"An item takes your action. Throw with Throwing against Defense.{OURS}",
            "Everyone starts close. Backing off or closing in is an action. "
            f"{{backing_off.rule}}{OURS}",
            "You are knocked out when your damage reaches your HP.",
            f"Beaten foes give XP. {{awards.rule}} {LEVEL_XP} is a level.{OURS}",
        ),
        block(
            "Attacking: D20 against D20",
            "Physical: Attack against Defense, for its dice + Strength.",
            "Special: Special Attack against Special Defense, for its dice + Intelligence.",
            "No move: Attack against Defense, for Strength or one D6. Types do not count.",
            f"{{ties.rule}}{OURS}",
            f"Your 1: you miss, and take {rulings.fumble_damage} damage.{OURS}",
            "Your 20, or its 1: double damage.",
            f"Its 20: it dodges, and gets {{counterattack.gets}}.{OURS}",
        ),
        block(
            "Then types and armour",
            "Each weakness doubles the damage, and each resistance halves it.",
            f"Round {{rounding.way}}, and take off Armour {{armour_order.when}}.{OURS}",
            f"An immune foe takes nothing. {immunities()}",
        ),
        block(
            "Effects",
            "Contact needs you close. Distance does not.",
            "Momentum X: from a run-up, add X × Strength.",
            "Drain: heal half of the damage that you do.",
            f"Zone: it reaches every foe.{OURS}",
            "Blunt: the target is dazed.",
            f"Recoil hurts you too. Charging or recharging costs a turn.{OURS}",
            f"An extra hit adds {EXTRA_HIT}. A Long shot needs {LONG_SHOT_NEEDS}+ on a D6.{OURS}",
            "Deadly: on a D6 of 4 or more, a knockout kills.",
            "A raised or lowered stat lasts for {effect_turns.length}, "
            f"and does not stack.{OURS}",
        ),
        block(
            "Statuses",
            f"Dazed: lose your next turn, with −{DAZED_PENALTY} on every roll until it is over.",
            "Poison: 1D3 a turn, which is half a D6, rounded up.",
            f"A status move gives any below if its Special Attack hits against Save.{OURS}",
            f"Burned: {{statuses.burn}} Paralysed: {{paralysis_penalty.rule}}{OURS}",
            f"Asleep or frozen: {{sleep_turns.rule}}{OURS}",
            f"Confused: {{statuses.confusion}}{OURS}",
            f"Protected: safe for a round. Seeded: give the foe 1D3 a turn.{OURS}",
        ),
        across(
            "A move's damage dice",
            ["Power up to", *powers, "More"],
            ["D6s", *map(dice_for, (*powers, 150))],
        ),
        across(
            "After linked moves, Save or be dazed",
            ["Moves", *LINK_SAVES],
            ["D20 + Save", *LINK_SAVES.values()],
        ),
    ]
