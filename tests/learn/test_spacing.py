"""Drills come back by days, and when the coach has seen a slip."""

import json
from datetime import date, timedelta

import pytest

from rules_lib.engine.text.checks import RulesError
from rules_lib.games import GAMES
from rules_lib.play.slips import note_slip, slips_in
from rules_lib.play.workspace import current_workspace
from rules_lib.store.lasting import FileStorage
from rules_lib.widgets import saves
from rules_lib.widgets.learn import DrillPanel
from tests.backstage import question_in
from tests.driver import html, press, said, shows
from tests.learn.test_drills import answer

GAME = GAMES["opkrpg"]
KIND = "The Wild Die"


def clock(day):
    return lambda: date(2027, 3, 1) + timedelta(day)


def on(day, game=GAME.slug):
    return DrillPanel(game, today=clock(day))


def practise(day, *, right=True, kind=KIND, game=GAME.slug):
    panel = on(day, game)
    press(panel, kind if shows(panel, kind) else f"✓ {kind}")
    answer(panel, right=right)
    return panel


def slip(kind=KIND):
    note_slip(current_workspace().storage, GAME, kind)


def is_due(day):
    return said(on(day), "agenda") == "1 drill due today."


def test_a_kind_comes_back_after_1_3_7_and_21_days():
    day = 0
    for wait in (1, 3, 7, 21, 21):
        practise(day)
        assert said(on(day + wait - 1), "agenda").startswith("Nothing is due today.")
        day += wait
        assert is_due(day)
        assert "is wild" in said(on(day), "answer")


def test_mastery_takes_three_separate_days():
    for _ in range(5):
        panel = practise(0)
    assert said(panel, "earned") == (
        f"★☆☆ {KIND} · Get it right on 2 more days to master it. It comes back tomorrow."
    )
    assert not shows(practise(1), f"✓ {KIND}")
    assert said(practise(4), "earned") == f"★★★ {KIND} · Mastered! It comes back in 7 days."
    assert shows(on(400), f"✓ {KIND}")


def test_a_miss_costs_a_star_that_only_another_day_gives_back():
    for day in (0, 1, 4, 11):
        practise(day)
    missed = question_in(practise(12, right=False))
    assert "You have a miss to put right" in said(practise(12), "earned")
    panel = on(13)
    assert question_in(panel) == missed
    answer(panel, right=True)
    assert "Mastered!" in said(panel, "earned")


@pytest.mark.parametrize("back", [1, 2, 5000])
def test_a_clock_that_is_set_back_neither_gives_stars_nor_takes_them(back):
    practise(0)
    practise(1)
    for _ in range(2):
        assert said(practise(1 - back), "earned").startswith("★★☆")
    assert is_due(4)


def test_flying_west_and_back_is_one_day():
    for day in (1, 0, 1):
        assert said(practise(day), "earned").startswith("★☆☆")


def test_a_clock_that_was_years_ahead_does_not_put_a_drill_off_for_years():
    practise(5000)
    assert is_due(0)
    practise(0)
    assert said(practise(1), "earned").startswith("★★☆")


def test_an_old_score_opens_whole_with_a_star_for_each_kind_that_was_right():
    state = {
        "now": {"kind": "A test", "seed": 7},
        "right": 9,
        "answered": 10,
        "known": {"A test": 9, KIND: 0},
        "missed": [{"question": {"kind": KIND, "seed": 3}, "due": 12}],
    }
    work = {"kind": "opkrpg.drills", "saved": "2026-01-01T00:00:00+00:00", "inputs": {}}
    text = json.dumps(work | {"state": state})
    current_workspace().storage.set("v2/panels/opkrpg.drills/a1", text)
    panel = on(0)
    assert (said(panel, "score"), said(panel, "agenda")) == (
        "9 right, out of 10.",
        "2 drills due today.",
    )
    answer(panel, right=True)
    assert said(panel, "earned").startswith("★★☆ A test")
    press(panel, "Next question")
    assert said(panel, "detail") == "You missed this one before."


def test_an_old_tab_adds_to_what_a_newer_one_earned():
    old = practise(0, kind="A test")
    practise(0)
    press(old, "Next question")
    answer(old, right=True)
    assert said(on(0), "score") == "3 right, out of 3."
    assert said(on(1), "agenda") == "2 drills due today."


def test_a_kind_that_was_chosen_gives_way_to_what_is_due():
    practise(0)
    practise(1, kind="A test")
    press(panel := on(1), "Next question")
    assert said(panel, "detail") == "This one is due today. Do you still remember?"


def test_a_slip_is_asked_at_once_and_only_once():
    practise(0, kind="A test")
    slip()
    slip()
    panel = on(0)
    assert "is wild" in said(panel, "answer")
    assert said(panel, "detail").startswith("The coach spotted this in one of your fights.")
    assert question_in(on(0)) == question_in(panel)
    answer(panel, right=True)
    assert said(panel, "agenda").startswith("Nothing is due today.")
    press(panel, "Next question")
    assert not said(panel, "detail")


def test_a_slip_waits_for_the_question_that_is_on_show():
    before = html(panel := on(0))
    slip()
    assert html(panel) == before
    answer(panel, right=True)
    press(panel, "Next question")
    assert "is wild" in said(panel, "answer")


def test_a_slip_holds_back_mastery_until_it_is_made_good():
    for day in (0, 1, 4):
        practise(day)
    slip()
    panel = on(4)
    assert not shows(panel, f"✓ {KIND}")
    answer(panel, right=True)
    assert shows(panel, f"✓ {KIND}")


def test_a_slip_holds_for_now_if_it_cannot_be_stored(tmp_path):
    (tmp_path / "file").touch()
    note_slip(storage := FileStorage(tmp_path / "file" / "table.json"), GAME, KIND)
    assert storage.unsaved
    assert slips_in(storage, GAME) == [KIND]


def test_a_slip_must_be_one_of_the_games_drills():
    with pytest.raises(RulesError, match="OPKRPG's drills"):
        slip("Splits")


def test_a_slip_stays_on_the_device():
    slip()
    assert KIND not in saves.export()
