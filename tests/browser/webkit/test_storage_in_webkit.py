"""Storage that is full, cleared, old, or written by two tabs at once, in WebKit."""

import pytest

from tests.browser.harness import hosting
from tests.browser.storage import DELETE, FILL, STORED, TO_OLD_STORAGE
from tests.browser.test_storage import AT_ONCE, BLANK, V2, stored_notes
from tests.browser.test_table import TABLE
from tests.browser.webkit.reading import Reader

pytestmark = pytest.mark.xdist_group("webkit")
TYPE = """(text) => {
  const box = document.querySelector("[data-name=note]");
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}"""
ADD = f"""(time) => {{
  const buttons = [...document.querySelectorAll("button")];
  ({AT_ONCE})(buttons.find((each) => each.textContent === "Add the note"), time);
}}"""


def note(reader, text):
    reader.call(TYPE, text), reader.call(ADD, 0)
    reader.until(lambda: text in reader.written(".rules-journal"))


def notes(reader):
    return stored_notes(reader.call(STORED))


@pytest.fixture
def tabs(reader):
    """Two at one table. Each is a function that turns to it."""
    reader.open(TABLE).press("Quick start").find(".rules-member")
    browser = reader.browser
    browser.switch_to.new_window("window")
    reader.open(TABLE)
    one, other = (
        lambda handle=each: browser.switch_to.window(handle) or reader
        for each in browser.window_handles
    )
    yield one, other
    other().browser.close()
    one()


def test_play_held_in_a_full_store_joins_what_another_tab_played(tabs):
    one, other = tabs
    one().call(FILL, True)
    note(one(), "Held")
    assert "is not saved" in one().written(".rules-safety")
    note(other(), "Meanwhile")
    one().call(FILL, False)
    note(reader := one(), "Later")
    reader.until(lambda: "Everything is saved again" in reader.written("#notice"))
    assert notes(reader) == ["Meanwhile", "Held", "Later"]


def test_notes_in_the_same_instant_are_all_kept(tabs):
    written = []
    for turn in range(5):
        time = tabs[0]().run("return Date.now() + 1000")
        for name, tab in zip("AB", tabs, strict=True):
            written.append(f"{name}{turn}")
            tab().call(TYPE, written[-1]), tab().call(ADD, time)
        reader = tabs[0]()
        reader.until(lambda reader=reader: sorted(notes(reader)) == sorted(written))
    assert len(notes(reader)) == 10


def test_deleting_for_good_works_when_storage_is_full(reader):
    reader.open(TABLE).press("Quick start", "Campaigns", "Start another")
    reader.press("Quick start").until(lambda: "party 2" in reader.written(".rules-title"))
    reader.call(FILL, True)
    note(reader, "Unsaved")
    for label in ("Delete it", "Delete for good…", "Yes: this cannot be undone"):
        reader.click(lambda label=label: reader.button(label, within="Our party"))
    reader.until(lambda: sum("/campaigns/" in key for key in reader.call(STORED)) == 1)
    reader.call(FILL, False)
    note(reader, "Saved")
    assert notes(reader) == ["Unsaved", "Saved"]


def test_a_cleared_store_gets_the_campaign_again(webkit):
    """On a site of its own, as a script cannot delete what a frozen earlier page has open."""
    with hosting() as site:
        reader = Reader(webkit.browser, site.url)
        reader.open(TABLE).press("Quick start").find(".rules-member")
        note(reader, "Before")
        reader.call(DELETE)
        assert "has been cleared" in reader.written(".rules-safety")
        note(reader, "After")
        assert notes(reader) == ["Before", "After"]
        assert reader.run("return window.problems") == []


def test_version_2_moves_to_the_database(reader):
    reader.open(BLANK).call(TO_OLD_STORAGE, V2)
    assert reader.open(TABLE).find(".rules-member")
    reader.until(lambda: not reader.run("return Object.keys(localStorage).join().includes('v2/')"))
    assert sum("/campaigns/" in key for key in reader.call(STORED)) == 5
