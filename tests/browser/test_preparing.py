"""An evening is prepared on one page, and played on another."""

from playwright.sync_api import expect

from rules_lib.games import GAMES
from tests.browser.access import faults
from tests.browser.controls import settle
from tests.browser.test_evenings_mystery_dungeon import TABLE, opened, put, tap
from tests.browser.test_pages import TOO_WIDE
from tests.prepare.small import small_story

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


def printed(page, button):
    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name=button).click()
    page.emulate_media(media="print")
    return page.inner_text("body")


def test_a_story_file_is_opened_saved_and_printed_whole_with_nothing_else(reader):
    prepare, story = opened(reader, PREPARE), small_story(GAMES["mystery-dungeon"])
    tap(prepare, "Start with a ready-made party", "Adventures")
    prepare.get_by_text("Open a story file").click()
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": story.encode("utf-16")}
    prepare.get_by_label("Or choose a story file").set_input_files(file)
    prepare.get_by_text("As a story file").click()
    with prepare.page.expect_download() as saving:
        prepare.get_by_role("button", name="Save the story").click()
    assert saving.value.path().read_text("utf-8") == story
    prepare.get_by_role("button", name="Read or print it all").click()
    paper = printed(prepare.page, "Print the adventure")
    for words in ("11. The Bell Comes Home", "Poison Powder", "Tokens to cut out", "Zubat 3"):
        assert words in paper
    assert "All the scenes" not in paper


def test_a_chapter_is_hidden_until_it_is_asked_for_and_prints_whole(reader):
    page = reader.open("book/mystery-dungeon/glowcap-hollow.html")
    page.set_viewport_size({"width": 360, "height": 740})
    scenes = GAMES["mystery-dungeon"].stories.chapter(1).scenes
    assert scenes[-1].title not in page.inner_text("body")
    page.get_by_text("The whole chapter").click()
    assert (faults(page), page.evaluate(TOO_WIDE)) == ([], False)
    paper = printed(page, "Print the chapter")
    assert [each.title for each in scenes if each.title not in paper] == []
    assert "Play with" not in paper
