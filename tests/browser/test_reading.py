"""What a reader does with the book."""

from playwright.sync_api import expect

from tests.browser.controls import answer, press, settle
from tests.browser.storage import FILL, STORED

CAPTURES = "book/poketopia/captures.html"


def first_panel(page):
    return page.locator(".rules-panel").first


def test_a_bad_number_gets_a_sentence_and_the_answer_stays(reader):
    panel = first_panel(reader.open("book/core-roll/roll.html"))
    before, box = answer(panel), panel.get_by_role("spinbutton")
    box.fill("1000000")
    expect(panel.locator("[data-key=pool] .rules-error")).to_have_text(
        "Dice in your pool must be a whole number from 0 to 100, not 1000000."
    )
    assert (answer(panel), box.input_value()) == (before, "1000000")
    box.fill("1")
    assert "With 1 die" in answer(panel)
    expect(panel.locator("[data-key=pool] .rules-error")).to_be_empty()


def test_real_dice_by_keyboard_and_typed_markup_stays_text(reader):
    page = reader.open(CAPTURES)
    panel = first_panel(page)
    panel.get_by_role("button", name="Use my dice").press("Enter")
    expect(panel.get_by_label("What did you roll?")).to_be_focused()
    page.keyboard.type('"><img/src=x>\n')
    expect(panel.locator(".rules-own .rules-error")).to_contain_text("<img/src=x>")
    assert panel.locator("img").count() == 0
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("6, 3 4 3\n")
    expect(panel.locator(".rules-outcome")).to_contain_text("Caught!")


def test_roll_100_lays_the_rolls_over_the_bars(reader):
    panel = press(first_panel(reader.open(CAPTURES)), "Roll 100")
    expect(panel.locator(".barlayer .point")).to_have_count(6)
    expect(panel.locator(".scatterlayer .point")).to_have_count(6)


def test_a_ruling_reaches_other_tabs_and_outlasts_a_reload(reader):
    page, other = reader.open(CAPTURES), reader.open("book/index.html")
    panel, before = first_panel(page), answer(first_panel(page))
    panel.get_by_text("Rulings", exact=True).click()
    panel.get_by_label("The attacker").check()
    after = answer(panel)
    assert after != before
    expect(panel.locator(".rules-before")).to_contain_text(f"By the book: {before}")
    expect(other.locator(".rules-before")).to_be_visible()
    assert page.evaluate(STORED) == {"v1/rulings/poketopia/ties": "attacker"}
    page.reload()
    assert answer(first_panel(reader.arrived(page))) == after


def test_full_storage_is_said_at_once(reader):
    page = reader.open("book/poketopia/rulings.html")
    page.evaluate(FILL, True)
    settle(first_panel(page)).get_by_label("The attacker").check()
    expect(page.locator("#notice")).to_contain_text("storage is full or blocked")


def test_ipywidgets_own_controls_are_live_too(reader):
    page = reader.open("book/reference/notebook.html")
    page.locator(".noUi-handle").press("ArrowRight")
    expect(page.get_by_text("Critical: 7%")).to_be_visible()


def test_the_menu_on_a_phone_and_the_dark_switch(reader):
    page = reader.open("book/reference/credits.html")
    page.set_viewport_size({"width": 360, "height": 740})
    paper = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(paper)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.get_by_role("button", name="Contents").click()
    page.locator("#contents summary", has_text="Core Roll").click()
    page.locator("#contents .game-core-roll summary", has_text="Rules").click()
    page.locator("#contents").get_by_role("link", name="The roll").click()
    page.wait_for_url("**/roll.html")
    assert page.evaluate(paper) != light
    assert page.evaluate("({ ...localStorage })") == {"tall-grass/v1/theme": "dark"}


def test_a_sheet_prints_by_itself(reader):
    page = reader.open("book/mystery-dungeon/explorers.html")
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    page.get_by_role("button", name="Print this sheet").click()
    page.emulate_media(media="print")
    assert page.evaluate("window.printed")
    assert page.inner_text("body").startswith("Puddle")
    assert page.pdf().count(b"/Type /Page\n") == 1
