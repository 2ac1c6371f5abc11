"""Two evenings of Mystery Dungeon, at the table and in town."""

from playwright.sync_api import expect

from tests.browser.controls import button, settle

TABLE, TOWN = "book/mystery-dungeon/table.html", "book/mystery-dungeon/town.html"


def opened(reader, address):
    return reader.open(address).locator(".rules-panel").first


def tap(panel, *labels, within=None):
    for label in labels:
        place = panel.locator(f'[data-key="{within}"]') if within else panel
        button(place, label, exact=False).first.click()
        settle(panel)


def put(panel, name, value):
    panel.locator(f'input[data-name="{name}"]').fill(value)
    settle(panel)


def test_two_evenings(reader):
    table = opened(reader, TABLE)
    tap(table, "Quick start", "DM's tools", "Travel", "Set out", "Fight", "Meet them")
    table.get_by_text("The game master's hand").click()
    put(table, "hand.amount", "7")
    tap(table, "Hurt", "End it", "Talked down", within="hand")
    expect(table.locator(".rules-summary")).to_contain_text("Puddle is now on")
    tap(table, "Carry on", "Rewards")
    put(table, "scene.xp", "200")
    put(table, "scene.money", "1500")
    tap(table, "Give it", "Travel", "Go back to town", within="Scene")
    table.page.close()

    town = opened(reader, TOWN)
    town.get_by_label("From your party").select_option(label="Cinder")
    tap(settle(town), "Fire Stone")
    town.page.close()

    table = opened(reader, TABLE)
    table.locator("button.rules-member", has_text="Vulpix").click()
    tap(settle(table), "Boosts", "Fire Stone", "The party", within="Party")
    table.locator("button.rules-member", has_text="Mudkip").click()
    tap(settle(table), "Level", "Level up", within="Party")
    table.page.reload()
    reader.arrived(table.page)
    party = table.locator('[data-key="Party"]')
    for words in ("Level 9 Mudkip · 100", "Level 8 Ninetales · 200", "2,000 money"):
        expect(party).to_contain_text(words)
    expect(table.locator('[data-key="Journal"]')).to_contain_text("buys a Fire Stone for 2000")
