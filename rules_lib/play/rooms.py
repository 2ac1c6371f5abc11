"""A campaign's room: which devices are let in, and whose seat each of them has."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.members import check_id
from rules_lib.engine.parties.names import is_the_game_masters, likeness, tidied
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import RulesError
from rules_lib.store.rooms import Device, RoomSettings, RoomStore
from rules_lib.store.storage import Changes, Storage, StorageError

from .viewers import BIG_SCREEN, NEWCOMER, Viewer

MOST_WAITING = 12
MOST_SEATS = 12  # for six players, some big screens, and phones that are being replaced
MOST_OUT = 24  # one that was turned away before those can knock again


def _invitation() -> str:
    return os.urandom(16).hex()


class Room:
    """It reads storage afresh each time. Its methods raise RulesError, and then change nothing."""

    def __init__(self, storage: Storage, game: str, campaign: str) -> None:
        self.campaign, self._storage = campaign, storage
        self._store = RoomStore(storage, game, campaign)

    @property
    def settings(self) -> RoomSettings | None:
        """None until it has been opened once."""
        return self._store.settings

    @property
    def is_open(self) -> bool:
        return bool((settings := self.settings) and settings.is_open)

    @property
    def devices(self) -> dict[str, Device]:
        return self._store.devices

    def those(self, state: str) -> dict[str, Device]:
        return {id: each for id, each in self.devices.items() if each.state == state}

    def _hold(self, changes: Changes) -> None:
        with suppress(StorageError):  # it holds for now, and the storage says so
            self._storage.hold(changes)

    def _put(self, devices: Mapping[str, Device | None]) -> None:
        self._hold(self._store.changes(devices))

    # The room itself

    def _change(self, changes: Mapping[str, Any], *, sending_away: bool = False) -> None:
        """Whoever is waiting may be sent away in the same write, to knock again."""
        settings = self.settings or RoomSettings(os.urandom(32).hex(), _invitation())
        gone = dict.fromkeys(self.those("waiting") if sending_away else ())
        self._hold(self._store.changes(gone, replace(settings, **changes)))

    def use_address(self, setting: Literal["relay", "book", "site"], address: str) -> None:
        self._change({setting: address})

    def open(self) -> None:
        self._change({"is_open": True})

    def close(self) -> None:
        self._change({"is_open": False}, sending_away=True)

    def invite_afresh(self) -> None:
        self._change({"invitation": _invitation()}, sending_away=True)

    def take_over(self, other: "Room") -> None:
        """With its link and its devices."""
        mine = self._store.changes(other.devices, other.settings)
        self._hold({**dict.fromkeys(other._store.keys()), **mine})

    # The door

    def knock(self, id: str, name: str, *, is_screen: bool) -> None:
        """Nothing comes of a second knock, or of one while the most are waiting."""
        devices, name = self.devices, tidied(name)
        if check_id("device", id) in devices or len(self.those("waiting")) >= MOST_WAITING:
            return
        if not name or is_the_game_masters(name):
            name = "The big screen" if is_screen else "Someone"
        order = max((each.order for each in devices.values()), default=0) + 1
        self._put({id: Device(name, order, is_screen=is_screen)})

    def let_in(self, id: str) -> None:
        if (device := self.devices.get(id)) and device.state != "in":
            if len(self.those("in")) >= MOST_SEATS:
                raise RulesError("room", f"holds {MOST_SEATS} devices. Remove one first.")
            self._put({id: replace(device, state="in")})

    def turn_away(self, id: str) -> None:
        """Its player stays at the table, and their seat is free."""
        if (device := self.devices.get(id)) and device.state != "out":
            forgotten = dict.fromkeys(list(self.those("out"))[: 1 - MOST_OUT])
            self._put({**forgotten, id: replace(device, state="out", player="", place="")})

    def labels(self, party: Party[Any]) -> dict[str, str]:
        """What to call each device. A name that is another's, or looks like it, gets a number."""
        devices, names = self.devices, party.player_names
        labels = {id: names[each.player] for id, each in devices.items() if each.player in names}
        for id, device in sorted(devices.items(), key=lambda each: each[1].state == "out"):
            if id not in labels:
                name, taken = device.name, list(labels.values())
                while likeness(name) in map(likeness, taken):
                    taken.append(name)
                    name = unused(device.name, taken)
                labels[id] = name
        return labels

    # Seats

    def holder(self, player: str) -> str | None:
        return next((id for id, each in self.devices.items() if each.player == player), None)

    def free_players(self, party: Party[Any], name: str) -> list[Player]:
        """Those whom no device holds. One who goes by that name comes first."""
        held, names = {each.player for each in self.devices.values()}, party.player_names
        free = [each for each in party.players if each.id not in held]
        return sorted(free, key=lambda each: likeness(names[each.id]) != likeness(name))

    def sit(self, id: str, player: str = "", *, is_screen: bool = False) -> None:
        """With neither, it has to choose again. Any other device loses that player."""
        devices = self.devices
        if (device := devices.get(id)) and device.state == "in":
            others = {k: replace(v, player="") for k, v in devices.items() if v.player == player}
            own = replace(device, player=player, is_screen=is_screen, place="")
            self._put({**(others if player else {}), id: own})

    def take_seat(self, id: str, party: Party[Any], player: str) -> None:
        if player not in party.player_names:
            raise RulesError("That player", "has just left the table. Choose again.")
        if self.holder(player) not in (None, id):
            seat = f"{party.player_names[player]}'s seat"
            raise RulesError(seat, "has just been taken by someone else. Choose again.")
        self.sit(id, player)

    @staticmethod
    def viewer(device: Device, party: Party[Any]) -> Viewer:
        """A player who has left may come back with an undo, so their device waits for them."""
        if device.is_screen:
            return BIG_SCREEN
        if device.player not in party.player_names:
            return NEWCOMER
        return Viewer.playing(device.player)

    # Events

    def begin_event(self, id: str, number: int) -> bool:
        """Whether it is new, and from a seat. If so, the very next write marks it as done."""
        device = self.devices.get(id)
        if not (device and device.state == "in" and number > device.done):
            return False
        self._storage.add_to_next_write(self._store.changes({id: replace(device, done=number)}))
        return True

    def end_event(self, id: str, place: str) -> None:
        if device := self.devices.get(id):
            self._put({id: replace(device, place=place)})
