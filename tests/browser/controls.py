"""Works a panel as a reader would, knowing nothing of what it is for."""

import re
from pathlib import Path

DEAD_CONTROLS = Path(__file__).with_suffix(".js").read_text("utf-8")


def settle(panel, timeout=20_000):
    """Wait for Python's answer to the reader's last change."""
    handle = panel.element_handle()
    panel.page.wait_for_function("(form) => !form.ariaBusy", arg=handle, timeout=timeout)
    return panel


def button(place, label, *, exact=True):
    """Or a tab."""
    buttons, tabs = (place.get_by_role(role, name=label, exact=exact) for role in ("button", "tab"))
    return buttons.or_(tabs)


def press(panel, label):
    button(panel, label).click()
    return settle(panel)


def tools(panel):
    """Open the game master's, from the table's big choices."""
    button(panel, re.compile("'s tools$")).click()
    return settle(panel)


def answer(panel):
    return settle(panel).locator(".rules-answer").inner_text()


def work_every_panel(root):
    dead = []
    for panel in root.locator(".rules-panel").all():
        name = panel.get_attribute("data-panel")
        dead += [f"dead control: {name}: {each}" for each in panel.evaluate(DEAD_CONTROLS)]
        for chart in panel.locator(".rules-chart").all():
            chart.scroll_into_view_if_needed()
            chart.locator(".main-svg .point").first.wait_for(state="attached")
    return dead
