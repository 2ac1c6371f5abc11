"""A saved field cannot be renamed, dropped or given another default unnoticed."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from rules_lib.store.records import Writer, read
from rules_lib.store.shapes import shape_of
from rules_lib.widgets.saves.catalogue import CATALOGUE
from tests.store.shapes import name_of, shape_today, stored_kinds

V1 = Path(__file__).with_name("v1")
RECORDS, SHEETS = (json.loads((V1 / f"{name}.json").read_bytes()) for name in ("records", "sheets"))
KINDS = {name_of(kind): kind for kind in stored_kinds()}
# A class's own name is not stored.
MOVED = {"engine.Saved": "store.Saved", "pokaymans.Player": "pokaymans.Traveller"}


@pytest.mark.parametrize("name", KINDS)
def test_a_dataclass_has_its_stored_shape(name):
    today = shape_today(KINDS[name])
    assert shape_of(KINDS[name])._asdict() == today, f"its shape must be {json.dumps(today)}"


def test_no_two_stored_classes_share_a_name():
    assert len(KINDS) == len(stored_kinds())


@pytest.mark.parametrize("name", RECORDS)
def test_a_stored_shape_still_reads_what_version_1_wrote(name):
    """To change one of these, add a step to store/migrations.py and say so here."""
    shape, then = shape_of(KINDS[MOVED.get(name, name)]), RECORDS[name]
    needed = {part for part, each in then.items() if each == "required"}
    assert set(shape.needs) <= needed <= {*shape.needs, *shape.defaults}
    for part in then.keys() - needed:
        assert shape.defaults[part] == then[part]["default"]


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_s_parts_keep_their_names_and_a_form_s_defaults_add_nothing(name):
    game, kind = name.split("/")
    assert CATALOGUE.sheet(game, kind, {}) == {}
    for part, default in SHEETS[name].items():
        if "/" not in part:
            given = {} if isinstance(default, dict) else default  # inner parts are filled in
            assert CATALOGUE.sheet(game, kind, {part: given}) == {part: default}


def test_the_stored_default_wins_over_the_dataclass_s():
    @dataclass(frozen=True)
    class Step:
        __module__ = "rules_lib.engine"
        text: str
        dice: tuple[int, ...] = (6,)

    assert read(Step, {"text": "Old"}, "step") == Step("Old", ())
    assert Writer()(Step("New")) == {"text": "New", "dice": [6]}
