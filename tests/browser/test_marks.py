"""A mark beside words of ours opens its ruling in place, and its switch is the table's own."""

from playwright.sync_api import expect

from rules_lib.poketopia.rulings import TIES
from tests.browser.access import faults
from tests.browser.controls import press
from tests.browser.harness import reading
from tests.browser.storage import FILL, STORED

ATTACKS = "book/poketopia/attacks.html"
KEY = "v1/rulings/poketopia/ties"


def mark_and_card(page):
    mark = page.locator("p", has_text="You hit if your total is higher.").get_by_role(
        "button", name="house rule"
    )
    return mark, page.get_by_role("dialog", name=TIES.question)


def test_a_switch_reaches_this_page_and_other_tabs_and_follows_them_back(reader):
    other, page = reader.open("book/poketopia/captures.html"), reader.open(ATTACKS)
    answers = [each.locator(".rules-answer") for each in (page, other)]
    by_the_book = [each.inner_text() for each in answers]
    mark, card = mark_and_card(page)
    mark.click()
    card.get_by_label("The attacker").check()
    for answer, before in zip(answers, by_the_book, strict=True):
        expect(answer).not_to_have_text(before)
    assert page.evaluate(STORED).get(KEY) == "attacker"
    expect(other.locator(".rules-mark[data-table='The attacker']")).to_be_visible()
    assert faults(page) == []

    reader.arrived(page.reload() and page)
    expect(mark).to_have_attribute("data-table", "The attacker")
    panel = page.locator(".rules-panel")
    panel.locator("summary", has_text="Rulings").click()
    press(panel, "Go back to the book's rulings")
    expect(page.locator(".rules-mark[data-table]")).to_have_count(0)
    mark.click()
    expect(card.get_by_label("The defender")).to_be_checked()


def test_by_keyboard_and_the_books_reading_stores_nothing(reader):
    page = reader.open(ATTACKS)
    mark, card = mark_and_card(page)
    mark.press("Enter")
    expect(card).to_contain_text(TIES.reason)
    for key, stored in (("Tab", None), ("ArrowDown", "attacker"), ("ArrowUp", None)):
        page.keyboard.press(key)
        expect(page.locator(".rules-mark[data-table]")).to_have_count(1 if stored else 0)
        assert page.evaluate(STORED).get(KEY) == stored
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(mark).to_be_focused()


def test_a_switch_that_cannot_be_stored_says_so_and_goes_back(reader):
    page = reader.open(ATTACKS)
    page.evaluate(FILL, True)
    mark, card = mark_and_card(page)
    mark.click()
    card.get_by_label("The attacker").click()
    expect(card.get_by_role("status")).to_contain_text("Nothing was changed.")
    expect(card.get_by_label("The defender")).to_be_checked()


def test_it_opens_by_touch_on_a_phone_with_no_javascript(browser, site):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
    with reading(browser, site, java_script_enabled=False, **phone) as reader:
        page = reader.open(ATTACKS, "failed")
        mark, card = mark_and_card(page)
        mark.tap()
        expect(card).to_be_in_viewport(ratio=1)
        expect(card).to_contain_text(TIES.answer)
        expect(card.get_by_label("The attacker")).to_be_disabled()
        card.get_by_role("link").tap()
        expect(page.get_by_role("heading", name="Switches for attacks")).to_be_in_viewport()


def test_on_paper_our_words_are_told_apart_without_colour(reader):
    page = reader.open(ATTACKS)
    mark, card = mark_and_card(page)
    mark.click()
    page.emulate_media(media="print")
    expect(mark).to_be_visible()
    expect(card).to_be_hidden()
    expect(page.locator(".rules-ours", has_text="A tie misses.")).to_have_css(
        "font-style", "italic"
    )
