"""A journey in the browser, from the front page's first screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import press, settle
from tests.browser.test_keeping import first
from tests.browser.test_pages import TOO_WIDE
from tests.browser.test_stage import IN_VIEW
from tests.journeys.child import NEXT

PHONE = {"width": 360, "height": 740}
_FIRST_ON_SHOW = """(form, kinds) => kinds.find((kind) =>
  [...form.querySelectorAll(kind)].some((each) => each.checkVisibility()))"""


def next_button(panel):
    panel.locator(", ".join(NEXT)).locator("visible=true").first.wait_for()
    return panel.locator(panel.evaluate(_FIRST_ON_SHOW, list(NEXT))).locator("visible=true").first


def play_until(panel, selector):
    for _ in range(300):
        if settle(panel).locator(selector).count():
            return panel
        next_button(panel).press("Enter")
    pytest.fail(f"It never came to {selector}.")


def test_a_child_goes_from_the_front_page_to_the_map_and_finds_it_again_after_a_reload(reader):
    page = reader.open("book/index.html")
    page.set_viewport_size(PHONE)
    play = page.get_by_role("link", name=re.compile("^Play A whole"))
    assert play.evaluate(IN_VIEW)
    play.click()
    panel = settle(first(reader.arrived(page)))
    start = panel.get_by_role("button", name="Make your own players")
    assert start.evaluate(IN_VIEW)
    start.click()
    settle(panel).get_by_label("1. Your name").fill("Wren")
    settle(panel).get_by_role("group", name=re.compile(r"^3\. ")).locator("label").first.click()
    press(settle(panel), "Join and play")
    stops = play_until(panel, "button.rules-stop").locator("button.rules-stop")
    ways = stops.all_inner_texts()
    assert all(each.evaluate(IN_VIEW) for each in stops.all())
    assert (page.evaluate(TOO_WIDE), faults(page)) == (False, [])
    page.reload()
    panel = settle(first(reader.arrived(page)))
    assert panel.locator("button.rules-stop").all_inner_texts() == ways
    was = panel.locator(".rules-telling").get_attribute("data-key")
    panel.locator("button.rules-stop").first.dblclick()
    expect(settle(panel).locator(".rules-stage")).to_have_count(0)
    press(panel, "Journal")
    lines = panel.locator(".rules-journal").inner_text()
    press(panel, "Scene").get_by_role("button", name="Undo").first.click()
    expect(panel.locator(".rules-telling")).to_have_attribute("data-key", was)
    assert "The party comes to" in lines
