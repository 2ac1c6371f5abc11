from fractions import Fraction

import icepool
import pytest

from rules_lib import RulesError
from rules_lib.opkrpg import Facedown, Fighter, Rulings, faded
from tests.oracles import from_icepool


def test_the_margin_agrees_with_icepool():
    first = Fighter(combat_score=28, willpower=24, level=12)
    second = Fighter(combat_score=31, willpower=20, level=10)
    expected = (3 @ icepool.d6 + 64) - (3 @ icepool.d6 + 61)
    assert Facedown(first, second).odds() == from_icepool(expected)
    assert Facedown(first, second).chance() == expected.probability(">", 0)


def test_equal_fighters_tie():
    assert Facedown(Fighter(), Fighter()).chance(0) == Fraction(361, 3888)


def test_the_first_fighters_dice_come_first():
    result = Facedown(Fighter(), Fighter()).replay(6, 6, 5, 1, 2, 3)
    assert (result.outcome, result.totals) == (11, {"first": 77, "second": 66})


@pytest.mark.parametrize(
    ("margin", "reading", "rounds"),
    [
        (20, "size", [20, 10, 5, 3, 2, 1, 1]),
        (20, "signed", [20, 10, 5, 3, 2, 1, 1]),
        (-20, "size", [-20, -10, -5, -3, -2, -1, -1]),
        (-20, "signed", [-20, -10, -5, -2, -1, 0, 0]),
        (0, "size", [0] * 7),
    ],
)
def test_fading(margin, reading, rounds):
    rulings = Rulings(fading_penalty=reading)
    assert [faded(margin=margin, round=n, rulings=rulings) for n in range(1, 8)] == rounds


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Fighter(level=-1), "level must be a whole number from 0 to 500"),
        (lambda: Facedown(Fighter(), 30), r"second must be made with opkrpg\.Fighter"),
        (lambda: faded(margin=5, round=0), "round must be a whole number from 1 to 1000"),
    ],
)
def test_bad_input(make, message):
    with pytest.raises(RulesError, match=message):
        make()
