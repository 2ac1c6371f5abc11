"""The book with its server stopped, and what a new edition does to it."""

import shutil
import socket
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect

from rules_lib.publishing.offline import add_offline_files
from rules_lib.publishing.server import Handler
from tests.browser import cells
from tests.browser.controls import press
from tests.browser.harness import PAGES, SITE, hosting, reading

ROLL, CAPTURES = "book/core-roll/roll.html", "book/poketopia/captures.html"


@contextmanager
def host_of(folder):
    """Its `stop` also cuts the connections that the browser holds open, used or not.

    It hangs up on a request for any path that `drops` is true of.
    """
    connections, asked = [], []

    class Recording(Handler):
        def setup(self):
            connections.append(self.request)
            super().setup()

        def send_head(self):
            asked.append(self.path)
            if host.drops(self.path):
                raise ConnectionAbortedError
            return super().send_head()

    def stop():
        host.drops = lambda path: True
        host.shutdown()
        host.server_close()
        for connection in connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    with hosting(folder, Recording) as host:
        host.stop, host.asked, host.drops = stop, asked, lambda path: False
        yield host


def saved(page):
    expect(page.locator("#offline")).to_contain_text("whole book is saved", timeout=60_000)
    return page


def editions(page):
    """The page's own edition, and that of the style sheet which it was given."""
    mark = "getComputedStyle(document.body).getPropertyValue('--edition')"
    return "NEW" in page.title(), page.evaluate(mark) == "new"


def publish_anew(site):
    old = (site / "edition.txt").read_text()
    for page in PAGES:
        html = (site / page).read_text("utf-8").replace(old, "abc123")
        (site / page).write_text(html.replace("<title>", "<title>NEW "), "utf-8")
    with (site / "_static" / "book.css").open("a") as sheet:
        sheet.write("body { --edition: new; }")
    add_offline_files(site, "abc123", title="Tall Grass", front_page=PAGES[0])


def test_one_visit_is_enough_to_play_with_no_network(browser, tmp_path):
    shutil.copytree(SITE, tmp_path / "our rules")
    with (
        host_of(tmp_path) as host,
        reading(browser, f"{host.url}our%20rules/", service_workers="allow") as reader,
    ):
        first = saved(reader.open(PAGES[0]))
        names = [path.rpartition("/")[2] for path in host.asked]
        assert names.index("core.bin") < names.index("sw.js") < names.index("captures.html")
        protocol = reader.context.new_cdp_session(first)
        assert protocol.send("Page.getAppManifest")["errors"] == []
        refusals = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in refusals} <= {"in-incognito"}
        assert "sympy.zip" not in names
        playground = cells.editing(reader.open(cells.PLAYGROUND))
        cells.run(playground, "import mpmath")
        host.stop()

        # Without the shared Python that is already running, all of it must come from the cache.
        reader.context.add_init_script("delete window.SharedWorker")
        panel = press(reader.open(CAPTURES).locator(".rules-panel").first, "Roll 100")
        expect(panel.locator(".scatterlayer .point")).to_have_count(6)
        found = reader.open("search.html?q=dusk+ball").locator(".find-results a").first
        expect(found).to_contain_text("It rolls a d10 in the dark")
        chapter = reader.open(CAPTURES)
        chapter.get_by_role("link", name="HP").first.click()
        expect(chapter.get_by_role("dialog")).to_contain_text("how much harm you can take")
        every = (
            "(pages) => Promise.all(pages.map(async (page) => (await fetch(`../${page}`)).status))"
        )
        assert set(first.evaluate(every, [*PAGES, "booklets/poketopia.html"])) == {200}

        playground.reload()
        output = cells.run(
            playground, "import mpmath, ipywidgets\nipywidgets.Label(str(+mpmath.pi))"
        )
        expect(cells.drawn(output).get_by_text("3.14159")).to_be_visible()
        with playground.expect_download():
            cells.button(playground, "Download").click()


@pytest.mark.parametrize("arrives_whole", [True, False])
def test_a_new_edition_shows_at_once_and_replaces_the_old_whole(browser, tmp_path, arrives_whole):
    shutil.copytree(SITE, site := tmp_path / "site")
    with host_of(site) as host, reading(browser, host.url, service_workers="allow") as reader:
        assert editions(saved(reader.open(ROLL))) == (False, False)
        publish_anew(site)
        if not arrives_whole:
            shutil.copyfile(SITE / CAPTURES, site / CAPTURES)  # an upload that is half done
        page = reader.open(ROLL)
        assert editions(page) == (True, True)
        saved(page)
        host.stop()
        for address in (ROLL, CAPTURES):
            assert editions(reader.open(address)) == (arrives_whole, arrives_whole)


def test_a_new_page_that_loses_its_style_on_the_way_gives_way_to_the_saved_one(browser, tmp_path):
    shutil.copytree(SITE, site := tmp_path / "site")
    with host_of(site) as host, reading(browser, host.url, service_workers="allow") as reader:
        page = saved(reader.open(ROLL))
        publish_anew(site)
        host.drops = lambda path: not path.endswith(("edition.txt", ROLL))
        page.reload(wait_until="commit")
        expect(page.locator("link[href*='book.css']:not([href*=abc123])")).to_have_count(1)
        assert "/_static/book.css?v=abc123" in host.asked
        assert editions(reader.arrived(page)) == (False, False)
        press(page.locator(".rules-panel").first, "Roll 100")
