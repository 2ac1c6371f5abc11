"""A panel in a new Python carries on from its bookmark, as after a phone has ended the worker."""

import json
from random import Random

import pytest

from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets import core_roll, opkrpg, poketopia
from rules_lib.widgets.kit.opening import carry_on, open_link
from tests.backstage import bookmark_of, work_of, workspace_of
from tests.driver import controls, fill, html, offered, open_tab, press, said, text
from tests.panels import every_panel
from tests.tables import started
from tests.widgets.test_monkey import monkey
from tests.widgets.test_saving import link_of


def fields(panel):
    return [
        each
        for each in controls(panel)
        if each.node.get("data-name", "").split("/")[0] in panel.inputs
    ]


def afresh(panel, link=None):
    bookmark = json.loads(json.dumps(bookmark_of(panel)))
    use_workspace(
        workspace := Workspace(
            Storage(stored := workspace_of(panel).storage.under("")), waits=False
        )
    )
    twin = type(panel)()
    if link:
        open_link(link, [twin])
    carry_on(twin, bookmark)
    assert workspace.storage.under("") == stored
    return twin


@pytest.mark.parametrize("kind", every_panel())
def test_any_panel_keeps_its_inputs_and_what_was_refused(kind):
    panel = kind()
    for _ in monkey(panel, Random(7), 10):
        pass
    twin = afresh(panel)
    shown = [[(c.name, c.value, c.invalid) for c in fields(each)] for each in (panel, twin)]
    assert shown[0] == shown[1]
    assert (work_of(twin), said(twin, "flag")) == (work_of(panel), said(panel, "flag"))


def test_a_press_on_its_way_still_answers_its_question():
    panel = opkrpg.DuelPanel()
    for side in range(2):  # so that no roll ends it early
        fill(panel, "Health", 500, nth=side)
    for _ in range(2):
        press(panel, next(iter(offered(panel).values())))
    twin, action = afresh(panel), next(iter(offered(panel).values()))
    press(panel, action), press(twin, action)
    assert twin.fight.log == panel.fight.log


@pytest.mark.parametrize("left", [False, True])
def test_a_link_stays_open_or_stays_left(left):
    link = link_of(core_roll.RollPanel(pool=6))
    open_link(link, [panel := core_roll.RollPanel()])
    fill(panel, "Dice in your pool", "7")
    if left:
        press(panel, "Back to my own")
    twin = afresh(panel, link)
    assert (twin.inputs["pool"], "from a link" in text(twin)) == (2 if left else 7, not left)


def test_a_table_keeps_its_pane_and_a_half_filled_form():
    panel = started(poketopia.TablePanel)
    open_tab(panel, "XP"), open_tab(panel, "Journal")
    fill(panel, "Experience each", "seven")
    twin = afresh(panel)
    assert html(twin) == html(panel)
    assert "seven" in said(twin, "error")
