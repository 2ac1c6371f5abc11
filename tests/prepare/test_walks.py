"""Walking through adventures at the table."""

from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.engine.adventures.adventure import Adventure, Loot, Scene, Trial, Way
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon.prep.dungeons import ROOMS, dungeon, tables
from rules_lib.mystery_dungeon.ready_made import foes
from rules_lib.play.walks import set_out
from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.mystery_dungeon import TablePanel
from tests.backstage import campaigns_of
from tests.driver import Control, html, press, said, select, tick
from tests.prepare.small import small_adventure
from tests.tables import campaign, do, go_home, play_on, started, type_dice, undo


def in_the_small_adventure(game=GAMES["mystery-dungeon"]):
    panel = started(game.panels.TablePanel)
    campaigns_of(panel).change(lambda now: set_out(now, small_adventure(game)))
    return panel


def reloaded(panel):
    use_workspace(Workspace(Storage(current_workspace().storage.under(""))))
    return type(panel)()


def steps(panel):
    found = select(panel, ".rules-walk .rules-options > button")
    return [Control(each).label for each in found]


def step(panel, *labels):
    for label in labels:
        do(panel, "walk", "", label)
        assert not said(panel, "error")


def roll(panel, label, *faces):
    step(panel, label)
    for each in faces:
        type_dice(panel, each)


def walking(*scenes, real_dice=False):
    panel, adventure = started(TablePanel), Adventure(id="a", title="Trip", scenes=scenes)
    campaigns_of(panel).change(lambda c: set_out(replace(c, real_dice=real_dice), adventure))
    return panel


def sheets(panel):
    return [each.sheet for each in panel.party.members]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_an_adventure_with_fixed_foes_is_played_to_its_end(game, seed):
    panel = in_the_small_adventure(game)
    chance, seen = Random(seed), set()
    while (now := campaign(panel)).walk:
        seen.add(now.walk.at)
        assert now.adventure.scene(now.walk.at).text.splitlines()[0] in said(panel, "words")
        step(panel, chance.choice([each for each in steps(panel) if each != "Rest, and try again"]))
        if campaign(panel).fight:
            play_on(panel)
            press(panel, "Carry on")
        if campaign(panel).walk and chance.random() < 0.3:
            before, panel = campaign(panel).walk, reloaded(panel)
            assert campaign(panel).walk == before
        if (
            campaign(panel).walk
            and "Fight!" in steps(panel)
            and not any(
                (meter := panel.party.meter(each)) and meter.left for each in panel.party.members
            )
        ):
            step(panel, "Slip past")
    assert len(seen) >= 4
    assert panel.party.journal[-1].text == f"The adventure ends: {small_adventure(game).title}."


@pytest.mark.parametrize(
    "adventure",
    [
        *(small_adventure(game) for game in GAMES.values()),
        *(dungeon(n, rooms=n) for n in range(ROOMS.low, ROOMS.high + 1)),
    ],
    ids=lambda each: each.title,
)
def test_every_scene_can_be_reached_and_every_way_leads_to_the_end(adventure):
    def reached(scene, path):
        assert scene.id not in path
        verdicts = ("pass", "fail") if scene.trial else ("",)
        onward = {way.to for each in verdicts for way in adventure.ways_from(scene, each)} - {""}
        return {scene.id}.union(*(reached(adventure.scene(to), {*path, scene.id}) for to in onward))

    assert reached(adventure.scenes[0], set()) == set(adventure.places)


@pytest.mark.parametrize("place", tables()["places"])
def test_a_rolled_dungeon_has_its_rooms_a_fork_and_loot_that_can_be_taken(place):
    game = GAMES["mystery-dungeon"]
    party = started(TablePanel).party
    for seed, level in enumerate((1, 8, 100)):
        rolled = dungeon(seed, place=place, rooms=ROOMS.high, level=level)
        assert len({each.title for each in rolled.scenes}) == ROOMS.high + 2
        assert sum(len(each.ways) == 2 for each in rolled.scenes) == 2
        assert "{" not in "".join(each.text + each.notes for each in rolled.scenes)
        for scene in rolled.scenes:
            for loot in filter(None, [scene.loot, scene.trial and scene.trial.prize]):
                assert game.guide.looted(party, loot, None).members != party.members
            assert not scene.trial or game.guide.rollers(party, scene.trial)


def test_talking_sableye_round_earns_what_beating_it_would_and_story_points():
    panel = in_the_small_adventure()
    do(panel, "scene", "Adventure", "9. A Lonely Thief")
    step(panel, "It works")
    assert [(each.xp, each.story_points) for each in sheets(panel)] == [(60 + 5 + 5, 3 + 2)] * 2
    assert steps(panel) == ["Carry the bell home"]
    assert panel.party.dungeon == "Glowcap Hollow"


def test_peace_made_in_mid_fight_earns_the_same_once():
    panel = in_the_small_adventure()
    do(panel, "scene", "Adventure", "10. Mine!")
    step(panel, "It fails", "Fight!")
    do(panel, "hand", "End it", "Talked down")
    press(panel, "Carry on")
    step(panel, "Yes")
    assert [each.xp for each in sheets(panel)] == [70, 70]
    assert steps(panel) == ["Carry the bell home"]


