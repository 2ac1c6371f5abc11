"""Two evenings of Core Roll, with real dice."""

from playwright.sync_api import expect

from tests.browser.controls import answer, press, settle, tools

TABLE = "book/core-roll/table.html"


def roll(table, faces):
    table.get_by_text("Clocks, help and bonus dice", exact=True).click()
    table.get_by_label("Clock for the goal").select_option("Pidgey trusts us")
    settle(table).get_by_role("button", name="Roll the dice").click()
    settle(table).get_by_label("What did you roll?").fill(faces)
    press(table, "Read my dice")


def test_two_evenings(reader):
    table = reader.open(TABLE).locator(".rules-panel")
    press(table, "Quick start")
    table.get_by_label("We roll real dice").check()
    press(tools(settle(table)), "Clocks")
    table.get_by_label("What happens when it is full?").fill("Pidgey trusts us")
    press(table, "Start the clock")
    press(table, "Roll")
    table.get_by_label("Stat", exact=True).select_option("Talking")
    roll(settle(table), "2 5 1")
    expect(table.locator(".rules-clock")).to_have_text("Pidgey trusts us: 2 of 4")
    table.page.close()

    chapter = reader.open("book/core-roll/trainers.html")
    sheet = chapter.locator("[data-panel='core-roll.trainer-sheet']")
    sheet.get_by_label("From your party").select_option(label="Pip")
    settle(sheet).get_by_role("button", name="More: Dice").first.click()
    expect(sheet.locator(".rules-sheet dd").first).to_have_text("2 dice")
    pool = chapter.locator(".rules-panel").first
    pool.get_by_label("Who rolls").select_option(label="Pip")
    expect(settle(pool).get_by_label("Stat", exact=True)).to_have_value("2")
    assert answer(pool).startswith("This trainer rolls 3 dice")  # with the example's bonus die
    chapter.close()

    table = reader.open(TABLE).locator(".rules-panel")
    roll(tools(settle(table)), "6 3")
    press(table, "Catch")
    press(table, "It joins")
    table.page.reload()
    reader.arrived(table.page)
    expect(table.locator(".rules-clock")).to_have_text("Pidgey trusts us: 4 of 4 Full!")
    press(table, "Player Pip 1 in reserve")
    expect(table.locator(".rules-member").last).to_contain_text("Pidgey")
    expect(table.locator(".rules-journal")).to_contain_text("Pip catches Pidgey.")
