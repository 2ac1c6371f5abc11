"""The examples of play, and the Learn page's account of the reader."""

import re

import pytest

from rules_lib.games import GAMES
from rules_lib.learn.example import Try, voices
from rules_lib.widgets import saves
from rules_lib.widgets.learn import DrillPanel, ExamplePanel, ProgressPanel
from rules_lib.widgets.learn.voices import transcript
from tests.backstage import game_for, taken_over_in
from tests.driver import decide, links, offered, press, reach_for, said, shows, text, within
from tests.learn.test_drills import answer, onward
from tests.learn.test_lessons import played_through
from tests.learn.test_spacing import clock

every_game = pytest.mark.parametrize("game", GAMES)
FIGHTING = [slug for slug, game in GAMES.items() if game.has("fights")]
TAKE_OVER, BACK = (
    re.compile("^(Take over|Roll it yourself|Play the rest yourself)"),
    re.compile("^← Back to"),
)
# What the players say has happened, at each question in turn
STORIES = {
    "core-roll": [True, False, True, True],
    "opkrpg": [True, False, True, False, False],
    "poketopia": [True, False, True, False, False],
    "mystery-dungeon": [True, False, True, True, False, True],
    "pokaymans": [True, False, True, False],
}


def example(game):
    return GAMES[game].example


def watch(panel, until):
    """Guess yes each time, and give whether each guess was right."""
    guesses = []
    for place in range(until):
        if shows(panel, "Yes"):
            assert not said(panel, "detail"), "nothing is given away"
            press(panel, "Yes")
            guesses.append(said(panel, "detail").startswith("You called it!"))
        elif shows(panel, "See what happens"):
            press(panel, "See what happens")
        if place + 1 < len(game_for(panel).example.steps):
            press(panel, re.compile("^(Next|On to the round)$"))
    return guesses


@every_game
def test_the_rules_agree_with_the_story(game):
    assert watch(ExamplePanel(game), len(example(game).steps)) == STORIES[game]


@pytest.mark.parametrize("game", FIGHTING)
def test_the_round_is_one_whole_round(game):
    *earlier, last = example(game).played.values()
    assert {each.after.view().round for each in earlier} == {1}
    assert last.after.view().round == 2


@every_game
def test_only_the_players_speak_and_the_transcript_has_every_line(game):
    script, written = example(game), re.sub("<[^>]*>", "", transcript(game))
    for step in script.steps:
        both = f"{step.passed} | {step.failed}" if isinstance(step, Try) else ""
        assert {who for who, _ in voices(f"{step.said} | {both}")} <= script.players.keys()
        assert all(words in written for _, words in voices(step.said))
    assert "{" not in written


def test_the_numbers_spoken_are_the_fight_s():
    """Ember is a die of 2 and Intelligence 3. Scratch is a die of 3 and Strength 4, off 22 HP."""
    written = transcript("mystery-dungeon")
    assert all(words in written for words in ("That is 5.", "That is 7 damage", "I have 15 HP"))


@pytest.mark.parametrize("game", FIGHTING)
def test_the_reader_takes_over_at_any_step_of_the_round(game):
    for place in example(game).played:
        panel = ExamplePanel(game, id=f"from-{place}")
        watch(panel, place)
        press(panel, TAKE_OVER)
        while not taken_over_in(
            panel
        ).pending:  # new dice may end it before the reader's next choice
            assert "the fight is over" in said(panel, "answer")
            press(panel, BACK)
            press(panel, TAKE_OVER)
        assert taken_over_in(panel).pending.side != 1
        reach_for(panel, taken_over_in(panel).pending)
        assert len(taken_over_in(panel).log) >= len(example(game).played[place].before.log)


def test_a_fight_that_was_taken_over_outlasts_a_reload_and_a_file(tmp_path):
    watch(panel := ExamplePanel("poketopia"), 4)
    press(panel, TAKE_OVER)
    decide(panel, "prep" if "prep" in offered(panel) else "attack")
    again = ExamplePanel("poketopia")
    assert taken_over_in(again).log == taken_over_in(panel).log
    assert saves.restore(saves.export(), storage=tmp_path / "table.json") == 1
    press(again, BACK)
    assert said(again, "question") == "Will it hit?"


def test_the_reader_s_own_roll_gets_the_words_for_its_result():
    step, heard = example("core-roll").steps[2], set()
    watch(panel := ExamplePanel("core-roll"), 2)
    while len(heard) < 2:
        press(panel, TAKE_OVER)
        passed = "✓" in text(panel)
        assert voices(step.passed if passed else step.failed)[0].words in said(panel, "voice")
        heard.add(passed)


def test_the_learn_page_follows_the_reader():
    def onward_links():
        link = links(within(ProgressPanel(), "Mystery Dungeon"))[0]
        return link.removeprefix("../").replace(".html", "")

    game = "mystery-dungeon"
    assert onward_links() == f"learn/{game}"
    lesson, _ = played_through(game)
    press(lesson, "Play again, another way")
    assert onward_links() == f"{game}/example"
    watch(ExamplePanel(game), len(example(game).steps))
    assert onward_links() == f"learn/{game}#practise"
    for day in range(3):
        drills = DrillPanel(game, today=clock(day))
        for _ in GAMES[game].drills:
            answer(drills, right=True), onward(drills)
    assert onward_links() == f"{game}/table"
    assert said(ProgressPanel(), "answer") == "You have done 3 of the 4 steps in Mystery Dungeon."
