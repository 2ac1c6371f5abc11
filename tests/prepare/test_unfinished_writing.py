"""A bad box costs nothing else, and text that is too long waits to be shortened."""

import json
import re
from html import unescape

import pytest

from rules_lib.games import GAMES
from rules_lib.play.table import current_table
from rules_lib.store.keys import DRAFTS
from rules_lib.widgets import saves
from tests.prepare.test_panel import opened, prepared, reloaded, tap
from tests.tables import campaign, presses, show, undo
from tests.widgets.driving import enter, press, said

STORY = "It drips. " * 203 + "Drop."  # 2,035 characters
LONG_NAME = "The Most Honourable Order of the Golden Magikarp"  # 48


def box(panel, name):
    start = rf'data-name="{re.escape(name)}"[^>]*?'
    found = re.search(rf'<textarea {start}>\n(.*?)</|{start} value="(.*?)"', panel._html, re.DOTALL)
    return unescape(found[1] or found[2] or "")


def writing(slug="mystery-dungeon"):
    tap(panel := prepared(slug, "Adventures"), "adventure-new", "scene-open ")
    return panel


def back_in_the_scene(slug="mystery-dungeon"):
    press(panel := reloaded(slug), "tab Adventures")
    tap(panel, "adventure-open ", "scene-open ")
    return panel


def scene(panel):
    return campaign(panel).adventures[0].scenes[0]


def name_a_stat(panel):
    enter(panel, "scene.skill", skill := next(iter(panel._game.guide.skills)))
    return skill


def test_bad_harm_costs_nothing_else_and_its_sentence_stays_beside_it():
    name_a_stat(panel := writing())
    enter(panel, "scene.harm", "half")
    trouble = said(panel, "error")
    enter(panel, "scene.text", "A cave."), enter(panel, "scene.passed", "You cross.")
    enter(panel, "scene.rest", True)
    assert re.findall(r'data-name="([^"]*)"[^>]*aria-invalid', panel._html) == ["scene.harm"]
    assert "A test: something to mend" in panel._html
    press(panel, "scene-open")
    assert "something to mend" in said(panel, "hint")
    now = scene(panel := back_in_the_scene())
    assert (now.text, now.trial.passed, now.rest) == ("A cave.", "You cross.", True)
    assert (now.trial.harm, box(panel, "scene.harm")) == ("", "half")
    assert said(panel, "error") == trouble != ""
    enter(panel, "scene.harm", "1d6")
    assert (scene(panel).trial.harm, said(panel, "error")) == ("1d6", "")
    assert current_table().storage.under(DRAFTS) == {}


@pytest.mark.parametrize("slug", GAMES)
def test_a_test_that_is_cleared_comes_back_with_its_writing(slug):
    name_a_stat(panel := writing(slug))
    enter(panel, "scene.passed", "You cross."), enter(panel, "scene.everyone", True)
    enter(panel, "scene.failed", STORY)
    before = scene(panel).trial
    enter(panel, "scene.skill", ""), enter(panel, "scene.text", "A cave.")
    assert scene(panel).trial is None
    panel = back_in_the_scene(slug)
    assert "What you wrote for the test is kept" in said(panel, "hint")
    name_a_stat(panel)
    assert (scene(panel).trial, box(panel, "scene.failed")) == (before, STORY)


def test_long_text_is_kept_whole_until_it_is_shortened():
    enter(panel := writing(), "scene.text", STORY)
    enter(panel, "scene.notes", "A trap!")
    panel = back_in_the_scene()
    assert said(panel, "error") == (
        "Read aloud must be text of at most 2,000 characters, and is 35 over."
    )
    assert (box(panel, "scene.text"), scene(panel).notes) == (STORY, "A trap!")
    assert "drafts" not in saves.export()
    enter(panel, "scene.text", STORY[35:])
    assert (scene(panel).text, said(back_in_the_scene(), "error")) == (STORY[35:], "")


def test_a_box_says_when_even_it_is_full():
    enter(panel := writing(), "scene.text", "x" * 150_000)
    assert len(box(panel, "scene.text")) == 100_000
    assert "holds only the first 100,000" in said(panel, "error")


