"""Where species live, how big a threat each is, and at what levels one expects to meet it.

Which families live where is our own model-labelled list, in `habitats.txt`. Megas and other
special forms live nowhere, so nobody meets one by chance.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.words import listed
from rules_lib.lazy import packaged

from .creatures import Species, species
from .data import entries, tables
from .made_up import all_made_up, made_up
from .types import one_type

# Each label can follow "from".
PLACES: Mapping[str, str] = {
    "cave": "a cave",
    "forest": "a forest",
    "meadow": "a meadow",
    "water": "the water",
    "mountain": "the mountains",
    "town": "a town",
    "ruins": "old ruins",
    "desert": "the desert",
    "snow": "the snow",
}
THREATS: Mapping[str, str] = {
    "small": "Small",
    "middling": "Middling",
    "big": "Big",
    "legendary": "Legendary",
}
_MIDDLING, _BIG = 360, 480  # the least total of base stats
_LATE = 8  # levels for which a wild Pokémon may put off evolving
_TOP = 100


@cache
def _rows() -> dict[str, Any]:
    return {row[0]: row for row in tables()["species"]}


def _onward(name: str) -> list[Any]:
    """Its evolutions, less those into special forms, which are not met in the wild."""
    return [step for step in _rows()[name][6] if step[0] in _rows()]


def _family(name: str) -> list[str]:
    return [name, *(each for into, *_ in _onward(name) for each in _family(into))]


@cache
def _lists() -> dict[str, set[str]]:
    lists: dict[str, set[str]] = {}
    for line in packaged(__package__, "habitats.txt").decode().splitlines():
        if line.startswith("["):
            names = lists[line.strip("[]")] = set()
        elif line and not line.startswith("#"):
            names.update(each for first in line.split(", ") for each in _family(first))
    return lists


def _lives_as(name: str) -> str:
    """A made-up species lives as the one that it was made from, even if that is a special form."""
    if not (own := made_up("species", name)):
        return name
    like: str = own.like
    return entries()[like][8] if like and like not in _rows() else like


def base_total(name: str) -> int:
    return sum(entries()[name][3] if name in entries() else species(name).base_stats)


def _threat(name: str) -> str:
    if _lives_as(name) in _lists()["legendary"]:
        return "legendary"
    total = base_total(name)
    return "small" if total < _MIDDLING else "middling" if total < _BIG else "big"


def dweller_names(*, place: str = "", type: str = "", threat: str = "") -> list[str]:
    """The names of `dwellers`, which are much quicker to list."""
    for field, given, known in (("place", place, PLACES), ("threat", threat, THREATS)):
        if not isinstance(given, str) or (given and given not in known):
            keys = listed([repr(each) for each in known], "or")
            raise RulesError(field, f"must be {keys}, not {quoted(given)}.")
    kind = None if type == "" else one_type("type", type)
    threats = {threat} if threat else THREATS.keys() - {"legendary"}
    own = ((each.name, each.types) for each in all_made_up("species", copies=False).values())
    return [
        name
        for name, types in (*own, *((name, row[2]) for name, row in _rows().items()))
        if (not place or _lives_as(name) in _lists()[place])
        and (not kind or kind in types)
        and _threat(name) in threats
    ]


def dwellers(*, place: str = "", type: str = "", threat: str = "") -> list[Species]:
    """Those that fit, homebrew first. Empty means any, but a legendary must be asked for.

    >>> dwellers(place="desert", type="dragon", threat="big")
    [<Species Flygon>, <Species Garchomp>]
    """
    return [species(name) for name in dweller_names(place=place, type=type, threat=threat)]


def home_of(names: Iterable[str]) -> str:
    """The place where most of those species live, or "" if none lives anywhere.

    >>> home_of(["Paras", "Caterpie"]), home_of(["Paras", "Zubat"]), home_of(["Mega Venusaur"])
    ('forest', 'cave', '')
    """
    homes = Counter(
        place for name in map(_lives_as, names) for place in PLACES if name in _lists()[place]
    )
    return max(homes, key=homes.__getitem__, default="")


def _by_might(name: str) -> int:
    """The level by which the video games have usually brought out base stats like these."""
    return max(1, min((base_total(name) - 320) // 7, 40))


@cache
def _evolved_at() -> dict[str, int]:
    steps = [(name, into, level) for name in _rows() for into, level, _ in _onward(name)]
    own = {into: level or _by_might(into) for _, into, level in steps}
    return {into: max(own[into], own.get(name) or _by_might(name)) for name, into, _ in steps}


def usual_levels(name: str) -> Limits:
    """The video games' levels at which a species of the Pokédex would surprise nobody.

    >>> usual_levels("Caterpie"), usual_levels("Graveler").low, usual_levels("Lapras")
    (Limits(low=1, high=15), 25, Limits(low=30, high=100))
    """
    if not (name := _lives_as(name)):
        return Limits(1, _TOP)
    if name not in _rows():
        name = entries()[name][8]  # a special form goes by its species
    low = _evolved_at().get(name) or _by_might(name)
    onward = [_evolved_at()[into] + _LATE for into, *_ in _onward(name)]
    return Limits(low, max(low + _LATE, *onward) if onward else _TOP)
