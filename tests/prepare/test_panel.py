"""Preparing an evening, as a game master would."""

import re
from random import Random

import pytest

from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import foe
from rules_lib.play.story_files import story_from, story_text
from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.store.lasting import FileStorage
from rules_lib.store.storage import Storage
from rules_lib.widgets import saves
from tests.backstage import campaigns_of
from tests.driver import (
    choose,
    controls,
    figures,
    fill,
    find,
    finished,
    html,
    is_working,
    open_tab,
    press,
    press_twice,
    said,
    select,
    shows,
    step_to,
    tick,
    wait,
    within,
)
from tests.prepare.small import small_story
from tests.tables import campaign, do, undo
from tests.widgets.test_monkey import MARKUP, monkey

FIGHTING = [slug for slug, game in GAMES.items() if game.has("fights")]
FIRST_SCENE = re.compile(r"^1\. ")
MORE, ALL_SCENES = re.compile("^One more "), "← All the scenes"
TESTED = re.compile("^(What is tested|The Stat to roll)$")


def name_a_test(panel, skill):
    """Core Roll's stats are typed, and the others' are picked."""
    if controls(panel, "textbox", TESTED):
        fill(panel, TESTED, skill)
    else:
        choose(panel, TESTED, skill or "No test")


def opened(slug, name="PreparePanel"):
    return getattr(GAMES[slug].panels, name)()


def prepared(slug, tab):
    press(panel := opened(slug), "Start with a ready-made party")
    if controls(panel, "tab"):  # a game with no fights has only adventures
        open_tab(panel, tab)
    return panel


def tap(panel, *labels):
    for label in labels:
        press(panel, label, nth=0)


def with_story(slug, story=None):
    """With that story open, or else the game's small one."""
    fill(panel := prepared(slug, "Adventures"), "Paste a story", story or small_story(GAMES[slug]))
    press(panel, "Open the story")
    return panel


def reloaded(slug, name="PreparePanel"):
    use_workspace(Workspace(Storage(current_workspace().storage.under(""))))
    return opened(slug, name)


@pytest.mark.parametrize("slug", FIGHTING)
def test_a_fight_is_asked_for_kept_and_put_on_the_table_with_one_press(slug):
    panel = prepared(slug, "Ask for a fight")
    choose(panel, "From", "A cave")
    press(panel, "Find a fight")
    assert "from a cave that newcomers beat about 70%" in said(panel, "hint")
    while not shows(panel, "Keep it"):
        assert is_working(panel)
        wait(panel)
    assert 60 <= int(re.search(r"(\d+)%", said(panel, "verdict"))[1]) <= 80
    press_twice(within(panel, "Offer 1"), "Keep it")
    (kept,) = campaign(table := reloaded(slug, "TablePanel")).encounters
    do(table, "scene", "Prepared", kept.name)
    cast = campaign(table).fight.position.stakes.cast.values()
    assert [m.sheet for m in cast if m.id not in table.party.names] == list(kept.foes)


def test_an_offer_is_made_harder_and_is_withdrawn_when_the_party_changes():
    press(panel := prepared("opkrpg", "Ask for a fight"), "Find a fight")
    before = int(re.search(r"(\d+)%", said(finished(panel), "verdict"))[1])
    press(within(panel, "Offer 1"), "Harder")
    assert int(re.search(r"(\d+)%", said(finished(panel), "verdict"))[1]) < before
    campaigns_of(panel).change_party(lambda party: party.hurt(party.members[0], 30))
    assert not said(panel, "verdict")


def test_a_wish_that_no_species_fits_says_so():
    panel = prepared("poketopia", "Ask for a fight")
    for question, option in {
        "From": "The desert",
        "Type": "Ice",
        "Size of threat": "Legendary",
    }.items():
        choose(panel, question, option)
    press(panel, "Find a fight")
    assert "no legendary Ice Pokémon from the desert" in said(panel, "error")


