"""The “copies” of made-up things in a campaign, saved work or a link, as JSON values.

A reader with no homebrew never loads the modules that make it.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_lib.engine.parties.packs import Homebrew, in_use

from .layout import compact
from .records import Json

COPIES = "copies"


def copies_for(value: Json) -> tuple[Homebrew, ...]:
    """Of whatever it names from the packs in use."""
    if not in_use():
        return ()
    from rules_lib.pokedex.copies import used_in

    return used_in(compact(value))


def write_copies(copies: Sequence[Any]) -> dict[str, Json]:
    """The part to add, if there is any."""
    if not copies:
        return {}
    shelves = ("species", "moves")
    return {COPIES: {s: [e for pack in copies[::-1] for e in pack.records[s]] for s in shelves}}


def with_copies(parts: Mapping[str, Json]) -> dict[str, Json]:
    return {**parts, **write_copies(copies_for(parts))}


def copies_in(parts: Mapping[str, Json]) -> tuple[Homebrew, ...]:
    if COPIES not in parts:
        return ()
    from .pack_records import read_copies

    return (read_copies(compact(parts[COPIES])),)
