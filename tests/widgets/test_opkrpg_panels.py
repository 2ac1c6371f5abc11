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
from tests.widgets.driving import choose, enter, press, said


def test_the_narrators_table_reaches_every_panel_and_is_stored(table):
    editor, named, typed = DifficultyPanel(), AttributePanel(), AttributePanel(difficulty=76)
    enter(editor, "ruling.average", "60")
    assert (named.rule.difficulty, typed.rule.difficulty) == (60, 76)
    assert table.storage.get("v1/house/opkrpg/average") == "60"
    assert ManoeuvrePanel().rule.rulings.average == 60
    enter(editor, "ruling.average", "7.5")
    assert said(editor, "error") == "Average must be a whole number from 0 to 1000, not '7.5'."
    assert ('value="7.5"' in editor._html, named.rule.difficulty) == (True, 60)
    press(editor, "book-rulings")
    assert (said(editor, "error"), named.rule.difficulty) == ("", 75)


@pytest.mark.parametrize("stored", ["", "lots", "-4", "9" * 5000])
def test_a_stored_difficulty_that_cannot_be_used_is_passed_over(table, stored):
    table.storage.set("v1/house/opkrpg/average", stored)
    assert AttributePanel().rule.difficulty == 75
    assert table.storage.get("v1/house/opkrpg/average") == stored


def test_a_hidden_test_shows_no_difficulty_until_it_is_revealed():
    panel = HiddenTestPanel(attributes=[10, 500], difficulty=437)
    press(panel, "roll")
    assert not re.search("437|Success|Failure", panel._html)
    press(panel, "reveal")
    assert said(panel, "answer") == "1 of 2 passed."


def test_a_sheet_starts_from_a_ready_made_fighter_or_your_own():
    panel = SheetPanel()
    enter(panel, "fighter", "Moss")
    enter(panel, "fighter/du", "12")
    assert (
        said(panel, "answer") == "Moss has +39 to hit and +37 to dodge, and does 1D10 + 24 damage."
    )
    own = Fighter(name="Kit", acrobatics=2)
    assert SheetPanel(fighter=own).fighter == own


def test_a_typed_d100():
    panel = DuelPanel(real_dice=True, second_player="person")
    for key in ("start", *["roll"] * 6, "wait", "wait"):
        choose(panel, key)
    action = re.search(r'data-enter="(.*?)"', panel._html)[1]
    enter(panel, "face", "101")
    press(panel, action)
    assert said(panel, "error") == "That face does not fit: a d100 shows 1 to 100, not 101."
    enter(panel, "face", "00")
    press(panel, action)
    press(panel, "open-log")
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
    assert [c for c in re.findall("<td>(.*?)</td>", table()) if c in figures] == figures
