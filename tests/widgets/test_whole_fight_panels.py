import subprocess
import sys

from rules_lib.play import job
from rules_lib.widgets.core_roll import RollPanel
from rules_lib.widgets.kit import panel as panels
from rules_lib.widgets.odds import DicePanel
from rules_lib.widgets.poketopia import BattlePanel, BestPlayPanel, CheckerPanel
from tests.fights import play
from tests.widgets.driving import choose, enter, figures, press, said


def work(panel):
    """Ask for slices as the page would, and count them."""
    slices = 0
    while "<progress" in panel._html:
        panel._receive(panel, "more", [])
        slices += 1
    return slices


def crowd(*species):
    return [{"species": each} for each in species]


def test_long_work_comes_in_slices_and_a_change_drops_it(monkeypatch):
    clock = iter(range(10**9))
    monkeypatch.setattr(job, "perf_counter", lambda: next(clock) * panels.SLICE / 100)
    panel = CheckerPanel(party=crowd("Eevee", "Abra", "Onix"), foes=crowd("Zubat", "Ekans"))
    enter(panel, "foes", "add")
    assert said(panel, "answer") == "Working out the odds…"
    panel._receive(panel, "more", [])
    dropped = panel._job
    enter(panel, "foes", "add")
    assert work(panel) > 10
    assert 0 < dropped.progress < 1
    assert "Estimated from 2,000 fights. Very likely" in said(panel, "hint")
    assert said(panel, "answer") == said(CheckerPanel(**panel.inputs), "answer")


def test_a_fight_that_never_ends_says_so():
    panel = CheckerPanel(party=crowd("Kakuna"), foes=crowd("Metapod"))
    assert said(panel, "answer") == "This fight never ends. Nobody can win it."


def test_the_battle_gives_a_hint_on_request():
    panel = BattlePanel(second_player="person")
    choose(panel, "start")
    press(panel, "hint")
    work(panel)
    assert "of the time" in said(panel, "question")
    choose(panel, "defend")
    assert "of the time" not in said(panel, "question")


def test_one_press_plays_the_hint_and_a_second_does_nothing():
    sides = {"first": "Ivysaur", "second": "Geodude"}
    panel = BattlePanel(
        second_player="person", **{s: {"pokemon": crowd(n)} for s, n in sides.items()}
    )
    choose(panel, "start")
    expected = play(panel.fight, *panel.fight.hint().advice[0].keys)
    press(panel, "hint")
    work(panel)
    for _ in range(2):
        press(panel, "follow-hint")
        assert (panel.fight.log, panel.fight.pending) == (expected.log, expected.pending)


def test_best_play_shows_a_quick_answer_until_it_has_tried_every_plan():
    panel = BestPlayPanel()
    enter(panel, "second/species", "Shuckle")
    seen = [said(panel, "answer") + said(panel, "detail")]
    while not panel._job.done:
        panel._receive(panel, "more", [])
        seen.append(said(panel, "answer") + said(panel, "detail"))
    assert any("of the time" in each and "best so far" in each for each in seen)
    assert "best so far" not in seen[-1]
    assert "Lower Attack" in panel._html


def test_the_lab_compares_and_points_at_a_mistake():
    panel = DicePanel(dice="2d6", others=[{"dice": "1d12"}], target=7)
    assert said(panel, "answer") == "2d6 makes at least 7, 58% of the time."
    assert [trace["y"][6] for trace in figures(panel)[0]["data"]] == [58.3333, 50]
    enter(panel, "others/0/dice", "3d6!")
    assert said(panel, "error").startswith("Compare with cannot be read at character 4, “3d6▸!”")
    enter(panel, "others/0/dice", "100d100")
    assert len(figures(panel)[0]["data"][0]["x"]) <= 61
    assert "this is a sample" in said(panel, "hint")


def test_a_formula_costs_nothing_until_it_is_asked_for():
    code = "import sys; from rules_lib.widgets.core_roll import *; RollPanel()"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'sympy' not in sys.modules"], check=True)
    panel = RollPanel()
    assert "<math" not in panel._html
    press(panel, "why")
    assert panel._html.count("<math") == 4
