"""Phones at the table, through the messages that the host's page and Python send each other."""

import json
import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.teams import without_player
from rules_lib.play.commands import Enter
from rules_lib.play.viewers import BIG_SCREEN, NEWCOMER, Viewer
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.codes import MARK
from rules_lib.store.keys import ROOMS
from rules_lib.store.lasting import FileStorage
from rules_lib.widgets import poketopia
from rules_lib.widgets.table.journal import JournalPane
from tests.backstage import campaigns_of, workspace_of
from tests.driver import (
    choose,
    fill,
    find,
    finished,
    html,
    is_working,
    labels,
    offered,
    open_tab,
    press,
    said,
    select,
    shows,
    text,
    upload,
    value,
)
from tests.table.devices import device, hurt, link, paste, take, ways_to_take
from tests.table.phones import HostingPage
from tests.table.test_a_team_travels import team_link
from tests.table.test_viewers import (
    commands_on,
    every_kind,
    examples_of,
    move_on,
    secrets_from,
    unheard,
    with_secrets,
)
from tests.tables import TABLES, at_home, campaign, game_of, start_a_fight, started, undo

TABLE = poketopia.TablePanel
MASTERS_OWN = ["Undo", "Rulings", "Campaigns", "Invite players", "Keep a copy", "data-room"]


@pytest.fixture
def page():
    return HostingPage(at_home(TABLE))


@pytest.fixture(autouse=True)
def faults(caplog):
    """A seat's faults are caught, so they would otherwise pass unseen."""
    yield caplog
    assert not caplog.get_records("call")


def played(page):
    """All that is stored, but for the room's own."""
    stored = workspace_of(page.panel).storage.under("")
    return {key: each for key, each in stored.items() if not key.startswith(ROOMS)}


def names(page):
    return list(page.panel.party.player_names.values())


def notes(page):
    return [each.text for each in page.panel.party.journal if each.kind == "note"]


def write(phone, note):
    open_tab(phone, "Journal"), fill(phone, "Write a note", note), press(phone, "Add the note")


def make_a_character(phone):
    choose(phone, "3. Choose your starter", re.compile("."), nth=0)
    press(phone, "Join and play")


def first_to_fight(page, phones):
    start_a_fight(page.panel), press(page.panel, "Start the battle")
    (deciding,) = (each for each in phones if offered(each))
    return deciding


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_random_play_with_reloads_and_repeats_tells_no_seat_a_secret(kind):
    (master, adventure), chance, heard = with_secrets(kind), Random(0), set()
    page = HostingPage(master)
    viewers = [Viewer.playing(each.id) for each in master.party.players]
    players = dict(zip(viewers, page.seat_everyone(), strict=True))
    seats = players | {BIG_SCREEN: page.let_in("Wall", "screen"), NEWCOMER: page.let_in("Late")}
    keys = {page.open["secret"], page.open["invitation"], *MASTERS_OWN}
    for _ in range(16):
        now = campaign(page.panel)
        later = unheard(adventure, now.walk, heard)
        for viewer, phone in seats.items():
            if viewer in players:
                open_tab(phone, chance.choice(["Party", "Journal"])), open_tab(phone, "Scene")
            sent = unescape(json.dumps(phone.views[-2:], ensure_ascii=False))
            assert [each for each in secrets_from(viewer, now) | later | keys if each in sent] == []
        move_on(page.panel, players, chance)
        before = played(page)
        if chance.random() < 0.3:
            page.reload()
        for phone in players.values():
            phone.repeat()
        assert played(page) == before
    assert len(heard) > 3


def test_no_command_or_entry_lets_a_seat_do_what_is_anothers(page):
    phones = page.seat_everyone()
    deciding = first_to_fight(page, phones)
    now, master = campaign(page.panel), page.panel
    theirs = now.party.players[phones.index(deciding)]
    words = [now.id, theirs.id, now.party.team(theirs)[0].id, deciding.id]
    commands = {
        str(each) for kind in set(every_kind()) - {Enter} for each in examples_of(kind, words)
    }
    commands |= commands_on(master) | commands_on(deciding)
    others = [each for each in phones if each is not deciding] + [page.let_in("Wall", "screen")]
    before, keys = played(page), page.open
    for phone in others:
        for command in sorted(commands):
            phone.give({"press": command})
        for box in select(master, "[data-name]"):
            phone.give({"name": box["data-name"], "value": box.get("value", True)})
        assert page.devices[phone.id] == {"state": "in", "done": phone.number}
    assert len(commands) > 200
    assert (played(page), page.open, deciding.state) == (before, keys, "in")


