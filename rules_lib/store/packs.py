"""A reader's packs in storage. Each is under a key of its own, with its place among them."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rules_lib.engine.parties.members import new_id
from rules_lib.engine.parties.packs import MOST_PACKS
from rules_lib.engine.text.checks import LONGEST_NAME, RulesError
from rules_lib.pokedex.packs import Pack

from .arrivals import Arrival
from .keys import PACKS
from .layout import compact
from .pack_records import pack_from, pack_record
from .records import having, less, read
from .storage import Changes, Storage


class _Kept(NamedTuple):
    place: int
    pack: Pack


@lru_cache(maxsize=2 * MOST_PACKS)
def _kept(key: str, text: str) -> _Kept | None:
    """None for one that cannot be read, which is left as it is."""
    with suppress(ValueError, RecursionError):
        (place,) = having(data := json.loads(text), "pack", "place")
        if key == PACKS + (pack := pack_from(less(data, "place"))).id:
            return _Kept(read(int, place, "place"), pack)
    return None


def _all_kept(storage: Storage) -> list[_Kept]:
    found = (_kept(*each) for each in storage.under(PACKS).items())
    return sorted(filter(None, found), key=lambda each: each.place)


def stored_packs(storage: Storage) -> tuple[Pack, ...]:
    """In the order that they came. A name means the earliest one's thing."""
    return tuple(each.pack for each in _all_kept(storage))


def keeping(storage: Storage, pack: Pack) -> Changes:
    """What to write, to have it in place of any with its id, or else last."""
    places = {each.pack.id: each.place for each in _all_kept(storage)}
    if pack.id not in places and storage.get(PACKS + pack.id):
        raise RulesError("pack", "would take the place of one that this book cannot read.")
    if pack.id not in places and len(places) >= MOST_PACKS:
        raise RulesError("this device", f"has room for {MOST_PACKS} packs. Remove one first.")
    place = places.get(pack.id, max(places.values(), default=0) + 1)
    return {PACKS + pack.id: compact({"place": place, **pack_record(pack)})}


def beside_its_namesake(pack: Pack) -> Pack:
    """As another pack, so that both versions can be kept."""
    return replace(pack, id=new_id(), name=f"{pack.name[: LONGEST_NAME - 7]} (copy)", earlier=())


@dataclass(frozen=True)
class WholePack(Arrival):
    """A pack in a saved file."""

    pack: Pack

    def matches(self, storage: Storage) -> bool | None:
        packs = stored_packs(storage)
        return self.pack in packs if storage.get(PACKS + self.pack.id) else None

    def put(self, storage: Storage, *, beside: bool) -> None:
        storage.hold(keeping(storage, beside_its_namesake(self.pack) if beside else self.pack))
