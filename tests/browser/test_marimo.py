"""Outputs and panels in marimo, which keeps each panel in a shadow root."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.controls import press, settle
from tests.browser.harness import reading
from tests.browser.test_handing_over import copy, unfold
from tests.browser.test_table import tap

TOKEN = "never-in-a-link"
# The colour of a panel's card
LIGHT, DARK = "rgb(255, 255, 255)", "rgb(31, 42, 38)"


@contextmanager
def marimo(folder):
    """It gives the notebook's address. Its own settings and state stay in `folder`."""
    notebook = shutil.copy(Path(__file__).with_name("marimo_notebook.py"), folder)
    (folder / ".marimo.toml").write_text('[display]\ntheme = "system"\n')
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), str(folder))
    settings = homes | {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1", "PYTHONUNBUFFERED": "1"}
    command = [sys.executable, "-m", "marimo", "run", notebook, "--headless", "--no-sandbox"]
    command += ["--host", "127.0.0.1", "--token", "--token-password", TOKEN]
    env = os.environ | settings
    with subprocess.Popen(
        command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            ports = (re.search(r"http://[\w.]+:(\d+)", line) for line in server.stdout)
            port = int(next(filter(None, ports))[1])
            while server.poll() is None and not answers(port):
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/?access_token={TOKEN}"
        finally:
            server.terminate()
            server.communicate()


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def notebook(browser, site, tmp_path):
    with marimo(tmp_path) as url, reading(browser, site, service_workers="allow") as reader:
        reader.context.set_default_timeout(90_000)
        (page := reader.context.new_page()).goto(url)
        page.locator(".rules-tabletop .rules-body:enabled").wait_for()
        yield reader, page


def style(element, name, part=None):
    read = "(node, [name, part]) => getComputedStyle(node, part).getPropertyValue(name)"
    return element.evaluate(read, [name, part])


def test_a_notebook_in_marimo_looks_and_works_as_the_book_does(notebook, reader):
    author, page = notebook
    odds = page.locator(".rules-table").first
    expect(odds).to_contain_text("Exactly")
    expect(odds.locator("thead th").first).to_have_css("background-color", "rgb(227, 243, 229)")
    assert "svg" in style(page.locator(".rules-games [data-picture]").first, "--picture")

    panel, fight, table = page.locator("form.rules-panel").all()
    expect(press(panel, "Roll").locator(".rules-outcome")).to_be_visible()
    expect(panel).to_have_css("background-color", LIGHT)
    assert style(panel, "border-top-color") != style(panel, "color")
    bars = panel.locator(".rules-chart .bars path").first
    panel.locator(".rules-chart").scroll_into_view_if_needed()
    expect(bars).to_be_visible()
    expect(panel.locator(".main-svg").first).to_have_css("position", "absolute")
    for each in (panel, fight):  # the second shows pictures that the first has asked for too
        expect(each.locator("[data-picture]").first).to_have_css("--picture", re.compile("svg"))

    light = style(bars, "fill")
    page.emulate_media(color_scheme="dark")
    expect(panel).to_have_css("background-color", DARK)
    expect(bars).not_to_have_css("fill", light)

    # The button goes away, and the focus must stay in the panel.
    table.get_by_role("button", name="Quick start").press("Enter")
    expect(settle(table).locator(":focus")).to_have_count(1)
    unfold(tap(press(table, "Party"), "Budew"), "Hand it over")
    assert copy(table, "Copy link").startswith("poketopia/table.html#share=")
    with page.expect_download() as coming:
        press(table, "Save a file")
    assert coming.value.suggested_filename == "poketopia-budew.json"

    panel.get_by_role("spinbutton", name=re.compile("HP")).first.fill("5")
    answer = settle(panel).locator(".rules-answer").inner_text()
    link = copy(panel, "Copy link")
    assert re.fullmatch(r"open\.html\?panel=poketopia\.capture#share=[\w-]+", link)
    expect(panel).to_contain_text("paste it at any table in the book")
    theirs = reader.open("book/opkrpg/table.html").locator(".rules-tabletop")
    unfold(theirs, "Bring something in").get_by_label("Paste a link").fill(link)
    theirs.get_by_role("link", name="Open it there").click()
    expect(theirs.page.locator('[data-panel="poketopia.capture"]')).to_contain_text(answer)
    assert author.problems() == []
