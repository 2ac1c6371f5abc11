"""What a player does from their own phone between fights."""

import re
from dataclasses import replace

import pytest

from rules_lib import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.engine.adventures.adventure import Adventure, Scene, Trial, Way
from rules_lib.engine.adventures.walk import Due
from rules_lib.play.journeys import on_chapter
from rules_lib.play.outings import met_in_the_wild
from rules_lib.play.walks import Walker, set_out
from tests.backstage import campaigns_of, game_for
from tests.driver import (
    fill,
    find,
    html,
    labels,
    open_tab,
    press,
    said,
    select,
    shows,
    text,
    texts,
    within,
)
from tests.table.phones import HostingPage
from tests.tables import TABLES, at_home, campaign, deeds, game_of, table_of

TURN = "[data-your-turn]"
FORK = Scene(id="fork", title="A fork", ways=[Way("Go left", "left"), Way("", "right")])
AHEAD = [Scene(id="left", title="Hushleft"), Scene(id="right", title="Hushright")]


def seated(kind):
    page = HostingPage(master := at_home(kind))
    return master, *page.seat_everyone(), page.let_in("Wall", "screen")


def change(master, deed):
    campaigns_of(master).change(deed, "A change")


def tell(master, *scenes):
    change(master, lambda now: set_out(now, Adventure(id="tale", title="A tale", scenes=scenes)))


def later(phone, label):
    """A tap that is made now, and arrives when this is called."""
    command = find(phone, "button", label).node["data-press"]
    return lambda: phone.give({"press": command})


def open_sheet(phone, name):
    open_tab(phone, "Party"), press(within(phone, "Party"), name)


def tally(screen):
    return texts(screen, ".rules-tally li")


def test_everyone_sees_the_votes_at_a_fork_and_the_game_master_takes_the_way():
    master, one, two, wall = seated(table_of(poketopia))
    tell(master, FORK, *AHEAD)
    before, step = campaign(master), campaigns_of(master).undoable()
    assert select(one, TURN) and "Hush" not in html(one) + html(wall)
    press(one, "Go left"), press(two, "Go left"), press(one, re.compile("Somewhere new"))
    assert (
        tally(two) == tally(wall) == [f"Go left: {two.name}", f"On to “Somewhere new”: {one.name}"]
    )
    assert tally(master)[1] == f"On to “Hushright”: {one.name}" and not select(one, TURN)
    assert (campaign(master), campaigns_of(master).undoable()) == (before, step)
    tap = later(two, "Go left")
    press(master, "Go left"), tap()
    assert "came too late" in said(two, "error")
    press(master, "Undo")
    assert tally(master) == []


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_votes_lie_on_the_map_and_on_the_big_choices(kind):
    master, one, two, wall = seated(kind)
    press(one, rest := re.compile("^Rest"))
    assert all(tally(each)[0].endswith(one.name) for each in (master, two, wall))
    tap = later(two, rest)
    press(master, rest), tap()
    assert tally(master) == [] and "came too late" in said(two, "error")
    game = game_for(kind)
    change(master, lambda now: on_chapter(now, game.stories, 1))
    fork = next(s for s in campaign(master).adventure.scenes if s.ways[1:] and is_mapped(master, s))
    last = select(one, ".rules-stop")[-1]
    one.give({"press": last["data-press"]})
    assert campaign(master).walk.at == fork.id
    for screen in (master, one, two, wall):
        assert len(select(screen, ".rules-voters")) == 1
        assert select(screen, ".rules-stop:last-child .rules-voters")


def is_mapped(master, scene):
    change(master, lambda now: Walker(now, game_for(master).guide).jumped(scene.id))
    done = {"verdict": "pass", "fight": "over", "looted": True, "rested": True}
    change(master, lambda now: replace(now, walk=now.walk.having(**done)))
    return bool(select(master, ".rules-stop"))


def test_a_test_for_everyone_waits_for_each_players_own_roll():
    master, one, two, _ = seated(table_of(poketopia))
    guide = game_for(master).guide
    trial = Trial(skill=guide.skills[0], difficulty=guide.usual_difficulty, everyone=True)
    tell(master, replace(FORK, trial=trial), *AHEAD)
    change(master, lambda now: replace(now, real_dice=True))
    press(one, "Make your roll"), press(two, "Make your roll")
    while shows(one, "Roll for me"):
        press(one, "Roll for me")
    now = campaign(master)
    assert {now.party.member(id).player for id in now.walk.progress.rolled} == {
        now.party.players[0].id
    }
    assert Walker(now, guide).due is Due.TRIAL and shows(master, "Roll for the rest")
    assert select(two, TURN) and not select(one, TURN)
    while shows(two, "Read my dice"):
        fill(two, re.compile("^What did you"), "1"), press(two, "Read my dice")
    assert campaign(master).walk.progress.verdict


