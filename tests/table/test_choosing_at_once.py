"""Rounds that are chosen face down, and replies that cross with other people's."""

import re

import pytest

from rules_lib import opkrpg, pokaymans, poketopia
from rules_lib.play.scenes import answered, begun, overruled, run_by
from tests.backstage import campaigns_of
from tests.driver import (
    Control,
    fill,
    finished,
    html,
    open_tab,
    press,
    said,
    select,
    shows,
    text,
    unfold,
)
from tests.table.phones import HostingPage
from tests.tables import at_home, campaign, game_of, start_a_fight, started, table_of, undo

AT_ONCE = [table_of(pokaymans), table_of(opkrpg)]
CHANGE, TURN = "Change my choice", "[data-your-turn]"


def change(master, deed):
    campaigns_of(master).change(deed, "A change")


def in_a_round(kind, *, among_friends=False):
    """The two players of a quick start, with their phones, and the big screen."""
    party = (master := at_home(kind)).party
    page, teams = HostingPage(master), [party.team(each) for each in party.players]
    if among_friends:
        fight = party.fight(teams[1], who=teams[0], seed=4)
    else:
        foes = [pokaymans.Pokemon(species="Snorlax")]
        fight = party.fight(foes if kind is table_of(pokaymans) else ["Snorlax", "Onix"], seed=4)
    change(master, lambda now: answered(begun(now, fight), ["start"]))
    return page, *page.seat_everyone(), page.let_in("Wall", "screen")


def choices(phone):
    """By key, those that are a whole turn."""
    keys = {each["data-option"]: Control(each) for each in select(phone, "button[data-option]")}
    whole = ("play", "discard", *(each.value for each in opkrpg.Manoeuvre))
    return {key: each for key, each in keys.items() if key.split()[0] in whole}


def choose_all(phone, nth=0):
    """For each of that player's fighters."""
    keys = []
    while (left := choices(phone)) and not (keys and not shows(phone, CHANGE)):
        keys.append(key := list(left)[nth])
        press(phone, left[key])
    return keys


@pytest.mark.parametrize("among_friends", [False, True])
@pytest.mark.parametrize("kind", AT_ONCE, ids=game_of)
def test_the_last_player_may_choose_first_and_the_round_is_as_if_in_order(kind, among_friends):
    page, first, second, screen = in_a_round(kind, among_friends=among_friends)
    before = campaign(page.panel)
    assert select(first, TURN) and select(second, TURN)
    choose_all(second)
    seen = html(first), html(screen)
    press(second, CHANGE)
    late = choose_all(second, -1)
    assert (html(first), html(screen)) == seen
    assert "You chose" in text(second) and not select(second, TURN)
    assert campaign(page.panel) == before
    page.reload()
    assert "You chose" in text(second)
    for key in choose_all(first) + late:
        before = answered(before, [key])
    fight = campaign(page.panel).scene.fight
    assert (fight.log, fight.position.history) == (
        before.scene.fight.log,
        before.scene.fight.position.history,
    )
    undo(page.panel)
    assert choices(first) and choices(second)


@pytest.mark.parametrize("kind", AT_ONCE, ids=game_of)
def test_the_first_players_choice_shows_nowhere_and_the_game_master_plays_for_the_rest(kind):
    page, first, second, screen = in_a_round(kind)
    choose_all(first)
    seen, log = [html(each) for each in (second, screen)], campaign(page.panel).fight.log
    press(first, CHANGE)
    choose_all(first, -1)
    assert [html(each) for each in (second, screen)] == seen
    while campaign(page.panel).scene.fight.log == log:
        assert select(second, TURN) and "You chose" in text(first)
        press(page.panel, next(iter(choices(page.panel).values())))
    assert "You chose" not in text(first)


@pytest.mark.parametrize("kind", AT_ONCE, ids=game_of)
def test_a_hint_is_for_the_players_own_question_and_can_be_followed_early(kind):
    page, first, second, _ = in_a_round(kind)
    before = campaign(page.panel)
    press(second, "Give me a hint"), finished(page.panel)
    assert not said(first, "coach-note")
    while steps := select(second, ".rules-coach-note button"):
        press(second, Control(steps[0]))
    assert "You chose" in text(second) and campaign(page.panel) == before


def test_a_phone_is_sent_a_rounds_whole_story_only_when_it_asks():
    _, first, second, _ = in_a_round(table_of(opkrpg))
    choose_all(first), choose_all(second)
    before = html(second)
    unfold(first, re.compile("^All \\d+ things"))
    assert len(select(first, ".rules-event")) > len(select(second, ".rules-event"))
    assert html(second) == before


def test_the_game_master_need_not_wait_for_the_players():
    page, first, second, _ = in_a_round(table_of(pokaymans))
    change(master := page.panel, lambda now: run_by(now, 1, computer=False))
    press(master, "Choose for Snorlax now"), press(master, "Show my cards")
    press(master, next(iter(choices(master).values())))
    assert shows(master, "Show my cards") and not choices(master)
    choose_all(first), choose_all(second)
    assert campaign(master).fight.board.revealed


def test_a_held_choice_that_no_longer_fits_is_asked_for_again():
    page, first, second, _ = in_a_round(table_of(pokaymans))
    press(second, re.compile("Growl"), nth=0)
    (key,) = choose_all(second)
    assert key.startswith("play")
    rival = pokaymans.Pokemon(species="Zubat")  # so a card has to name its target
    change(
        page.panel,
        lambda c: overruled(c, lambda f: f.overrule("add", "Zubat", side=1, newcomer=rival)),
    )
    choose_all(first)
    assert "no longer fits" in said(second, "error") and select(second, TURN)
    assert campaign(page.panel).fight.view().round == 1


def test_a_note_drops_nobodys_move_and_a_second_tap_is_answered_in_words():
    start_a_fight(master := started(table_of(poketopia)))
    phones = HostingPage(master).seat_everyone()
    while not any(select(each, TURN) for each in phones):
        change(master, lambda now: answered(now, [now.fight.pending.advice]))
    mover, writer = sorted(phones, key=lambda each: not select(each, TURN))
    move, before = Control(select(mover, "button.rules-primary[data-option]")[0]), campaign(master)
    open_tab(writer, "Journal"), fill(writer, "Write a note", "Hush"), press(writer, "Add the note")
    mover.give({"press": move.node["data-press"]})
    assert (after := campaign(master)).scene.moment != before.scene.moment
    mover.give({"press": move.node["data-press"]})
    assert campaign(master) == after and "came too late" in said(mover, "error")
