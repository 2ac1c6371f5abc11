"""Comparing work as version 1 wrote it with what it has become."""

from rules_lib.store.fights import RECENT


def _as_shown(state):
    """Only the latest entries of a log are ever drawn with their dice."""
    if not isinstance(state, dict):
        return state
    log = state["play"].get("log", [])
    words = [each | {"steps": " ".join(s["text"] for s in each.get("steps", ()))} for each in log]
    return state | {"play": state["play"] | {"log": words[:-RECENT] + log[-RECENT:]}}


def _holds(new, old):
    """A later edition may have more parts."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and _holds(new[name], part) for name, part in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_holds, new, old))
    return old == new


def check_nothing_is_lost(old, new):
    assert _as_shown(new["state"]) == _as_shown(old["state"])
    assert _holds(new, old | {"state": new["state"]}), old["panel"]
