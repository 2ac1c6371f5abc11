import re

import pytest

from rules_lib import RulesError
from rules_lib.dice import parse
from rules_lib.engine.notation.counted import counting
from rules_lib.engine.notation.expression import Expression
from rules_lib.engine.solvers.work import finish
from rules_lib.widgets.kit.real_dice import dice_to_roll, typed_faces
from rules_lib.widgets.odds import DicePanel
from tests.driver import figures, fill, finished, html, press, said, shows, text


def test_it_says_how_it_read_the_dice_and_keeps_a_label_as_text():
    fill(panel := DicePanel(), "Your dice", "d6r1 ouch <img src=a>")
    assert "until it stops, as in Roll20" in said(panel, "hint")
    assert "“ouch <img src=a>” is taken as a label" in said(panel, "hint")
    assert "<img" not in html(panel)


def test_exploding_dice_have_no_top():
    panel = finished(DicePanel(dice="1d6!", others=[{"dice": "9-d4!"}], target=7))
    assert (
        said(panel, "answer") == "1d6! makes at least 7, 17% of the time, against 50% for 9 − 1d4!."
    )
    assert said(panel, "detail") == "1d6! runs from 1 upwards, and averages 4.2."
    assert "8 downwards" in text(panel) and figures(panel)
    fill(panel, "This total", "121")
    assert said(panel, "fraction") == f"1/{6**20}"
    fill(panel, "This total", "999999999")
    assert "under 0.1%" in said(panel, "answer") and "too far out" in text(panel)


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [("4d6dl1", "1 5 3 4", "12"), ("2d6!", "6, 2, 3", "11"), ("4dF+d6", "+-0+ 1", "2")],
)
def test_it_takes_real_dice(dice, typed, total):
    press(panel := DicePanel(dice=dice), "Use my dice")
    fill(panel, re.compile("^What did you roll"), typed)
    press(panel, "Read my dice")
    assert said(panel, "outcome") == f"✓ Total {total}"


def test_it_asks_for_a_real_die_that_is_missing():
    press(panel := DicePanel(dice="2d6!"), "Use my dice")
    assert "Roll 2d6. Type the numbers" in said(panel, "hint")
    fill(panel, "What did you roll for 2d6!?", "6 2")
    press(panel, "Read my dice")
    assert said(panel, "error") == "Your dice are too few: die 3, a d6 for 2d6!, is still to roll."


def test_real_fate_dice():
    dice = parse("3dF")
    assert dice_to_roll(dice).endswith("A Fate die is +, − or 0.")
    assert dice.replay(*typed_faces("-1, +1, −", dice)).outcome == -1
    assert "a Fate die showing blank" in dice.replay(0, 1, "-")._repr_html_()
    with pytest.raises(RulesError, match="a Fate die shows"):
        dice.replay(1, 2, 3)


@pytest.mark.parametrize(
    ("rolls", "limit"),
    [
        ([f"1d2000*2000+1d{n}" for n in range(1900, 1904)], "different totals"),
        ([f"1d600*600+1d{n}" for n in range(500, 504)], "together could have"),
        (["(d1100*1100+d1100)*0"], "MB to count"),
        ([f"{n}d100" for n in range(230, 234)], "most counting"),
    ],
)
def test_its_rolls_are_limited_together_before_any_is_counted(rolls, limit, monkeypatch):
    first, *others = rolls
    panel = DicePanel()
    assert all(map(parse, rolls))
    monkeypatch.delattr(Expression, "_odds")
    with pytest.raises(RulesError, match=limit):
        panel.inputs = {"dice": first, "others": [{"dice": each} for each in others]}


def test_a_roll_that_is_too_big_is_refused_beside_its_box():
    fill(panel := finished(DicePanel()), "Your dice", "1d2000*2000+1d1900")
    assert said(panel, "error").startswith("This roll could have 3,800,000 different totals")
    assert said(panel, "answer").startswith("2d20kh1")


def test_long_counting_is_done_in_slices_and_can_be_dropped():
    fill(panel := DicePanel(), "Your dice", "40d100")
    assert said(panel, "answer").startswith("Counting") and shows(panel, "Stop")
    press(panel, "Roll")
    assert said(panel, "outcome")
    assert "averages 2020." in said(finished(panel), "detail")


@pytest.mark.parametrize(
    "dice", ["3d6", "9-2d4!", "2d6!*2", "4d6!!kh3", "4d6!kh3", "(d4)d6!", "d8!/2", "d6*d6-d4"]
)
def test_its_running_totals_agree_with_the_odds(dice):
    finish(counting([dice := parse(dice)], known := {}))
    counted, odds = known[dice], dice.odds()
    assert (counted.totals, counted.mean) == (list(odds), odds.mean())
    assert [counted.chance("exactly", total) for total in odds] == list(odds.values())
