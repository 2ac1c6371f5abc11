"""Comparing work as version 1 wrote it with what it has become."""

import base64
import json
import zlib


def _unpacked(state):
    if not isinstance(state, dict):
        return state
    state = state["scene"]["state"] if "scene" in state else state
    play = dict(state["play"])
    pages = [json.loads(zlib.decompress(base64.b64decode(each))) for each in play.pop("packed", ())]
    log = [entry for page in [*pages, play.get("log", [])] for entry in page]
    return state | {"play": play | {"log": log}}


def _filled(data):
    """Less its empty tables, of which a later edition may have more."""
    if isinstance(data, dict):
        return {name: _filled(part) for name, part in data.items() if part != {}}
    return list(map(_filled, data)) if isinstance(data, list) else data


def _holds(new, old):
    """A later edition may have more parts."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and _holds(new[name], part) for name, part in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_holds, new, old))
    return old == new


def check_nothing_is_lost(old, new):
    if old["panel"].startswith("poketopia.forecast"):  # this box set only its "simpler fight"
        old = old | {"inputs": {k: v for k, v in old["inputs"].items() if k != "splits"}}
    assert _filled(_unpacked(new["state"])) == _filled(_unpacked(old["state"]))
    assert _holds(new, old | {"state": new["state"]}), old["panel"]
