"""A fight that version 1 or 2 saved opens where it was left, and goes on by today's rules."""

import json
from dataclasses import replace

import pytest

from rules_lib import RulesError, mystery_dungeon, pokaymans
from rules_lib.store.fights import PositionWriter, board_of, read_position
from tests.fights import keys, play
from tests.mystery_dungeon.test_encounter import fight, hero, hp
from tests.pokaymans.spread import team
from tests.pokaymans.test_exploration import set_out

WILD = ["Pidgey", "Weedle", "Oddish", "Zubat", "Paras"]


def opened(state, like):
    now = read_position(state, board_of(type(like)), type(like.position.rulings))
    return type(like).resumed(replace(now, real_dice=True))


def saved(now, *, board, rulings):
    """As an earlier edition would have written it."""
    state = json.loads(json.dumps(PositionWriter()(now.position)))
    return state | {"board": state["board"] | board, "rulings": rulings}


@pytest.mark.parametrize(
    ("board", "rulings", "statuses", "backing_off"),
    [
        ({}, {}, "tags", "always"),
        ({"revised": True}, {}, "work", "until caught"),
        ({"revised": True}, {"statuses": "tags"}, "tags", "until caught"),
    ],
)
def test_an_encounter_opens_with_the_rules_that_it_had(board, rulings, statuses, backing_off):
    once = opened(saved(fight(), board=board, rulings=rulings), fight())
    twice = opened(PositionWriter()(once.position), once)
    had = mystery_dungeon.Rulings(statuses=statuses, backing_off=backing_off)
    assert once.position.rulings == twice.position.rulings == had


def test_an_old_encounter_keeps_its_question_and_then_follows_the_table():
    then = play(fight(hero("Burn", "status"), backing_off="always"), "back", "close")
    old = opened(saved(then, board={}, rulings={}), then)
    now = old.at(replace(old.position, later_rulings=mystery_dungeon.Rulings()))
    assert ("back" in keys(now), keys(now), hp(now)) == (True, keys(then), hp(then))
    assert "back" not in keys(play(now, "wait", "wait"))


@pytest.mark.parametrize(
    ("board", "rulings", "town"),
    [
        ({}, {}, 8),
        ({}, {"next_town": 14}, 14),
        ({"usual_town": 8}, {"next_town": 14}, 8),
        ({"usual_town": 8}, {"next_town": 20}, 20),
        ({"usual_town": 14, "by_dice": False}, {"next_town": 14}, 14),
    ],
)
def test_a_trip_opens_with_the_town_that_it_had(board, rulings, town):
    trip = set_out("Kc Qc 2c 3c", "5h 6h")
    trip = opened(saved(trip, board=board, rulings=rulings), trip)
    assert trip.view().sides[1].note.endswith(f"difficulty {town}.")


@pytest.mark.parametrize(("sides", "face"), [(n, f) for n in range(2, 6) for f in range(1, n + 1)])
def test_a_die_of_version_1_finds_the_same_pokemon(sides, face):
    kit = team("Kit", "Eevee", "Mareep")
    trip = pokaymans.Exploration(kit, wild=WILD[:sides], real_cards=True)
    trip = play(trip, "start", "Kc", "2c", "3c", "4c", "2h", "3h", "track", "Kc", "pick 1")
    state = saved(trip, board={}, rulings={})
    state["play"]["answers"].append(face)
    assert opened(state, trip).pending.question == f"Who will face {WILD[face - 1]}?"


@pytest.mark.parametrize("part", ["board", "rulings", "play"])
@pytest.mark.parametrize("junk", [None, 3, "text", []])
def test_a_damaged_fight_is_still_refused_by_name(part, junk):
    for each in fight(), set_out("Kc Qc 2c 3c", "5h 6h"):
        with pytest.raises(RulesError, match=part):
            opened(PositionWriter()(each.position) | {part: junk}, each)
