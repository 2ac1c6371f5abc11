import re
from importlib import import_module

import pytest

from rules_lib.games import GAMES
from rules_lib.learn.lesson import START, End, Fork, RollScene
from rules_lib.publishing.project import SOURCE
from rules_lib.widgets.learn import LessonPanel
from tests.driver import controls, fill, html, press, press_twice, said
from tests.tables import campaign

SIGNATURES = {
    "core-roll": "Desperate",
    "opkrpg": "staring contest",
    "poketopia": "Great Ball",
    "mystery-dungeon": "under arrest",
    "pokaymans": "Joker",
}
every_game = pytest.mark.parametrize("game", GAMES)


def lesson(game):
    written = GAMES[game].lesson
    return written.under(GAMES[game].rulings())


def paths(scenes, so_far=(START,)):
    """By every choice, and by every outcome that the dice can give."""
    scene = scenes[so_far[-1]]
    if isinstance(scene, End):
        yield so_far
        return
    turns = scene.choices if isinstance(scene, Fork) else map(scene.after, scene.rule.odds())
    for onward in {turn.to for turn in turns}:
        assert onward not in so_far
        yield from paths(scenes, (*so_far, onward))


@every_game
def test_every_path_ends_in_the_signature_moment_and_every_scene_is_on_one(game):
    scenes = lesson(game).scenes
    found = list(paths(scenes))
    assert {name for path in found for name in path} == scenes.keys()
    for path in found:
        trials = [scenes[name] for name in path if isinstance(scenes[name], RollScene)]
        assert len(trials) >= 3
        assert SIGNATURES[game] in trials[-1].text + trials[-1].teaches


@every_game
def test_every_result_can_happen_and_every_rule_is_linked(game):
    page = (SOURCE / "book" / "learn" / f"{game}.ipynb").read_text("utf-8")
    for scene in lesson(game).scenes.values():
        if isinstance(scene, RollScene):
            assert set(map(scene.after, scene.rule.odds())) == set(scene.results.values())
            assert f"../{game}/{scene.page}.ipynb" in page


def test_a_guess_is_marked_and_a_double_click_does_nothing():
    panel = LessonPanel("core-roll")
    press_twice(panel, re.compile("^Wake the grumpy keeper"))
    press(panel, "Probably not")
    assert re.match(r"Not quite. It works 88% of the time", said(panel, "question"))


def test_the_dice_are_in_sight_when_the_reader_guesses():
    panel = LessonPanel("poketopia")
    press(panel, "Sneak closer. Your Cunning is rank 3, a d8.")
    assert said(panel, "detail") == "You chose: Sneak closer. Your Cunning is rank 3, a d8."
    assert lesson("poketopia").scenes["weak"].text.endswith("It rolls a d4 and a d4.")


def played_through(game):
    panel = LessonPanel(game)
    while not (keep := controls(panel, "button", "Keep this character")):
        press(panel, controls(panel, "button")[0])
    return panel, keep[0]


@every_game
def test_finishing_offers_to_keep_the_character_once(game):
    panel, keep = played_through(game)
    assert html(panel).count("rules-token ") >= 2
    fill(panel, "What is your character called?", " ")
    press(panel, keep)
    assert said(panel, "error") == "Name must not be empty." and not campaign(panel)
    fill(panel, "What is your character called?", "Sam")
    press(panel, keep), press(panel, keep)
    first, *pokemon = (party := campaign(panel).party).members
    assert party.name(first) == "Sam"
    assert [party.name(each) for each in pokemon[:1]] == list(lesson(game).party[1:])
    assert all(each.owner == first.id for each in pokemon)
    assert len(set(party.names.values())) == len(party.members) <= 3
    assert f"{game}/table.html" in html(LessonPanel(game))


@pytest.mark.parametrize(
    ("faces", "onward"),
    [([15], "ambush"), ([5, 15], "ambush_spent"), ([5, 5], "hard_spent"), ([1], "hard")],
)
def test_the_story_point_is_gone_only_if_it_was_spent(faces, onward):
    climb = lesson("mystery-dungeon").scenes["spend"]
    assert climb.after(climb.rule.replay(*faces).outcome).to == onward


def test_the_mudkip_that_is_kept_has_the_numbers_that_were_taught():
    lesson = import_module("rules_lib.learn.adventures.mystery_dungeon").LESSON
    (kept,), scenes = lesson.sheets("Robin", []), lesson.scenes
    taught = [scenes[each].rule.bonus for each in ("track", "swim", "easy_spent", "save")]
    skills = map(kept.skill_bonus, ("Tracking", "Swimming", "Diplomacy"))
    assert taught == [*skills, kept.scores["strength"]]
    assert scenes["ambush"].rule.attack == kept.fighter.special_attack
    assert f"Tracking is +{taught[0]}." in scenes["start"].choices[0].text


@pytest.mark.parametrize(("faces", "left"), [((20,), 1), ((1,), 1), ((2, 20), 0), ((2, 2), 0)])
def test_a_story_point_that_is_spent_on_the_arrest_stays_spent(faces, left):
    lesson = import_module("rules_lib.learn.adventures.mystery_dungeon").LESSON
    end = lesson.scenes["hard"].after(lesson.scenes["hard"].rule.replay(*faces).outcome).to
    assert lesson.sheets("Robin", ["hard", end])[0].story_points == left


def keep_as(panel, name):
    fill(panel, "What is your character called?", name)
    press_twice(panel, "Keep this character")


@every_game
def test_each_child_who_finishes_keeps_a_character_of_their_own(game):
    keep_as(panel := played_through(game)[0], "Sam")
    press(panel, "Play again, another way")
    keep_as(panel := played_through(game)[0], "sam")
    assert said(panel, "error").startswith("Sam is at the table already.")
    keep_as(panel, "Ivy")
    assert said(panel, "question") == "Ivy is waiting at your table."
    press(panel, "Keep one for another player"), keep_as(panel, "Theo")
    party = campaign(panel).party
    assert list(party.player_names.values()) == ["Sam", "Ivy", "Theo"]
    assert [party.name(party.team(each)[0]) for each in party.players] == ["Sam", "Ivy", "Theo"]
    assert [len(party.along(each)) for each in party.players] == [1, 1, 1]


def test_a_seventh_child_is_told_that_the_table_is_full():
    panel, _ = played_through("core-roll")
    for name in "ABCDEF":
        keep_as(panel, name), press(panel, "Keep one for another player")
    keep_as(panel, "G")
    assert said(panel, "error") == "Table has room for 6 players, and every seat is taken."
    assert "waiting" not in said(panel, "question")