@pytest.mark.parametrize(
    ("event", "answer"),
    [
        (None, "made no sense"),
        (["press"], "made no sense"),
        ({"press": 7}, "made no sense"),
        ({"name": "note"}, "made no sense"),
        ({"name": "note", "value": {"a": []}}, "made no sense"),
        ({"name": "note", "value": "\ud83d"}, "made no sense"),
        ({"name": "note", "value": "x" * 600_000}, "a phone can send 500 kB"),
        ({"press": "roll"}, "someone else"),
        ({"press": "no-such-thing"}, "no command"),
    ],
    ids=range(9),
)
def test_a_bad_event_gets_a_sentence_and_counts_as_done(page, event, answer):
    phone, before = page.seat(names(page)[0]), played(page)
    phone.give(event)
    assert answer in said(phone, "error")
    assert (phone.views[-1]["done"], played(page)) == (phone.number, before)
    write(phone, "Still here")
    assert notes(page) == ["Still here"]


def test_a_fault_in_one_seat_stops_nobody_else(page, faults, monkeypatch):
    unlucky, other = page.seat_everyone()
    with monkeypatch.context() as broken:
        broken.setattr(JournalPane, "press", lambda *_: 1 / 0)
        write(unlucky, "Lost")
    assert "started again" in said(unlucky, "error")
    assert "ZeroDivisionError" in faults.text
    faults.get_records("call").clear()
    write(other, "One"), write(unlucky, "Two")
    assert notes(page) == ["One", "Two"]


def test_only_a_device_that_is_in_is_heard_or_shown_anything(page):
    removed, waiting = page.seat(name := names(page)[0]), page.knocking("Wren")
    press(page.row(name), "Remove")
    shown = len(removed.views)
    for phone in (removed, waiting):
        phone.give({"name": "note", "value": "Boo"}), phone.give({"press": "add-note"})
    assert (removed.state, notes(page), waiting.views) == ("out", [], [])
    assert len(removed.views) == shown


def test_a_reload_between_any_two_messages_loses_nothing_and_doubles_nothing(page):
    phone = page.knocking("Wren")
    for step in (
        lambda: press(page.panel, "Let in"),
        lambda: choose(phone, "3. Choose your starter", re.compile("."), nth=0),
        lambda: press(phone, "Join and play"),
        lambda: open_tab(phone, "Journal"),
        lambda: fill(phone, "Write a note", "A cave!"),
        lambda: press(phone, "Add the note"),
    ):
        page.reload(), step(), page.reload(), phone.knock()
        if phone.number:
            phone.repeat()
    assert (names(page)[2:], notes(page)) == (["Wren"], ["A cave!"])


def test_undo_does_not_bring_an_event_back(page):
    write(phone := page.seat(names(page)[0]), "Oops")
    undo(page.panel), phone.repeat()
    assert (notes(page), page.devices[phone.id]["done"]) == ([], phone.number)
    assert "Oops" not in text(phone)


def test_a_notebooks_file_never_has_a_change_without_its_number(tmp_path):
    use_workspace(Workspace(storage := FileStorage(path := tmp_path / "table.json"), waits=False))
    page, files = HostingPage(at_home(TABLE)), []
    open_tab(phone := page.seat(names(page)[0]), "Journal"), fill(phone, "Write a note", "Once")
    storage.watch(lambda: files.append(path.read_text()))
    press(phone, "Add the note")
    for number, written in enumerate(files):
        (copy := tmp_path / f"{number}.json").write_text(written)
        page.reload(FileStorage(copy)), phone.repeat()
        assert notes(page) == ["Once"]
    assert files


# Choosing a seat


def test_a_newcomer_makes_a_character_under_their_own_name(page):
    phone = page.let_in("Wren")
    assert value(phone, "1. Your name") == "Wren"
    make_a_character(phone)
    assert names(page)[-1] == "Wren"
    assert labels(phone, "tab") == ["Party", "Scene", "Journal"]


@pytest.mark.parametrize("name", ["Game Master", "the G.M.", "wr\u0435n\u200b", "\u200b"])
def test_a_character_cannot_pass_for_someone_else(page, name):
    make_a_character(page.let_in("Wren"))
    fill(phone := page.let_in("Sam"), "1. Your name", name)
    make_a_character(phone)
    assert said(phone, "error")
    assert len(names(page)) == 3


def test_last_weeks_seat_is_offered_first_and_only_to_one_phone(page):
    name = names(page)[1]
    first, second = page.let_in(name.upper()), page.let_in("Sam")
    assert labels(first)[0] == f"Play as {name}" != labels(second)[0]
    late = find(second, "button", f"Play as {name}")
    press(first, f"Play as {name}")
    assert not shows(second, f"Play as {name}")
    press(second, late)
    assert f"{name}'s seat has just been taken" in said(second, "error")


def test_a_ready_made_goes_to_one_phone():
    page = HostingPage(TABLE())
    first, second = page.let_in("Wren"), page.let_in("Sam")
    same = {"press": select(first, ".rules-ready-made")[0]["data-press"]}
    first.give(same), second.give(same)
    assert names(page) == ["Wren"]
    assert "has just been taken" in said(second, "error")


