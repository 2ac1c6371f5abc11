"""A link that carries one panel's inputs and rulings.

It leaves out whatever is as its game's `links.json` has it, or the one here for a panel of no game.
Those files are part of the format, so a link means the same whatever a later edition opens with.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple, Self

from rules_lib.engine.text.checks import RulesError
from rules_lib.games import GAMES
from rules_lib.lazy import packaged

from .records import Json, less

# For each record in a kind of panel, by its path, what its parts are when they are left out.
# All the rows of a list share one path.
_Usual = Mapping[str, Mapping[str, Json]]


@cache
def _pinned_in(package: str | None) -> dict[str, _Usual]:
    with suppress(OSError):  # a game that has no such file leaves nothing out
        return dict(json.loads(packaged(package, "links.json")))
    return {}


def left_out(kind: str) -> _Usual:
    game = GAMES.get(kind.partition(".")[0])
    return _pinned_in((game and game.package) or __package__).get(kind, {})


def without_dropped(kind: str, inputs: Json) -> Json:
    """A link's or saved work's inputs, less those whose controls the panel no longer has."""
    return less(inputs, *left_out(kind).get("dropped", ())) if isinstance(inputs, dict) else inputs


def _has_usual_parts(value: Json, path: str, usual: _Usual) -> bool:
    """A species that is `like` another has that one's parts, and none of a blank species'."""
    return isinstance(value, dict) and path in usual and "like" not in value


def _filled(value: Json, path: str, usual: _Usual) -> Json:
    if isinstance(value, list):
        return [_filled(each, path, usual) for each in value]
    if not _has_usual_parts(value, path, usual):
        return value
    parts = {**usual[path], **value}
    return {name: _filled(each, f"{path}/{name}", usual) for name, each in parts.items()}


def _trimmed(value: Json, path: str, usual: _Usual) -> Json:
    if isinstance(value, list):
        return [_trimmed(each, path, usual) for each in value]
    if not _has_usual_parts(value, path, usual):
        return value
    blank = _filled({}, path, usual)
    return {
        name: _trimmed(each, f"{path}/{name}", usual)
        for name, each in value.items()
        if name not in blank or each != blank[name]
    }


class SharedPanel(NamedTuple):
    panel: str
    inputs: dict[str, Json]
    rulings: dict[str, Json]

    def trimmed(self, kind: str) -> Self:
        usual = left_out(kind)
        inputs, rulings = (_trimmed(getattr(self, p), p, usual) for p in ("inputs", "rulings"))
        return self._replace(inputs=inputs, rulings=rulings)

    def filled(self, kind: str) -> Self:
        usual = left_out(kind)
        inputs, rulings = (_filled(getattr(self, p), p, usual) for p in ("inputs", "rulings"))
        return self._replace(inputs=without_dropped(kind, inputs), rulings=rulings)


def read_link(parts: Mapping[str, Json]) -> SharedPanel:
    shape = {"panel": str, "inputs": dict, "rulings": dict}
    if not all(isinstance(parts.get(name), kind) for name, kind in shape.items()):
        raise RulesError("it", "is damaged")
    return SharedPanel(parts["panel"], parts["inputs"], parts["rulings"])