def test_one_long_choice_holds_back_no_other_even_when_a_row_goes():
    panel = writing()
    for place, label in enumerate(["Left", "L" * 101, "R" * 102, "Home"]):
        enter(panel, "scene.ways", "add"), enter(panel, f"scene.ways/{place}/label", label)
    enter(panel, "scene.ways", "remove 0"), enter(panel, "scene.ways/2/label", "Go home")
    panel = back_in_the_scene()
    assert [way.label for way in scene(panel).ways] == ["", "", "Go home"]
    assert [len(box(panel, f"scene.ways/{n}/label")) for n in range(2)] == [101, 102]
    enter(panel, "scene.ways/1/label", "Right")
    assert [way.label for way in scene(panel).ways] == ["", "Right", "Go home"]


def test_undo_is_not_undone_by_a_bad_box():
    enter(panel := writing(), "scene.text", STORY)
    enter(panel, "scene.title", "The Cave")
    undo(panel)
    enter(panel, "scene.notes", "A trap!")
    assert (scene(panel).title, box(panel, "scene.title")) == ("Scene 1", "Scene 1")


def test_an_adventures_heading_and_an_encounters_name():
    tap(panel := prepared("poketopia", "Adventures"), "adventure-new")
    enter(panel, "adventure.notes", STORY), enter(panel, "adventure.title", "The Cave")
    press(panel, "tab Encounters"), press(panel, "encounter-new")
    enter(panel, "encounter.name", LONG_NAME)
    tap(panel := reloaded("poketopia"), "tab Encounters", "encounter-open ")
    assert (box(panel, "encounter.name"), "8 over" in said(panel, "error")) == (LONG_NAME, True)
    tap(panel, "tab Adventures", "adventure-open ")
    assert (box(panel, "adventure.title"), box(panel, "adventure.notes")) == ("The Cave", STORY)


def test_a_note_and_the_campaigns_name():
    press(panel := opened("poketopia", "TablePanel"), "start-campaign")
    enter(panel, "campaign-name", LONG_NAME), enter(panel, "note", STORY), press(panel, "note")
    panel = reloaded("poketopia", "TablePanel")
    assert (box(panel, "campaign-name"), box(panel, "note")) == (LONG_NAME, STORY)
    assert re.findall(r"(\d+) over", said(panel, "error")) == ["35", "8"]
    enter(panel, "campaign-name", "The Order"), enter(panel, "note", "Short."), press(panel, "note")
    assert (campaign(panel).name, panel.party.journal[-1].text) == ("The Order", "Short.")
    assert current_table().storage.under(DRAFTS) == {}


def test_a_members_sheet():
    def editing(panel):
        id = show(panel, "Juno")
        press(panel, next(each for each in presses(panel) if "edit" in each))
        enter(panel, "step.edit", "9")
        return id

    press(panel := opened("pokaymans", "TablePanel"), "start-campaign")
    id = editing(panel)
    enter(panel, "edit.name", LONG_NAME), enter(panel, "edit.track", "9")
    enter(panel, "edit.badges", "1")
    editing(panel := reloaded("pokaymans", "TablePanel"))
    assert (panel.party.member(id).sheet.badges, box(panel, "edit.name")) == (1, LONG_NAME)


def test_a_chapters_saved_sheet():
    panel = opened("pokaymans", "BattlePanel")
    enter(panel, "first/0/trainer/name", LONG_NAME), enter(panel, "first/0/trainer/badges", "2")
    panel = reloaded("pokaymans", "BattlePanel")
    assert panel.inputs["first"][0]["trainer"]["badges"] == 2
    assert box(panel, "first/0/trainer/name") == LONG_NAME


@pytest.mark.parametrize(
    "damaged", ["{", "[1]", json.dumps({"scene.ways/9/x": ["a", "", ""], "scene.rest": ["a"] * 3})]
)
def test_a_damaged_draft_is_passed_over(damaged):
    enter(writing(), "scene.text", STORY)
    (key,) = (storage := current_table().storage).under(DRAFTS)
    storage.set(key, damaged)
    enter(panel := back_in_the_scene(), "scene.notes", "A trap!")
    assert (scene(panel).notes, said(panel, "error")) == ("A trap!", "")
