"""Plays tables through real relays, in Node. tables.mjs says how."""

import json
from pathlib import Path

from rules_lib.publishing import node
from tests.room.scripts import beside_the_protocol

SCRIPT = Path(__file__).with_suffix(".mjs")


def play_tables(nodes, *, tables, seconds, press_every_ms, stop=None):
    """Five players at each. `stop` is a node to kill halfway through."""
    plan = {
        "relays": [each.url for each in nodes],
        "certificate": str(nodes[0].certificate),
        "stop": stop and stop.process.pid,
        "tables": tables,
        "players": 5,
        "seconds": seconds,
        "pressEveryMs": press_every_ms,
    }
    with beside_the_protocol(SCRIPT) as folder:
        done = node.run("node", SCRIPT.name, json.dumps(plan), folder=folder)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
