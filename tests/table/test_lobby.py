"""The game master's side of a room: inviting, letting in, and what is kept."""

import json
import re

import pytest

from rules_lib.play.rooms import MOST_SEATS, MOST_WAITING
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.keys import ROOMS
from rules_lib.store.storage import Storage
from rules_lib.widgets import core_roll, saves
from tests.backstage import bookmark_of, campaigns_of
from tests.driver import (
    choose,
    fill,
    html,
    links,
    listen,
    press,
    press_twice,
    printed,
    said,
    select,
    shows,
    text,
    texts,
    within,
)
from tests.table.devices import device
from tests.table.phones import LAPTOP, HostingPage
from tests.tables import at_home, campaign

TABLE, MARKUP = core_roll.TablePanel, "<img src=x>"
WEBSITE = {"relay": "", "books": ["https://a.example/grass/"]}


@pytest.fixture
def page():
    return HostingPage(at_home(TABLE))


def first_name(page):
    return next(iter(page.panel.party.player_names.values()))


def test_a_table_asks_for_no_script_and_says_nothing_until_it_invites(workspace):
    heard = listen(panel := at_home(TABLE))
    assert not (select(panel, "[data-room]") or heard or workspace.storage.keys(ROOMS))
    page = HostingPage(panel)
    assert select(panel, "[data-room]") and select(panel, "img.rules-qr")
    assert select(panel, "[data-invite]")[0]["data-invite"].startswith(LAPTOP["books"][0])
    assert (len(page.open["secret"]), len(page.open["invitation"])) == (64, 32)


def test_a_knock_waits_for_an_answer_and_is_harmless_twice(page):
    wren, sam = page.knocking("Wren"), page.knocking("Sam")
    wren.knock()
    assert len(page.devices) == 2 and (wren.state, wren.views) == ("waiting", [])
    press(page.row("Wren"), "Let in"), press(page.row("Sam"), "No"), sam.knock()
    assert (wren.state, sam.state, sam.views) == ("in", "out", [])
    press(page.row("Sam"), "Let back in")
    assert "Who will you be?" in text(sam)


def test_a_knock_is_one_line_while_the_lobby_is_shut(page):
    press(page.panel, "Back to the game")
    wren, _ = page.knocking("Wren"), page.knocking("Sam")
    assert texts(page.panel, ".rules-knock p") == ["Wren wants to join (and 1 more)"]
    press(page.panel, "Let in")
    assert wren.state == "in"
    assert not select(page.panel, "[data-invite]")


def test_names_are_short_text_and_pass_for_nobody_else(page):
    page.seat(name := first_name(page))
    for each in (MARKUP, "x" * 5000, " game\u200bMASTER ", f"{name}\u200b", "\u0405am", "Sam"):
        page.knocking(each)
    shown = texts(within(page.panel, "At the door"), "strong")
    assert shown == [MARKUP, "x" * 40, "Someone", f"{name} 2", "\u0405am", "Sam 2"]
    assert MARKUP not in html(page.panel)


def test_only_so_many_wait_and_only_so_many_are_let_in(page):
    for number in range(MOST_SEATS):
        page.let_in(f"Kid {number}")
    *waiting, last = (page.knocking(f"Late {number}") for number in range(MOST_WAITING + 1))
    assert ({each.state for each in waiting}, last.state) == ({"waiting"}, None)
    press(page.row("Late 0"), "Let in")
    assert said(page.panel, "error") == f"This room holds {MOST_SEATS} devices. Remove one first."


def test_the_game_master_sees_who_is_here_and_can_free_a_seat(page):
    phone = page.seat(name := first_name(page))
    assert "Connected" in text(page.row(name))
    page.away.add(phone.id), page.count_heads()
    assert "Away" in text(page.row(name))
    page.away.clear(), page.count_heads(), press(page.row(name), "Change seat")
    press(phone, f"Play as {name}"), press(page.row(name), "Remove")
    assert shows(page.let_in("Sam"), f"Play as {name}")


def test_a_new_link_sends_away_those_who_wait_and_keeps_the_seats(page):
    seated, waiting, old = page.let_in("Wren"), page.knocking("Sam"), page.open
    press(page.panel, "Make a new link")
    assert (seated.state, waiting.state, page.open["secret"]) == ("in", None, old["secret"])
    assert page.open["invitation"] != old["invitation"]


def test_a_reload_reopens_the_room_and_a_closed_one_keeps_its_seats(page):
    phone, keys = page.seat(first_name(page)), page.open
    page.reload()
    assert page.open == keys and select(page.panel, "[data-room]")
    press(page.panel, "Invite players"), press(page.panel, "Close the room")
    assert page.open is None
    page.reload()
    assert page.open is None and not select(page.panel, "[data-room]")
    press(page.panel, "Invite players"), page.connect()
    assert page.open == keys and shows(phone, "Journal")


