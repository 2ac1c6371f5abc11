"""The five games' everyday rolls, compared."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from rules_lib import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.engine.rules.cards import FULL_DECK
from rules_lib.engine.rules.counting import hand_odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import percent
from rules_lib.opkrpg.rules.wild_die import WILD_HIGH
from rules_lib.pokaymans.sheets.trainer import HAND
from rules_lib.poketopia.rules.ranks import DieRoll, sides
from rules_lib.widgets.wording import by_the_book


class _Everyday(NamedTuple):
    """`roll` is about even at 0 steps. `novice` and `expert` are the ends of a new character."""

    step: str
    roll: Callable[[int], Rule[Any]]
    gap: str
    novice: int
    expert: int
    critical: str
    critical_chance: Fraction


def _games() -> dict[str, _Everyday]:
    return {
        "Core Roll": _Everyday(
            "One more die",
            lambda n: core_roll.Roll(pool=1 + n),
            "0 dice or 4",
            -1,
            3,
            "Two 6s, on three dice",
            core_roll.Roll(pool=3).chance("critical"),
        ),
        "OPKRPG": _Everyday(
            "+1 on a D100",
            lambda n: opkrpg.AttributeTest(attribute=24 + n, difficulty=75),
            "Attribute 12 or 41",
            -12,
            17,
            "A high Wild Die",
            Fraction(len(WILD_HIGH), 100),
        ),
        "PokeTopia": _Everyday(
            "One more rank",
            lambda n: poketopia.Contest(rank=3 + n, against=3),
            "Rank 1 or 5",
            -2,
            2,
            "The top face of a d8",
            DieRoll("", sides(3)).odds().where(lambda score: score.extra > 0),
        ),
        "Mystery Dungeon": _Everyday(
            "+1 on a D20",
            lambda n: mystery_dungeon.SkillTest(bonus=4 + n, difficulty=15),
            "Bonus 0 or 8",
            -4,
            4,
            "A natural 20",
            mystery_dungeon.SkillTest(bonus=4, difficulty=15).chance("critical"),
        ),
        "Po kay mans": _Everyday(
            "One more level",
            lambda n: pokaymans.Check(skill=2 + n, card=None, difficulty=1),
            "Skill 1 or 3",
            -1,
            1,
            "A Joker in a battle's first hand",
            _joker(),
        ),
    }


def _joker() -> Fraction:
    hands = hand_odds(FULL_DECK, HAND, lambda card: not card.suit)
    return hands.where(lambda hand: not all(card.suit for card in hand))


def bonuses() -> Html:
    rows = (
        (name, game.step, percent(game.roll(0).chance()), percent(game.roll(1).chance()))
        for name, game in _games().items()
    )
    note = by_the_book("This page compares the games by the book's rulings, and not your table's.")
    return note + table("The smallest step up", ["Game", "The step", "Before", "After"], rows)


def swings() -> Html:
    rows = []
    for name, game in _games().items():
        novice, expert = (game.roll(n).chance() for n in (game.novice, game.expert))
        rows.append(
            (name, game.gap, percent(novice), percent(expert), percent(novice * (1 - expert)))
        )
    headings = ["Game", "Who", "Novice passes", "Expert passes", "Only the novice"]
    return table("A novice and an expert try the same thing", headings, rows)


def criticals() -> Html:
    rows = ((name, g.critical, percent(g.critical_chance)) for name, g in _games().items())
    return table("The lucky moment", ["Game", "What it takes", "Chance"], rows)
