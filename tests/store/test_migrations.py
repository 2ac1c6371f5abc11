"""The chain of migrations, and its step from version 1 to version 2."""

import json
from pathlib import Path

import pytest

from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace
from rules_lib.store.lasting import FileStorage
from rules_lib.store.migrations import migrate
from rules_lib.store.storage import Storage

BROWSER = json.loads((Path(__file__).with_name("v1") / "browser.json").read_bytes())
SPARKY = "v1/characters/poketopia/pokemon/Sparky"


def moving(old, new):
    def step(storage):
        for key, text in storage.under(old).items():
            storage.set_all({new + key.removeprefix(old): f"{text}!", key: None})

    return step


def test_each_entry_takes_the_steps_that_it_has_missed():
    steps = moving("v1/bag/", "v2/bag/"), moving("v2/bag/", "v3/bag/")
    storage = Storage({"v1/bag/a": "ball", "v2/bag/b": "berry", "v3/bag/c": "rope", "v1/x": "?"})
    migrate(storage, steps)
    expected = {"v3/bag/a": "ball!!", "v3/bag/b": "berry!", "v3/bag/c": "rope", "v1/x": "?"}
    assert storage.under("") == expected
    writes = []
    storage.watch(lambda: writes.append(1))
    migrate(storage, steps)
    assert not writes


def members(workspace, game="poketopia"):
    return workspace.campaigns(GAMES[game]).current.party.members


def test_every_saved_character_becomes_a_member_with_every_part():
    workspace, found = Workspace(Storage(BROWSER)), 0
    assert workspace.storage.under("v1/characters/") | workspace.storage.under("v1/panels/") == {}
    for key, text in BROWSER.items():
        if key.startswith("v1/characters/"):
            _, _, game, kind, _ = key.split("/", 4)
            sheets, rulings = GAMES[game].kinds[kind], workspace.store(GAMES[game]).rulings
            theirs = [m.sheet for m in members(workspace, game) if isinstance(m.sheet, sheets.type)]
            parts = json.loads(text)
            assert any(sheets.make(sheets.record(s) | parts, rulings) == s for s in theirs), key
            found += 1
    assert (
        found
        == sum(each.members for g in GAMES.values() for each in workspace.campaigns(g).headings())
        > 6
    )


def test_a_sheet_that_lacked_experience_is_given_none():
    workspace = Workspace(Storage({SPARKY: '{"species": "Pikachu", "name": "Sparky"}'}))
    assert [(each.sheet.name, each.sheet.xp) for each in members(workspace)] == [("Sparky", 0)]


def test_an_old_tab_that_saves_again_cannot_damage_a_member():
    workspace = Workspace(
        Storage({SPARKY: (old := '{"species": "Pikachu", "name": "Sparky", "xp": 1}')})
    )
    workspace.campaigns(GAMES["poketopia"]).change_party(lambda party: party.awarded(20))
    for _ in range(2):
        workspace.storage.set(SPARKY, old)
        workspace = Workspace(workspace.storage)
    assert [each.sheet.xp for each in members(workspace)] == [21, 1]


def test_more_characters_than_a_party_holds_go_into_a_second_campaign():
    old = {f"v1/characters/opkrpg/fighter/F{n}": f'{{"name": "F{n}"}}' for n in range(203)}
    headings = Workspace(Storage(old)).campaigns(GAMES["opkrpg"]).headings()
    assert sorted(each.members for each in headings) == [3, 200]


@pytest.mark.parametrize("text", ['{"cut', "7", '{"nature": "Silly"}', '{"bought": 3}'])
def test_a_character_that_cannot_be_read_stays_where_it_is(text):
    assert Workspace(Storage({SPARKY: text})).storage.under("") == {SPARKY: text}


def test_the_old_data_stays_until_the_new_is_written(tmp_path):
    (path := tmp_path / "table.json").write_text(json.dumps(BROWSER))
    (tmp_path / "table.draft").mkdir()
    workspace = Workspace(FileStorage(path))
    assert (json.loads(path.read_text()), bool(workspace.storage.unsaved)) == (BROWSER, True)
    (tmp_path / "table.draft").rmdir()
    workspace.campaigns(GAMES["poketopia"]).change_party(lambda party: party.noted("Back again."))
    assert members(Workspace(FileStorage(path))) == members(workspace)
    assert SPARKY.rpartition("/")[0] not in path.read_text()
