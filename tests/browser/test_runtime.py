"""Where the book is opened, and what a reader sees when Python cannot start."""

import shutil
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from rules_lib.publishing.server import Handler
from tests.browser.controls import answer, press
from tests.browser.harness import SITE, hosting, reading

PAGE = "book/core-roll/roll.html"


def assert_live(page):
    panel = press(page.locator(".rules-panel").first, "More: Dice in your pool")
    assert "With 4 dice you succeed, at least partly, 94%" in answer(panel)


def assert_off(page, reason):
    panel = page.locator(".rules-panel").first
    expect(page.locator("body")).to_have_attribute("data-live", "failed", timeout=60_000)
    expect(panel.locator(".rules-status")).to_be_visible()
    expect(panel.locator(".rules-status")).to_contain_text(f"The controls are off because {reason}")
    expect(panel.locator(".rules-answer")).to_contain_text("88%")
    expect(panel.get_by_role("button", name="Roll", exact=True)).to_be_disabled()


class PlainHost(SimpleHTTPRequestHandler):
    """No compression, and no idea what WebAssembly is."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *_):
        pass


def test_a_plain_host_and_a_sub_path(browser, tmp_path):
    shutil.copytree(SITE, tmp_path / "our games" / "rules")
    with (
        hosting(tmp_path, PlainHost) as host,
        reading(browser, f"{host.url}our%20games/rules/") as reader,
    ):
        page = reader.context.new_page()
        page.goto(reader.url)
        page.wait_for_url("**/book/index.html")
        assert_live(reader.open(PAGE))
        assert reader.problems() == []


def test_a_browser_without_shared_workers(browser, site):
    with reading(browser, site) as reader:
        reader.context.add_init_script("delete window.SharedWorker")
        page = reader.open(PAGE)
        assert len(page.workers) == 1
        assert_live(page)
        assert reader.problems() == []


def test_javascript_off(browser, site):
    with reading(browser, site, java_script_enabled=False) as reader:
        assert_off(reader.open(PAGE, "failed"), "JavaScript is off")


def test_opened_as_a_file(browser):
    with reading(browser, f"{SITE.as_uri()}/") as reader:
        assert_off(reader.open(PAGE, "failed"), "this page was opened as a file")


@pytest.mark.parametrize("missing", ["worker.js", "page.js", "pyodide.asm.wasm", "core_roll.bin"])
def test_a_runtime_that_does_not_arrive(browser, missing):
    class Patchy(Handler):
        def send_head(self):
            return self.send_error(404) if self.path.endswith(missing) else super().send_head()

    with hosting(SITE, Patchy) as host, reading(browser, host.url) as reader:
        assert_off(reader.open(PAGE, "failed"), "the dice could not load")


def test_a_missing_worker_that_reports_nothing(browser):
    class Patchy(Handler):
        def send_head(self):
            return self.send_error(404) if self.path.endswith("worker.js") else super().send_head()

    with hosting(SITE, Patchy) as host, reading(browser, host.url) as reader:
        reader.context.add_init_script("SharedWorker = class { port = new MessageChannel().port1 }")
        assert_off(reader.open(PAGE, "failed"), "the dice could not load")


def test_a_reload_mends_a_failed_start_and_an_early_press_is_not_lost(browser):
    class Flaky(Handler):
        down = True

        def send_head(self):
            lost = Flaky.down and self.path.endswith("python_stdlib.zip")
            return self.send_error(503) if lost else super().send_head()

    with hosting(SITE, Flaky) as host, reading(browser, host.url) as reader:
        page = reader.open(PAGE, "failed")
        Flaky.down = False
        page.reload()
        page.get_by_role("button", name="Roll", exact=True).click()
        expect(reader.arrived(page).locator(".rules-tray")).to_be_visible()


def test_one_python_serves_every_tab_and_each_keeps_its_own_panels(reader):
    first, second = reader.open(PAGE), reader.open(PAGE)
    assert_live(first)
    assert "With 3 dice" in answer(second.locator(".rules-panel").first)
    assert first.workers == second.workers == []
    first.close()
    assert_live(second)


def test_a_panel_inside_another_widget_is_live_too(reader):
    def boxed(route):
        box = "import ipywidgets; ipywidgets.VBox([RollPanel(pool=3)])"
        html = route.fetch().text().replace('"RollPanel(pool=3)"', f'"{box}"')
        html = html.replace('<form class="rules-panel', '<form class="', 1)  # as if never drawn
        route.fulfill(body=html, content_type="text/html; charset=utf-8")

    page = reader.context.new_page()
    page.route(f"**/{PAGE}", boxed)
    page.goto(reader.url + PAGE)
    expect(reader.arrived(page).locator(".widget-vbox .rules-panel")).to_be_visible()
    assert_live(page)


def test_going_back_to_a_page(reader):
    page = reader.open(PAGE)
    page.locator(".turn [rel=next]").click()
    page.wait_for_url("**/position-and-impact.html")
    page.go_back()
    assert_live(reader.arrived(page))
