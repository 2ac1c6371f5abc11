"""The table in a real browser: evenings of play, other tabs, and small screens."""

import re

import pytest
from playwright.sync_api import expect

from rules_lib.games import GAMES
from tests.browser.access import faults
from tests.browser.controls import answer, button, press, settle, tools
from tests.browser.test_keeping import MARKUP, first
from tests.browser.test_pages import TOO_WIDE

TABLE = "book/poketopia/table.html"


def tap(panel, start):
    """The first button on show whose words begin so."""
    button(panel, re.compile(f"^{re.escape(start)}")).first.click()
    return settle(panel)


def pane(panel, name):
    return panel.get_by_role("group", name=name, exact=True)


def started(reader):
    return press(first(reader.open(TABLE)), "Quick start")


def test_two_evenings_of_poketopia(reader):
    panel = tools(started(reader))
    for species in ("Pidgey", "Pidgeotto", "Noctowl"):
        pane(tap(panel, "+ Add a Pokémon"), "Scene").get_by_role("searchbox").last.fill(species)
        settle(panel).page.keyboard.press("Enter")
    tap(settle(panel), "Meet them")
    panel.get_by_text("The game master's hand").click()
    for name, amount in (("Budew", "1"), ("Noctowl", "9"), ("Pidgeotto", "9"), ("Pidgey", "9")):
        panel.get_by_label("Who", exact=True).select_option(name)
        panel.get_by_label("How much HP", exact=True).fill(amount)
        press(panel, "Hurt")
    tap(tap(panel, "Start the battle"), "Poké Ball")
    tap(press(panel, "Nia"), "Walk away")
    expect(panel.locator(".rules-summary")).to_contain_text("catches Pidgey.")
    press(press(panel, "Carry on"), "XP")
    panel.get_by_label("Experience each", exact=True).fill("12")
    pane(panel, "Scene").get_by_role("checkbox", name="Pidgey").check()  # it is in reserve
    tap(panel, "Give it").get_by_label("Write a note").fill(MARKUP)
    press(panel, "Add the note").page.close()

    growing = reader.open("book/poketopia/experience.html").locator(".rules-panel").first
    growing.get_by_label("From your party").select_option(label="Pidgey")
    assert answer(tap(growing, "Pidgeotto")) == "Pidgeotto has 2 experience to spend."
    page = reader.open("book/index.html")
    page.get_by_role("link", name="Continue “Our party”").click()
    page.wait_for_url(f"**/{TABLE}")
    panel = first(reader.arrived(page))
    party = pane(panel, "Party")
    expect(party).to_contain_text("Poké Ball × 4")
    press(panel, "Player Nia 1 in reserve")
    expect(party.get_by_role("button", name="Budew")).to_contain_text("1 of 2 HP")
    expect(party.get_by_role("button", name="Pidgeotto").first).to_contain_text("2 XP")
    tap(panel, "Rest")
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
    one, other = tools(started(reader)), tools(first(reader.open(TABLE)))
    for panel in (one, other, one):
        tap(press(panel, "XP"), "Give it")
    for panel in (one, other):
        expect(pane(panel, "Party").locator(".rules-member", has_text="Bram")).to_contain_text(
            "6 XP"
        )


@pytest.mark.parametrize("game", GAMES)
def test_every_pane_fits_a_phone_and_all_three_fit_a_laptop(reader, game):
    page = reader.open(f"book/{game}/table.html")
    page.set_viewport_size({"width": 1366, "height": 768})
    panel = press(first(page), "Quick start")
    panel.locator("button.rules-member").first.click()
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


def test_the_arrow_keys_move_along_the_tabs(reader):
    page = reader.open(TABLE)
    page.set_viewport_size({"width": 360, "height": 740})
    panel = tap(page.locator(".rules-panel"), "Quick start")
    tabs = panel.get_by_role("tablist", name="The table")
    tabs.get_by_role("tab", selected=True).focus()
    for key, name in (("ArrowRight", "Journal"), ("ArrowRight", "Party"), ("End", "Journal")):
        page.keyboard.press(key)
        expect(tabs.get_by_role("tab", name=name)).to_be_focused()
    page.keyboard.press("Enter")
    expect(tabs.get_by_role("tab", selected=True)).to_have_text("Journal")


@pytest.mark.parametrize("game", GAMES)
def test_the_big_choices_and_the_town_fit_a_phone(reader, game):
    page = reader.open(f"book/{game}/table.html")
    page.set_viewport_size({"width": 360, "height": 740})
    panel = tap(first(page), "Quick start")
    for way in ("town|City", "Back"):
        assert (faults(page), page.evaluate(TOO_WIDE)) == ([], False)
        button(pane(panel, "Scene"), re.compile(way)).first.click()
        settle(panel)
    expect(tap(panel, "Start the story").locator(".rules-aloud").first).to_be_visible()
