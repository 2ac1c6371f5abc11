"""Storage that is full, cleared, old, or written by two tabs at once."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace
from rules_lib.store.storage import Storage
from tests.browser.controls import press, settle
from tests.browser.storage import (
    FILL,
    REPLACE,
    STORED,
    TO_OLD_STORAGE,
    clear_site_data,
    set_quota,
)
from tests.browser.test_keeping import first
from tests.browser.test_recovery import alone, restarted
from tests.browser.test_table import TABLE, pane, started, tap

STORE, BLANK = Path(__file__).parents[1] / "store", "book/reference/credits.html"
V1, V2 = (json.loads((STORE / each / "browser.json").read_bytes()) for each in ("v1", "v2"))
# Both tabs press at one tick of the clock.
AT_ONCE = """(button, time) => new Promise((pressed) => setTimeout(() => {
  button.click();
  pressed();
}, Math.max(0, time - Date.now())))"""


def note(panel, text):
    panel.get_by_label("Write a note").fill(text)
    return press(panel, "Add the note")


def stored_notes(entries):
    journal = Workspace(Storage(entries)).campaigns(GAMES["poketopia"]).current.party.journal
    return [line.text for line in journal if line.kind == "note"]


def notes_in(page):
    return stored_notes(page.evaluate(STORED))


def test_play_held_in_a_full_store_joins_what_another_tab_played(reader):
    page = (one := started(reader)).page
    page.evaluate(FILL, True)
    expect(note(one, "A").locator(".rules-safety")).to_contain_text("is not saved")
    with page.expect_download() as download:
        page.locator("#notice").get_by_role("button", name="Keep a copy").click()
    assert '{"note":"A"}' in Path(download.value.path()).read_text("utf-8")
    note(first(reader.open(TABLE)), "B")
    expect(pane(one, "Journal").locator(".rules-note-line")).to_have_text(["A", "B"])
    page.evaluate(FILL, False)
    one.get_by_text("Rulings", exact=True).click()
    one.get_by_label("The attacker").check()
    expect(page.locator("#notice")).to_contain_text("Everything is saved again")
    expect(one.locator(".rules-safety")).to_have_count(0)
    assert notes_in(page) == ["B", "A"]


def test_in_a_store_that_is_really_full_leaving_asks_and_deleting_makes_room(browser, site):
    campaigns = (workspace := Workspace(Storage())).campaigns(GAMES["poketopia"])
    campaigns.start("Old")
    for number in range(500):
        campaigns.change_party(lambda p, n=number: p.noted(Random(n).randbytes(1000).hex()))
    campaigns.start("New", ["Eevee"])
    with alone(browser, site) as reader:
        set_quota(page := reader.open(BLANK), 3_000_000)
        page.evaluate(REPLACE, workspace.storage.under(""))
        page.goto(site + TABLE)
        panel = first(reader.arrived(page))
        set_quota(page, 400_000)
        for _ in range(40):  # Chromium goes on with the room that it last knew of
            if note(panel, Random().randbytes(1000).hex()).locator(".rules-safety").count():
                break
        expect(note(panel, "Unsaved").locator(".rules-safety")).to_contain_text("is not saved")
        with page.expect_event("dialog") as asked:
            page.close(run_before_unload=True)
        asked.value.dismiss()
        page.locator("#notice").get_by_role("button", name="Close").click()
        panel.get_by_text("Campaigns", exact=True).click()
        for label in ("Delete it", "Delete for good…", "Yes: this cannot be undone"):
            panel.get_by_role("group", name="Old").get_by_role("button", name=label).click()
            settle(panel)
        expect(page.locator("#notice")).to_contain_text("Everything is saved again")
        assert notes_in(page)[-1] == "Unsaved"


def test_unsaved_play_outlasts_its_python(browser, site):
    with alone(browser, site) as reader:
        page = (panel := started(reader)).page
        page.evaluate(FILL, True)
        restarted(reader, note(panel, "Held").page)
        expect(settle(panel).locator(".rules-safety")).to_contain_text("is not saved")
        page.evaluate(FILL, False)
        assert notes_in(note(panel, "Saved").page) == ["Held", "Saved"]


def test_a_change_is_not_shown_until_it_is_committed(reader):
    panel = started(reader)
    panel.get_by_label("Write a note").fill("Waiting")
    settle(panel).page.evaluate("""() => new Promise((busy) => {
      const request = indexedDB.open("tall-grass");
      request.onsuccess = () => {
        const store = request.result.transaction("entries", "readwrite").objectStore("entries");
        const go = () => window.released || (store.count().onsuccess = go);
        go(), request.result.close(), busy();
      };
    })""")
    panel.get_by_role("button", name="Add the note").click()
    expect(panel.locator(".rules-flag")).to_contain_text("Old answer")
    expect(panel.locator(".rules-note-line")).to_have_count(0)
    panel.page.evaluate("window.released = true")
    expect(panel.locator(".rules-note-line")).to_have_text("Waiting")


def test_a_cleared_store_gets_the_campaign_again(browser, site):
    with alone(browser, site) as reader:
        (panel := tap(started(reader), "Walk into")).locator(".rules-stage").wait_for()
        page = note(press(panel, "Journal"), "Before").page
        fighters = panel.locator(".rules-arena").inner_text()
        clear_site_data(page)
        expect(panel.locator(".rules-safety")).to_contain_text("has been cleared")
        assert page.evaluate(STORED) == {}
        expect(note(panel, "After").locator(".rules-safety")).to_have_count(0)
        page.reload()
        assert first(reader.arrived(page)).locator(".rules-arena").inner_text() == fighters
        assert notes_in(page) == ["Before", "After"]


@pytest.mark.parametrize("script", ["", "delete window.SharedWorker"], ids=["shared", "own"])
def test_notes_from_two_tabs_in_the_same_instant_are_all_kept(browser, site, script):
    with alone(browser, site) as reader:
        reader.context.add_init_script(script)
        panels, written = (started(reader), first(reader.open(TABLE))), []
        for turn in range(20):
            for name, panel in zip("AB", panels, strict=True):
                written.append(f"{name}{turn}")
                panel.get_by_label("Write a note").fill(written[-1])
            adds = [panel.get_by_role("button", name="Add the note") for panel in panels]
            time = panels[0].page.evaluate("Date.now() + 100")
            adds[0].evaluate(f"(button, time) => void ({AT_ONCE})(button, time)", time)
            adds[1].evaluate(AT_ONCE, time)
            for panel in panels:
                expect(panel.locator(".rules-note-line", has_text=f"A{turn}").first).to_be_visible()
                expect(panel.locator(".rules-note-line", has_text=f"B{turn}").first).to_be_visible()
        assert sorted(notes_in(panels[0].page)) == sorted(written)


@pytest.mark.parametrize("old", [V1, V2], ids=["version 1", "version 2"])
def test_old_storage_opens_whole_and_goes_only_once_the_new_is_committed(reader, old):
    page = reader.open(BLANK)
    page.evaluate(TO_OLD_STORAGE, old)
    page.add_init_script(f"({FILL})(true)")
    page.goto(reader.url + TABLE)
    party = (campaign := Workspace(Storage(old)).campaigns(GAMES["poketopia"]).current).party
    panel = first(reader.arrived(page))
    expect(panel.locator(".rules-team-card .rules-member, .rules-reserve > *")).to_have_count(
        len(party.members)
    )
    assert (page.evaluate("localStorage.length"), page.evaluate(STORED)) == (len(old), {})
    page.evaluate(FILL, False)
    if campaign.scene:  # which has the screen to itself
        panel.get_by_text("Journal", exact=True).first.click()
    note(panel, "Moved")
    page.wait_for_function("Object.keys(localStorage).every((key) => key.endsWith('/theme'))")
    now, then = Workspace(Storage(page.evaluate(STORED))), Workspace(Storage(old))
    for game in GAMES.values():
        campaigns = (each.campaigns(game).current for each in (now, then))
        assert len({each and each.party.members for each in campaigns}) == 1


@pytest.mark.parametrize("promised", [True, False])
def test_a_copy_is_offered_unless_the_browser_promises_to_remember(reader, promised):
    page = reader.open(BLANK)
    page.add_init_script(f"navigator.storage.persist = async () => {json.dumps(promised)}")
    page.goto(reader.url + TABLE)
    panel = note(press(first(reader.arrived(page)), "Quick start"), "Tonight")
    expect(panel.get_by_role("button", name="Keep a copy")).to_have_count(int(not promised))
    if not promised:
        with page.expect_download() as download:
            press(panel, "Keep a copy")
        assert "Tonight" in Path(download.value.path()).read_text("utf-8")
