"""Each game as one booklet."""

import re

import pytest
from bs4 import BeautifulSoup

from rules_lib.games import GAMES
from rules_lib.publishing.answers import lines
from rules_lib.widgets.wording import rulings_of
from tests.browser.access import faults
from tests.browser.harness import SITE
from tests.browser.test_pages import TOO_WIDE

every_game = pytest.mark.parametrize("game", GAMES)


def parsed(address):
    return BeautifulSoup((SITE / address).read_bytes(), "html.parser").main


@every_game
def test_a_booklet_has_every_rule_and_its_example_and_nothing_to_press(game):
    booklet = parsed(f"booklets/{game}.html")
    ids = [tag["id"] for tag in booklet.select("[id]")]
    assert len(set(ids)) == len(ids)
    assert [rule for rule, *_ in lines(game) if not any(i.endswith(rule) for i in ids)] == []
    assert {link["href"][1:] for link in booklet.select('a[href^="#"]')} <= set(ids)
    said = parsed(f"book/{game}/example.html").select("details .rules-voice")
    assert said
    assert booklet.select("#example .rules-voice") == said
    assert booklet.select("figure .rules-sketch svg")
    controls = booklet.select("button, input, select, textarea, details, [popover]")
    assert [each.get_text() for each in controls] == ["Print this booklet"]
    about_the_screen = r"[^.]*\b(?:press|tap|tick|click|panels?|controls are off)\b[^.]*"
    assert re.findall(about_the_screen, booklet.get_text(" "), re.IGNORECASE) == []


@every_game
def test_each_mark_has_the_number_of_a_ruling_printed_with_its_reason(game):
    booklet = parsed(f"booklets/{game}.html")
    listed = {
        each.select_one(".rules-badge").get_text().lower(): each.get_text()
        for each in booklet.select("#rulings .rules-callout")
    }
    marks = {mark.get_text() for mark in booklet.select(".rules-mark")}
    assert marks
    assert marks <= listed.keys()
    printed = "".join(listed.values())
    assert [q for q, each in rulings_of(GAMES[game]).items() if each.reason not in printed] == []


@every_game
def test_a_booklet_is_offered_on_its_games_first_page_and_with_the_printouts(game):
    for page in (f"book/{game}/index.html", "book/reference/printouts.html"):
        assert parsed(page).select(f'a[href="../../booklets/{game}.html"]')


def test_a_booklet_fits_a_phone_and_prints_dark_on_white_from_dark_mode(reader):
    page = reader.open("booklets/core-roll.html")
    page.set_viewport_size({"width": 360, "height": 740})
    assert not page.evaluate(TOO_WIDE)
    assert faults(page) == []
    ink = "getComputedStyle(document.querySelector('.rule p')).color"
    by_day = page.evaluate(ink)
    page.get_by_role("button", name="Switch between light and dark").click()
    assert page.evaluate(ink) != by_day
    page.emulate_media(media="print")
    assert page.evaluate(ink) == by_day
    assert page.locator("button:visible, input:visible").count() == 0


@pytest.mark.parametrize(
    ("game", "paper", "width"), [("core-roll", "Letter", 360), ("opkrpg", "A4", 1280)]
)
def test_the_contents_give_the_page_that_each_chapter_is_printed_on(reader, game, paper, width):
    page = reader.open(f"booklets/{game}.html")
    page.set_viewport_size({"width": width, "height": 740})
    printed = page.pdf(format=paper).count(b"/Type /Page\n")
    booklet = BeautifulSoup(page.content(), "html.parser")
    sheets = booklet.select(".booklet-sheet")
    assert 8 <= printed == 1 + len(sheets) <= 36, "each sheet is one page, after the cover"
    for line in booklet.select(".booklet-cover li"):
        headings = sheets[int(line["data-page"]) - 2].select("h2")
        assert line.get_text() in [each.get_text() for each in headings]

    def words(selector):
        return [each.get_text() for each in booklet.select(f"{selector} :is(p, li, td, h3)")]

    assert words(".booklet-columns") == words(".booklet-chapters")


@every_game
def test_a_booklet_has_no_empty_heading_and_no_story_s_secrets(game):
    booklet = parsed(f"booklets/{game}.html")
    for heading in booklet.select("h2, h3, h4"):
        assert heading.parent.get_text().split() != heading.get_text().split(), heading
    assert not booklet.select(".rules-scene")
