"""Preparing an evening, as a game master would."""

import re
from random import Random

import pytest

from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import foe
from rules_lib.play.table import Table, current_table, sit_at
from rules_lib.store.lasting import FileStorage
from rules_lib.store.storage import Storage
from rules_lib.widgets import saves
from tests.tables import campaign, do, presses, undo
from tests.widgets.driving import enter, figures, finished, pick, press, said
from tests.widgets.test_monkey import MARKUP, monkey

FIGHTING = [slug for slug, game in GAMES.items() if game.has("fights")]


def opened(slug, name="PreparePanel"):
    return getattr(GAMES[slug].panels, name)()


def prepared(slug, tab):
    press(panel := opened(slug), "start-campaign")
    press(panel, f"tab {tab}")
    return panel


def tap(panel, *starts):
    for start in starts:
        press(panel, next(each for each in presses(panel) if each.startswith(start)))


def reloaded(slug, name="PreparePanel"):
    sit_at(Table(Storage(current_table().storage.under(""))))
    return opened(slug, name)


@pytest.mark.parametrize("slug", FIGHTING)
def test_a_fight_is_asked_for_kept_and_put_on_the_table_with_one_press(slug):
    panel = prepared(slug, "Ask for a fight")
    pick(panel, "wish.place", "A cave")
    press(panel, "find")
    assert "from a cave that newcomers beat about 70%" in said(panel, "hint")
    while "offer-keep 0" not in presses(panel):
        assert "<progress" in panel._html
        panel._receive(panel, "more", [])
    assert 60 <= int(re.search(r"(\d+)%", said(panel, "verdict"))[1]) <= 80
    press(panel, "offer-keep 0"), press(panel, "offer-keep 0")
    (kept,) = campaign(table := reloaded(slug, "TablePanel")).encounters
    do(table, "scene", "Prepared", kept.name)
    cast = campaign(table).fight.position.stakes.cast.values()
    assert [m.sheet for m in cast if m.id not in table.party.names] == list(kept.foes)


def test_an_offer_is_made_harder_and_is_withdrawn_when_the_party_changes():
    press(panel := prepared("opkrpg", "Ask for a fight"), "find")
    before = int(re.search(r"(\d+)%", said(finished(panel), "verdict"))[1])
    press(panel, "harder 0")
    assert int(re.search(r"(\d+)%", said(finished(panel), "verdict"))[1]) < before
    panel._members.campaigns.change_party(lambda party: party.hurt(party.members[0], 30))
    assert not said(panel, "verdict")


def test_a_wish_that_no_species_fits_says_so():
    panel = prepared("poketopia", "Ask for a fight")
    for name, value in {"place": "desert", "type": "ice", "threat": "legendary"}.items():
        enter(panel, f"wish.{name}", value)
    press(panel, "find")
    assert "no legendary Ice Pokémon from the desert" in said(panel, "error")


@pytest.mark.parametrize("slug", FIGHTING)
def test_foes_are_picked_counted_changed_and_forecast(slug):
    tap(panel := prepared(slug, "Encounters"), "encounter-new")
    enter(panel, "encounter.name", "Bats")
    enter(panel, "foe.place", "cave"), enter(panel, "foe.type", "flying")
    assert 'value="Zubat"' in panel._html and 'value="Geodude"' not in panel._html
    tap(panel, "foe-add", "foe-more 0", "foe-more 0", "foe-fewer 0")
    now, (group,) = campaign(panel), campaign(panel).encounters
    assert [now.party.called(each) for each in group.foes] == ["Zubat"] * 2
    odds = now.party.fight(group.foes).forecast(runs=600, skill="newcomer")
    assert odds.percent(odds.win) in said(finished(panel), "verdict")
    tap(panel, "foe-edit")
    for step in range(10):
        enter(panel, "step.foe-sheet", step)
        if 'data-name="foe-sheet.name"' in panel._html:
            enter(panel, "foe-sheet.name", "Flap")
    (group,) = campaign(reloaded(slug)).encounters
    assert (group.name, [now.party.called(each) for each in group.foes]) == ("Bats", ["Flap"] * 2)


def test_a_foe_of_a_set_level_is_the_library_s():
    tap(panel := prepared("mystery-dungeon", "Encounters"), "encounter-new")
    enter(panel, "foe.species", "Onix"), enter(panel, "foe.tough", "level")
    enter(panel, "foe.level", "30")
    tap(panel, "foe-add", "foe-edit")
    enter(panel, "foe-sheet.hp", "0")
    assert campaign(panel).encounters[0].foes == (foe("Onix", level=30),)


