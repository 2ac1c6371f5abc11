"""A child at a journey's page, who presses the first big button that there is."""

from tests.driver import Control, controls, press, select, shows, within
from tests.tables import campaign, wait_for_the_deed

NEXT = (
    ".rules-growing .rules-options > button",
    ".rules-decision .rules-options > button",
    ".rules-decision button[data-press]",
    ".rules-end .rules-primary",
    ".rules-catches .rules-options > button",
    ".rules-catches .rules-primary",
    "button.rules-stop",
    ".rules-walk .rules-options > button",
)


def scene(panel):
    return within(panel, "Scene")


def press_on(panel):
    """One press. After a defeat it moves on, so that a chapter always ends."""
    if shows(panel, "Rest, and move on"):
        return press(panel, "Rest, and move on")
    button = next(found[0] for each in NEXT if (found := select(scene(panel), each)))
    press(panel, Control(button))
    return wait_for_the_deed(panel)


def play_until(panel, is_there, most=1500):
    for _ in range(most):
        if is_there(campaign(panel)):
            return panel
        press_on(panel)
    raise AssertionError(f"Still going, with {[each.label for each in controls(scene(panel))]}")
