"""Many tables on a cluster of three nats-servers, one of which is killed halfway."""

import sys
import tempfile
from pathlib import Path
from statistics import quantiles

from tests.hosting.nats import MISSING, find_nats, nats
from tests.hosting.tables import play_tables

_LEADS = "new stream leader for '$G > $MQTT_sess'"


def _worst_to_lose(nodes):
    """The node that leads the list of sessions. No device can connect until another does."""

    def elected_at(node):
        lines = node.log.read_text().splitlines()
        return max((line.split()[1:3] for line in lines if _LEADS in line), default=[])

    return max(nodes, key=elected_at)


def _spread(delays):
    if len(delays) < 2:
        return "too few to say"
    cuts = quantiles(delays, n=100, method="inclusive")
    return (
        f"median {cuts[49]:.0f} ms, 99 in 100 within {cuts[98]:.0f} ms, worst {max(delays):.0f} ms"
    )


def losing_a_node(tables=200, seconds=40):
    if not find_nats():
        sys.exit(MISSING)
    with tempfile.TemporaryDirectory() as folder, nats(Path(folder), 3) as nodes:
        stop = _worst_to_lose(nodes)
        seen = play_tables(nodes, tables=tables, seconds=seconds, press_every_ms=4000, stop=stop)
    commands = seen["commands"]
    answered = {"before": [], "after": []}
    for each in commands:
        if each["delay"]:
            when = "before" if each["sinceStop"] + each["delay"] < 0 else "after"
            answered[when].append(each["delay"])
    for when, delays in answered.items():
        print(f"     a press to its view, answered {when} the stop: {_spread(delays)}")
    print(f"     {len(seen['outages'])} connections were made again: {_spread(seen['outages'])}")
    print(f"     the one Node process that plays them all lagged by up to {seen['lag']:.0f} ms")
    name = f"of {len(commands)} commands at {tables} tables"
    yield f"{name}, lost", sum(not (each["times"] and each["delay"]) for each in commands), 0, ""
    yield f"{name}, doubled", sum(each["times"] > 1 for each in commands), 0, ""
    yield "phones left with an old view", seen["behind"], 0, ""
    yield "devices left with no node", seen["adrift"], 0, ""
