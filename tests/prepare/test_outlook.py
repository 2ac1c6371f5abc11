"""An adventure's odds, against what can be worked out by hand."""

from dataclasses import replace

import pytest

from rules_lib.engine.adventures.adventure import Adventure, Challenge, Loot, Scene, Trial, Way
from rules_lib.engine.adventures.outlook import outlook
from rules_lib.engine.adventures.sizing import CHANCES
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import Bag, Fighter, Move, Party
from rules_lib.mystery_dungeon.ready_made import explorers, foes
from rules_lib.widgets.prepare.maps import map_svg
from tests.test_fights_in_a_row import GAMES as FIGHTING
from tests.test_fights_in_a_row import evening

GIANT = Fighter(name="Giant", hp=5000, attack=500, initiative=99, moves=[Move(damage_dice=20)])
PUDDLE = replace(explorers()["Puddle"], bag=Bag(), story_points=0)


def made_of(*scenes):
    scenes = [Scene(id=f"s{n}", title=f"S{n}", **parts) for n, parts in enumerate(scenes)]
    return Adventure(id="a", title="A", scenes=scenes)


def found(*scenes, party=None, game="mystery-dungeon", runs=300, **options):
    adventure = made_of(*scenes)
    return finish(outlook(party or Party([PUDDLE]), adventure, GAMES[game].guide, runs, **options))


def odds(*scenes, **options):
    (ending,) = found(*scenes, **options).endings
    return ending.odds


def chances(outlook):
    return {each.way.label: dict(each.chances) for each in outlook.choices}


def test_a_fight_that_cannot_be_won_is_survived_as_often_as_its_test_is_passed():
    needs_a_16 = Trial(skill="Will", difficulty=PUDDLE.scores["will"] + 16, avoids=True)
    scene = {"trial": needs_a_16, "foes": [GIANT]}
    assert odds(scene).win == pytest.approx(5 / 20, abs=0.08)
    assert odds(scene, luck=False, runs=20).win == 0


def test_a_story_point_is_spent_on_a_second_try_and_only_once():
    needs_a_16 = Trial(skill="Will", difficulty=PUDDLE.scores["will"] + 16, avoids=True)
    scene, party = {"trial": needs_a_16, "foes": [GIANT]}, Party([replace(PUDDLE, story_points=1)])
    once, again = 5 / 20, 14 / 20 * 5 / 20  # a natural 1 is not rolled again
    assert odds(scene, party=party, runs=2000).win == pytest.approx(once + again, abs=0.03)
    both = once * (once + again) + again * once
    assert odds(scene, scene, party=party, runs=2000).win == pytest.approx(both, abs=0.025)


def test_the_best_route_is_taken_and_each_choice_has_its_odds():
    ways = [Way("Lair", "s1"), Way("Round", "s2")]
    outlook = found({"ways": ways}, {"foes": [GIANT]}, {})
    assert [(each.name, each.odds.win) for each in outlook.endings] == [("S2", 1)]
    assert chances(outlook) == {"Lair": {"S2": 0}, "Round": {"S2": 1}}


def test_a_choice_is_judged_by_the_best_choices_after_it():
    giants = [Way(f"Giant {n}", "s3") for n in range(5)]
    coin = Trial(skill="Will", difficulty=PUDDLE.scores["will"] + 11, avoids=True)
    outlook = found(
        {"ways": [Way("Coin", "s1"), Way("Maze", "s2")]},
        {"trial": coin, "foes": [GIANT], "ways": [Way("", "s4")]},
        {"ways": [*giants, Way("Safe", "s4")]},
        {"foes": [GIANT]},
        {},
    )
    assert (outlook.endings[0].odds.win, chances(outlook)["Maze"]) == (1, {"S4": 1})
    assert chances(outlook)["Coin"]["S4"] == pytest.approx(0.5, abs=0.12)


def test_going_home_is_an_ending_of_its_own():
    outlook = found({"ways": [Way("Go in", "s1"), Way("Go home")]}, {"foes": [GIANT]})
    home, lair = outlook.endings
    assert (home.name, home.odds.win, lair.name, lair.odds.win) == ("Go home", 1, "S1", 0)
    assert [room.falls for room in lair.odds.rooms] == [0, 1]
    assert chances(outlook) == {"Go in": {"S1": 0}, "Go home": {"Go home": 1}}


def test_a_side_room_with_a_rest_is_worth_the_walk():
    hub = {"ways": [Way("Fight", "s3"), Way("Camp", "s2")]}
    fall = {"trial": Trial(skill="Will", difficulty=999, harm="1000")}
    fight = {"foes": [foes()["Zubat"]]}
    outlook = found(fall, hub, {"rest": True, "ways": [Way("Back", "s1")]}, fight)
    assert [way.label for way in outlook.endings[0].picks.values()] == ["Camp"]
    assert outlook.endings[0].odds.win == pytest.approx(odds(fight).win, abs=0.1)


