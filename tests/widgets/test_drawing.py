"""Drawing a panel changes nothing, and starts no work."""

from random import Random

import pytest

from rules_lib.games import GAMES
from rules_lib.play.workspace import current_workspace
from tests.backstage import all_held_by, around_each_drawing
from tests.driver import fill, finished, is_working, open_tab, press, wait
from tests.panels import every_panel
from tests.prepare.small import small_story
from tests.prepare.test_panel import FIGHTING, opened, prepared
from tests.widgets.test_monkey import monkey

_ABSENT = object()


@pytest.fixture(autouse=True)
def drawings(monkeypatch):
    """The first drawing of a moment is the one that would start something, so each is watched."""
    drawn = []

    def held(panel):
        return all_held_by(panel) | current_workspace().storage.under("")

    def check(panel, draw):
        before, first = held(panel), draw()
        after = held(panel)
        changed = [k for k in before | after if before.get(k, _ABSENT) != after.get(k, _ABSENT)]
        assert not changed
        assert draw() == first
        drawn.append(first)
        return first

    around_each_drawing(monkeypatch, check)
    return drawn


@pytest.mark.parametrize("kind", every_panel())
def test_any_panel_in_random_use(kind, drawings):
    list(monkey(kind(), Random(kind.__name__), 8))
    assert drawings


@pytest.mark.parametrize("slug", FIGHTING)
def test_a_table_that_is_picking_foes(slug):
    press(table := opened(slug, "TablePanel"), "Quick start")
    assert is_working(table)


def test_preparing_with_each_kind_of_odds():
    press(panel := prepared("poketopia", "Ask for a fight"), "Find a fight")
    press(finished(panel), "Harder", nth=0)
    press(finished(panel), "Keep it", nth=0)
    open_tab(panel, "Encounters"), press(panel, "Open")
    assert is_working(panel)
    press(panel, "Change", nth=0)
    open_tab(panel, "Adventures"), fill(panel, "Paste a story", small_story(GAMES["poketopia"]))
    press(panel, "Open the story")
    assert is_working(panel)
    wait(panel), press(panel, "+ A scene")