@pytest.mark.parametrize("slug", GAMES)
def test_an_adventure_is_written_and_comes_back_from_a_file(slug, tmp_path):
    game = GAMES[slug]
    tap(panel := prepared(slug, "Adventures"), "adventure-new")
    enter(panel, "adventure.title", "Picnic")
    tap(panel, "scene-new")
    entries = {"title": "Lake", "text": "Splash\nSplosh", "notes": "Secret", "rest": True}
    entries |= {"skill": game.guide.skills[0], "difficulty": "2", "passed": "Yes"}
    entries |= {"ways": "add", "ways/0/label": "Home", "ways/0/after": "pass"}
    entries |= {f"prize-{next(iter(game.guide.rewards))}": "1"}
    for name, entry in entries.items():
        enter(panel, f"scene.{name}", entry)
    tap(panel, *["foe-add"] * bool(game.has("fights")), "scene-earlier")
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
    assert Table(FileStorage(tmp_path / "table.json")).campaigns(game).current.adventures == (
        adventure,
    )


def test_typing_is_one_change_and_a_bad_entry_loses_nothing():
    tap(panel := prepared("mystery-dungeon", "Adventures"), "adventure-new", "scene-new")
    for text in ("A", "A p", "A pit"):
        enter(panel, "scene.text", text)
    enter(panel, "scene.loot-things", "Oran Bery")
    assert "Oran Berry" in said(panel, "error")
    enter(panel, "scene.notes", "Hush")
    scene = campaign(panel).adventures[0].scenes[1]
    assert (scene.text, scene.notes, scene.loot.things) == ("A pit", "Hush", ())
    undo(panel), undo(panel)
    assert campaign(panel).adventures[0].scenes[1].text == ""
    assert "A pit" not in panel._html


def test_two_tabs_write_different_parts_of_one_scene():
    tap(first := prepared("opkrpg", "Adventures"), "adventure-new", "scene-new")
    (adventure,), second = campaign(first).adventures, opened("opkrpg")
    for action in (
        "tab Adventures",
        f"adventure-open {adventure.id}",
        f"scene-open {adventure.scenes[1].id}",
    ):
        press(second, action)
    enter(first, "scene.text", "One"), enter(second, "scene.notes", "Two")
    enter(second, "scene.text", "Three"), enter(first, "scene.title", "Four")
    scene = campaign(first).adventures[0].scenes[1]
    assert (scene.title, scene.text, scene.notes) == ("Four", "Three", "Two")


def test_the_chart_shows_where_parties_fall_and_follows_the_foes():
    tap(panel := prepared("mystery-dungeon", "Adventures"), "adventure-own")
    (bars,) = figures(finished(panel))[0]["data"]
    assert bars["y"] == ["3. Cap Garden", "7. Snoring Hall", "9. A Lonely Thief", "10. Mine!"]
    assert bars["x"][0] < 2
    tap(panel, "scene-open garden", *["foe-more 0"] * 12, "scene-open")
    assert "After “Towards the glow”, the chance is" in said(finished(panel), "detail")
    tap(panel, "scene-open friend", *["foe-more 0"] * 12, "scene-open")
    assert figures(finished(panel))[0]["data"][0]["x"][2] > bars["x"][2] + 1


def test_a_scene_with_too_many_foes_says_so_in_place_of_its_odds():
    tap(panel := prepared("pokaymans", "Adventures"), "adventure-new", "scene-open ", "foe-add")
    tap(panel, *["foe-more 0"] * 6, "scene-open")
    assert "at most 6 trainers and wild Pokémon" in said(finished(panel), "hint")


def test_a_seed_rolls_the_same_dungeon_and_its_booklet_has_everything():
    panel = prepared("mystery-dungeon", "Adventures")
    for _ in range(2):
        enter(panel, "invent.seed", "12")
        tap(panel, "adventure-invent", "adventure-open")
    first, second = campaign(panel).adventures
    assert first.scenes == second.scenes and first.title != second.title
    tap(panel, f"adventure-open {first.id}", "adventure-read")
    assert all(scene.title in said(panel, "scene-title") for scene in first.scenes)
    kinds = {each.name for scene in first.scenes for each in scene.foes}
    counters = panel._html.partition("rules-counters")[2]
    assert counters.count("<li>") == 2 + sum(len(scene.foes) for scene in first.scenes)
    assert panel._html.count('<div class="rules-sheet') == len(kinds)


def test_what_is_in_play_cannot_be_deleted_and_a_deletion_can_be_undone():
    tap(panel := prepared("core-roll", "Adventures"), "adventure-own", "adventure-delete")
    assert campaign(panel).adventures == ()
    undo(panel)
    tap(panel, "adventure-play")
    assert "adventure-delete" not in panel._html
    press(panel, "adventure-delete wooloo")  # as a tab that has not heard yet would
    assert "Move on, or leave it" in said(panel, "error")
    assert campaign(panel).adventure.title == "The Runaway Wooloo"


@pytest.mark.parametrize("slug", GAMES)
def test_random_use_of_the_adventures_tab(slug):
    sit_at(Table(Storage(), waits=False))
    tap(panel := prepared(slug, "Adventures"), "adventure-own", "scene-open ")
    for _ in monkey(panel, Random(slug), 80):
        assert MARKUP not in panel._html
    assert campaign(reloaded(slug)).adventures == campaign(panel).adventures
