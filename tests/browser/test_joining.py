"""A queue of children joins on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import button, press, settle
from tests.browser.harness import reading
from tests.browser.test_keeping import first
from tests.browser.test_pages import TOO_WIDE


@pytest.mark.parametrize("game", ["poketopia", "mystery-dungeon"])
def test_two_children_join_on_a_phone(browser, site, game):
    with reading(browser, site, viewport={"width": 360, "height": 740}, has_touch=True) as reader:
        panel = first(page := reader.open(f"book/{game}/table.html"))
        for name, then in (("Wren", "Join, then add another"), ("Sam", "Join and play")):
            panel.get_by_label("1. Your name").fill(name)
            panel.get_by_role("radio", name="Pikachu").tap()
            button(panel, then).dblclick()
            if name == "Wren":
                expect(settle(panel).get_by_label("1. Your name")).to_be_focused()
                assert (faults(page), page.evaluate(TOO_WIDE)) == ([], False)
        expect(settle(panel).locator(".rules-answer")).to_be_in_viewport()
        press(panel, "Party")
        expect(panel.locator(".rules-team-name b")).to_have_text(["Wren", "Sam"])
        assert faults(page) == []
        press(panel, "Player Sam Team")
        assert (faults(page), page.evaluate(TOO_WIDE), reader.problems()) == ([], False, [])
