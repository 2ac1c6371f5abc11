"""Python's side of hosting a room. The page carries its messages to and from the devices.

docs/live-table.md says what each side tells the other.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rules_lib.engine.text.checks import RulesError
from rules_lib.play.job import Job
from rules_lib.play.rooms import Room
from rules_lib.store.campaign import Campaign
from rules_lib.store.keys import COACH, WIN_BAR
from rules_lib.store.records import Json
from rules_lib.store.rooms import RoomSettings

from ..kit.controls import Scope
from ..kit.page import Page
from ..table.screen import Table
from .phone import Phone

_LARGEST_NUMBER = 2**53  # the most that a page can count to
_NO_ROOM: Json = {"open": None, "devices": {}}


class Found(NamedTuple):
    """The relay that the book names, if any, and the addresses at which phones find the book."""

    relay: str
    books: tuple[str, ...]


class Hosting:
    """It follows the campaign in use, and sends nothing until the page has said `start`.

    `stored` gives what any panel draws from storage, to tell when that has changed.
    """

    def __init__(
        self, table: Table, scope: Scope, page: Page, stored: Callable[[], object]
    ) -> None:
        self._table, self._scope, self._page, self._stored = table, scope, page, stored
        self.campaigns = table.members.campaigns
        self.found: Found | None = None
        self.room: Room | None = None  # the campaign's, which may be shut
        self._was_empty = self._busy = False
        self._forget()

    def _forget(self) -> None:
        self.state, self.link, self.present = "connecting", "", frozenset[str]()
        self._phones: dict[str, Phone] = {}
        self._told = _NO_ROOM

    @property
    def settings(self) -> RoomSettings | None:
        """Those of the room, while it is open."""
        return self.room.settings if self.room and self.room.is_open else None

    @property
    def is_the_relay(self) -> bool:
        """Whether this computer is. Any other relay's address begins with wss."""
        return bool(self.found and self.found.relay.startswith("ws:"))

    @property
    def relay(self) -> str:
        """The laptop's own comes before one that was typed on another day."""
        if not ((found := self.found) and (settings := self.settings)):
            return ""
        return found.relay if self.is_the_relay else settings.relay or found.relay

    @property
    def book(self) -> str:
        """Where phones find the book. With none, that is at the page's own address."""
        if not ((found := self.found) and (settings := self.settings)):
            return ""
        return settings.book if settings.book in found.books else (*found.books, settings.site)[0]

    @property
    def jobs(self) -> list[Job[object]]:
        """The long work that the phones are waiting for."""
        return [job for id in self._phones if id in self.present and (job := self._phones[id].job)]

    def for_the_lobby(self) -> object:
        """It changes when the lobby might, and not with each event."""
        if not (self.room and (settings := self.settings)):
            return None
        devices = {id: replace(each, done=0, place="") for id, each in self.room.devices.items()}
        return settings, devices, self.found, self.state, self.link, self.present, bool(self.jobs)

    # What the page says

    def hear(self, message: Json) -> None:
        self._table.storage.poll()
        match message:
            case {"kind": "start", "found": dict(found)}:
                self._forget()
                self.found = Found(found.get("relay") or "", tuple(found.get("books") or ()))
                self._told = None
            case {"kind": "status", "state": str(state)}:
                self.state, self.link = state, message.get("link") or ""
            case {"kind": "present", "devices": list(ids)}:
                self.present = frozenset(each for each in ids if isinstance(each, str))
                for id in self._phones.keys() - self.present:
                    self._phones[id].forget_what_was_sent()
            case {"kind": "knock", "device": str(id), "name": str(name)} if room := self._hosted:
                with suppress(RulesError):
                    room.knock(id, name, is_screen=message.get("role") == "screen")
            case {"kind": "event", "device": str(id), "number": number} if room := self._hosted:
                is_a_number = type(number) is int and number < _LARGEST_NUMBER
                if is_a_number and room.begin_event(id, number):
                    self._phone(room, id).take(message.get("event"), self.book)
        self.catch_up()

    @property
    def _hosted(self) -> Room | None:
        campaign = self.campaigns.current
        is_current = campaign and self.room and self.room.campaign == campaign.id
        return self.room if is_current and self.relay else None

    def _phone(self, room: Room, id: str) -> Phone:
        if id not in self._phones:
            self._phones[id] = Phone(self._table, self._scope, room, id)
        return self._phones[id]

    # What it is told

    def catch_up(self) -> None:
        """Tell the page of whatever has changed. Its own writes must not set it off again."""
        if self._busy:
            return
        self._busy = True
        try:
            self._follow(self.campaigns.current)
            if self.room and self.relay:
                self._tell(self._views(self.room))
            else:
                self._hang_up()
        finally:
            self._busy = False

    def _follow(self, campaign: Campaign | None) -> None:
        """People who were invited to an empty table come along to the campaign that replaces it."""
        old, storage, game = self.room, self._table.storage, self.campaigns.game.slug
        if (old and old.campaign) != (campaign and campaign.id):
            self.room = room = Room(storage, game, campaign.id) if campaign else None
            if room and old and old.is_open and self._was_empty and not room.settings:
                room.take_over(old)
                self._phones = {}
            else:
                self._hang_up()
        self._was_empty = bool(campaign and not campaign.party.members)

    def _hang_up(self) -> None:
        """The page tells the phones that the room has closed."""
        if self.found and self._told != _NO_ROOM:
            self._page.send({"room": {**_NO_ROOM, "views": {}}})
            self._forget()

    def _moment(self, room: Room) -> object:
        """All that a phone draws from, other than its own place."""
        storage = self._table.storage
        seats = [(id, each.player, each.is_screen) for id, each in room.devices.items()]
        wishes = storage.get(WIN_BAR), storage.get(COACH)
        return self._stored(), seats, wishes

    def _views(self, room: Room) -> dict[str, Json]:
        seated = room.those("in")
        self._phones = {id: each for id, each in self._phones.items() if id in seated}
        phones = {id: self._phone(room, id) for id in seated if id in self.present}
        moment = None
        # A deed that was waiting for its long work changes the campaign as its phone catches up.
        while moment != (moment := self._moment(room)):
            for phone in phones.values():
                phone.draw(moment)
        return {id: view for id, phone in phones.items() if (view := phone.news(seated[id].done))}

    def _tell(self, views: dict[str, Json]) -> None:
        if not (self.room and (settings := self.settings)):
            return
        keys = {"secret": settings.secret, "invitation": settings.invitation}
        where = {"relay": self.relay, "book": self.book}
        devices = {id: {"state": d.state, "done": d.done} for id, d in self.room.devices.items()}
        now = {"open": keys | where, "devices": devices}
        if views or now != self._told:
            self._told = now
            self._page.send({"room": {**now, "views": views}})
