"""A game master's table, and the phones and the big screen that join it through the real relay."""

import re
import time
from collections import Counter
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.browser.controls import press, settle
from tests.browser.harness import hosting_a_table, reading
from tests.browser.storage import REPLACE

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
VIEW = "form.rules-tabletop"
_SEEN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const words = (selector) => all(selector).map((each) => each.textContent).join(" | ");
  return { busy: all("[aria-busy]").length > 0, asked: all("[data-your-turn]").length > 0,
    over: all(".rules-ending").length > 0, healths: words(".rules-left"),
    banner: words(".rules-banner") };
}"""
# The computer's choice if that is an action, and otherwise the first action
ADVISED = """["[data-key=ways] button", ".rules-primary", ".rules-options button", "button"]
  .map((each) => document.querySelector(`.rules-decision ${each}`)).find(Boolean)"""
_OPEN_SCENE = """() => [...document.querySelectorAll("[role=tab]")]
  .find((each) => each.textContent === "Scene").click()"""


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


def until(test, seconds=30):
    give_up = time.monotonic() + seconds
    while not (found := test()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.02)
    return found


class Screen:
    """One device in a fight. `run` runs a JavaScript function there, so any browser will do."""

    def __init__(self, run):
        self.run = run

    def sees(self, what):
        return self.run(_SEEN)[what]

    def do(self, script):
        self.run(script)
        until(lambda: not self.sees("busy"))


def next_to_move(master, phones):
    """None once the fight is over. The game master moves only when no player is asked."""

    def found():
        if asked := [each for each in phones if each.sees("asked")]:
            return asked[:1]
        if master.sees("over"):
            return [None]
        if "game master" in phones[0].sees("banner"):
            phones[0].do(_OPEN_SCENE)  # whose answer cannot be an old view
            return "game master" in phones[0].sees("banner") and [master]
        return None

    return until(found)[0]


def play(master, phones, moves=200):
    """Counts each screen's presses."""
    pressed = Counter()
    while pressed.total() < moves and (mover := next_to_move(master, phones)):
        mover.do(f"() => {ADVISED}.click()")
        pressed[mover] += 1
    return pressed


def all_see_the_end(master, *others):
    assert master.sees("over")
    for each in others:
        until(lambda each=each: each.sees("over"))
        assert each.sees("healths") == master.sees("healths") != ""


@contextmanager
def club_night(browser, **hosting):
    with hosting_a_table(**hosting) as host, ExitStack() as stack:
        yield (club := Club(browser, host, stack))
        assert club.problems() == []
