"""Each check in test_pages.py, shown to fail on a page that deserves it."""

import json

import pytest

from tests.browser.access import faults
from tests.browser.controls import button, press, work_every_panel
from tests.browser.harness import reading

PAGE = "book/core-roll/roll.html"
# A cell after which each press runs a line of the test's, in place of what its panel would do
SPOIL = """import bridge
def spoilt(receive):
    def instead(widget, event, buffers):
        if "press" not in event:
            return receive(widget, event, buffers)
        try:
            {}
        finally:
            widget.set_trait("_turn", event["turn"])
    return instead
for widget in bridge.Page.speaking().widgets:
    handlers = widget._msg_callbacks.callbacks
    handlers[:] = map(spoilt, handlers)"""


def open_with_cell(reader, source):
    """Open the page with one more Python cell, which runs in the shared worker."""

    def add(route):
        opening = '<script type="application/json" id="live-cells">{'
        html = route.fetch().text().replace(opening, f'{opening}"999": {json.dumps(source)}, ')
        route.fulfill(body=html, content_type="text/html; charset=utf-8")

    page = reader.context.new_page()
    page.route(f"**/{PAGE}", add)
    page.goto(reader.url + PAGE)
    return reader.arrived(page)


def test_a_control_that_never_reaches_python_is_caught(reader):
    page = reader.open(PAGE)
    button(page, "Roll 100").evaluate("(b) => (b.onclick = (e) => e.stopPropagation())")
    (dead,) = work_every_panel(page)
    assert "dead control: core-roll.roll" in dead
    assert "“Roll 100”" in dead


def test_a_covered_control_is_caught(reader):
    page = reader.open(PAGE)
    label = "Use my dice"
    # A redraw would take a style off the button itself.
    place = button(page, label).evaluate("(b) => [...b.parentNode.children].indexOf(b) + 1")
    page.add_style_tag(content=f".rules-actions > :nth-child({place}) {{ pointer-events: none; }}")
    (dead,) = work_every_panel(page)
    assert dead.endswith(f"“{label}” is covered")


def test_faint_text_in_the_dark_and_a_nameless_control_are_caught(reader):
    page = reader.open(PAGE)
    page.add_style_tag(content="h1 { color: light-dark(black, #222) !important; }")
    button(page, "Roll").evaluate("(button) => button.replaceChildren()")
    assert [fault.split(":")[0] for fault in faults(page)] == [
        "light button-name",
        "dark color-contrast",
    ]


def test_a_control_that_python_ignores_is_caught(reader):
    dead = work_every_panel(open_with_cell(reader, SPOIL.format("pass")))
    assert any("roll:" in each and "“Roll 100”" in each for each in dead)


@pytest.mark.parametrize("script", ["console.error('oh no')", "setTimeout(() => { oh.no })"])
def test_an_error_in_the_page_is_caught(reader, script):
    page = reader.open(PAGE)
    page.evaluate(script)
    page.evaluate("new Promise((done) => setTimeout(done, 50))")
    (problem,) = reader.problems()
    assert problem.startswith("console error: oh")


def test_an_error_in_the_worker_is_caught(reader):
    open_with_cell(reader, "import sys; print('oh no', file=sys.stderr)")
    assert reader.problems() == ["console error: oh no"]


def test_an_error_in_a_panel_is_caught(reader):
    page = open_with_cell(reader, SPOIL.format("1 / 0"))
    with page.expect_console_message(lambda said: said.text.startswith("ZeroDivisionError")):
        press(page.locator(".rules-panel").first, "Roll")
    assert "console error: ZeroDivisionError: division by zero" in reader.problems()


def test_an_outside_request_from_the_page_is_caught(reader):
    reader.open(PAGE).evaluate("fetch('http://outside.invalid/a').catch(() => {})")
    assert "outside request: http://outside.invalid/a" in reader.problems()


def test_an_outside_request_from_the_worker_is_caught(reader):
    request = (
        "import contextlib, js\n"
        "request = js.XMLHttpRequest.new()\n"
        "request.open('GET', 'http://outside.invalid/b', False)\n"
        "with contextlib.suppress(Exception): request.send()"
    )
    open_with_cell(reader, request)
    assert "outside request: http://outside.invalid/b" in reader.problems()


def test_a_page_loads_only_the_parts_of_a_game_that_it_uses(browser, site):
    cell = """
import sys
from rules_lib import poketopia
poketopia.Capture, poketopia.rules.ranks.RANK
assert "rules_lib.poketopia.fight.battle" not in sys.modules
assert "Battle" in dir(poketopia) and not hasattr(poketopia, "Nothing")
assert poketopia.Battle is sys.modules["rules_lib.poketopia.fight.battle"].Battle
"""
    with reading(browser, site) as reader:  # the usual reader's Python has seen other pages
        open_with_cell(reader, cell)
        assert reader.problems() == []
