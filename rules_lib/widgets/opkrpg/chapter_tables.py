"""The tables in OPKRPG's chapters."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import percent, signed
from rules_lib.opkrpg import AttributeTest, Facedown, Fighter, SkillTest, faded
from rules_lib.opkrpg.rules.tests import flub_limit
from rules_lib.opkrpg.rulings import BOOK, Rulings

_ATTRIBUTES = (10, 20, 30, 40)


def _passes(rulings: Rulings, attribute: int, difficulty: int, *, wild: bool = False) -> Fraction:
    test = AttributeTest(attribute=attribute, difficulty=difficulty, wild_die=wild, rulings=rulings)
    return test.chance()


def _by_difficulty(
    caption: str,
    headings: Iterable[str],
    cells: Callable[[int], Iterable[object]],
    rulings: Rulings,
) -> Html:
    rows = [(f"{name} ({number})", *cells(number)) for name, number in rulings.difficulties.items()]
    return table(caption, ["Difficulty", *headings], rows)


def attributes(rulings: Rulings = BOOK) -> Html:
    return _by_difficulty(
        "The chance to pass, by attribute",
        map(str, _ATTRIBUTES),
        lambda difficulty: (percent(_passes(rulings, each, difficulty)) for each in _ATTRIBUTES),
        rulings=rulings,
    )


def skills(rulings: Rulings = BOOK) -> Html:
    return _by_difficulty(
        "The chance to pass with attribute 30",
        ["Skill +3", "No skill"],
        lambda difficulty: (
            percent(
                SkillTest(
                    attribute=30, skill=skill, difficulty=difficulty, rulings=rulings
                ).chance()
            )
            for skill in (3, None)
        ),
        rulings=rulings,
    )


def flubs(rulings: Rulings = BOOK) -> Html:
    def cells(difficulty: int) -> list[object]:
        tests = (
            AttributeTest(attribute=n, difficulty=difficulty, flubs=True, rulings=rulings)
            for n in (15, 40)
        )
        return [flub_limit(difficulty), *(percent(test.chance("flub")) for test in tests)]

    return _by_difficulty(
        "The chance of a flub", ["Limit", "Attribute 15", "Attribute 40"], cells, rulings=rulings
    )


def wild_die(rulings: Rulings = BOOK) -> Html:
    rows = [
        (n, *(percent(_passes(rulings, 30, n, wild=wild), 1) for wild in (False, True)))
        for n in (*rulings.difficulties.values(), 140, 200)
    ]
    headings = ["Difficulty", "Plain D100", "Wild Die"]
    return table("The chance to pass with attribute 30", headings, rows)


def leads() -> Html:
    rows = []
    for lead in (0, 2, 5, 10, 16):
        facedown = Facedown(Fighter(level=lead), Fighter())
        lost = facedown.odds().where(lambda margin: margin < 0)
        rows.append((lead, *map(percent, (facedown.chance(), facedown.chance(0), lost))))
    return table("What a lead is worth", ["Lead before the dice", "Win", "Tie", "Lose"], rows)


def fading(rulings: Rulings = BOOK) -> Html:
    rounds = range(1, 8)
    rows = [
        [signed(faded(margin=margin, round=round, rulings=rulings)) for round in rounds]
        for margin in (40, 13, -5)
    ]
    return table("Three margins, round by round", ["Round 1", *map(str, rounds[1:])], rows)
