import json
import re

import pytest
from plotly.graph_objects import Figure

from rules_lib import RulesError
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.core_roll import RollPanel
from rules_lib.widgets.kit.controls import Number, Scope, Text, controls_in
from rules_lib.widgets.kit.odds_panel import OddsPanel
from rules_lib.widgets.kit.panel import Panel
from rules_lib.widgets.opkrpg import FadingPanel, GroupPanel, WildDiePanel
from rules_lib.widgets.poketopia import CapturePanel
from tests.backstage import chance_in, layout_of, roll_of
from tests.driver import (
    choose,
    controls,
    figures,
    fill,
    finished,
    html,
    press,
    printed,
    said,
    select,
    value,
)
from tests.panels import every_panel
from tests.tables import type_dice

PANELS = every_panel()
ODDS_PANELS = [kind for kind in PANELS if issubclass(kind, OddsPanel)]


@pytest.mark.parametrize("kind", PANELS)
def test_inputs_turn_into_json_and_back(kind):
    panel = finished(kind())
    twin = finished(kind(id=panel.id, **json.loads(json.dumps(panel.inputs))))
    assert (twin.inputs, html(twin)) == (panel.inputs, html(panel))


@pytest.mark.parametrize("kind", PANELS)
def test_the_opening_answer_is_there_without_python(kind):
    use_workspace(Workspace(Storage()))  # as in a kernel, where a panel waits for its long work
    panel = kind()
    assert said(panel, "answer").endswith((".", "!", "?"))
    (lead,), (body,) = (select(printed(panel), f".rules-{part}") for part in ("lead", "body"))
    assert str(lead) == str(*select(panel, ".rules-lead"))
    assert body.has_attr("disabled")


@pytest.mark.parametrize("kind", PANELS)
def test_every_control_takes_its_limits_and_survives_nonsense(kind):
    for control in controls_in(layout_of(kind())):
        if isinstance(control, Number | Text):  # each is tried, even one that starts out of sight
            (box,) = controls(control.html(Scope("alone"), "", {}), "textbox")
        if isinstance(control, Number):
            for limit in (control.limits.low, control.limits.high):
                fill(panel := kind(), box, limit)
                assert panel.inputs[control.name] == limit or said(panel, "error")
        if isinstance(control, Number | Text):
            for nonsense in ("", "9" * 5000, "<script>alert(1)</script>", "1e3"):
                fill(panel := kind(), box, nonsense)
                assert "<script" not in html(panel)
                assert said(panel, "answer")


@pytest.mark.parametrize("kind", ODDS_PANELS)
def test_charts_are_plotly_figures_before_and_after_rolling(kind):
    panel = kind()
    for traces in (["bar"], ["bar", "scatter"]):
        figure = Figure(*(figures(panel)))
        assert [trace.type for trace in figure.data] == traces
        assert figure.layout.xaxis.title.text
        assert figure.layout.yaxis.title.text
        press(panel, re.compile("^(Roll|Draw|Flip) 100$"))
        finished(panel)


@pytest.mark.parametrize("kind", ODDS_PANELS)
def test_an_odds_panel_rolls_replays_and_gives_its_fraction(kind):
    panel = kind()
    assert str(chance_in(panel)) in said(panel, "fraction")
    press(panel, re.compile("^(Roll|Draw|Flip)$"))
    rolled = roll_of(panel)
    press(panel, re.compile("^Use my (dice|cards|coins)$"))
    type_dice(panel, " ".join(map(str, rolled.faces)))
    assert roll_of(panel) == rolled
    assert roll_of(panel) is not rolled


def test_the_capture_panel_shows_all_six_balls():
    panel = CapturePanel(ball="poke", hp=3, defense=3, dark=True)
    bars = figures(panel)[0]["data"][0]
    assert dict(zip(bars["x"], [round(y, 1) for y in bars["y"]], strict=True)) == {
        "Poké": 21.2,
        "Heal": 21.2,
        "Great": 24.5,
        "Ultra": 27.8,
        "Dusk": 32.0,
        "Master": 100,
    }
    assert said(panel, "answer").endswith("21% of the time, about 5 throws.")


def test_a_bad_entry_stays_beside_its_reason_and_the_answer_holds():
    panel = CapturePanel()
    before = said(panel, "answer")
    fill(panel, "Best Defense rank", "-1")
    assert said(panel, "error") == "Best Defense rank must be a whole number from 0 to 100, not -1."
    assert value(panel, "Best Defense rank") == "-1"
    assert (said(panel, "answer"), panel.inputs["defense"]) == (before, 3)


def test_bad_arguments_are_refused_and_change_nothing():
    with pytest.raises(RulesError, match="input must be named 'pool', not 'dice'"):
        RollPanel(dice=3)
    panel = CapturePanel()
    with pytest.raises(RulesError, match="ball must be 'poke', "):
        panel.inputs = {"hp": 1, "ball": "net"}
    assert panel.inputs == CapturePanel().inputs


def test_a_new_question_clears_the_old_rolls():
    panel = RollPanel()
    press(panel, "Roll")
    press(panel, re.compile("^(Roll|Draw|Flip) 100$"))
    assert said(panel, "outcome")
    fill(panel, "Dice in your pool", "5")
    assert said(panel, "outcome") == said(panel, "batch") == ""


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("00, 31", "100 + 30 attribute"),
        ("\uff19\uff18 31", "98 + 30 attribute"),
        ("3 4 4", "die 4, a d10 for the penalty, is still to roll"),
        ("fifty", "shows 1 to 100, not 'fifty'"),
        ("50 50", "this roll uses 1 die, and you gave 2"),
    ],
)
def test_dice_as_people_type_them(typed, told):
    panel = WildDiePanel()
    press(panel, "Use my dice")
    fill(panel, "What did you roll?", typed)
    press(panel, "Read my dice")
    assert told in said(panel, "steps") + said(panel, "error")


def test_the_dice_to_roll_are_named_even_when_middling_faces_would_tie_for_ever():
    panel = CapturePanel(ball="great", hp=2, defense=2)
    choose(panel, "Who wins a tie?", "Both roll again")
    choose(panel, "What does a wild Pokémon roll for “HP + Defense”?", "Nothing: add the two ranks")
    press(panel, "Use my dice")
    assert "Roll a d6 for the Great Ball. Type the number." in said(panel, "hint")


def test_a_group_is_typed_as_a_list():
    panel = GroupPanel()
    fill(panel, "Each attribute", "16; 31 12")
    assert said(panel, "answer").startswith("With an average of 20,")


def test_the_fading_chart_follows_the_margin():
    bars = figures(FadingPanel(margin=-20))[0]["data"][0]
    assert bars["y"] == [56 + margin for margin in (-20, -10, -5, -3, -2, -1)]


def _chain(kind):
    """The longest line of descent from `Panel`."""
    parents = (_chain(each) for each in kind.__bases__ if issubclass(each, Panel))
    return [*max(parents, key=len, default=[]), kind.__name__]


@pytest.mark.parametrize("kind", every_panel())
def test_no_panel_is_more_than_four_classes_deep(kind):
    assert len(chain := _chain(kind)) <= 4, f"Make a part of one of these: {chain}"
