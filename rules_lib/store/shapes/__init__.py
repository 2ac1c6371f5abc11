"""The stored names and defaults of every dataclass that is kept.

A game lists its own in its package's `shapes.json`, and the shared layers have a file each here.
These files are the format, and the dataclasses follow them. Adding a part with a default is safe.
Any other change needs a step in `migrations.py`.
"""

import json
from functools import cache
from typing import NamedTuple

from rules_lib.games import game_of_class
from rules_lib.lazy import packaged


class Shape(NamedTuple):
    needs: list[str]
    defaults: dict[str, object]


@cache
def _shapes_in(package: str, file: str) -> dict[str, Shape]:
    return {name: Shape(**shape) for name, shape in json.loads(packaged(package, file)).items()}


@cache
def shape_of(kind: type) -> Shape:
    if game := game_of_class(kind):
        package, file = game.package, "shapes.json"
    elif kind.__module__.startswith("rules_lib."):
        package, file = __name__, f"{kind.__module__.split('.')[1]}.json"
    else:
        raise TypeError(f"{kind.__name__} cannot be saved: it is in no registered game's package.")
    if kind.__name__ not in (shapes := _shapes_in(package, file)):
        raise TypeError(f"{kind.__name__} cannot be saved until {package}'s {file} lists it.")
    return shapes[kind.__name__]
