"""A campaign's room, and the devices that have come to it. None of this leaves the device."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from .keys import ROOMS
from .layout import compact
from .records import Json, Writer, read
from .storage import Changes, Storage

_SETTINGS, _DEVICES = "settings", "devices/"


@dataclass(frozen=True)
class RoomSettings:
    """Its keys, and the addresses that the game master has chosen.

    `book` is one of the laptop's own, and `site` is where a notebook finds the host's script.
    """

    secret: str = field(repr=False)
    invitation: str = field(repr=False)
    is_open: bool = False
    relay: str = ""
    book: str = ""
    site: str = ""


@dataclass(frozen=True)
class Device:
    """`order` is its turn at the door, and `done` the last of its events to be carried out.

    `place` is the JSON of its screen's bookmark.
    """

    name: str
    order: int
    state: Literal["waiting", "in", "out"] = "waiting"
    is_screen: bool = False
    player: str = ""
    done: int = 0
    place: str = field(default="", repr=False)


@lru_cache(maxsize=128)
def _record(kind: type, text: str | None) -> Json:
    """None if there is none, or it is damaged."""
    try:
        return read(kind, json.loads(text or ""), "room")
    except ValueError:
        return None


class RoomStore:
    """Each device has a key of its own, so that another tab's write cannot lower its `done`."""

    def __init__(self, storage: Storage, game: str, campaign: str) -> None:
        self._storage, self._prefix = storage, f"{ROOMS}{game}/{campaign}/"

    def keys(self) -> list[str]:
        return self._storage.keys(self._prefix)

    @property
    def settings(self) -> RoomSettings | None:
        text = self._storage.get(self._prefix + _SETTINGS)
        found: RoomSettings | None = _record(RoomSettings, text)
        return found

    @property
    def devices(self) -> dict[str, Device]:
        """By id, in the order in which they came."""
        prefix = self._prefix + _DEVICES
        stored = self._storage.under(prefix).items()
        found = [(key.removeprefix(prefix), _record(Device, text)) for key, text in stored]
        return dict(sorted((each for each in found if each[1]), key=lambda each: each[1].order))

    def changes(
        self, devices: Mapping[str, Device | None], settings: RoomSettings | None = None
    ) -> Changes:
        """None forgets a device."""
        records: dict[str, object] = {_DEVICES + id: each for id, each in devices.items()}
        records |= {_SETTINGS: settings} if settings else {}
        return {
            self._prefix + name: compact(Writer()(each)) if each else None
            for name, each in records.items()
        }
