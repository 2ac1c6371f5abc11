"""Random campaigns, as each player and the big screen see them. No secret shows, and no command
that is someone else's does anything."""

import re
from dataclasses import fields, replace
from html import unescape
from random import Random
from typing import get_args, get_type_hints

import pytest

from rules_lib.engine.adventures.adventure import FoeGroup
from rules_lib.play import journeys
from rules_lib.play.commands import Choose, Command, Enter, Reply, read_command
from rules_lib.play.viewers import BIG_SCREEN, GAME_MASTER, Viewer
from rules_lib.widgets.table.desk import DoOwnDeed
from tests.backstage import bookmark_of, campaigns_of, game_for, job_of
from tests.driver import controls, fill, html, press, printed, said, select, send, shows, within
from tests.prepare.small import small_adventure
from tests.tables import (
    TABLES,
    WITH_FIGHTS,
    campaign,
    deeds,
    game_of,
    start_a_fight,
    started,
    wait_for_the_deed,
)
from tests.widgets.test_monkey import use

SECRET = "Hushhush"
MOMENTS, ONWARD = 30, ("walk", "decision", "end")


def with_secrets(kind, story="adventure"):
    """With a mark on each thing in that kind of story that the party has yet to hear."""
    panel, game = started(kind), game_for(kind)
    own = game.stories.chapter(1) if story == "journey" else small_adventure(game)
    scenes = [
        replace(
            each,
            title=f"{'Signpost' if each.sign else 'Title'}{each.id}x",
            text=f"Text{each.id}x",
            notes=SECRET,
            trial=each.trial
            and replace(each.trial, passed=f"pass{each.id}x", failed=f"fail{each.id}x"),
        )
        for each in own.scenes
    ]
    adventure = replace(own, notes=SECRET, scenes=scenes)
    later = replace(own, id="later", title=SECRET)
    foes = [FoeGroup("ambush", SECRET, each.foes) for each in scenes if each.foes][:1]

    def prepare(now):
        now = replace(now, encounters=foes, adventures=[later])
        return journeys.started(now, game.stories, adventure)

    campaigns_of(panel).change(prepare, SECRET)
    fill(panel, "Write a note", SECRET)
    return panel, adventure


def players_of(party):
    return [Viewer.playing(each.id) for each in party.players]


def give(panel, **event):
    send(panel, {"turn": 1, **event})


def commands_on(panel):
    marks = ("data-press", "data-enter", "data-on-open")
    return {each[mark] for mark in marks for each in select(panel, f"[{mark}]")}


def unheard(adventure, walk, heard):
    """`heard` gathers what the game master's table has read out."""
    if walk and walk.adventure == adventure.id:
        heard |= {f"Title{walk.at}x", f"Text{walk.at}x", f"{walk.progress.verdict}{walk.at}x"}
    parts = ("Title", "Text", "pass", "fail")
    return {f"{part}{each.id}x" for each in adventure.scenes for part in parts} - heard


def is_open_to(command, own):
    """A card has uses that show only once it is picked up, and a town has several counters."""
    if isinstance(command, Choose):
        return any(isinstance(each, Reply) and each.asked == command.asked for each in own)
    if isinstance(command, DoOwnDeed) and not command.member:
        deeds = (each for each in own if isinstance(each, DoOwnDeed))
        return command.desk == "town" or any(each.key == command.key for each in deeds)
    return command in own


def cards_in(view):
    return {card for side in view.sides for pile in side.piles for card in pile.cards if card}


def own_cards(fight, viewer):
    cast, board = fight.position.stakes.cast, fight.board
    seats = [s for s in getattr(board, "seats", ()) if viewer.plays(cast[s.active.id])]
    options = (
        fight.pending.options if any(s.active.id == fight.pending.fighter for s in seats) else ()
    )
    return {
        *(c for s in seats for c in board.hands[s.hand]),
        *(c for o in options for c in o.cards),
    }


def hidden_cards(fight, viewer):
    """A card that is held for the round is still in its hand."""
    held = cards_in(fight.view(0)) | cards_in(fight.view(1)) | set(fight.pending.hand)
    turned_up = {die.drawn for entry in fight.log for step in entry.steps for die in step.dice}
    return held - turned_up - cards_in(fight.view()) - own_cards(fight, viewer)


def secrets_from(viewer, now):
    if not (fight := now.fight):
        return {SECRET}
    cards = {card.spoken for card in hidden_cards(fight, viewer) if "oker" not in card.spoken}
    return {SECRET, str(fight.position.seed), *cards}


def move_on(master, screens, chance):
    """A player moves if one can. The game master mostly goes on with the story."""
    moves = [
        (screen, each)
        for screen in screens.values()
        for each in controls(within(screen, "Scene"))
        if each.node.has_attr("data-option") or each.node.get("data-press", "").startswith("do-own")
    ]
    if moves and chance.random() < 0.8:
        before = campaign(master)
        press(*(move := chance.choice(moves)))
        assert "too late" not in html(move[0])
        if before.fight or campaign(master).walk != before.walk:  # unlike a vote, or shopping
            return None
    usable = [each for each in controls(within(master, "Scene")) if each.enabled]
    usable = [c for c in usable if c.reaches_python and not re.search(f"{SECRET}|Leave", c.name)]
    onward = [
        each
        for each in usable
        if each.node.has_attr("data-press")
        and any(p.has_class(f"rules-{part}") for p in each.node.parents for part in ONWARD)
    ]
    use(master, chance.choice(onward if onward and chance.random() < 0.85 else usable), chance)
    return wait_for_the_deed(master)


