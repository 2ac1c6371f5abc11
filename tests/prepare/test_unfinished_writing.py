"""A bad box costs nothing else, and text that is too long waits to be shortened."""

import json
import re

import pytest

from rules_lib.games import GAMES
from rules_lib.play.workspace import current_workspace
from rules_lib.store.keys import DRAFTS
from rules_lib.widgets import saves
from tests.backstage import game_for
from tests.driver import controls, fill, open_tab, press, said, step_to, text, tick, value, within
from tests.prepare.test_panel import FIRST_SCENE, name_a_test, opened, prepared, reloaded, tap
from tests.tables import campaign, show, undo

STORY = "It drips. " * 203 + "Drop."  # 2,035 characters
LONG_NAME = "The Most Honourable Order of the Golden Magikarp"  # 48


def writing(slug="mystery-dungeon"):
    tap(panel := prepared(slug, "Adventures"), "+ A new adventure", FIRST_SCENE)
    return panel


def back_in_the_scene(slug="mystery-dungeon"):
    if controls(panel := reloaded(slug), "tab"):
        open_tab(panel, "Adventures")
    tap(panel, "Open", FIRST_SCENE)
    return panel


def scene(panel):
    return campaign(panel).adventures[0].scenes[0]


def name_a_stat(panel):
    name_a_test(panel, skill := next(iter(game_for(panel).guide.skills)))
    return skill


def test_bad_harm_costs_nothing_else_and_its_sentence_stays_beside_it():
    name_a_stat(panel := writing())
    fill(panel, "Failing costs this much HP", "half")
    trouble = said(panel, "error")
    fill(panel, "Read aloud", "A cave."), fill(panel, "Read aloud after a pass", "You cross.")
    tick(panel, "The party can rest here")
    assert [each.label for each in controls(panel) if each.invalid] == [
        "Failing costs this much HP"
    ]
    assert "A test: something to mend" in text(panel)
    press(panel, "← All the scenes")
    assert "something to mend" in said(panel, "hint")
    now = scene(panel := back_in_the_scene())
    assert (now.text, now.trial.passed, now.rest) == ("A cave.", "You cross.", True)
    assert (now.trial.harm, value(panel, "Failing costs this much HP")) == ("", "half")
    assert said(panel, "error") == trouble != ""
    fill(panel, "Failing costs this much HP", "1d6")
    assert (scene(panel).trial.harm, said(panel, "error")) == ("1d6", "")
    assert current_workspace().storage.under(DRAFTS) == {}


@pytest.mark.parametrize("slug", GAMES)
def test_a_test_that_is_cleared_comes_back_with_its_writing(slug):
    name_a_stat(panel := writing(slug))
    (
        fill(panel, "Read aloud after a pass", "You cross."),
        tick(panel, "Everyone rolls, and half must pass"),
    )
    fill(panel, "Read aloud after a failure", STORY)
    before = scene(panel).trial
    name_a_test(panel, ""), fill(panel, "Read aloud", "A cave.")
    assert scene(panel).trial is None
    panel = back_in_the_scene(slug)
    assert "What you wrote for the test is kept" in said(panel, "hint")
    name_a_stat(panel)
    assert (scene(panel).trial, value(panel, "Read aloud after a failure")) == (before, STORY)


def test_long_text_is_kept_whole_until_it_is_shortened():
    fill(panel := writing(), "Read aloud", STORY)
    fill(panel, "Private notes", "A trap!")
    panel = back_in_the_scene()
    assert said(panel, "error") == (
        "Read aloud must be text of at most 2,000 characters, and is 35 over."
    )
    assert (value(panel, "Read aloud"), scene(panel).notes) == (STORY, "A trap!")
    assert "drafts" not in saves.export()
    fill(panel, "Read aloud", STORY[35:])
    assert (scene(panel).text, said(back_in_the_scene(), "error")) == (STORY[35:], "")


def test_a_box_says_when_even_it_is_full():
    fill(panel := writing(), "Read aloud", "x" * 150_000)
    assert len(value(panel, "Read aloud")) == 100_000
    assert "holds only the first 100,000" in said(panel, "error")


