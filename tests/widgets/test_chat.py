"""Rolls, turns and logs as text for a chat."""

import re

import pytest

from rules_lib.widgets import mystery_dungeon, odds
from rules_lib.widgets.fights.chat import messages
from tests.driver import controls, decide, fill, press, unfold
from tests.tables import WITH_FIGHTS, campaign, game_of, play_on, start_a_fight, started


def copies(panel):
    found = (each for each in controls(panel, "button") if each.node.has_attr("data-text"))
    return {each.label: each.node["data-text"] for each in found}


def test_copy_result_gives_the_roll_once_there_is_one():
    panel = mystery_dungeon.SkillPanel(bonus=6, difficulty=15)
    assert copies(panel) == {}
    (
        press(panel, "Use my dice"),
        fill(panel, "What did you roll?", "5"),
        press(panel, "Read my dice"),
    )
    roll = (
        "Mystery Dungeon: A skill test\n[5] The test: 5 + 6 = 11. That falls short of 15. → Failure"
    )
    assert copies(panel) == {"Copy result": roll, "Copy for chat": roll}
    fill(panel, "Your skill", "7")
    assert copies(panel) == {}


def test_the_odds_lab_copies_its_roll():
    press(panel := odds.DicePanel(dice="2d1+3"), "Roll")
    assert re.fullmatch(r"Rolled 2d1 ?\+ ?3\n\[1, 1\] .*5", copies(panel)["Copy result"])


def test_a_roll_at_the_table_says_who_made_it():
    panel = started(mystery_dungeon.TablePanel)
    press(panel, "Puddle")
    press(panel, "Tracking")
    assert re.match(
        r"Mystery Dungeon: Puddle, Tracking\n\[\d+\] The test", copies(panel)["Copy for chat"]
    )


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_a_fight_at_the_table_copies_its_turn_and_its_log(kind):
    start_a_fight(panel := started(kind))
    play_on(panel)
    assert copies(panel) == {}
    unfold(panel, "Copy for chat")
    scene, found = campaign(panel).scene, copies(panel)
    *lines, standing = found["Copy the whole log"].split("\n")
    assert all(a.startswith(b.title) for a, b in zip(lines, scene.fight.log, strict=True))
    assert all(f.name in standing for side in scene.fight.view().sides for f in side.fighters)
    turn = found["Copy the last turn"]
    assert all(s.text in turn for entry in scene.fight.log[scene.news_from :] for s in entry.steps)
    assert all(len(text) <= 2000 for label, text in found.items() if label.startswith("Part"))


def test_a_chapters_fight_copies_too():
    panel = mystery_dungeon.EncounterPanel()
    decide(panel, panel.fight.pending.advice)
    unfold(panel, "Copy for chat")
    assert copies(panel)["Copy the last turn"].startswith(panel.fight.log[0].title)


def test_a_long_log_is_cut_between_lines():
    a, b, c = "a" * 1000, "b" * 999, "c"
    assert messages([a, b, c]) == [f"{a}\n{b}", c]
    assert messages([a, a]) == [a, a]
