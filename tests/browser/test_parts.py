"""A page fetches only the Python that it uses, and gets the rest when it is wanted."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from rules_lib.publishing.server import Handler
from tests.browser.controls import answer, button, press
from tests.browser.harness import PAGES, SITE, hosting, reading
from tests.browser.test_guards import SPOIL, open_with_cell
from tests.browser.test_keeping import first

PARTS = {path.stem for path in SITE.glob("_static/live/*/python/*.bin")}
# As the store does with a campaign that it cannot read, this takes any error for bad data.
CARELESS = """import contextlib, sys, rules_lib.games as games
            party = None
            with contextlib.suppress(Exception):
                party = games.GAMES["pokaymans"].party
            print(party is not None, file=sys.stderr)
            receive(widget, event, buffers)"""


class Patchy(Handler):
    def send_head(self):
        name = self.path.rpartition("/")[2].removesuffix(".bin")
        self.server.asked.append(name)
        if name in self.server.lost:
            return self.send_error(404)
        if name in self.server.walled:  # as a wifi's sign-in page does
            self.path = "/index.html"
        return super().send_head()


@contextmanager
def visiting(browser):
    with hosting(SITE, Patchy) as host, reading(browser, host.url) as reader:
        host.asked, host.lost, host.walled = [], set(), set()
        yield host, reader


def test_the_front_page_takes_one_game_and_soon_needs_its_host_no_more(browser):
    with visiting(browser) as (host, reader):
        page = reader.open(PAGES[0])
        assert PARTS.intersection(host.asked) == {"core", "poketopia"}
        assert not [name for name in host.asked if name.startswith("manager")]
        for _ in range(100):
            if PARTS.issubset(host.asked):
                break
            page.wait_for_timeout(200)
        host.lost = PARTS  # as when a new edition has taken this one's place
        table = first(reader.open("book/mystery-dungeon/table.html"))
        expect(press(table, "Quick start").get_by_role("group", name="Party")).to_be_visible()
        assert sorted(name for name in host.asked if name in PARTS) == sorted(PARTS)
        assert reader.problems() == []


@pytest.mark.parametrize("how", ["lost", "walled"])
def test_a_part_that_does_not_come_is_tried_again_and_the_press_counts_once(browser, how):
    with visiting(browser) as (host, reader):
        getattr(host, how).add("pokaymans")
        page = open_with_cell(reader, SPOIL.replace("{}", CARELESS))
        button(panel := first(page), "Roll").click()
        expect(page.locator("#notice")).to_contain_text("Part of the book did not arrive")
        expect(panel.locator(".rules-tray")).to_have_count(0)
        getattr(host, how).clear()
        expect(panel.locator(".rules-tray")).to_be_visible(timeout=60_000)
        expect(page.locator("#notice")).to_be_empty()
        assert "With 3 dice" in answer(panel)
        assert [each for each in reader.problems() if "404" not in each] == ["console error: True"]
