"""The shapes that the dataclasses have today, to hold against the stored ones."""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import get_args, get_type_hints

from rules_lib.engine.adventures.adventure import Adventure, FoeGroup, Scene
from rules_lib.engine.parties.members import Member, Stakes
from rules_lib.games import GAMES
from rules_lib.learn.lesson import Visit
from rules_lib.learn.progress import Bookmark, Score
from rules_lib.store.aside import Aside
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.fights import Saved, board_of
from rules_lib.store.parcels import Glimpse
from rules_lib.store.rooms import Device, RoomSettings

# The book has changed these, and what was saved without them still means what it did.
FORMER_DEFAULTS = {
    "pokaymans.Rulings": {"next_town": 8},
    "mystery_dungeon.Rulings": {"statuses": "tags", "backing_off": "always"},
}


def is_record(kind):
    return isinstance(kind, type) and (is_dataclass(kind) or hasattr(kind, "_fields"))


def defaults_of(kind):
    if not is_dataclass(kind):
        return {name: kind._field_defaults.get(name, MISSING) for name in kind._fields}
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(kind)
        if "apart" not in each.metadata
    }


def plain(value):
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else value.name.lower()
    if is_record(type(value)):
        parts = defaults_of(type(value)).items()
        return {k: plain(getattr(value, k)) for k, usual in parts if getattr(value, k) != usual}
    if hasattr(value, "items"):
        return {str(key): plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def roots():
    yield from (
        Saved,
        Visit,
        Bookmark,
        Score,
        Campaign,
        FightScene,
        Member,
        Stakes,
        Adventure,
        Scene,
        FoeGroup,
        Glimpse,
        Aside,
        RoomSettings,
        Device,
    )
    for game in GAMES.values():
        yield from (game.rulings, *(kind.type for kind in game.kinds.values()))
        yield game.party
        if game.has("fights"):
            yield from map(board_of, game.fights.values())


def stored_kinds():
    found, waiting = set(), list(roots())
    while waiting:
        hint = waiting.pop()
        kind = getattr(hint, "__origin__", hint)
        waiting += get_args(hint)
        if is_record(kind) and kind not in found:
            found.add(kind)
            hints = get_type_hints(kind)
            waiting += [hints[name] for name in defaults_of(kind)]
    return sorted(found, key=name_of)


def name_of(kind):
    package = kind.__module__.split(".")[1]
    return f"{package}.{kind.__name__}"


def shape_today(kind):
    parts = defaults_of(kind)
    parts |= FORMER_DEFAULTS.get(name_of(kind), {})
    return {
        "needs": [name for name, each in parts.items() if each is MISSING],
        "defaults": {name: plain(each) for name, each in parts.items() if each is not MISSING},
    }