def test_a_room_belongs_to_one_campaign_and_is_deleted_with_it(page, workspace):
    phone, keys = page.seat(first_name(page)), page.open
    campaigns, first = campaigns_of(page.panel), campaign(page.panel).id
    campaigns.start("Hush")
    phone.give({"press": "add-note"})
    assert page.open is None and "Hush" not in json.dumps(page.told)
    campaigns.choose(first), page.connect()
    assert page.open == keys and shows(phone, "Journal")
    campaigns.set_deleted(first, deleted=True), campaigns.delete_for_good(first)
    assert page.open is None and not workspace.storage.keys(ROOMS)


def test_the_keys_stay_on_this_device(page, workspace):
    page.seat(first_name(page))
    panel, exported = page.panel, saves.export()
    for each in (printed(panel), repr(panel), json.dumps(bookmark_of(panel)), exported):
        assert page.open["secret"] not in each and page.open["invitation"] not in each
    assert page.open["secret"] not in html(panel)
    planted = json.loads(exported) | {"unread": workspace.storage.under(ROOMS)}
    use_workspace(elsewhere := Workspace(Storage()))
    assert saves.restore(json.dumps(planted))
    assert not elsewhere.storage.keys(ROOMS)


def test_phones_join_an_empty_journey_and_set_out():
    page = HostingPage(core_roll.AdventurePanel())
    choose(phone := page.let_in("Wren"), "3. Choose your starter", re.compile("."), nth=0)
    press(phone, "Join and play"), press(page.panel, re.compile("^Play with “"))
    assert campaign(page.panel).walk and select(phone, ".rules-walk")


def test_guests_at_an_empty_table_come_along_to_the_campaign_that_replaces_it():
    page = HostingPage(TABLE())
    phone, keys = page.let_in("Wren"), page.open
    press(within(page.panel, "Start another"), "Quick start")
    assert page.open == keys and shows(phone, f"Play as {first_name(page)}")


@pytest.mark.parametrize(
    ("kind", "start"), [(TABLE, "^Quick start"), (core_roll.AdventurePanel, "^Play with")]
)
def test_inviting_first_leaves_no_empty_campaign_behind(kind, start):
    page = HostingPage(panel := kind())
    press_twice(panel, re.compile(start))
    assert len(campaigns_of(panel).headings()) == 1
    assert list(panel.party.player_names.values()) == list(
        device(playing=True, kind=TABLE).party.player_names.values()
    )
    assert shows(page.let_in("Wren"), f"Play as {first_name(page)}")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("ws://relay.example.org", "cannot use plain ws://"),
        ("https://relay.example.org", "must look like wss://"),
        ("wss://relay.example.org:port", "port number"),
        ("wss://me:secret@relay.example.org", "password"),
        ("wss://relay example", "no spaces"),
        ("wss://" + "a" * 300, "at most 200"),
    ],
    ids=range(6),
)
def test_with_no_relay_it_explains_both_ways_and_takes_only_a_wss_address(address, cause):
    page = HostingPage(panel := at_home(TABLE), WEBSITE)
    assert "rulebook host" in text(panel) and "../reference/live-table.html" in links(panel)
    fill(panel, "A relay's address", address), press(panel, "Use this relay")
    assert cause in said(panel, "error") and page.open is None
    (
        fill(panel, "A relay's address", " wss://relay.example.org/mqtt "),
        press(panel, "Use this relay"),
    )
    assert page.open["relay"] == "wss://relay.example.org/mqtt"


def test_a_laptop_with_no_network_says_so_and_one_with_two_offers_both():
    HostingPage(panel := at_home(TABLE), LAPTOP | {"books": []})
    assert "on no network" in text(panel) and not select(panel, "[data-invite]")
    page = HostingPage(panel, LAPTOP | {"books": ["http://10.0.0.2/", "http://10.8.0.2/"]})
    press(panel, "http://10.8.0.2/")
    assert page.open["book"] == "http://10.8.0.2/"


def test_a_notebook_asks_for_the_books_address():
    use_workspace(Workspace(Storage()))
    press(panel := at_home(TABLE), "Invite players")
    fill(panel, "The book's address", "http://192.168.1.5:8151/"), press(panel, "Use this book")
    assert "https://" in said(panel, "error") and not select(panel, "[data-book]")
    fill(panel, "The book's address", "http://127.0.0.1:8151"), press(panel, "Use this book")
    assert select(panel, "[data-room]")[0]["data-book"] == "http://127.0.0.1:8151/"