def test_one_long_choice_holds_back_no_other_even_when_a_row_goes():
    panel = writing()
    for place, label in enumerate(["Left", "L" * 101, "R" * 102, "Home"]):
        press(panel, "+ Add a choice"), fill(panel, "What the players choose", label, nth=place)
    (
        press(panel, "Remove choice 1"),
        fill(within(panel, "choice 3"), "What the players choose", "Go home"),
    )
    panel = back_in_the_scene()
    assert [way.label for way in scene(panel).ways] == ["", "", "Go home"]
    assert [len(value(panel, "What the players choose", nth=n)) for n in range(2)] == [101, 102]
    fill(within(panel, "choice 2"), "What the players choose", "Right")
    assert [way.label for way in scene(panel).ways] == ["", "Right", "Go home"]


def test_undo_is_not_undone_by_a_bad_box():
    fill(panel := writing(), "Read aloud", STORY)
    fill(panel, "Its title", "The Cave")
    undo(panel)
    fill(panel, "Private notes", "A trap!")
    assert (scene(panel).title, value(panel, "Its title")) == ("Scene 1", "Scene 1")


def test_an_adventures_heading_and_an_encounters_name():
    tap(panel := prepared("poketopia", "Adventures"), "+ A new adventure")
    fill(panel, "Private notes on it all", STORY), fill(panel, "Its title", "The Cave")
    open_tab(panel, "Encounters"), press(panel, "+ A new encounter")
    fill(panel, "Its name", LONG_NAME)
    open_tab(panel := reloaded("poketopia"), "Encounters"), press(panel, "Open")
    assert (value(panel, "Its name"), "8 over" in said(panel, "error")) == (LONG_NAME, True)
    open_tab(panel, "Adventures"), press(panel, "Open")
    assert (value(panel, "Its title"), value(panel, "Private notes on it all")) == (
        "The Cave",
        STORY,
    )


def test_a_note_and_the_campaigns_name():
    press(panel := opened("poketopia", "TablePanel"), "Quick start")
    (
        fill(panel, "Its name", LONG_NAME),
        fill(panel, "Write a note", STORY),
        press(panel, "Add the note"),
    )
    panel = reloaded("poketopia", "TablePanel")
    assert (value(panel, "Its name"), value(panel, "Write a note")) == (LONG_NAME, STORY)
    assert re.findall(r"(\d+) over", said(panel, "error")) == ["35", "8"]
    (
        fill(panel, "Its name", "The Order"),
        fill(panel, "Write a note", "Short."),
        press(panel, "Add the note"),
    )
    assert (campaign(panel).name, panel.party.journal[-1].text) == ("The Order", "Short.")
    assert current_workspace().storage.under(DRAFTS) == {}


def test_a_members_sheet():
    def editing(panel):
        id = show(panel, "Juno")
        press(panel, "Change the sheet")
        step_to(panel, "Name")
        return id

    press(panel := opened("pokaymans", "TablePanel"), "Quick start")
    id = editing(panel)
    fill(panel, "Name", LONG_NAME), fill(step_to(panel, "Track"), "Track", "9")
    fill(step_to(panel, "Badges"), "Badges", "1")
    editing(panel := reloaded("pokaymans", "TablePanel"))
    assert (panel.party.member(id).sheet.badges, value(panel, "Name")) == (1, LONG_NAME)


def test_a_chapters_saved_sheet():
    panel = opened("pokaymans", "BattlePanel")
    (
        fill(within(panel, "The first side"), "Name", LONG_NAME),
        fill(within(panel, "The first side"), "Badges", "2"),
    )
    panel = reloaded("pokaymans", "BattlePanel")
    assert panel.inputs["first"][0]["trainer"]["badges"] == 2
    assert value(within(panel, "The first side"), "Name") == LONG_NAME


@pytest.mark.parametrize(
    "damaged", ["{", "[1]", json.dumps({"scene.ways/9/x": ["a", "", ""], "scene.rest": ["a"] * 3})]
)
def test_a_damaged_draft_is_passed_over(damaged):
    fill(writing(), "Read aloud", STORY)
    (key,) = (storage := current_workspace().storage).under(DRAFTS)
    storage.set(key, damaged)
    fill(panel := back_in_the_scene(), "Private notes", "A trap!")
    assert (scene(panel).notes, said(panel, "error")) == ("A trap!", "")
