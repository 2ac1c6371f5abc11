"""Storage that fills, is cleared, or is written by two tabs at once."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from unittest.mock import Mock

import pytest

from rules_lib.games import GAMES
from rules_lib.play.workspace import use_workspace
from rules_lib.store import campaigns as stored
from rules_lib.widgets import poketopia
from rules_lib.widgets.saves import SavesPanel, downloads, export, restore
from tests.backstage import campaigns_of, workspace_of
from tests.driver import choose, fill, finished, html, listen, press, said, shows, text, within
from tests.storages import Browser, Notebooks
from tests.table.test_nothing_is_lost import import_file, kept_copy
from tests.tables import campaign, do, play_on, start_a_fight, started

GAME = GAMES["poketopia"]
FOR_GOOD = ("Delete it", "Delete for good…", "Yes: this cannot be undone")


@pytest.fixture(params=[Notebooks, Browser])
def device(request, tmp_path):
    return request.param(tmp_path)


def at(device, kind=poketopia.TablePanel, **options):
    """A panel in a new tab, whose page commits each change."""
    use_workspace(tab := device.tab(**options))
    panel = kind()
    panel.on_msg(lambda *_: device.settle(tab))
    return panel


def playing(device):
    press(panel := at(device), "Quick start")
    return panel


def note(panel, text):
    fill(panel, "Write a note", text), press(panel, "Add the note")


def notes(panel):
    return [line.text for line in panel.party.journal if line.kind == "note"]


def names(device):
    return sorted(each.name for each in device.tab().campaigns(GAME).headings())


def test_play_held_in_a_full_store_joins_what_another_tab_played(device):
    one = playing(device)
    with device.full():
        note(one, "A"), do(one, "scene", "XP", "Give it")
    note(other := at(device), "B"), do(other, "scene", "XP", "Give it")
    choose(one, "Who wins a tie?", "The attacker")
    assert "not saved" not in html(one)
    now = at(device)
    assert (notes(now), {each.sheet.xp for each in now.party.members}) == (["B", "A"], {4})
    assert (now.party.rulings.ties, names(device)) == ("attacker", ["Our party"])


def test_play_that_cannot_be_combined_is_kept_as_two_campaigns_and_both_tabs_say_so(device):
    start_a_fight(one := playing(device))
    with device.full():
        play_on(one)
    ended = one.party
    play_on(other := at(device), 1)
    note(one, "Later")
    device.look(workspace_of(other))
    assert names(device) == ["Our party", "Our party (other tab)"]
    assert at(device).party.members == ended.members
    assert all("so now there are two" in text(each) for each in (one, other))
    press(one, "OK")
    assert "so now there are two" not in html(at(device))


def test_two_changes_are_told_apart_even_if_the_clock_is_not(monkeypatch):
    now = datetime.now(UTC)
    monkeypatch.setattr(stored, "datetime", Mock(wraps=datetime, now=lambda _zone: now))
    one, other = playing(browser := Browser()), at(browser)
    note(one, "A"), note(other, "B")
    assert notes(at(browser)) == ["A", "B"]


def test_a_chapters_work_from_both_tabs_is_kept(device):
    fill(one := at(device, poketopia.CardPanel), "Nickname", "First")
    other = at(device, poketopia.CardPanel)
    with device.full():
        fill(one, "Nickname", "Held")
    fill(other, "Nickname", "Other")
    device.look(workspace_of(one)), device.settle(workspace_of(one))
    kept = device.tab().storage.under("v2/panels/").values()
    assert {json.loads(text)["inputs"]["name"] for text in kept} == {"Held", "Other"}


def test_deleting_for_good_works_in_a_full_browser():
    old = campaign(panel := playing(browser := Browser())).id
    press(panel, "Quick start")
    with browser.full():
        note(panel, "Unsaved")
        for label in FOR_GOOD:
            press(within(panel, "Our party"), label)
        assert not [key for key in browser.database.keys("") if old in key]
        assert (notes(panel), "not saved" in text(panel)) == (["Unsaved"], True)


def test_unsaved_play_outlasts_its_python():
    one = playing(browser := Browser())
    with browser.full():
        note(one, "A")
    note(at(browser), "B")
    at(browser, held=workspace_of(one).storage.bookmark())
    assert notes(at(browser)) == ["B", "A"]


def test_an_import_that_is_refused_leaves_what_was_held():
    started(poketopia.TablePanel)
    file, panel = export(), playing(browser := Browser())
    with browser.full():
        note(panel, "Held")
        restore(file), browser.settle(workspace_of(panel))
    assert (len(campaigns_of(panel).headings()), notes(panel)) == (1, ["Held"])


def test_a_cleared_store_gets_the_open_campaign_again_and_nothing_else(device):
    press(panel := playing(device), "Quick start")
    choose(panel, "Who wins a tie?", "The attacker")
    for number in range(120):
        note(panel, str(number))
    device.clear(), device.look(workspace_of(panel))
    assert ("has been cleared" in text(panel), names(device)) == (True, [])
    note(panel, "After")
    now = at(device)
    assert (now.party, len(notes(now)), names(device)) == (panel.party, 121, ["Our party 2"])
    assert (now.party.rulings.ties, campaigns_of(now).undoable()) == ("attacker", "The note")


def test_a_campaign_that_another_tab_deletes_stays_deleted(device):
    one, other = playing(device), at(device)
    for label in FOR_GOOD:
        press(other, label), device.look(workspace_of(one))
    choose(one, "Who wins a tie?", "The attacker")
    assert names(device) == []


def test_where_a_browser_may_forget_a_copy_is_one_press(workspace):
    assert not shows(started(poketopia.TablePanel), "Keep a copy")
    workspace.storage.may_forget = True
    choose(panel := started(poketopia.TablePanel), "Who wins a tie?", "The attacker")
    assert "Finished for today?" in text(panel)
    file = kept_copy(panel)
    assert file["name"].startswith("tall-grass-our-party-2-")
    assert "It has everything up to now." in text(poketopia.TablePanel())
    party = panel.party
    note(panel, "More")
    assert "Finished for today?" in text(panel)
    use_workspace(Browser().tab()), restore(file["text"])
    assert poketopia.TablePanel().party == party


@pytest.mark.parametrize("order", [1, -1])
def test_a_file_with_two_campaigns_opens_on_the_one_played_last(order):
    note(started(poketopia.TablePanel), "Old"), note(started(poketopia.TablePanel), "New")
    file = json.loads(export())
    file["campaigns"] = file["campaigns"][::order]
    use_workspace(Browser().tab()), restore(json.dumps(file))
    assert notes(poketopia.TablePanel()) == ["New"]


def test_a_newer_file_says_so_and_opens(workspace):
    panel = started(poketopia.TablePanel)
    earlier = export()
    note(panel, "Later")
    later = export()
    use_workspace(Browser().tab()), restore(earlier)
    import_file(saves := SavesPanel(), later)
    assert "The file's is newer." in said(saves, "hint")
    press(saves, "Import")
    assert notes(poketopia.TablePanel()) == ["Later"]


def test_a_store_that_is_too_big_for_one_file_goes_as_several(workspace, monkeypatch):
    monkeypatch.setattr(downloads, "LARGEST_FILE", 30_000)
    campaigns = workspace.campaigns(GAME)
    for number in range(12):
        campaigns.start(f"No. {number}")
        campaigns.change_party(lambda party: replace(party, journal=party.journal[-1:] * 300))
    sent = listen(panel := SavesPanel())
    press(panel, "Export everything"), finished(panel)
    files = [each["file"] for each in sent if "file" in each]
    assert [each["name"].partition("-part-")[2] for each in files] == [
        f"{part}-of-3.json" for part in (1, 2, 3)
    ]
    use_workspace(other := Browser().tab())
    for each in files:
        assert len(each["text"].encode()) <= 30_000
        import_file(importing := SavesPanel(), each["text"]), finished(importing)
    assert other.campaigns(GAME).headings() == campaigns.headings()