@pytest.mark.parametrize("slug", FIGHTING)
def test_foes_are_picked_counted_changed_and_forecast(slug):
    tap(panel := prepared(slug, "Encounters"), "+ A new encounter")
    fill(panel, "Its name", "Bats")
    choose(panel, "From", "A cave"), choose(panel, "Type", "Flying")
    assert shows(panel, "Zubat") and not shows(panel, "Geodude")
    tap(panel, "Add this foe", MORE, MORE, "One fewer Zubat")
    now, (group,) = campaign(panel), campaign(panel).encounters
    assert [now.party.called(each) for each in group.foes] == ["Zubat"] * 2
    odds = now.party.fight(group.foes).forecast(runs=600, skill="newcomer")
    assert odds.percent(odds.win) in said(finished(panel), "verdict")
    tap(panel, "Change")
    fill(step_to(panel, name := re.compile("^(Name|Nickname)$")), name, "Flap")
    (group,) = campaign(reloaded(slug)).encounters
    assert (group.name, [now.party.called(each) for each in group.foes]) == ("Bats", ["Flap"] * 2)


def test_a_foe_of_a_set_level_is_the_library_s():
    tap(panel := prepared("mystery-dungeon", "Encounters"), "+ A new encounter")
    fill(panel, "Species", "Onix"), choose(panel, "How tough", "I will set its level")
    fill(panel, "Level", "30")
    tap(panel, "Add this foe", "Change")
    fill(step_to(panel, "HP"), "HP", "0")
    assert campaign(panel).encounters[0].foes == (foe("Onix", level=30),)


@pytest.mark.parametrize("slug", GAMES)
def test_an_adventure_is_written_and_comes_back_from_a_file(slug, tmp_path):
    game = GAMES[slug]
    tap(panel := prepared(slug, "Adventures"), "+ A new adventure")
    fill(panel, "Its title", "Picnic")
    tap(panel, "+ A scene")
    fill(panel, "Its title", "Lake"), fill(panel, "Read aloud", "Splash\nSplosh")
    fill(panel, "Private notes", "Secret"), tick(panel, "The party can rest here")
    name_a_test(panel, game.guide.skills[0])
    test = within(panel, re.compile("^A test"))
    difficulty, *_, reward = (each for each in controls(test, "textbox") if each.node.get("min"))
    fill(panel, difficulty, "2"), fill(panel, reward, "1")
    fill(panel, "Read aloud after a pass", "Yes")
    press(panel, "+ Add a choice"), fill(panel, "What the players choose", "Home")
    choose(within(panel, "choice 1"), "It is open", re.compile("(?i)pass"))
    tap(panel, *["Add this foe"] * game.has("fights"), "Move it earlier")
    assert not said(panel, "error")
    (adventure,) = campaign(panel).adventures
    lake = adventure.scenes[0]
    assert (lake.title, lake.text, lake.notes, lake.rest) == (
        "Lake",
        "Splash\nSplosh",
        "Secret",
        True,
    )
    assert (lake.trial.difficulty, lake.trial.passed, bool(lake.trial.prize)) == (2, "Yes", True)
    assert [(way.label, way.after) for way in lake.ways] == [("Home", "pass")]
    assert len(lake.foes) == bool(game.has("fights"))
    saves.restore(saves.export(), storage=tmp_path / "table.json")
    assert Workspace(FileStorage(tmp_path / "table.json")).campaigns(game).current.adventures == (
        adventure,
    )


def test_typing_is_one_change_and_a_bad_entry_loses_nothing():
    tap(panel := prepared("mystery-dungeon", "Adventures"), "+ A new adventure", "+ A scene")
    for text in ("A", "A p", "A pit"):
        fill(panel, "Read aloud", text)
    fill(panel, "Things to find", ", ".join(["Apple"] * 31))
    assert "at most" in said(panel, "error")
    fill(panel, "Private notes", "Hush")
    scene = campaign(panel).adventures[0].scenes[1]
    assert (scene.text, scene.notes, scene.loot.things) == ("A pit", "Hush", ())
    undo(panel), undo(panel)
    assert campaign(panel).adventures[0].scenes[1].text == ""
    assert "A pit" not in html(panel)


def test_two_tabs_write_different_parts_of_one_scene():
    tap(first := prepared("opkrpg", "Adventures"), "+ A new adventure", "+ A scene")
    second = opened("opkrpg")
    open_tab(second, "Adventures"), tap(second, "Open", "2. Scene 2")
    fill(first, "Read aloud", "One"), fill(second, "Private notes", "Two")
    fill(second, "Read aloud", "Three"), fill(first, "Its title", "Four")
    scene = campaign(first).adventures[0].scenes[1]
    assert (scene.title, scene.text, scene.notes) == ("Four", "Three", "Two")


