"""A Python that ends, sticks or runs out of memory, and one that starts from a snapshot."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from rules_lib.publishing.server import Handler
from rules_lib.store.codes import write_code
from tests.browser.controls import answer, press, settle
from tests.browser.harness import SITE, SNAPSHOTS, hosting, reading
from tests.browser.test_guards import PAGE, SPOIL, open_with_cell
from tests.browser.test_keeping import first
from tests.browser.test_table import pane, started, tap

MORE = "More: Dice in your pool"
SAY = "import sys\nprint({}, file=sys.stderr)"
RESTORED = SAY.format("'rules_lib.widgets.pokaymans.table' in sys.modules")
# Nothing reaches Python, as when its worker has gone and the page has not yet heard.
DEAFEN = "MessagePort.prototype.postMessage = () => {}"


@contextmanager
def alone(browser, site, **options):
    with reading(browser, site, **options) as reader:
        yield reader
        assert reader.problems() == []


def restarted(reader, page):
    page.bring_to_front()
    with page.expect_worker():
        reader.end_worker()
        page.bring_to_front()
    return reader.arrived(page)


def said_by(reader, source):
    open_with_cell(reader, source).close()
    (said,) = reader.problems()
    return said.removeprefix("console error: ")


def test_an_answer_is_marked_old_until_a_new_python_gives_the_right_one(browser, site):
    with alone(browser, site) as reader:
        page = reader.open(PAGE)
        panel = press(first(page), MORE)
        page.evaluate(DEAFEN)
        panel.get_by_role("button", name=MORE).click()
        expect(panel.get_by_role("spinbutton").first).to_have_value("5")
        expect(panel.locator(".rules-flag")).to_contain_text("Old answer")
        expect(panel.locator(".rules-answer")).to_contain_text("With 4 dice")
        restarted(reader, page)
        assert "With 5 dice you succeed, at least partly, 97%" in answer(panel)  # 1 − 1/32
        expect(panel.locator(".rules-flag")).to_have_count(0)


def test_a_fight_at_the_table_goes_on_and_a_press_counts_once(browser, site):
    with alone(browser, site) as reader:
        panel = tap(tap(started(reader), "Walk into"), "Start the battle")
        press(panel, "Journal").get_by_label("Write a note").fill("Half a thought")
        before, page = settle(panel).locator(".rules-stage").inner_text(), panel.page
        undo = panel.get_by_role("button", name=re.compile("^Undo (?!this fight)"))
        last_change = undo.inner_text()
        page.evaluate(DEAFEN)
        panel.locator(".rules-options [data-option]").first.click()
        restarted(reader, page)
        assert settle(panel).locator(".rules-stage").inner_text() != before
        assert undo.inner_text() != last_change
        press(panel, "Add the note")
        expect(pane(panel, "Journal")).to_contain_text("Half a thought")
        for _ in ("the note", "the press"):
            undo.click(), settle(panel)
        assert undo.inner_text() == last_change


def test_a_chapters_fight_goes_on(browser, site):
    with alone(browser, site) as reader:
        page = reader.open("book/opkrpg/duel.html")
        panel = page.locator(".rules-panel:has(.rules-stage)").first
        panel.locator(".rules-options [data-option]").first.click()
        before = settle(panel).locator(".rules-stage").inner_text()
        page.evaluate(DEAFEN)
        panel.locator(".rules-options [data-option]").first.click()
        restarted(reader, page)
        assert settle(panel).locator(".rules-stage").inner_text() != before
        expect(panel.get_by_text("The whole log")).to_be_visible()


def test_a_stuck_python_is_left_behind_by_every_tab(browser, site):
    with alone(browser, site) as reader:
        other = reader.open(PAGE)
        page = open_with_cell(reader, SPOIL.format("while True: pass"))
        panel = press(first(page), MORE)
        panel.get_by_role("button", name="Roll", exact=True).click()
        expect(page.locator("#notice")).to_contain_text("too much for the dice", timeout=60_000)
        assert "With 4 dice" in answer(first(reader.arrived(page)))
        assert "With 5 dice" in answer(press(panel, MORE))
        assert "With 4 dice" in answer(press(first(reader.open(PAGE)), MORE))
        other.get_by_role("button", name=MORE).first.click()
        expect(first(other).locator(".rules-answer")).to_contain_text("With 4", timeout=60_000)


def test_a_python_that_runs_out_of_memory_is_replaced(browser, site):
    with alone(browser, site) as reader:
        other = reader.open(PAGE)
        page = open_with_cell(reader, SPOIL.format("raise MemoryError"))
        first(page).get_by_role("button", name="Roll", exact=True).click()
        expect(page.locator("#notice")).to_contain_text("too much for the dice", timeout=60_000)
        for each in (page, other):
            assert "With 4 dice" in answer(press(first(reader.arrived(each)), MORE))


def test_a_closed_pages_memory_is_given_back(browser, site):
    size = SAY.format("__import__('pyodide_js')._module.HEAP8.length")
    with alone(browser, site) as reader:
        page = open_with_cell(reader, "hoard = bytearray(300_000_000)")
        page.goto("about:blank")
        assert int(said_by(reader, size)) < 100e6


def test_long_counting_can_be_stopped_and_holds_up_no_other_tab(reader):
    other, page = reader.open(PAGE), reader.open("book/odds/lab.html")
    (panel := first(page)).get_by_label("Compare with").fill("185d200")
    panel.get_by_label("Your dice").fill("180d200")
    panel.get_by_role("button", name="Stop").click()
    assert "With 4 dice" in answer(press(first(other), MORE))
    stopped = panel.locator("progress").get_attribute("value")
    page.wait_for_timeout(300)
    assert panel.locator("progress").get_attribute("value") == stopped
    panel.get_by_role("button", name="Go on").click()
    expect(panel.locator(".rules-detail")).to_contain_text("averages 18090", timeout=60_000)


def test_no_two_restores_roll_alike_and_a_spoilt_snapshot_is_dropped(browser, site):
    luck = """import random
