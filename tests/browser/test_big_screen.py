"""The second window, for a projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import settle
from tests.browser.staging import at_the_table
from tests.browser.test_stage import advised, by_key
from tests.browser.test_table import tap

FITS = "() => document.documentElement.scrollHeight <= innerHeight"


def opened_from(panel):
    with panel.page.expect_popup() as opening:
        panel.get_by_role("button", name="Open the big screen").click()
    opening.value.set_viewport_size({"width": 1280, "height": 720})
    opening.value.locator(".rules-big-screen").wait_for()
    return opening.value


def healths(place):
    return place.locator(".rules-left").all_text_contents()


@pytest.mark.parametrize("game", ["poketopia", "pokaymans"])
def test_it_follows_a_fight_of_six_a_side_and_outlasts_a_reload(reader, game):
    reader.open(f"book/{game}/table.html")
    panel = at_the_table(reader, game, 6, (1280, 720))
    screen = opened_from(panel)
    panel.page.reload()
    panel = settle(reader.arrived(panel.page).locator(".rules-panel").first)
    before = screen.locator(".rules-banner, .rules-news").all_text_contents()
    by_key(panel, advised(panel))
    expect(screen.locator(".rules-banner, .rules-news")).not_to_have_text(before)
    expect(screen.locator(".rules-left")).to_have_text(healths(settle(panel)))
    assert screen.evaluate(FITS)
    assert not screen.locator("a, button, input, summary").count()
    assert not screen.locator(".rules-pile .rules-card").count()
    assert faults(screen) == []


def test_it_shows_the_words_to_read_aloud_and_the_map_and_stops_when_shut(reader):
    panel = reader.open("book/poketopia/haunted-mill.html").locator(".rules-panel").first
    tap(panel, "Play with")
    screen = opened_from(panel)
    expect(screen.locator(".rules-aloud")).to_have_text(
        panel.locator(".rules-aloud").all_text_contents()
    )
    expect(screen.locator(".rules-map rect")).to_have_count(1)
    assert "game master" not in screen.content().partition("<body")[2]
    assert screen.evaluate(FITS)
    assert faults(screen) == []
    screen.close()
    panel.locator(".rules-walk .rules-options button").first.click()
    expect(panel.locator("[data-picture-of-table]")).to_have_count(0)


def test_it_follows_a_street_fight_whose_news_comes_and_goes(reader):
    reader.open("book/opkrpg/table.html")
    screen = opened_from(panel := at_the_table(reader, "opkrpg", 6, (1280, 720)))
    had_news = []
    while had_news[-2:] != [1, 0]:
        by_key(panel, advised(panel))
        had_news.append(panel.locator(".rules-news").count())
        expect(screen.locator(".rules-news")).to_have_count(had_news[-1])
    assert reader.problems() == []