def test_a_seventh_player_is_told_that_the_table_is_full(page):
    page.seat_everyone()
    *lucky, last = (page.let_in(name) for name in ("Ivy", "Jo", "Kit", "Lou", "Max"))
    choose(last, "3. Choose your starter", re.compile("."), nth=0)
    join = find(last, "button", "Join and play")
    list(map(make_a_character, lucky)), press(last, join)
    assert "every seat is taken" in said(last, "answer")
    assert len(names(page)) == 6
    press(last, "Be the big screen")
    assert select(last, ".rules-big-screen")


def test_a_player_who_is_deleted_is_told_so_and_comes_back_with_undo(page):
    phone = page.seat(names(page)[0])
    campaigns_of(page.panel).change_party(lambda party: without_player(party, party.players[0]))
    assert "no longer at this table" in said(phone, "error")
    undo(page.panel)
    assert shows(phone, "Journal")


def test_a_player_who_is_elsewhere_is_called_back_for_their_turn(page):
    phones = page.seat_everyone()
    for phone in phones:
        open_tab(phone, "Journal")
    deciding = first_to_fight(page, phones)
    for phone in phones:
        open_tab(phone, "Party")
    assert [each for each in phones if select(each, "[data-your-turn]")] == [deciding]
    press(deciding, re.compile("^Your turn"))
    assert offered(deciding)


# Teams that travel


def test_a_team_goes_home_and_its_changes_combine_when_it_comes_back(page):
    phone, home = page.seat(names(page)[0]), device(TABLE)
    paste(home, MARK + phone.team["code"]), take(home)
    assert json.loads(phone.team["file"]["text"])["kind"] == "team"
    id = home.party.members[-1].id
    hurt(home, id), hurt(page.panel, id)
    open_tab(phone, "Party")
    assert "both changed" in paste(phone, team_link(home))
    take(phone)
    assert page.panel.party.member(id).wounds == 2


def test_a_newcomer_brings_a_team_or_one_character(page):
    home, wren, sam = device(TABLE), page.let_in("Wren"), page.let_in("Sam")
    fill(home, "1. Your name", "Wren"), make_a_character(home)
    paste(wren, team_link(home)), take(wren)
    other = device(TABLE, playing=True)
    paste(sam, link(other, f"member/{other.party.members[-1].id}")), take(sam)
    assert names(page)[2:] == ["Wren", "Sam"]
    assert all(shows(each, "Journal") for each in (wren, sam))


def test_a_phone_cannot_bring_in_what_is_someone_elses(page):
    (first, second), late, home = page.seat_everyone(), page.let_in("Late"), device(TABLE)
    paste(home, MARK + first.team["code"]), take(home)
    hurt(home, id := home.party.members[-1].id)
    open_tab(second, "Party")
    stolen, before = [team_link(home), link(home, f"member/{id}")], played(page)
    start_a_fight(fighting := device(TABLE, playing=True))
    for phone in (second, late):
        for each in stolen:
            paste(phone, each)
            assert "belongs to someone else" in said(phone, "error")
        paste(phone, link(fighting, "fight"))
        assert "is not a team or a character" in said(phone, "error")
        upload(phone, "Or choose a file", b"", size=400_000)
        assert "the limit is 0.3 MB" in said(phone, "error")
    assert played(page) == before


def test_a_team_cannot_come_back_under_someone_elses_name(page):
    phone, home, before = page.seat(names(page)[0]), device(TABLE), names(page)
    paste(home, MARK + phone.team["code"]), take(home)
    trainer = home.party.members[0]
    renamed = replace(trainer.sheet, name=before[1])
    campaigns_of(home).change_party(lambda party: party.changed(trainer, sheet=renamed))
    open_tab(phone, "Party")
    assert f"{before[1]} is at the table already" in paste(phone, team_link(home))
    assert not ways_to_take(phone)


# Doing no more than is needed


def test_a_phone_is_sent_only_its_open_pane_and_only_when_that_changes(page):
    writer, reader = page.seat_everyone()
    assert [each["aria-label"] for each in select(reader, ".rules-pane")] == ["Scene"]
    sent = len(reader.views)
    write(writer, "One")
    assert len(reader.views) == sent
    open_tab(reader, "Journal"), page.away.add(reader.id), page.count_heads()
    write(writer, "Two")
    assert "Two" not in text(reader)
    page.away.clear(), page.count_heads()
    assert "Two" in text(reader)
    assert sum(bool(each["team"]) for each in writer.views) == 1


def test_phones_add_no_forecast_and_the_hosts_page_runs_their_hints(monkeypatch):
    forecasts, forecasting = [], Fight.forecasting
    monkeypatch.setattr(
        Fight, "forecasting", lambda *a, **k: forecasts.append(a) or forecasting(*a, **k)
    )
    start_a_fight(alone := started(TABLE)), press(alone, "Start the battle")
    for_one, page = len(forecasts), HostingPage(master := device(TABLE, playing=True))
    deciding = first_to_fight(page, page.seat_everyone())
    assert len(forecasts) == 2 * for_one > 0
    finished(master), press(deciding, "Give me a hint")
    assert "Trying each choice" in text(deciding)
    assert is_working(master)
    finished(master)
    assert "Trying each choice" not in html(deciding)
