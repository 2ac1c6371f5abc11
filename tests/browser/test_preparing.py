"""An evening is prepared on one page, and played on another."""

from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import settle
from tests.browser.test_evenings_mystery_dungeon import TABLE, opened, put, tap
from tests.browser.test_pages import TOO_WIDE

PREPARE = "book/mystery-dungeon/prepare.html"


def test_a_fight_is_found_and_a_dungeon_rolled_and_both_wait_at_the_table(reader):
    prepare = opened(reader, PREPARE)
    prepare.page.set_viewport_size({"width": 360, "height": 740})
    tap(prepare, "Start with a ready-made party")
    prepare.get_by_label("From").select_option("cave")
    tap(prepare, "Find a fight", "Keep it")
    assert faults(prepare.page) == []
    tap(prepare, "Adventures")
    put(prepare, "invent.seed", "12")
    tap(prepare, "Roll a dungeon")
    expect(prepare.locator(".rules-verdict")).to_contain_text("party reaches “Home Again”")
    prepare.locator(".rules-chart .main-svg .point").first.wait_for(state="attached")
    assert (faults(prepare.page), prepare.page.evaluate(TOO_WIDE)) == ([], False)
    tap(prepare, "1. A Job")
    prepare.get_by_role("textbox", name="Read aloud", exact=True).press_sequentially("Hark! ")
    for fold in settle(prepare).locator(".rules-record .rules-folds > details > summary").all():
        fold.click()
    assert (faults(prepare.page), prepare.page.evaluate(TOO_WIDE)) == ([], False)
    tap(prepare, "All the scenes", "Put it on the table")
    prepare.page.close()

    table = opened(reader, TABLE)
    expect(table.locator(".rules-aloud")).to_contain_text("Hark! ")
    tap(table, "On to", within="walk")
    title = table.locator(".rules-telling .rules-question").inner_text()
    table.page.reload()
    reader.arrived(table.page)
    expect(table.locator(".rules-telling .rules-question")).to_have_text(title)
    assert faults(table.page) == []
    tap(table, "Do something else", "'s tools", "Prepared")
    table.locator("[data-key=Encounters]").get_by_role("button").click()
    expect(table.locator(".rules-stage")).to_be_visible()


def test_printing_an_adventure_prints_it_whole_and_nothing_else(reader):
    page = reader.open("book/mystery-dungeon/glowcap-hollow.html")
    page.get_by_text("The whole adventure").click()
    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name="Print the adventure").click()
    page.emulate_media(media="print")
    printed = page.inner_text("body")
    for words in ("11. The Bell Comes Home", "Poison Powder", "Tokens to cut out", "Zubat 3"):
        assert words in printed
    assert "Play with" not in printed
