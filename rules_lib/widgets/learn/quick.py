"""Each game on one sheet of paper. The numbers come from its rules."""

from collections.abc import Iterable, Sequence

from rules_lib import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.core_roll.rules.stakes import REWARD, TROUBLE
from rules_lib.engine.text.html import Html, markup, table
from rules_lib.engine.text.words import listed, percent
from rules_lib.games import GAMES, game_called
from rules_lib.mystery_dungeon.rules.moves import LINK_SAVES, dice_for
from rules_lib.mystery_dungeon.rules.skills import DIFFICULTIES
from rules_lib.opkrpg.rules.manoeuvres import OVERWHELM_STRAIN
from rules_lib.opkrpg.rules.wild_die import WILD_HIGH, WILD_LOW
from rules_lib.pokaymans.fight.actions import CARE_AFFECTION, CARE_HP, GM_CARDS
from rules_lib.pokaymans.sheets.trainer import HAND
from rules_lib.poketopia.rules.capture import BALL_NAMES, HP_LIMIT, STATUS_PENALTY, ball_sides
from rules_lib.poketopia.rules.ranks import RANK_DICE, die_name

from ..kit.sheets import print_button
from ..pokaymans import tables as card_tables
from ..poketopia import tables as rank_tables

_OURS = "\N{NO-BREAK SPACE}†"


def _block(title: str, *lines: str) -> str:
    items = "\n".join(f"<li>{markup(line)}</li>" for line in lines)
    return f'<div><p class="rules-label">{markup(title)}</p><ul>\n{items}</ul></div>'


def _across(caption: str, headings: Sequence[object], *rows: Iterable[object]) -> str:
    return table(caption, list(map(str, headings)), map(list, rows))


def _core_roll() -> list[str]:
    faces: dict[str, list[int]] = {}
    for face in range(1, 7):
        faces.setdefault(core_roll.Roll(pool=1).replay(face).headline, []).append(face)
    pools = range(5)
    return [
        _block(
            "The roll",
            "Agree on the goal, the position and the impact.",
            "Roll your pool, and read only the highest die.",
            *(f"{listed(each, 'or')}: {name.lower()}." for name, each in faces.items()),
            "Two 6s: critical success.",
            "Zero dice: roll two, and read the lower.",
        ),
        _block(
            "A trainer's pool",
            "One die for each point of the Stat.",
            "Add bonus dice, and take away penalty dice.",
        ),
        _block(
            "A Pokémon's pool",
            "+1 if its type helps, or it uses a move of its own type.",
            "+1 if a move helps.",
            "+1 if a trait helps, and −1 if one gets in the way.",
            "+1 if its Ability helps, and is not already in use.",
        ),
        _block("Position: what failing costs", *(f"{p.title()}: {t}." for p, t in TROUBLE.items())),
        _block("Impact: what success wins", *(f"{i.title()}: {r}." for i, r in REWARD.items())),
        _across(
            "Mixed success or better",
            ["Dice", *pools],
            ["Chance", *(percent(core_roll.Roll(pool=n).chance()) for n in pools)],
        ),
    ]


def _opkrpg() -> list[str]:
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
        _block(
            "Tests",
            "D100 + attribute + skill must reach the difficulty.",
            "Without a skill that you need, halve the total and round up.",
            "A group rolls once, on its average.",
        ),
        _across(f"Difficulties{_OURS}", ["Attribute", 20, 30, 40], *tests),
        _block(
            "Optional rules",
            "Flub: you fail, with a die below the difficulty less its last digit.",
            f"Wild Die, {WILD_HIGH[0]} to {WILD_HIGH[-1]}: add another D100.",
            f"Wild Die, {WILD_LOW[0]} to {WILD_LOW[-1]}: take off 2D10, and again on doubles.",
        ),
        _block(
            "The Facedown",
            "Each rolls 3D6 + Combat Score + Willpower + level.",
            "The winner adds the gap to its rolls, and the loser subtracts it.",
            "Halve it each round, rounding up.",
        ),
        _block(
            "Each round",
            "Initiative: D100 + Combat Score + Agility + the trainer's Intelligence.",
            "Pass your manoeuvre's own test.",
            "Hit: D100 + Combat Score + Reflexes must reach the dodge.",
            "Dodge: D100 + Agility + Combat Score.",
        ),
        _block(
            "Manoeuvres",
            "Normal attack: an Easy Agility test, for 2 DU + 1D10.",
            "Overwhelm: an Easy Combat Skill test, for 3 DU + 2D10, and 1 more for each "
            "5 to spare. "
            f"You are quicker, but easier to hit, and take {OVERWHELM_STRAIN} more for knockback.",
            "Trip: an Average test, for 2D6 + 2 − Mod(its Health). You are slower.",
        ),
        _block(
            "Knockback, as each round ends",
            "Work out Health + Willpower − Mod(total damage + D100).",
            "If this round's damage reaches that, you pass out.",
            f"Mod is a number ÷ {book.divisor}, rounded down. DU is Mod(Strength).{_OURS}",
        ),
    ]


