"""A game master's table, and the phones and the big screen that join it through the real relay."""

import re
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.browser.controls import press, settle
from tests.browser.harness import hosting_a_table, reading
from tests.browser.storage import REPLACE

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
VIEW = "form.rules-tabletop"


class Club:
    """Each device is a browser profile of its own. `table` is the game master's panel."""

    def __init__(self, browser, host, stack):
        self._browser, self.host, self._stack, self._readers = browser, host, stack, []
        self.master = self.profile()

    def profile(self, **options):
        reader = self._stack.enter_context(reading(self._browser, self.host.url, **options))
        self._readers.append(reader)
        return reader

    def open(self, game, stored=None):
        """With nothing `stored`, it is the ready-made party."""
        page = self.master.open("search.html")
        page.evaluate(REPLACE, stored or {})
        page.goto(f"{self.host.url}book/{game}/table.html")
        self.table = settle(self.master.arrived(page).locator(VIEW))
        if not stored:
            press(self.table, "Quick start")
        return self

    def invite(self):
        self.link = press(self.table, "Invite players").locator("[data-invite]").input_value()
        return self

    def let_in(self):
        self.table.get_by_role("button", name="Let in").press("Enter")
        settle(self.table)

    def scan(self, **options):
        (page := self.profile(**options).context.new_page()).goto(self.link)
        return page

    def phone(self, name, **options):
        """It takes the seat of the player with that name."""
        page = self.scan(**PHONE | options)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
        self.let_in()
        page.get_by_role("button", name=re.compile(f"^Play as {name}")).press("Enter")
        expect(page.get_by_text("Who will you be?")).to_have_count(0, timeout=20_000)
        return settle(page.locator(VIEW))

    def big_screen(self, **options):
        page = self.scan(**PROJECTOR | options)
        page.get_by_role("button", name="Be the big screen").click()
        self.let_in()
        page.locator(".rules-big-screen").wait_for()
        return page.locator(VIEW)

    def problems(self):
        """But for the browser's own word that a relay was down."""
        found = (each for reader in self._readers for each in reader.problems())
        return [each for each in found if "WebSocket connection" not in each]


@contextmanager
def club_night(browser, **hosting):
    with hosting_a_table(**hosting) as host, ExitStack() as stack:
        yield (club := Club(browser, host, stack))
        assert club.problems() == []