from rules_lib import dice, poketopia
party = poketopia.Party(["Pikachu"])
""" + SAY.format(
        "random.getrandbits(60), party.members[0].id, party.fight(['Onix']).position.seed, "
        "hash(tuple(dice.parse('d10000').roll().outcome for _ in range(5)))"
    )
    with alone(browser, site, snapshots=True) as reader:
        reader.remember()
        reader.context.add_init_script("delete window.SharedWorker")
        assert said_by(reader, RESTORED) == "True"
        one, another = (said_by(reader, luck).split() for _ in range(2))
        assert len({*one, *another}) == 8

        page = reader.open("book/reference/credits.html")
        spoil = (
            "async (url) => (await caches.open('tall-grass-python /')).put(url, new Response('x'))"
        )
        page.evaluate(spoil, page.evaluate(SNAPSHOTS))
        assert said_by(reader, RESTORED) == "False"
        assert not page.evaluate(SNAPSHOTS)


def test_a_restored_python_has_its_files_without_asking_for_the_packages(browser):
    class Counting(Handler):
        def send_head(self):
            asked.append(self.path.rpartition("/")[2])
            return super().send_head()

        def send_header(self, keyword, value):
            super().send_header(keyword, "no-store" if keyword == "Cache-Control" else value)

    asked = []
    files = "import csv, segno\nfrom rules_lib.lazy import packaged\n" + SAY.format(
        "segno.make('a').designator, b'leftovers' in packaged('rules_lib.pokedex', 'items.json')"
    )
    with hosting(SITE, Counting) as host, alone(browser, host.url, snapshots=True) as reader:
        reader.remember()
        assert "spare.bin" in asked
        asked.clear()
        reader.context.add_init_script("delete window.SharedWorker")
        assert said_by(reader, files) == "M3-M True"
        assert "pyodide.asm.wasm" in asked
        assert not [name for name in asked if name.endswith(".bin")]


def test_the_link_that_froze_every_tab_is_refused_in_words(reader):
    rolls = [{"dice": f"1d2000*2000+1d{sides}"} for sides in (1901, 1902, 1903)]
    inputs = {"dice": "1d2000*2000+1d1900", "others": rolls}
    code = write_code({"panel": "odds.dice", "inputs": inputs, "rulings": {}})
    page = reader.open(f"book/odds/lab.html#share={code}")
    expect(page.locator("#notice")).to_contain_text(
        re.compile("could have [0-9,]+ different totals")
    )
    assert "2d20kh1" in answer(first(page))