def _poketopia() -> list[str]:
    balls = (
        f"{BALL_NAMES[ball]} d{ball_sides(ball, dark=False)}"
        for ball in poketopia.Ball
        if ball not in (poketopia.Ball.MASTER, poketopia.Ball.DUSK)
    )
    dusk = (ball_sides(poketopia.Ball.DUSK, dark=dark) for dark in (True, False))
    return [
        _across("Ranks", ["Rank", *RANK_DICE], ["Die", *map(die_name, RANK_DICE)]),
        _block(
            "Any roll",
            "A 1 fails badly.",
            "The top face adds a d6.",
            f"A tie goes to the defender.{_OURS}",
        ),
        _block(
            "A battle",
            "Roll Speed once, for the turn order.",
            "Attack against Defense, or Special against Special.",
            "A hit takes 1 HP. A top face and then a 6 takes 2.",
        ),
        rank_tables.matchups(),
        _block(
            "Options",
            "Split: lose a rank for each attack. The foe defends once.",
            "Counter: defend at −1 rank. If not hit, attack at −1.",
            "Prep: skip a turn, for +1 rank next time.",
            "Total attack: +1 rank, and no defence.",
            "Total defense: +1 rank, and no attack.",
            "Lower a stat: beat it with your attack, for −1 rank.",
            "Grapple: Attack against Attack. You get +1, and it gets −1.",
        ),
        _block(
            "Statuses",
            "Paralysis: the lower half of your die is a 1.",
            "Sleep: roll the upper half of a die to wake.",
            "Burn and poison: lose 1 HP each turn.",
            "Confusion: the lower half of your attack die hurts you.",
        ),
        _block(
            "Catching",
            "Your ball's die must beat its HP die + its better defence die.",
            f"A status takes {STATUS_PENALTY} off its total. Above {HP_LIMIT} HP, it "
            "cannot be caught.",
            f"{', '.join(balls)}.",
            "Dusk Ball d{} in the dark, or else d{}. A Master Ball just works.".format(*dusk),
        ),
    ]


def _mystery_dungeon() -> list[str]:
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
    powers = (50, 90, 120)
    return [
        _block(
            "Tests",
            "D20 + skill must reach the difficulty.",
            "Without the skill, add the higher of its two attributes.",
            "A 1 fails and makes things worse. A 20 succeeds, with more.",
            "A story point rerolls your own D20, but never a 1.",
        ),
        _across("Chance to pass", ["Difficulty", "+2", "+5", "+8"], *tests),
        _block(
            "A fight",
            "Go in order of Initiative, and do one thing.",
            "You can always try to talk.",
            "You are knocked out when your damage reaches your HP.",
        ),
        _block(
            "Attacking: D20 against D20",
            "Physical: Attack against Defense, for its dice + Strength.",
            "Special: Special Attack against Special Defense, for its dice + Intelligence.",
            "No move: Attack against Defense, for Strength or one die.",
            f"A tie hits.{_OURS}",
            "Weakness doubles the damage, and resistance halves it.",
        ),
        _block(
            "Natural 1s and 20s",
            f"Your 1: you miss, and take {mystery_dungeon.Rulings().fumble_damage} damage.{_OURS}",
            "Your 20, or its 1: double damage.",
            "Its 20: it dodges, and may attack you back.",
        ),
        _across(
            "A move's damage dice",
            ["Power up to", *powers, "More"],
            ["D6s", *map(dice_for, (*powers, 150))],
        ),
        _across(
            "Linked moves: Save, or be dazed",
            ["Moves", *LINK_SAVES],
            ["Save", *LINK_SAVES.values()],
        ),
    ]


def _pokaymans() -> list[str]:
    return [
        _block(
            "Exploring",
            f"Draw {HAND} cards. The GM draws {GM_CARDS} for each player.",
            "Skill + your card must beat difficulty + a GM card.",
            f"Ace is 1, Jack 11, Queen 12 and King 13.{_OURS}",
            "Track: battle a wild Pokémon. Fail: −1 affection.",
            f"Care: +{CARE_AFFECTION} affection, and card × {CARE_HP} HP. Fail: −1 affection.",
            "Explore: a find or a roadblock. Fail: you are lost.",
            "To catch, land the knockout with your own attack.",
        ),
        _block(
            "A round of battle",
            "Use items. Lay a card face down. The faster goes first.",
            "Clubs is plain, Hearts typed, Diamonds an effect, and Spades a trick.",
            "Trainer + Pokémon + card must beat the defence.",
            "Damage is the gap × the table below, and then types.",
            "Damage Value: skill ÷ 5 + cards milled, less the foe's.",
            "New hands come only when both are empty.",
            "A knockout draws 1 for the attacker, and 2 for the defender.",
        ),
        card_tables.multipliers(),
        card_tables.items(),
        card_tables.commands(),
        _block(
            "Other cards, and statuses",
            "An Ace is any item or command.",
            f"A Joker is a pose: an attack card worth {pokaymans.Rulings().pose}.{_OURS}",
            "With a status, flip two coins. Two heads cure it, and two tails hurt.",
        ),
    ]


def quick_reference(game: str) -> Html:
    makers = (_core_roll, _opkrpg, _poketopia, _mystery_dungeon, _pokaymans)
    blocks = "\n".join(dict(zip(GAMES, makers, strict=True))[game_called(game).slug]())
    key = '<p class="rules-hint">† Our ruling or house rule, in whole or in part.</p>'
    return Html(
        f'<div>{print_button()}<div class="rules-sheet rules-quick game-{game}">'
        f'<p class="rules-sheet-name">{GAMES[game].name}</p>\n'
        f'<div class="rules-columns">{blocks}</div>'
        f"{key * (_OURS in blocks)}</div></div>"
    )
