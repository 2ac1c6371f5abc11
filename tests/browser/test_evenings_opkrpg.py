"""Two evenings of OPKRPG, across pages."""

import re

from playwright.sync_api import expect

from tests.browser.controls import button, press, settle, tools

TABLE = "book/opkrpg/table.html"


def first(page):
    return page.locator(".rules-panel").first


def tap(within, start):
    """The first button on show whose words begin so."""
    button(within, re.compile(f"^{re.escape(start)}")).first.click()
    return settle(first(within.page))


def member(panel, name):
    return panel.locator("button.rules-member").filter(has_text=re.compile(f"^{name}"))


def test_two_evenings_of_opkrpg(reader):
    panel = press(first(reader.open(TABLE)), "Quick start")
    press(press(tools(panel), "Duel"), "Face them")
    panel.get_by_text("The game master's hand").click()
    panel.get_by_label("How much damage", exact=True).fill("40")
    press(press(panel, "Paralysed"), "Hurt")
    panel.get_by_label("Who", exact=True).select_option("Vex")
    panel.get_by_label("How much damage", exact=True).fill("160")
    expect(press(panel, "Hurt").locator(".rules-summary")).to_contain_text(
        "Juniper has 40 damage in total and is paralysed."
    )
    press(press(press(panel, "Carry on"), "Levels"), "Level up").page.close()

    sheet = first(reader.open("book/opkrpg/sheets.html"))
    sheet.get_by_label("From your party").select_option(label="Aipom")
    expect(settle(sheet).locator(".rules-sheet")).to_contain_text("Level13")
    sheet.get_by_label("Name", exact=True).fill("Pip")
    expect(sheet.locator(".rules-whose")).to_contain_text("This is Pip")
    settle(sheet).page.close()

    page = reader.open(TABLE)
    panel = first(page)
    expect(member(panel, "Pip")).to_contain_text("Level 13")
    tap(tools(panel), "Pile in").locator(".rules-arena").wait_for()  # the foes take a moment
    page.reload()
    panel = first(reader.arrived(page))
    expect(panel.locator(".rules-arena")).to_contain_text("40 damage")
    expect(panel.locator(".rules-arena")).to_contain_text("paralysed")
    panel.get_by_text("The game master's hand").click()
    press(press(press(panel, "End it"), "Talked down"), "Carry on")
    tap(panel, "Rest")
    expect(member(panel, "Juniper")).not_to_contain_text("40 damage")
    expect(member(tap(panel, "Undo"), "Juniper")).to_contain_text("40 damage")
