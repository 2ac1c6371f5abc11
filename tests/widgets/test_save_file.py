"""Exporting and importing."""

import json
import re
from pathlib import Path

import pytest

from rules_lib import RulesError
from rules_lib.widgets import mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.widgets.learn import LessonPanel
from rules_lib.widgets.saves import SavesPanel, export, restore
from tests.backstage import work_of
from tests.driver import choose, press, said, text, upload
from tests.store.old_work import check_nothing_is_lost

# Readers hold files like this one. Never regenerate it: a later format adds a file of its own.
VERSION_1 = (Path(__file__).parents[1] / "store" / "v1" / "first.json").read_text("utf-8")


def changed(change):
    change(file := json.loads(VERSION_1))
    return json.dumps(file)


def test_a_version_1_file_opens_whole(workspace):
    restore(VERSION_1)
    file = json.loads(VERSION_1)
    now = json.loads(export())
    assert (now["version"], now["rulings"]) == (3, file["rulings"])
    assert list(now["unread"].values()) == list(file["unread"].values())
    assert sum(len(each["members"]) for each in now["campaigns"]) == len(file["characters"])
    assert poketopia.CapturePanel().rule.rulings.ties == "attacker"
    fights = [
        poketopia.BattlePanel(),
        opkrpg.DuelPanel(),
        mystery_dungeon.EncounterPanel(),
        pokaymans.BattlePanel(),
        pokaymans.ExplorationPanel(),
    ]
    states = {entry["panel"]: entry for entry in file["panels"]}
    for panel in [*fights, LessonPanel("pokaymans")]:
        assert said(panel, "error") == ""
        check_nothing_is_lost(states[panel.id], states[panel.id] | work_of(panel))
    assert all(panel.fight.play_out().ending for panel in fights)
    choose(card := poketopia.CardPanel(), "From your party", "Flabébé 🌼")
    assert card.pokemon.fighter.name == "Flabébé 🌼"


def in_quotes(value):
    if isinstance(value, dict):
        return {key: in_quotes(each) for key, each in reversed(value.items())}
    if isinstance(value, list):
        return list(map(in_quotes, value))
    return str(value) if type(value) is int else value


@pytest.mark.parametrize(
    "data",
    [
        VERSION_1.encode("utf-8-sig"),
        VERSION_1.encode("utf-16"),
        VERSION_1.encode("utf-16-be"),
        VERSION_1.replace("\n", "\r\n").encode(),
        json.dumps(in_quotes(json.loads(VERSION_1))),
        json.dumps(json.loads(VERSION_1, parse_int=float)),
    ],
    ids=["BOM", "UTF-16", "UTF-16BE", "CRLF", "reordered and quoted", "3.0"],
)
def test_a_file_as_people_resave_it(data):
    assert restore(data) > 10
    assert restore(VERSION_1) == 0


def misfile(file):
    next(each for each in file["characters"] if each["game"] == "opkrpg")["game"] = "poketopia"


def spoil_a_die(file):
    entry = next(each for each in file["panels"] if each["panel"] == "poketopia.battle")
    entry["state"]["play"]["log"][0]["steps"][0]["dice"][0]["use"] = '"><img src=x>'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (VERSION_1[:5000], r"file is cut off at line \d+"),
        (VERSION_1.encode("utf-16")[:5001], "cut off"),
        (VERSION_1.rstrip()[:-1] + ",}", "is damaged"),
        (b"", "not JSON"),
        (b"\x89PNG\r\n\xff\xfe\xfd", "not text"),
        ('{"name": "Pikachu"}', "not a saved file from this book"),
        ("[" * 100_000, "far too big"),
        (changed(lambda file: file.update(version=4)), "version 4, from a newer edition"),
        (changed(lambda file: file.update(extras=[])), "does not know: 'extras'"),
        (changed(misfile), r"sheet is from OPKRPG \(fighter\), and not from PokeTopia"),
        (
            changed(lambda file: file["rulings"]["opkrpg"].update(easy=-1)),
            "rulings for 'opkrpg': easy",
        ),
        (changed(lambda file: file["panels"][-1].update(inputs=3)), r"number \d+ of its panels"),
        (changed(spoil_a_die), "use cannot be"),
    ],
    ids=range(13),
)
def test_a_bad_file_names_the_cause_and_changes_nothing(workspace, data, cause):
    with pytest.raises(RulesError, match=cause):
        restore(data)
    assert workspace.storage.under("") == {}


def test_a_page_refuses_a_big_file_without_reading_it():
    upload(panel := SavesPanel(), "Import a saved file", b"", size=20_000_001)
    assert "limit is 20 MB" in text(panel)


def test_it_asks_before_replacing(workspace):
    workspace.storage.set("v1/rulings/poketopia/ties", "reroll")
    with pytest.raises(
        RulesError,
        match=("would overwrite 1 thing, such as the ruling for PokeTopia: “Who wins a tie"),
    ):
        restore(VERSION_1)
    panel = SavesPanel()
    for answer in ("Import nothing", "Import"):
        upload(panel, "Import a saved file", VERSION_1.encode())
        assert workspace.storage.under("") == {"v1/rulings/poketopia/ties": "reroll"}
        choose(panel, re.compile("Who wins a tie"), "Use the file's")
        press(panel, answer)
    assert restore(VERSION_1) == 0


def test_what_cannot_be_read_is_exported_and_comes_back(workspace, tmp_path):
    odd = {
        "v3/campaigns/poketopia/x": '{"name": "Cut',
        "v2/panels/x/y": "{",
        "v1/characters/opkrpg/fighter/Z": "7",
        "v9/new": "?",
        "v1/house/opkrpg/easy": "x",
    }
    workspace.storage.set_all(odd)
    assert json.loads(export())["unread"] == odd
    restore(export(), storage=tmp_path / "table.json")
    assert json.loads((tmp_path / "table.json").read_text()) == odd


def test_storage_that_cannot_be_written_takes_nothing(tmp_path):
    (path := tmp_path / "table.json").write_text("{damaged")
    with pytest.raises(OSError, match="was left as it is"):
        restore(VERSION_1, storage=path)
    with pytest.raises(OSError, match="was left as it is"):
        export(storage=path)
    assert path.read_text() == "{damaged"
