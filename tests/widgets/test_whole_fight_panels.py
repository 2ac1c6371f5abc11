import re
import subprocess
import sys

import pytest

from rules_lib.widgets.core_roll import RollPanel
from rules_lib.widgets.odds import DicePanel
from rules_lib.widgets.poketopia import BestPlayPanel, CheckerPanel
from tests.backstage import game_for, job_of, moment_in, odds_of, slug_of
from tests.driver import (
    controls,
    figures,
    fill,
    finished,
    html,
    is_working,
    press,
    said,
    shows,
    text,
    unfold,
    wait,
    within,
)
from tests.panels import every_panel

CHECKERS = [kind for kind in every_panel() if slug_of(kind) == "forecast"]
every_checker = pytest.mark.parametrize("kind", CHECKERS, ids=lambda kind: game_for(kind).slug)
# A figure in each game's checker that changes the fight
_NUDGES = re.compile("(party|first)/0/.*(health|hp|speed)$")


def runs_shown(panel):
    found = re.search(r"Estimated from ([\d,]+) fights", said(panel, "hint"))
    return int(found[1].replace(",", "")) if found and "Working" not in said(panel, "answer") else 0


def until(panel, runs):
    while runs_shown(panel) < runs:
        wait(panel)
    return panel


def nudge(panel):
    """Add 1 to a figure of the first fighter."""
    *_, box = (each for each in controls(panel, "textbox") if _NUDGES.match(each.node["data-name"]))
    fill(panel, box, int(box.value) + 1)


def crowd(*species):
    return [{"species": each} for each in species]


@every_checker
def test_the_answer_sharpens_as_it_runs(kind):
    panel, seen = kind(), {}
    assert said(panel, "answer") == "Working out the odds…"
    while runs_shown(panel) < 160:
        wait(panel)
        if runs := runs_shown(panel):
            seen[runs] = odds_of(panel)
    assert sorted(seen) == list(seen) and min(seen) <= 20 and len(seen) >= 3
    widths = [high - low for low, high in (odds.interval for odds in seen.values())]
    assert widths[-1] < widths[0]
    assert seen[160] == panel.fight.forecast(runs=160, skill="newcomer")
    assert is_working(panel)


@every_checker
def test_a_press_never_waits_for_the_answer(kind):
    panel = until(kind(), 10)
    progress = (job := job_of(panel)).progress
    assert not shows(panel, "Try more fights")
    press(panel, "Play this fight")
    assert moment_in(panel).fight.log and job.progress == progress < 0.1
    wait(panel)
    assert job.progress == progress  # the page now asks only for the chance to win
    press(panel, "Undo")
    assert runs_shown(panel) >= 10 and is_working(panel)


@every_checker
def test_a_change_drops_the_work_and_its_answer(kind):
    panel = until(kind(), 10)
    dropped, progress = job_of(panel), job_of(panel).progress
    nudge(panel)
    assert said(panel, "answer") == "Working out the odds…"
    until(panel, 20)
    assert (dropped.progress, dropped.done) == (progress, False)
    assert odds_of(panel) == kind(**panel.inputs).fight.forecast(
        runs=runs_shown(panel), skill="newcomer"
    )


def test_more_fights_keep_the_answer_until_there_is_a_sharper_one():
    panel = finished(CheckerPanel(party=crowd("Eevee"), foes=crowd("Rattata")))
    assert runs_shown(panel) == 1100
    press(panel, "Try more fights")
    wait(panel)
    assert runs_shown(panel) == 1100
    assert runs_shown(until(panel, 1101)) == 2560


def test_a_fight_that_never_ends_says_so():
    panel = finished(CheckerPanel(party=crowd("Abra"), foes=crowd("Ditto")))
    assert said(panel, "answer") == "This fight never ends. Nobody can win it."


def test_best_play_shows_a_quick_answer_until_it_has_tried_every_plan():
    panel = BestPlayPanel()
    fill(within(panel, "The foe"), "Species", "Shuckle")
    seen = [said(panel, "answer") + said(panel, "detail")]
    while is_working(panel):
        wait(panel)
        seen.append(said(panel, "answer") + said(panel, "detail"))
    assert any("of the time" in each and "best so far" in each for each in seen)
    assert "best so far" not in seen[-1]
    assert "Lower Attack" in text(panel)


def test_the_lab_compares_and_points_at_a_mistake():
    panel = finished(DicePanel(dice="2d6", others=[{"dice": "1d12"}], target=7))
    assert said(panel, "answer") == "2d6 makes at least 7, 58% of the time, against 50% for 1d12."
    assert [trace["y"][6] for trace in figures(panel)[0]["data"]] == [58.3333, 50]
    fill(panel, "Compare with", "3d6?")
    assert said(panel, "error").startswith("Compare with cannot be read at character 4, “3d6▸?”")
    fill(panel, "Compare with", "100d100")
    assert len(figures(finished(panel))[0]["data"][0]["x"]) <= 61
    assert "this is a sample" in said(panel, "hint")


def test_a_formula_costs_nothing_until_it_is_asked_for():
    code = "import sys; from rules_lib.widgets.core_roll import *; RollPanel()"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'sympy' not in sys.modules"], check=True)
    panel = RollPanel()
    assert "<math" not in html(panel)
    unfold(panel, "Why?")
    assert html(panel).count("<math") == 4