def test_only_the_player_whose_turn_it_is_rolls_in_a_race_and_with_no_extra_dice():
    master, *phones, _ = seated(table_of(core_roll))
    game = game_for(master)
    race = next(s for s in game.stories.chapter(1).scenes if s.trial and s.trial.race)
    tell(master, replace(race, ways=()))
    roller, other = sorted(phones, key=lambda each: not select(each, TURN))
    assert deeds(roller) and not deeds(other)
    odds, command = [each.name for each in deeds(roller)], deeds(roller)[0].node["data-press"]
    roller.give({"name": f"walk.{race.id}0-bonus", "value": "3"})
    assert [each.name for each in deeds(roller)] == odds
    fill(master, "Extra dice from the game master", 3)
    assert select(master, f'[data-name="walk.{race.id}0-bonus"]')
    other.give({"press": command})
    assert campaign(master).walk.progress.tried == ()
    roller.give({"press": command}), roller.give({"press": command})
    assert len(campaign(master).walk.progress.tried) == 1 and deeds(other)


def test_a_player_is_told_the_same_stakes_as_the_game_master():
    master, *phones, _ = seated(table_of(core_roll))
    scenes = game_for(master).stories.chapter(1).scenes
    tell(master, replace(next(s for s in scenes if s.trial and s.trial.prize), ways=()))
    roller = next(each for each in phones if deeds(each))
    assert [each.name for each in deeds(roller)] == [each.name for each in deeds(master)]
    assert "Prize: " in text(roller)


def test_the_shop_is_open_while_the_game_master_is_in_town_and_a_double_tap_buys_one():
    master, one, two, _ = seated(table_of(poketopia))
    change(master, lambda now: replace(now, party=replace(now.party, money=9000, bag={})))
    press(master, "Visit town")
    first, second, third = later(one, "Potion"), later(two, "Potion"), later(two, "Antidote")
    first(), first(), second()
    assert master.party.bag == {"Potion": 2} and "second tap" in said(one, "error")
    assert master.party.journal[-1].text.startswith(f"{two.name} buys")
    press(master, "← Back"), third()
    assert master.party.bag == {"Potion": 2} and "came too late" in said(two, "error")


SHEETS = {
    poketopia: {"Roll", "Grow", "Items", "Token"},
    pokaymans: {"Check", "Grow", "Moves", "Token"},
    opkrpg: {"Roll", "Items", "Break", "Token"},
    core_roll: {"Roll", "Token"},
    mystery_dungeon: {"Roll", "Items", "Give", "Level", "Story points", "Token"}
    | {"Kecleon", "Order", "Spinda", "Electivire", "Bank", "Storeroom"},
}


@pytest.mark.parametrize("game", SHEETS, ids=lambda each: each.__name__)
def test_a_player_has_the_ways_to_spend_and_none_of_the_ways_to_grant(game):
    master, _, phone, _ = seated(table_of(game))
    party = master.party
    open_sheet(phone, name := party.name(party.along(party.players[1])[0]))
    tabs = {*labels(within(phone, "Party"), "tab")}
    assert tabs == SHEETS[game]
    press(within(master, "Party"), name)
    for tab in labels(within(master, "Party"), "tab"):
        open_tab(within(master, "Party"), tab)
        member = party.along(party.players[1])[0].id
        phone.give({"press": f'open-activity ["{member}", "sheet", "{tab}"]'})
        own = {each.node["data-press"].rpartition(', "')[2] for each in deeds(phone)}
        start = deeds(phone)[0].node["data-press"].rpartition(', "')[0] if own else ""
        for deed in deeds(within(master, "Party"))[:3]:
            command = deed.node["data-press"]
            phone.give({"press": command})
            if (key := command.rpartition(', "')[2]) not in own and start:
                phone.give({"press": f'{start}, "{key}'})
    assert master.party == party
    press(phone, "← The party")
    assert select(phone, ".rules-team-card")[0]["data-key"] == party.players[1].id


def test_the_gym_is_the_game_masters():
    master, phone, *_ = seated(table_of(pokaymans))
    press(master, "Visit the City")
    assert "nothing for you to do" in text(phone)
    change(master, lambda now: replace(now, party=now.party.hurt(now.party.members[1], 5)))
    assert shows(master, "Gym") and shows(phone, "Rest") and "Gym" not in text(phone)


def test_the_story_has_each_player_grow_their_own():
    master, one, _, _ = seated(table_of(poketopia))
    change(master, lambda now: on_chapter(now, game_for(master).stories, 1))
    change(master, lambda now: replace(now, party=now.party.awarded(20, *now.party.members)))
    next(s for s in campaign(master).adventure.scenes if is_mapped(master, s))
    before = master.party
    press(one, "Let the book choose")
    assert [master.party.team(p) == before.team(p) for p in before.players] == [False, True]


def test_a_beaten_pokemon_goes_to_whoever_tries_first():
    master, one, two, _ = seated(table_of(opkrpg))
    won = master.party.fight([opkrpg.Fighter(name="Caterpie", level=1)], seed=1).play_out()
    change(master, lambda now: replace(met_in_the_wild(now, won, "cave"), real_dice=True))
    tap = later(one, "Make friends")
    (
        press(two, "Make friends"),
        fill(two, re.compile("^What did you"), "94"),
        press(two, "Read my dice"),
    )
    tap()
    assert master.party.members[-1].player == master.party.players[1].id
    assert "came too late" in said(one, "error")
    open_tab(two, "Party"), press(two, re.compile(f"^Player {two.name}"))
    assert "Caterpie" in text(two)
