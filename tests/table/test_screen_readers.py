"""What a screen reader is told of the table's tabs and deeds."""

import pytest

from tests.driver import controls, open_tab, select, within
from tests.tables import TABLES, deeds, started


@pytest.mark.parametrize("kind", TABLES)
def test_each_row_of_tabs_has_a_name_and_one_tab_open(kind):
    rows = select(panel := started(kind), "[role=tablist]")
    assert [row["aria-label"] for row in rows] == ["The table", "Activities"]
    assert [len(row.select("[role=tab][aria-selected=true]")) for row in rows] == [1, 1]
    assert len(controls(panel, "tab")) == sum(len(row.select("button")) for row in rows)


@pytest.mark.parametrize("kind", TABLES)
def test_each_deed_is_in_a_named_group_under_its_tab(kind):
    scene, found = within(started(kind), "Scene"), []
    for tab in controls(scene, "tab"):
        open_tab(scene, tab.label)
        found += [deed.groups[-3:-1] == ["Scene", tab.label] for deed in deeds(scene)]
    assert found and all(found)
