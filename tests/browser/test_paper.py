"""Cards as Chromium prints them."""

import pytest

from rules_lib.games import GAMES
from tests.browser.controls import settle
from tests.browser.harness import reading
from tests.browser.test_learning import sheets_of_paper

# Each paper's size in CSS pixels, less margins of 12 mm
PAPERS = {"A4": (703, 1031), "Letter": (725, 965)}
CARDS = """cards => cards.map(card => ({
  height: card.offsetHeight,
  spills: card.scrollWidth > card.clientWidth,
  breaks: getComputedStyle(card).breakInside,
  paper: getComputedStyle(card).backgroundColor,
}))"""
FIVE_MORE = "card => card.after(...Array.from({ length: 5 }, () => card.cloneNode(true)))"


@pytest.fixture(scope="module")
def night_reader(browser, site):
    with reading(browser, site, color_scheme="dark") as reader:
        yield reader
        assert reader.problems() == []


@pytest.mark.parametrize("slug", GAMES)
def test_six_cards_print_whole_on_white_and_with_nothing_else(night_reader, slug):
    page = night_reader.open("book/reference/printouts.html")
    page.evaluate("() => { window.print = () => {}; }")
    panel = page.locator(".rules-panel")
    panel.get_by_label(GAMES[slug].name, exact=True).check()
    for place in range(6):
        settle(panel).locator("[data-name^=ready]").nth(place).check()
    settle(panel).get_by_role("button", name="Print these cards").click()
    page.emulate_media(media="print")
    assert page.locator("main").inner_text() == panel.locator(".rules-printout").inner_text()
    assert "Charmander" not in page.locator("main").inner_text()
    for paper, (width, height) in PAPERS.items():
        page.set_viewport_size({"width": width, "height": height})
        cards = panel.locator(".rules-sheet").evaluate_all(CARDS)
        assert len(cards) == 6
        for card in cards:
            assert card.pop("height") < height / 2
            assert card == {"spills": False, "breaks": "avoid", "paper": "rgb(255, 255, 255)"}
        assert sheets_of_paper(page, paper) <= (2 if slug == "mystery-dungeon" else 1)
        # Printing ends by putting the page back, so ask again for the next paper.
        panel.locator("[data-print]").dispatch_event("click")
    page.close()


def test_six_explorers_who_know_four_moves_take_two_sheets(night_reader):
    page = night_reader.open("book/reference/printouts.html")
    page.evaluate("() => { window.print = () => {}; }")
    panel = page.locator(".rules-panel")
    panel.get_by_label("Mystery Dungeon", exact=True).check()
    settle(panel).get_by_label("Twig").check()
    settle(panel).locator(".rules-sheet").evaluate(FIVE_MORE)
    for paper in PAPERS:
        panel.locator("[data-print]").dispatch_event("click")
        assert sheets_of_paper(page, paper) == 2
    page.close()


def test_a_redraw_while_printing_leaves_only_the_sheet_on_the_paper(reader):
    page = reader.open("book/mystery-dungeon/explorers.html")
    page.evaluate("() => { window.print = () => {}; }")
    page.get_by_role("button", name="Print this sheet").click()
    panel = page.locator(".rules-panel").first
    settle(panel).locator("[data-step='1']").first.click()
    settle(panel).page.emulate_media(media="print")
    assert page.inner_text("body").startswith("Puddle")
