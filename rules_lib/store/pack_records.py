"""A pack as JSON values, and back."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rules_lib.engine.parties.items import MOST_ITEMS, Item
from rules_lib.engine.parties.members import id_from
from rules_lib.engine.parties.packs import using_only
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.pokedex.copies import Copies, copies
from rules_lib.pokedex.packs import MOST_MOVES, MOST_SPECIES, Pack
from rules_lib.pokedex.records import move_from, species_from

from .layout import compact
from .records import Json, Writer, having, read

LARGEST_PACK = 500_000  # characters of JSON, with no spaces
MOST_RECORDS = 2000  # each species has its own of the made-up things that it learns or becomes
_PARTS = ("id", "name", "species", "moves", "items", "rulings", "earlier")


def _things(pack: Pack) -> dict[str, Json]:
    return {"name": pack.name, **pack.records, "items": Writer()(pack.items)}


def mark_of(pack: Pack) -> str:
    """It tells one version of a pack from another. Its rulings are no part of that."""
    return id_from(json.dumps(_things(pack), sort_keys=True))[:6]


def _check_size(text: str) -> None:
    if len(text) > LARGEST_PACK or text.count('"like":') > MOST_RECORDS:
        most = f"{LARGEST_PACK // 1000} kB, and {MOST_RECORDS:,} uses of made-up things"
        raise RulesError("pack", f"is too big: it has room for {most}.")


def pack_record(pack: Pack) -> dict[str, Json]:
    """It refuses one that could not be read again."""
    parts = {"id": pack.id, **_things(pack), "rulings": pack.rulings, "earlier": [*pack.earlier]}
    _check_size(compact(parts))
    return {name: part for name, part in parts.items() if part}


def _shelf(data: Json, name: str, reader: Callable[[Json], Any], most: int) -> tuple[Any, ...]:
    """A fault is blamed on the thing that has it."""
    if not isinstance(records := data.get(name, []), list):
        raise RulesError(name, f"must be a list, not {quoted(records)}.")
    if len(records) > most:
        raise RulesError(name, f"must be at most {most}, not {len(records)}.")
    things = []
    for place, each in enumerate(records, 1):
        try:
            with using_only(()):  # it must mean the same to every reader
                things.append(reader(each))
        except RulesError as error:
            called = (
                f" ({quoted(each['name'])})" if isinstance(each, dict) and "name" in each else ""
            )
            raise RulesError(
                f"number {place} of its {name}{called}", f"has a fault: {error}"
            ) from None
    return tuple(things)


def _item(record: Json) -> Item:
    return Item.of(read(Item, record, "it"))


def pack_from(data: Json) -> Pack:
    """Its items and rulings are left to pack_checks.py, which loads their games."""
    (name,) = having(data, "pack", "name")
    _check_size(compact(data))
    if unknown := data.keys() - set(_PARTS):
        raise RulesError("pack", f"has no part named {quoted(min(unknown))}.")
    return Pack(
        name,
        id=read(str, data.get("id", ""), "id"),
        species=_shelf(data, "species", species_from, MOST_SPECIES),
        moves=_shelf(data, "moves", move_from, MOST_MOVES),
        items=_shelf(data, "items", _item, MOST_ITEMS),
        rulings=data.get("rulings", {}),
        earlier=data.get("earlier", []),
    )


@lru_cache(maxsize=16)  # an undo reads its campaign again
def read_copies(text: str) -> Copies:
    having(data := json.loads(text), "copies")
    species = _shelf(data, "species", species_from, MOST_RECORDS)
    return copies(species, _shelf(data, "moves", move_from, MOST_RECORDS))
