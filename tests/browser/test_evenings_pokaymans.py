"""Two evenings of Po kay mans, with real cards so that luck plays no part."""

from playwright.sync_api import expect

from tests.browser.controls import button, settle, tools

TABLE = "book/pokaymans/table.html"


def opened(reader, address):
    return reader.open(address).locator(".rules-panel").first


def tap(panel, *names):
    for name in names:
        button(panel, name, exact=False).first.click()
        settle(panel)


def draw(panel, cards):
    panel.get_by_label("Which card is it?").fill(cards)
    tap(panel, "Use this card")


def test_a_catch_rests_grows_in_a_chapter_and_sets_out_next_time(reader):
    table = opened(reader, TABLE)
    tap(table, "Quick start")
    table.locator("[data-name=real-dice]").dispatch_event("click")
    tools(settle(table)).get_by_text("Rival trainers, and who goes").click()
    table.get_by_label("Ivo", exact=True).uncheck()
    tap(settle(table), "+ Add a wild Pokémon", "Meet them")
    table.get_by_text("The game master's hand").click()
    table.get_by_label("Who", exact=True).select_option("Pidgey")
    table.get_by_label("How much HP", exact=True).fill("79")
    tap(settle(table), "Hurt", "Deal the cards")
    draw(table, "10c 2c 3c 4c"), draw(table, "Qc Qh Qd Qs")
    table.locator(".rules-hand button").first.click()
    settle(table).locator("[data-option^=throw]").click()
    expect(settle(table).locator(".rules-summary")).to_contain_text("Juno catches Pidgey.")
    tap(table, "Carry on", "Back", "Rest in the City")
    table.page.close()

    growth = opened(reader, "book/pokaymans/growing.html")
    growth.get_by_label("From your party").select_option(label="Pidgey")
    tap(settle(growth), "Win a badge", "Win a badge", "Win a badge", "Evolve: Pidgeotto")
    growth.page.close()

    table = opened(reader, TABLE)
    expect(table.locator(".rules-team-card", has_text="Pidgeotto")).to_contain_text("Juno")
    expect(table).to_contain_text("Pidgey evolves into Pidgeotto.")
    tap(table, "Go on a trip")
    table.page.reload()
    reader.arrived(table.page)
    expect(table.locator(".rules-arena")).to_contain_text("Pidgeotto")
