import re

import pytest

from rules_lib.opkrpg import Fighter
from rules_lib.widgets.opkrpg import (
    AttributePanel,
    DifficultyPanel,
    DuelPanel,
    HiddenTestPanel,
    ManoeuvrePanel,
    SheetPanel,
    findings,
)
from tests.driver import (
    choose,
    decide,
    fill,
    html,
    press,
    press_enter,
    said,
    step_to,
    texts,
    unfold,
    value,
)


def test_the_narrators_table_reaches_every_panel_and_is_stored(workspace):
    editor, named, typed = DifficultyPanel(), AttributePanel(), AttributePanel(difficulty=76)
    fill(editor, "Average", "60")
    assert (named.rule.difficulty, typed.rule.difficulty) == (60, 76)
    assert workspace.storage.get("v1/house/opkrpg/average") == "60"
    assert ManoeuvrePanel().rule.rulings.average == 60
    fill(editor, "Average", "7.5")
    assert said(editor, "error") == "Average must be a whole number from 0 to 1000, not '7.5'."
    assert (value(editor, "Average"), named.rule.difficulty) == ("7.5", 60)
    press(editor, "Go back to the book's rulings")
    assert (said(editor, "error"), named.rule.difficulty) == ("", 75)


@pytest.mark.parametrize("stored", ["", "lots", "-4", "9" * 5000])
def test_a_stored_difficulty_that_cannot_be_used_is_passed_over(workspace, stored):
    workspace.storage.set("v1/house/opkrpg/average", stored)
    assert AttributePanel().rule.difficulty == 75
    assert workspace.storage.get("v1/house/opkrpg/average") == stored


def test_a_hidden_test_shows_no_difficulty_until_it_is_revealed():
    panel = HiddenTestPanel(attributes=[10, 500], difficulty=437)
    press(panel, "Hide it and roll")
    assert not re.search("437|Success|Failure", html(panel))
    press(panel, "Reveal")
    assert said(panel, "answer") == "1 of 2 passed."


def test_a_sheet_starts_from_a_ready_made_fighter_or_your_own():
    panel = SheetPanel()
    choose(panel, "Start from", "Moss")
    fill(step_to(panel, du := re.compile("^(DU|Damage unit)")), du, "12")
    assert (
        said(panel, "answer") == "Moss has +39 to hit and +37 to dodge, and does 1D10 + 24 damage."
    )
    own = Fighter(name="Kit", acrobatics=2)
    assert SheetPanel(fighter=own).fighter == own


def test_a_typed_d100():
    panel = DuelPanel(real_dice=True, second_player="person")
    for key in ("start", *["roll"] * 6, "wait", "wait"):
        decide(panel, key)
    fill(panel, "What does it show?", "101")
    press_enter(panel, "What does it show?")
    assert said(panel, "error") == "That face does not fit: a d100 shows 1 to 100, not 101."
    waiting = panel.fight
    fill(panel, "What does it show?", "34 56")  # the second must not go to the next die
    press_enter(panel, "What does it show?")
    assert "not '34 56'" in said(panel, "error")
    assert (panel.fight, value(panel, "What does it show?")) == (waiting, "34 56")
    fill(panel, "What does it show?", "00")
    press_enter(panel, "What does it show?")
    unfold(panel, "The whole log")
    assert "die 100 +" in said(panel, "log")


@pytest.mark.parametrize(
    ("table", "figures"),
    [
        (findings.margins, ["68%", "32%", "82%", "18%", "100%", "0%"]),
        (findings.openings, ["51%", "70%", "92%", "96%"]),
        (findings.trips, ["28%", "2.3", "6", "−27"]),
        (findings.lengths, ["Hit 6", "Hit 9", "Hit 24", "Hit 12", "Hit 15", "Hit 30"]),
    ],
)
def test_the_advice_matches_figures_worked_out_separately(table, figures):
    assert [c for c in texts(table(), "td") if c in figures] == figures