def test_try_again_rolls_again():
    hard = Trial(skill="Will", difficulty=PUDDLE.scores["will"] + 16)
    ways = [Way("Try again", "s0", "fail"), Way("On", "s1", "pass")]
    assert odds({"trial": hard, "ways": ways}, {}).win == 1
    stuck = odds({"trial": hard, "ways": ways}, {}, luck=False, runs=3)
    assert (stuck.win, stuck.loss, stuck.rooms[0].falls) == (0, 0, 0)


def test_a_circle_with_no_way_out_has_no_ending():
    assert found({"ways": [Way("", "s0")]}, runs=3).endings == []


@pytest.mark.parametrize("game", FIGHTING)
def test_a_rest_makes_the_next_fight_a_fresh_one(game):
    party, rooms = evening(game)
    first, last = {"foes": rooms[0]}, {"foes": rooms[2]}
    party = replace(party, bag={})
    tired, rested = (odds(first | {"rest": r}, last, party=party, game=game) for r in (False, True))
    fresh = party.fight(rooms[2]).forecast(runs=300).win
    assert tired.win < rested.win
    if game != "mystery-dungeon":  # whose berries and story points stay spent
        assert rested.win / rested.rooms[1].reached == pytest.approx(fresh, abs=0.12)


def test_harm_and_loot_carry_into_the_fight():
    fight = {"foes": [foes()["Geodude"]] * 2}
    fall = {"trial": Trial(skill="Will", difficulty=999, harm="1000")}
    seeds = {"loot": Loot(things=["Resurrect Seed", *["Oran Berry"] * 3])}
    assert odds(fall, fight).win + 0.1 < odds(fight).win < odds(seeds, fight).win - 0.05


def by_ending(outlook):
    return {each.name: each.odds.win for each in outlook.endings}


def test_sized_foes_are_beaten_as_often_as_the_book_aims_for():
    fair, boss = ({"challenge": Challenge(species=["Zubat"], hardness=h)} for h in ("fair", "boss"))
    both = CHANCES["fair"] * CHANCES["boss"]
    assert odds(fair, boss, runs=2000).win == pytest.approx(both, abs=0.03)


def test_a_way_for_losing_is_taken_after_a_rest_and_without_the_loot():
    ways = [Way("Cheer", "", "win"), Way("Limp on", "s1", "lose")]
    seeds = Loot(things=["Resurrect Seed", *["Oran Berry"] * 3])
    fight = {"foes": [foes()["Geodude"]] * 2}
    ends = by_ending(found({"foes": [GIANT], "loot": seeds, "ways": ways}, fight))
    assert ends == {"Cheer": 0, "S1": pytest.approx(odds(fight).win, abs=0.08)}


@pytest.mark.parametrize("word", ["key", "s1"])
def test_a_way_is_open_only_to_a_party_that_has_its_word(word):
    needs_a_16 = Trial(skill="Will", difficulty=PUDDLE.scores["will"] + 16)
    first = {
        "trial": needs_a_16,
        "ways": [Way("", "s1", "pass", remember="key"), Way("", "s2", "fail")],
    }
    scenes = first, {}, {"ways": [Way("Unlock it", "", only_if=[word]), Way("Go home")]}
    assert by_ending(found(*scenes)) == {"Unlock it": pytest.approx(5 / 20, abs=0.08), "Go home": 1}
    assert by_ending(found(*scenes, known=[word], runs=20))["Unlock it"] == 1


def test_with_every_way_shut_the_next_scene_follows():
    door = {"ways": [Way("Unlock it", "", only_if=["key"])]}
    assert by_ending(found(door, {}, runs=5)) == {"S0": 0, "S1": 1}


def test_a_pokemon_that_joins_is_left_out():
    test = {"trial": Trial(skill="Will", everyone=True)}
    assert odds({"loot": Loot(joins=["Onix"])}, test, {"foes": [GIANT]}, runs=5).win == 0


@pytest.mark.parametrize(
    ("ways", "solid", "dashed"),
    [
        ([Way("", "s2", "win"), Way("", "s3", "lose")], 0, 2),
        ([Way("", "s3", "lose")], 0, 2),
        ([Way("", "s3", only_if=["key"])], 0, 2),
        ([Way("", "s3", only_if=["key"]), Way("", "s2")], 1, 1),
        ([Way("", "s3", only_if=["key"]), Way("", "s3", only_if=["not key"])], 1, 0),
    ],
)
def test_the_map_dashes_a_way_that_is_not_always_open(ways, solid, dashed):
    end = {"ways": [Way("")]}
    drawn = map_svg(made_of({"foes": [GIANT], "ways": ways}, end, end, end))
    assert (drawn.count("<path"), drawn.count("dasharray")) == (solid + dashed, dashed)
