"""The room's protocol, in Node: the very modules that the pages bundle, on a made-up network."""

import re
from pathlib import Path

import pytest

from rules_lib.play.rooms import MOST_WAITING
from rules_lib.publishing import node
from rules_lib.publishing.runtime import LIVE
from tests.room.scripts import beside_the_protocol

HERE = Path(__file__).parent


@pytest.mark.parametrize("script", ["delivery.mjs", "guards.mjs"])
def test_in_node(script):
    with beside_the_protocol(HERE / "club.mjs", HERE / script) as folder:
        done = node.run("node", "--test-reporter=tap", script, folder=folder)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE)


def test_the_page_calls_the_door_full_when_python_does():
    assert f"MOST_WAITING = {MOST_WAITING};" in (LIVE / "room" / "limits.js").read_text("utf-8")
