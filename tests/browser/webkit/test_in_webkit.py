"""The main things that a group does, in WebKit."""

from pathlib import Path

import psutil
import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.file_detector import UselessFileDetector

from rules_lib.games import GAMES
from tests.browser.cells import PLAYGROUND
from tests.browser.controls import DEAD_CONTROLS
from tests.browser.harness import SNAPSHOTS
from tests.browser.storage import REPLACE
from tests.browser.test_gallery import CORNERS
from tests.browser.test_pages import TOO_WIDE

pytestmark = pytest.mark.xdist_group("webkit")
ROLL = "book/core-roll/roll.html"
MORE = "More: Dice in your pool"
PAGES = [
    "opkrpg/duel",
    "poketopia/captures",
    "mystery-dungeon/explorers",
    "pokaymans/battle",
    "learn/poketopia",
    "odds/lab",
    "reference/pokedex",
]


def test_a_panel_answers_rolls_and_draws_its_chart(reader):
    reader.open(ROLL).press(MORE, "Roll 100")
    assert "With 4 dice you succeed, at least partly, 94%" in reader.text(".rules-answer")
    reader.run("document.querySelector('.rules-chart').scrollIntoView()")
    assert reader.find(".scatterlayer .point")


@pytest.mark.parametrize("page", PAGES)
def test_every_control_works(reader, page):
    panel = reader.open(f"book/{page}.html").find(".rules-panel")
    assert reader.run(f"return (\n{DEAD_CONTROLS})(arguments[0])", panel) == []


def test_a_phones_photo_is_shrunk_the_right_way_up(reader):
    reader.open("book/poketopia/table.html").press("Quick start")
    if not reader.find(".rules-member").is_displayed():
        reader.press("Party")
    reader.press("Budew", "Token")
    photo = Path(__file__).parents[2] / "widgets" / "sideways.jpg"
    with reader.browser.file_detector_context(UselessFileDetector):  # it is on this machine
        reader.find(".rules-gallery [type=file]").send_keys(str(photo))
    image = reader.press("Use this token").find(".rules-member img")
    assert reader.call(CORNERS, image) == ["red", "red", "blue", "blue"]


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_outlasts_a_reload(reader, game):
    party = reader.open(f"book/{game}/table.html").press("Quick start").text(".rules-member")
    assert party
    assert reader.open(f"book/{game}/table.html").text(".rules-member") == party


def test_pages_that_are_left_at_once_never_hold_up_the_next_write(reader):
    for _ in range(6):
        reader.open("book/poketopia/table.html").press("Quick start").text(".rules-member")
        assert reader.open("book/poketopia/table.html").text(".rules-member")
        reader.call(REPLACE, {})


def test_a_fight_outlasts_a_reload_and_a_lost_worker(reader):
    table = "book/poketopia/table.html"
    reader.open(table).press("Quick start", "Walk into the grass", "Start the battle")
    fighters = reader.written(".rules-side-0")
    assert reader.open(table).written(".rules-side-0") == fighters
    last_change = reader.written(".rules-undo")
    reader.run("MessagePort.prototype.postMessage = () => {}")  # so the worker seems stuck
    reader.click(lambda: reader.find("[data-option]"))
    assert "Old answer" in reader.find(".rules-flag").get_attribute("textContent")
    reader.text(".rules-stage")
    assert reader.written(".rules-undo") != last_change
    reader.click(lambda: reader.find(".rules-undo"))
    assert reader.written(".rules-undo") == last_change


def test_the_journal_is_copied(reader):
    reader.open("book/core-roll/table.html").press("Quick start")
    reader.run("arguments[0].click()", reader.button("Journal"))  # on a phone
    reader.run("navigator.clipboard.writeText = document.execCommand = undefined")  # no fallback
    reader.press("Copy as text")
    reader.until(lambda: reader.written("[data-copies-reply] + [data-copied]") == "Copied.")
    (box := reader.find("[data-name=note]")).send_keys(Keys.CONTROL, "v")
    reader.until(lambda: "The campaign begins" in box.get_attribute("value"))


def test_a_link_opens_as_it_was_sent(reader):
    answer = reader.open(ROLL).press(MORE, MORE).text(".rules-answer")
    code = reader.find("[data-code]").get_attribute("data-code")
    assert "With 5 dice" in answer
    assert reader.open(f"{ROLL}#share={code}").text(".rules-answer") == answer


def test_a_fight_is_offered_for_the_party(reader):
    reader.open("book/poketopia/prepare.html").press("Start with a ready-made party", "Find")
    assert "%" in reader.text(".rules-offer .rules-verdict")


def test_the_search_a_mark_and_a_word_open(reader):
    reader.open("book/poketopia/dice.html").find(".find input").send_keys("pokebal")
    reader.until(lambda: reader.text(".find-results a").startswith("Poké Ball"))
    reader.press("Close the search").click(lambda: reader.find("main a[href$='#critical']"))
    assert "A very lucky roll." in reader.text(".term-card")
    reader.press("Close").click(lambda: reader.find(".rules-mark"))
    assert reader.text(".rules-mark-card:popover-open")


def test_the_dark_page_fits_a_phone(reader):
    reader.open(ROLL).press("Switch between light and dark")
    paper = "return getComputedStyle(document.body).backgroundColor"
    assert reader.run(paper) == "rgb(21, 29, 26)"
    size = reader.browser.get_window_size()
    reader.browser.set_window_size(360, 740)
    assert not reader.run(f"return {TOO_WIDE}")
    reader.browser.set_window_size(**size)


def test_the_book_and_its_python_are_kept_for_next_time(reader):
    reader.open(ROLL).until(lambda: "whole book is saved" in reader.text("#offline"))
    reader.until(lambda: reader.run(f"return ({SNAPSHOTS})()"))
    reader.run("localStorage['tall-grass-worker'] = 'another'")  # so that it starts afresh
    assert "With 4 dice" in reader.open(ROLL).press(MORE).text(".rules-answer")
    assert reader.run(f"return ({SNAPSHOTS})()"), "It would have been dropped if it had failed."


def is_idle():
    pages = [each for each in psutil.Process().children(True) if "WebKitWebProc" in each.name()]
    return pages and sum(each.cpu_percent(1) for each in pages) < 20


def test_a_readers_cell_runs_draws_and_can_be_stopped(reader):
    def run(source):
        reader.click(lambda: reader.find(".cm-content"))
        keys = ActionChains(reader.browser).key_down(Keys.CONTROL).send_keys("a")
        keys.key_up(Keys.CONTROL).send_keys(source).perform()
        reader.press("Run")

    reader.open(PLAYGROUND).press("Edit and run", "Run")
    frame = reader.find(".playground-output iframe")
    reader.until(lambda: frame.size["height"] > 100)  # it has drawn its table, and said so
    run("while True: print(6 * 7)")
    assert reader.text(".playground-text").startswith("42")
    reader.press("Stop")
    reader.until(is_idle)  # WebKit does not end a busy worker just because its frame has gone
    run("oops")
    assert "NameError" in reader.text(".playground-error")