def test_the_chart_shows_where_parties_fall_and_follows_the_foes():
    panel = with_story("mystery-dungeon")
    (bars,) = figures(finished(panel))[0]["data"]
    assert bars["y"] == ["3. Cap Garden", "7. Snoring Hall", "9. A Lonely Thief", "10. Mine!"]
    assert bars["x"][0] < 2
    tap(panel, "3. Cap Garden", *[MORE] * 12, ALL_SCENES)
    assert "After “Towards the glow”, the chance is" in said(finished(panel), "detail")
    tap(panel, "9. A Lonely Thief", *[MORE] * 12, ALL_SCENES)
    assert figures(finished(panel))[0]["data"][0]["x"][2] > bars["x"][2] + 1


def test_a_scene_with_too_many_foes_says_so_in_place_of_its_odds():
    tap(
        panel := prepared("pokaymans", "Adventures"),
        "+ A new adventure",
        FIRST_SCENE,
        "Add this foe",
    )
    tap(panel, *[MORE] * 6, ALL_SCENES)
    assert "at most 6 trainers and wild Pokémon" in said(finished(panel), "hint")


def test_a_seed_rolls_the_same_dungeon_and_its_booklet_has_everything():
    panel = prepared("mystery-dungeon", "Adventures")
    for _ in range(2):
        fill(panel, "Seed", "12")
        tap(panel, re.compile("^Roll"), "← Adventures")
    first, second = campaign(panel).adventures
    assert first.scenes == second.scenes and first.title != second.title
    tap(panel, "Open", "Read or print it all")
    assert all(scene.title in said(panel, "scene-title") for scene in first.scenes)
    kinds = {each.name for scene in first.scenes for each in scene.foes}
    counters = select(panel, ".rules-counters li")
    assert len(counters) == 2 + sum(len(scene.foes) for scene in first.scenes)
    assert len(select(panel, ".rules-sheet")) == len(kinds)


def test_what_is_in_play_cannot_be_deleted_and_a_deletion_can_be_undone():
    tap(panel := with_story("core-roll"), "Delete it")
    assert campaign(panel).adventures == ()
    undo(panel)
    delete = find(panel, "button", "Delete it")
    tap(panel, "Put it on the table")
    assert not shows(panel, "Delete it")
    press(panel, delete)  # as a tab that has not heard yet would
    assert "Move on, or leave it" in said(panel, "error")
    assert campaign(panel).adventure.title == "The Runaway Wooloo"


@pytest.mark.parametrize("slug", GAMES)
def test_random_use_of_the_adventures_tab(slug):
    use_workspace(Workspace(Storage(), waits=False))
    tap(panel := with_story(slug), FIRST_SCENE)
    for _ in monkey(panel, Random(slug), 80):
        assert MARKUP not in html(panel)
    assert campaign(reloaded(slug)).adventures == campaign(panel).adventures
    for each in campaign(panel).adventures:
        written = story_text(GAMES[slug], each)
        assert story_text(GAMES[slug], story_from(GAMES[slug], written)) == written


@pytest.mark.parametrize("slug", GAMES)
def test_loot_can_be_any_named_thing(slug):
    tap(panel := prepared(slug, "Adventures"), "+ A new adventure", "+ A scene")
    fill(panel, "Things to find", "Rusty key")
    assert "Only for the story: Rusty key." in said(panel, "hint")
    loot = campaign(panel).adventures[0].scenes[1].loot
    assert GAMES[slug].guide.looted(campaign(panel).party, loot, None).bag["Rusty key"] == 1


def test_loot_that_is_nearly_a_usable_thing_is_pointed_out_and_kept():
    tap(panel := prepared("poketopia", "Adventures"), "+ A new adventure", "+ A scene")
    fill(panel, "Things to find", "Grate Ball, potion")
    assert "If by “Grate Ball” you mean Great Ball" in said(panel, "hint")
    loot = campaign(panel).adventures[0].scenes[1].loot
    party = GAMES["poketopia"].guide.looted(campaign(panel).party, loot, None)
    assert (party.bag["Grate Ball"], party.bag["Potion"]) == (1, 1)