def test_wounds_last_from_one_room_to_the_next():
    panel = walking(*(Scene(id=id, title=id, foes=[foes()["Paras"]]) for id in "ab"))
    step(panel, "Fight!")
    do(panel, "hand", "Health", "Hurt")
    do(panel, "hand", "End it", "We win")
    press(panel, "Carry on")
    step(panel, "On to “b”", "Fight!")
    puddle = campaign(panel).fight.view().sides[0].fighters[0]
    assert puddle.left == puddle.full - 1


def test_a_beaten_party_may_rest_and_face_the_same_foes():
    panel = walking(Scene(id="a", title="Den", foes=[foes()["Paras"]], loot=Loot(things=["Apple"])))
    step(panel, "Fight!")
    do(panel, "hand", "End it", "They win")
    press(panel, "Carry on")
    assert steps(panel) == ["Rest, and try again", "Rest, and move on", "Go on anyway"]
    step(panel, "Rest, and try again")
    assert steps(panel) == ["Fight!", "Slip past"]


@pytest.mark.parametrize("detour", [[], ["Climb back"]])
def test_a_way_back_to_a_failed_test_rolls_it_again(detour):
    ways = [Way("Try again", "b" if detour else "a", "fail"), Way("Through", "", "pass")]
    door = Scene(id="a", title="Door", trial=Trial(skill="Will", difficulty=10), ways=ways)
    panel = walking(door, Scene(id="b", title="Pit", ways=[Way("Climb back", "a")]))
    step(panel, "It fails", "Try again", *detour, "It works")
    assert steps(panel) == ["Through"]


def test_another_fight_does_not_count_as_the_scene_s():
    panel = walking(Scene(id="a", title="Den", foes=[foes()["Paras"]]))
    do(panel, "scene", "Fight", "Meet them")
    do(panel, "hand", "End it", "We win")
    press(panel, "Carry on"), press(go_home(panel), "Go on with the story")
    assert "Fight!" in steps(panel)


def test_everyone_rolls_real_dice_and_harm_stops_short_of_a_knockout():
    trial = Trial(skill="Swimming", difficulty=12, everyone=True, harm="1d6+100", passed="Across!")
    panel = walking(Scene(id="a", title="Stream", trial=trial), real_dice=True)
    roll(panel, "Everyone tries", "1", "20", "4")
    assert [panel.party.meter(each).left for each in panel.party.members] == [
        1,
        sheets(panel)[1].stats["hp"],
    ]
    assert "Across!" in said(panel, "words"), "one of two is half"


def test_a_story_point_buys_a_reroll_only_when_it_is_needed():
    scenes = [Scene(id=id, title=id, trial=Trial(skill="Search", difficulty=19)) for id in "ab"]
    panel = walking(*scenes, real_dice=True)
    tick(panel, "Spend a story point to reroll a failure")
    roll(panel, "Puddle", "20")
    step(panel, "On to “b”")
    assert sheets(panel)[0].story_points == 3
    tick(panel, "Spend a story point to reroll a failure")
    roll(panel, "Puddle", "2 19")
    assert (sheets(panel)[0].story_points, campaign(panel).walk.progress.verdict) == (2, "pass")


def test_loot_is_taken_once_however_often_the_party_comes_back_and_can_be_undone():
    loot = Loot(things=["Apple"], rewards={"money": 7})
    panel = walking(Scene(id="a", title="Nook", loot=loot, ways=[Way("Again", "a"), Way("Out")]))
    step(panel, "Take it", "Again")
    assert steps(panel) == ["Again", "Out"]
    assert [each.money for each in sheets(panel)] == [507, 507]
    assert [thing.name for s in sheets(panel) for thing in s.bag.items].count("Apple") == 1
    undo(panel), undo(panel)
    assert (steps(panel), sheets(panel)[0].money) == (["Take it", "Leave it"], 500)


def test_a_scene_s_words_stay_text():
    bad = "<img src=x>"
    trial = Trial(skill=bad, passed=bad)
    panel = walking(Scene(id="a", title=bad, text=bad, notes=bad, trial=trial, ways=[Way(bad)]))
    assert "<img" not in html(panel)
    step(panel, "It works")
    assert "<img" not in html(panel)
    assert steps(panel) == [bad]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Adventure(id="a", title="A", scenes=[]), "at least one scene"),
        (lambda: Trial(skill="Search", harm="lots"), "^harm"),
        (lambda: Trial(skill="Search", harm="1d6-9"), "between 0 and 1,000"),
        (lambda: Scene(id="a", title="A", text="x" * 2001), "at most 2,000"),
        (
            lambda: Adventure(
                id="a", title="A", scenes=[Scene(id="a", title="A", ways=[Way("", "b")])]
            ),
            "must each lead to a scene",
        ),
        (lambda: dungeon(1, place="moon"), "must be cave"),
    ],
)
def test_a_fault_is_named(make, words):
    with pytest.raises(RulesError, match=words):
        make()


def test_a_party_that_is_too_hurt_for_a_test_is_offered_a_rest():
    panel = walking(Scene(id="s", title="Gate", trial=Trial(skill="Diplomacy", difficulty=99)))
    for each in panel.party.members:
        hp = panel.party.meter(each).left
        campaigns_of(panel).change_party(lambda now, m=each, hp=hp: now.hurt(m, hp))
    step(panel, "Rest first", name := panel.party.name(panel.party.members[0]))
    assert f"{name} fails a test of Diplomacy." in [line.text for line in panel.party.journal]
