"""Held items and abilities. No game uses them, but knowing them shows where their names end."""

import json
from functools import cache

from rules_lib.engine.text.names import folded
from rules_lib.lazy import packaged

from ..data import entries


@cache
def _items() -> frozenset[str]:
    names = json.loads(packaged("rules_lib.pokedex", "items.json")).split()
    return frozenset([*names, "noitem", "none", "nothing"])


@cache
def _abilities() -> frozenset[str]:
    names = (folded(name) for row in entries().values() for name in row[5])
    return frozenset([*names, "asone", "embodyaspect", "noability", "selectability", "none"])


def is_item(text: str) -> bool:
    return folded(text) in _items()


def is_ability(text: str) -> bool:
    return folded(text) in _abilities()