@pytest.mark.parametrize("story", ["adventure", "journey"])
@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_no_moment_shows_a_secret_or_takes_a_command_from_the_wrong_viewer(kind, story, workspace):
    (master, adventure), chance, heard = with_secrets(kind, story), Random(story), set()
    viewers = [*players_of(master.party)[:2], BIG_SCREEN]
    screens = {viewer: kind(viewer=viewer) for viewer in viewers}
    assert SECRET in html(master)
    refused = 0
    for _ in range(MOMENTS):
        now = campaign(master)
        later = unheard(adventure, now.walk, heard)
        everyones = commands_on(master).union(*map(commands_on, screens.values()))
        for viewer, screen in screens.items():
            for fold in select(screen, "[data-on-open]"):
                give(screen, press=fold["data-on-open"])
            shown = unescape(html(screen))
            assert [each for each in secrets_from(viewer, now) | later if each in shown] == []
        viewer, screen = chance.choice(list(screens.items()))
        own = [read_command(each, viewer) for each in commands_on(screen)]
        others = [c for c in sorted(everyones) if not is_open_to(read_command(c, viewer), own)]
        for command in chance.sample(others, min(8, len(others))):
            before = workspace.storage.under("")
            give(screen, press=command)
            assert workspace.storage.under("") == before, f"{viewer.role} gave {command}"
            refused += "someone else" in html(screen)
        move_on(master, screens, chance)
    assert refused > MOMENTS
    assert len(heard) > 4


def every_kind(base=Command):
    for kind in base.__subclasses__():
        yield kind
        yield from every_kind(kind)


def examples_of(kind, words):
    """With each of the `words` in turn for all of its text."""
    types = get_type_hints(kind)
    for word in words:
        usual = {str: word, int: 1, bool: True, tuple[str, str]: (word, word)}
        yield kind(
            *(
                usual.get(hint) or next(iter(get_args(hint) or hint))
                for hint in (types[each.name] for each in fields(kind) if not each.kw_only)
            )
        )


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
@pytest.mark.parametrize("viewer", [BIG_SCREEN, Viewer.playing("nobody")])
def test_no_kind_of_command_or_entry_lets_an_onlooker_change_anything(kind, viewer, workspace):
    start_a_fight(master := started(kind))
    now, screen, before = campaign(master), kind(viewer=viewer), workspace.storage.under("")
    words = [now.id, now.party.members[0].id, str(campaigns_of(master).revision)]
    kinds = set(every_kind()) - {Enter}
    for command in (each for one in kinds for each in examples_of(one, words)):
        assert read_command(str(command), GAME_MASTER) == command
        give(screen, press=str(command))
    for box in select(master, "[data-name]"):
        give(screen, name=box["data-name"], value=box.get("value", True))
    assert len(kinds) > 80
    assert workspace.storage.under("") == before


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_a_question_goes_to_the_player_whose_fighter_it_is(kind):
    start_a_fight(master := started(kind))
    screens = {viewer: kind(viewer=viewer) for viewer in players_of(master.party)}
    asked = set()
    for _ in range(12):
        if not (fight := campaign(master).fight):
            break
        offered = [v for v, s in screens.items() if select(s, ".rules-decision button")]
        if fight.pending.stand_in:  # test_choosing_at_once.py follows such a round
            assert offered == list(screens)
            return
        if name := fight.pending.fighter:
            (viewer,) = offered
            assert viewer.plays(fight.position.stakes.cast[name])
            assert [v for v, s in screens.items() if select(s, "[data-your-turn]")] == [viewer]
            others = (html(each) for v, each in screens.items() if v != viewer)
            assert all(f"Waiting for {name}." in each for each in others)
            asked.add(viewer)
        deciding = screens[offered[0]] if offered else master
        give(deciding, press=select(deciding, ".rules-decision [data-option]")[0]["data-press"])
    assert asked


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_a_player_rolls_for_their_own_members_and_writes_in_the_journal(kind):
    party = (master := started(kind)).party
    own, *_, other = party.members
    screen = kind(viewer=Viewer.playing(own.player))
    press(within(screen, "Party"), party.name(other))
    assert not select(within(screen, "Party"), ".rules-desk")
    press(screen, "← The party"), press(within(screen, "Party"), party.name(own))
    assert not shows(screen, "Change the sheet")
    press(screen, deeds(within(screen, "Party"))[0])
    assert select(screen, ".rules-tray .rules-die, .rules-tray .rules-dice")
    assert master.party.journal[-1].text.startswith(f"{party.name(own)} tries “")
    fill(screen, "Write a note", "We found a cave"), press(screen, "Add the note")
    assert master.party.journal[-1].text == "We found a cave"


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_drawing_changes_nothing(kind, workspace):
    start_a_fight(panel := started(kind))
    before = html(panel), bookmark_of(panel), job_of(panel), workspace.storage.under("")
    assert printed(panel) == printed(panel)
    assert (html(panel), bookmark_of(panel), job_of(panel), workspace.storage.under("")) == before


@pytest.mark.parametrize("text", ["fly", "choose", 'choose ["1"]', "choose [1, 2]", "roll 7", "{"])
def test_text_that_is_no_command_is_refused_in_words(text):
    give(panel := started(TABLES[0]), press=text)
    assert "which is no command" in said(panel, "error")
