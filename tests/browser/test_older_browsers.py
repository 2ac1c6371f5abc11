"""Browsers at the floor and below it, and an iPhone's two stores. Chromium stands in for each."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import press
from tests.browser.harness import SITE, reading
from tests.browser.test_keeping import first
from tests.browser.test_runtime import PAGE, assert_live, assert_off
from tests.browser.test_table import TABLE, started, tap

# What came after Safari 16.4 or Chrome 112
AT_THE_FLOOR = """
for (const [owner, names] of [
  [Map, "groupBy"], [Object, "groupBy"], [Promise, "withResolvers try"], [Array, "fromAsync"],
  [URL, "canParse parse"], [AbortSignal, "any"], [Set.prototype, "union intersection difference"],
  [Element.prototype, "checkVisibility moveBefore"], [Document.prototype, "startViewTransition"],
  [Iterator.prototype, "map filter find some every toArray forEach"],
  [HTMLElement.prototype, "popover showPopover hidePopover togglePopover"],
  [window, "requestIdleCallback scheduler"],
]) for (const name of names.split(" ")) delete owner[name];"""
AN_IPHONE = "Object.defineProperty(navigator, 'standalone', {{ value: {} }})"


def test_a_browser_at_the_floor_plays(browser, site):
    with reading(browser, site) as reader:
        reader.context.add_init_script(AT_THE_FLOOR)
        assert_live(page := reader.open(PAGE))
        assert page.evaluate("typeof document.body.showPopover") == "function"
        panel = tap(tap(started(reader), "Walk into"), "Start the battle")
        expect(panel.locator("[data-option]").first).to_be_visible()
        assert reader.problems() == []


def test_the_style_sheet_needs_nothing_that_came_later():
    sheet = (SITE / "_static" / "book.css").read_text("utf-8")
    assert "light-dark(" not in sheet
    for name in ("print-color-adjust:", "mask:"):
        assert sheet.count(f"-webkit-{name}") == sheet.count(f";{name}") > 0


def test_an_older_one_is_told_so_and_can_read_the_rules(browser, site):
    with reading(browser, site) as reader:
        reader.context.add_init_script("delete Document.prototype.adoptedStyleSheets")
        assert_off(page := reader.open(PAGE, "failed"), "this browser is too old for them")
        expect(page.locator(".rule").first).to_be_visible()
        assert page.workers == reader.problems() == []


@pytest.mark.parametrize("on_the_home_screen", [True, False])
def test_an_iphone_hears_of_its_other_store_when_it_matters(browser, site, on_the_home_screen):
    with reading(browser, site, has_touch=True) as reader:
        reader.context.add_init_script(AN_IPHONE.format(str(on_the_home_screen).lower()))
        page = reader.open(TABLE)
        expect(page.locator(".home-screen")).to_have_count(int(on_the_home_screen))
        press(first(page), "Quick start")
        page.reload()
        expect(reader.arrived(page).locator(".home-screen")).to_have_count(
            int(not on_the_home_screen)
        )
        assert faults(page) == []
        if not on_the_home_screen:
            page.get_by_role("link", name="Move your games there").click()
            expect(page.get_by_role("heading", name="On an iPhone or iPad")).to_be_in_viewport()
