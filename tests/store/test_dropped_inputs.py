"""PokeTopia's checker had a `splits` box. What was saved or sent with it still opens."""

import json

import pytest

from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.codes import write_code
from rules_lib.store.storage import Storage
from rules_lib.widgets import saves
from rules_lib.widgets.kit.opening import open_link
from rules_lib.widgets.poketopia import CheckerPanel

ID = "poketopia.forecast"
INPUTS = {"splits": False, "great": 3}
WORK = {"kind": ID, "saved": "2026-05-01T18:00:00+00:00", "inputs": INPUTS, "state": None}


def from_storage():
    use_workspace(Workspace(Storage({f"v2/panels/{ID}/a": json.dumps(WORK)})))
    return CheckerPanel()


def from_a_file():
    panels = [WORK | {"panel": ID, "copy": "a"}]
    saves.restore(json.dumps({"format": "tall-grass", "version": 2, "panels": panels}))
    return CheckerPanel()


def from_a_link():
    code = write_code({"panel": ID, "inputs": INPUTS, "rulings": {}}, packed=True)
    panel = CheckerPanel()
    assert open_link(code, [panel]) == (ID, "")
    return panel


@pytest.mark.parametrize("opened", [from_storage, from_a_file, from_a_link])
def test_it_opens_with_all_of_its_other_inputs(opened):
    inputs = opened().inputs
    assert (inputs["great"], "splits" in inputs) == (3, False)
