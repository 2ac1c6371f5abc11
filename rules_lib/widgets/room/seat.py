"""A device in a room, as its own screens need it."""

from typing import NamedTuple

from rules_lib.play.rooms import Room
from rules_lib.store.rooms import Device


class Seat(NamedTuple):
    room: Room
    id: str

    @property
    def device(self) -> Device:
        return self.room.devices[self.id]
