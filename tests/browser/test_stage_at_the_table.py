"""A fight at the table, measured on a laptop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from rules_lib.pokedex.habitats import PLACES
from tests.browser.access import faults
from tests.browser.controls import settle
from tests.browser.staging import WITH_FIGHTS, at_the_table
from tests.browser.test_pages import TOO_WIDE
from tests.browser.test_stage import CRAMPED, IN_VIEW, advised, by_key
from tests.browser.test_table import pane, tap

LAPTOP, PHONE = (1280, 720), (360, 740)
on_each_screen = pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
in_each_game = pytest.mark.parametrize("game", WITH_FIGHTS)

OUT_OF_VIEW = f"""(parts) => parts.filter((each) => each.checkVisibility() && !({IN_VIEW})(each))
  .map((each) => each.textContent)"""
# Every animation waits, to be put at any moment with `seek`.
FREEZE = """() => {
  const animate = Element.prototype.animate;
  window.frozen = [];
  Element.prototype.animate = function (...how) {
    frozen.push(animate.apply(this, how));
    frozen.at(-1).pause();
    return frozen.at(-1);
  };
  window.seek = (time) => frozen.forEach((each) => (each.currentTime = time));
}"""
PLACES_OVER_TIME = """(buttons) => Array.from({ length: 100 }, (_, step) => {
  seek(step * 50);
  return JSON.stringify(buttons.map((each) => each.getBoundingClientRect()));
})"""
FIGURES_ON_SHOW = """(figures) => figures.map((each) =>
  getComputedStyle(each).visibility === "hidden"
  ? JSON.parse(getComputedStyle(each, "::after").content) : each.textContent)"""


def frozen(panel):
    panel.page.emulate_media(reduced_motion="no-preference")
    panel.page.evaluate(FREEZE)
    return panel


def move(panel):
    panel.page.evaluate("window.frozen?.splice(0).forEach((each) => each.cancel())")
    return by_key(panel, advised(panel))


def opened(panel, name):
    panel.get_by_role("tab", name=name, exact=True).click()
    return pane(settle(panel), name)


def is_over(panel):
    return bool(panel.locator(".rules-ending").count())


@on_each_screen
@in_each_game
def test_six_a_side_are_all_on_show_with_their_choices(reader, game, screen):
    panel = at_the_table(reader, game, 6, screen)
    stage = panel.locator(".rules-stage")
    assert stage.locator(".rules-fighter").count() >= 12  # in some games, trainers fight too
    for turn in range(8):
        parts = move(panel).locator(".rules-fighter, .rules-event, .rules-banner")
        assert parts.evaluate_all(OUT_OF_VIEW) == [], turn
        # With eighteen fighters above them, a phone's last choices may need a scroll.
        choices = panel.locator(".rules-decision button") if screen == LAPTOP else advised(panel)
        assert choices.evaluate_all(OUT_OF_VIEW) == [], turn
        assert stage.evaluate(CRAMPED) == [], turn
    assert stage.bounding_box()["width"] > 0.85 * screen[0]
    expect(panel.locator(".rules-member:visible")).to_have_count(0)
    expect(stage.locator(".rules-order [aria-current]")).to_be_visible()
    assert not panel.page.evaluate(TOO_WIDE)
    assert faults(panel.page) == []


@on_each_screen
def test_the_party_and_the_journal_are_a_tap_away(reader, screen):
    panel = move(at_the_table(reader, "poketopia", 2, screen))
    expect(opened(panel, "Party").get_by_role("button", name="Budew").first).to_be_visible()
    assert panel.locator(".rules-stage").is_visible() == (screen == LAPTOP)
    expect(opened(panel, "Journal").get_by_label("Write a note")).to_be_visible()
    opened(panel, "Scene").get_by_text("The game master's hand").click()
    expect(panel.get_by_role("button", name="Hurt", exact=True)).to_be_in_viewport(ratio=1)


@in_each_game
def test_no_button_moves_while_a_turn_is_acted_out(reader, game):
    panel, animations = frozen(at_the_table(reader, game, 2, PHONE)), 0
    for turn in range(5):
        buttons = move(panel).locator(".rules-stage button")
        assert len(set(buttons.evaluate_all(PLACES_OVER_TIME))) == 1, turn
        animations += panel.page.evaluate("frozen.length")
        if is_over(panel):
            break
    assert animations


@in_each_game
def test_hp_and_the_result_wait_for_the_blow(reader, game):
    panel = frozen(move(at_the_table(reader, game, 1, LAPTOP)))
    figures, blows = panel.locator(".rules-left"), 0
    while not is_over(panel):
        before = figures.all_text_contents()
        after = move(panel).locator(".rules-left").all_text_contents()
        assert figures.evaluate_all(FIGURES_ON_SHOW) == before
        if is_over(panel):
            expect(panel.locator(".rules-end")).to_have_css("opacity", "0")
        panel.page.evaluate("seek(10000)")
        assert figures.evaluate_all(FIGURES_ON_SHOW) == after
        blows += before != after
    expect(panel.locator(".rules-end")).to_have_css("opacity", "1")
    assert blows


@on_each_screen
def test_a_street_fight_s_news_has_its_blows_and_keeps_the_rest_in_a_fold(reader, screen):
    panel = at_the_table(reader, "opkrpg", 6, screen)
    while "Round 2" not in move(panel).locator(".rules-order").inner_text():
        pass
    news, blow = panel.locator(".rules-news"), re.compile(r": [\w ]+ on [\w ]+\.")
    assert blow.search(news.inner_text())
    assert "Still standing" not in news.inner_text()
    news.get_by_text("things that happened").click()
    assert len(blow.findall(news.inner_text())) == panel.locator(".rules-fighter").count()
    assert panel.locator(".rules-stage").evaluate(CRAMPED) == []


@on_each_screen
@pytest.mark.parametrize(("size", "called_off"), [(2, False), (6, True)])
def test_the_result_and_carry_on_come_into_view(reader, screen, size, called_off):
    panel = move(at_the_table(reader, "mystery-dungeon", size, screen))
    if called_off:
        panel.get_by_text("The game master's hand").click()
        panel.get_by_role("tab", name="End it").click()
        tap(settle(panel), "We win")
    while not is_over(panel):
        move(panel)
    assert settle(panel).locator(".rules-ending").evaluate(IN_VIEW)
    assert panel.get_by_role("button", name="Carry on").evaluate(IN_VIEW)
    if screen == LAPTOP:
        assert panel.locator(".rules-fighter").evaluate_all(OUT_OF_VIEW) == []
    assert faults(panel.page) == []


def test_each_place_has_a_backdrop_of_its_own(reader):
    field = at_the_table(reader, "poketopia", 1, LAPTOP, "snow").locator("[data-place=snow]")
    drawn = """async (field, places) => {
      const images = [];
      for (field.dataset.place of places) {
        const image = new Image();
        image.src = getComputedStyle(field).backgroundImage.slice(5, -2);
        images.push(await image.decode().then(() => image.src));
      }
      return images;
    }"""
    assert len(set(field.evaluate(drawn, list(PLACES)))) == len(PLACES)
