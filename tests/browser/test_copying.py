"""Copying the journal, and copying a hand-over out of a chat app's own browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_lib.store.codes import write_code
from tests.browser.access import faults
from tests.browser.controls import press
from tests.browser.harness import reading
from tests.browser.test_handing_over import CAVE, CLIPBOARD, PHONE, TABLE, unfold
from tests.browser.test_keeping import first
from tests.browser.test_pages import TOO_WIDE

ADVENTURE = write_code({"game": "mystery-dungeon", "kind": "adventure", "thing": CAVE})
HAND_OVER = f"{TABLE}#share={ADVENTURE}"
WEBVIEW = "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Chrome/131.0 Mobile"
NO_CLIPBOARD = "delete Navigator.prototype.clipboard; delete window.ClipboardItem"


def with_a_note(reader, note):
    panel = press(first(reader.open(TABLE)), "Quick start")
    panel.get_by_label("Write a note").fill(note)
    return press(panel, "Add the note")


def pasted(panel):
    box = panel.get_by_label("Write a note")
    box.press("ControlOrMeta+v")
    return box.input_value()


def test_the_journal_is_copied_where_a_copy_must_begin_in_the_click(reader):
    page = (panel := with_a_note(reader, "Cake!")).page
    page.evaluate(CLIPBOARD)
    press(panel, "Copy as text")
    assert page.wait_for_function("window.copied").json_value().endswith("- Note: Cake!")


@pytest.mark.parametrize("lacking", ["", "delete window.ClipboardItem", NO_CLIPBOARD])
def test_the_journal_reaches_the_real_clipboard(reader, lacking):
    panel = with_a_note(reader, note := f"Cake {len(lacking)}!")
    panel.page.evaluate(f"() => {{ {lacking} }}")
    expect(press(panel, "Copy as text")).to_contain_text("Copied.")
    assert pasted(panel).endswith(f"- Note: {note}")


def test_a_long_journal_that_cannot_be_copied_is_downloaded(reader):
    panel = with_a_note(reader, note := "Cake!" * 400)
    panel.page.evaluate(f"() => {{ {NO_CLIPBOARD}; document.execCommand = () => false }}")
    with panel.page.expect_download() as download:
        press(panel, "Copy as text")
    assert Path(download.value.path()).read_text("utf-8").endswith(note)
    expect(panel).to_contain_text("among your downloads")


def copied_link(page):
    page.evaluate(CLIPBOARD)
    page.get_by_role("button", name="Copy the link").click()
    return page.evaluate("window.copied")


def test_a_hand_over_with_no_campaign_offers_its_link_even_after_it_is_added(browser, site, reader):
    with reading(browser, site, viewport=PHONE) as chat:
        note = (page := chat.open(HAND_OVER)).locator(".chat-browser")
        expect(note).to_contain_text("Did a chat app open this?")
        expect(note).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("button", name="Add it")).to_be_in_viewport()
        assert (page.evaluate(TOO_WIDE), faults(page)) == (False, [])
        press(first(page), "Add it")
        page.reload()
        assert "#" not in chat.arrived(page).url
        link = copied_link(page)
        assert link == site + HAND_OVER
        page.get_by_role("button", name="Stay here").click()
        page.reload()
        expect(chat.arrived(page).locator(".chat-browser")).to_have_count(0)
        assert chat.problems() == []
    usual = first(reader.open(TABLE))
    unfold(usual, "Bring something in").get_by_label("Paste a link").fill(link)
    expect(usual).to_contain_text("Start a campaign with the adventure “The Cave”?")


@pytest.mark.parametrize(("agent", "offers"), [(WEBVIEW, 1), (None, 0)])
def test_with_a_campaign_only_a_known_app_offers_it(browser, site, agent, offers):
    with reading(browser, site, user_agent=agent) as reader:
        press(first(page := reader.open(TABLE)), "Quick start")
        expect(page.locator(".chat-browser")).to_have_count(0)
        expect(first(page := reader.open(HAND_OVER))).to_contain_text("to your campaign?")
        expect(page.locator(".chat-browser")).to_have_count(offers)
