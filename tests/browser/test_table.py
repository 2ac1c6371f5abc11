"""The table in a real browser: evenings of play, other tabs, and storage that is old or full."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_lib.games import GAMES
from tests.browser.access import faults
from tests.browser.controls import answer, press, settle
from tests.browser.test_keeping import MARKUP, fill_up, first
from tests.browser.test_pages import TOO_WIDE

TABLE = "book/poketopia/table.html"
BROWSER = json.loads((Path(__file__).parents[1] / "store/v1/browser.json").read_bytes())


def tap(panel, start):
    """The first button on show whose words begin so."""
    panel.get_by_role("button", name=re.compile(f"^{re.escape(start)}")).first.click()
    return settle(panel)


def pane(panel, name):
    return panel.get_by_role("group", name=name, exact=True)


def started(reader):
    return press(first(reader.open(TABLE)), "Start the campaign")


def test_two_evenings_of_poketopia(reader):
    panel = tap(started(reader), "Meet them")
    panel.get_by_text("The game master's hand").click()
    for name, amount in (("Budew", "1"), ("Noctowl", "9"), ("Pidgeotto", "9"), ("Pidgey", "9")):
        panel.get_by_label("Who", exact=True).select_option(name)
        panel.get_by_label("How much HP", exact=True).fill(amount)
        press(panel, "Hurt")
    tap(tap(tap(panel, "Start the battle"), "Poké Ball"), "Walk away")
    expect(panel.locator(".rules-summary")).to_contain_text("Pidgey joins the party.")
    press(press(panel, "Carry on"), "XP")
    panel.get_by_label("Experience each", exact=True).fill("12")
    tap(panel, "Give it").get_by_label("Write a note").fill(MARKUP)
    press(panel, "Add the note").page.close()

    growing = reader.open("book/poketopia/experience.html").locator(".rules-panel").first
    growing.get_by_label("From your party").select_option(label="Pidgey")
    assert answer(tap(growing, "Evolve: Pidgeotto")) == "Pidgeotto has 2 experience to spend."
    page = reader.open("book/index.html")
    page.get_by_role("link", name="Continue “Our party”").click()
    page.wait_for_url(f"**/{TABLE}")
    panel = first(reader.arrived(page))
    party = pane(panel, "Party")
    expect(party.get_by_role("button", name="Budew")).to_contain_text("1 of 2 HP")
    expect(party.get_by_role("button", name="Pidgeotto")).to_contain_text("2 XP")
    expect(party).to_contain_text("Poké Ball × 4")
    tap(press(panel, "Rest"), "Rest everyone")
    expect(party.get_by_role("button", name="Budew")).to_contain_text("2 of 2 HP")
    page.reload()
    tap(first(reader.arrived(page)), "Undo")
    expect(party.get_by_role("button", name="Budew")).to_contain_text("1 of 2 HP")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expect(press(panel, "Copy as text")).to_contain_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert f"- Note: {MARKUP}\n- Pidgey evolves into Pidgeotto" in copied
    assert page.locator("main img").count() == 0


def test_two_tabs_play_one_party(reader):
    one, other = started(reader), first(reader.open(TABLE))
    for panel in (one, other, one):
        tap(press(panel, "XP"), "Give it")
    for panel in (one, other):
        expect(pane(panel, "Party").get_by_role("button", name="Bram").first).to_contain_text(
            "6 XP"
        )


def test_a_write_over_a_campaign_that_has_changed_is_refused(reader):
    panel = press(started(reader), "XP")
    # A page hears nothing of its own writes, so this is a change that Python has yet to learn of.
    panel.page.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => key.includes("v2/campaigns/"));
      localStorage[key] = localStorage[key].replace("Our party", "Their party");
    }""")
    tap(panel, "Give it")
    expect(panel.page.locator("#notice")).to_contain_text("your last one was not made")
    expect(panel.locator(".rules-title")).to_contain_text("Their party")
    expect(pane(panel, "Journal")).not_to_contain_text("XP")


def test_full_storage_says_so_offers_the_file_and_catches_up(reader):
    panel = press(started(reader), "XP")
    fill_up(page := panel.page, spare=0)
    tap(panel, "Give it")
    expect(panel.locator(".rules-safety")).to_contain_text("is not saved")
    with page.expect_download() as download:
        page.locator("#notice").get_by_role("button", name="Download the file").click()
    assert "2 XP for Nia" in Path(download.value.path()).read_text("utf-8")
    page.evaluate(
        "for (const key in { ...localStorage }) if (/^filler/.test(key)) delete localStorage[key]"
    )
    page.locator("#notice").get_by_role("button", name="Close").click()
    tap(panel, "Give it")
    expect(panel.locator(".rules-safety")).to_have_count(0)
    page.reload()
    expect(pane(first(reader.arrived(page)), "Party")).to_contain_text("4 XP")


def test_what_version_1_left_in_a_browser_opens_and_persistence_is_asked_for(reader):
    page = reader.open("book/reference/credits.html")
    page.evaluate(
        "(old) => Object.entries(old).forEach(([k, v]) => (localStorage[`tall-grass/${k}`] = v))",
        BROWSER,
    )
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(reader.url + TABLE)
    old = [key for key in BROWSER if key.startswith("v1/characters/poketopia/")]
    expect(first(reader.arrived(page)).locator("button.rules-member")).to_have_count(len(old))
    assert page.wait_for_function("window.asked")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "v1/characters" in key]


@pytest.mark.parametrize("game", GAMES)
def test_every_pane_fits_a_phone_and_all_three_fit_a_laptop(reader, game):
    page = reader.open(f"book/{game}/table.html")
    page.set_viewport_size({"width": 1366, "height": 768})
    panel = press(first(page), "Start the campaign")
    panel.locator("button.rules-member").first.click()
    pane(settle(panel), "Scene").locator(".rules-primary").first.click()
    for name in ("Party", "Scene", "Journal"):
        box = pane(settle(panel), name).bounding_box()
        assert box["y"] + box["height"] + page.evaluate("scrollY") <= 768
    assert faults(page) == []
    page.set_viewport_size({"width": 360, "height": 740})
    for name in ("Party", "Scene", "Journal"):
        expect(press(panel, name).locator(".rules-pane:visible")).to_have_attribute(
            "aria-label", name
        )
        assert not page.evaluate(TOO_WIDE)
