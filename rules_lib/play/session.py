"""A form or a fight, kept from one visit to the next."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from zlib import crc32

from rules_lib.engine.parties.members import new_id
from rules_lib.engine.text.words import when
from rules_lib.store.keys import BIN, PANELS
from rules_lib.store.links import without_dropped
from rules_lib.store.records import Json
from rules_lib.store.storage import Changes, Storage, StorageError
from rules_lib.store.work import saved_at, write_work

_BIN_SIZE = 5


class Thrown(NamedTuple):
    """Work in the bin. `just_now` is whether nothing has been done since."""

    number: int
    label: str
    just_now: bool


def _text_of(work: Mapping[str, Json]) -> str:
    return json.dumps(work, separators=(",", ":"))


def _mark(work: str) -> str:
    return f"{crc32(work.encode()):x}"


class Session:
    """It writes only over the copy that it last read or wrote. If another tab has changed that,
    it starts a copy of its own. So two tabs never undo each other's work.

    `snapshot` gives the work as JSON values, and `restore` takes them up again or raises.
    """

    def __init__(
        self,
        storage: Storage,
        *,
        id: str,
        kind: str,
        snapshot: Callable[[], Mapping[str, Json]],
        restore: Callable[[Mapping[str, Json]], None],
    ) -> None:
        self._storage, self._prefix, self._kind = storage, f"{PANELS}{id}/", kind
        self._snapshot, self._restore = snapshot, restore
        self._opening, self.trouble = snapshot(), ""
        self.copy = ""  # the one in use, once there is anything to keep
        self._text, self._work = "", _text_of(self._opening)
        self._bin = f"{BIN}{id}/"
        if copies := self.others():
            dated = {copy: moment for copy, moment in copies.items() if moment}
            self._open(max(dated, key=dated.__getitem__, default=min(copies)))

    def others(self) -> dict[str, datetime | None]:
        """When each other copy was saved, or None for one that is damaged."""
        stored = sorted(self._storage.under(self._prefix).items())
        copies = ((key.removeprefix(self._prefix), text) for key, text in stored)
        return {copy: saved_at(text) for copy, text in copies if copy != self.copy}

    def _open(self, copy: str) -> None:
        text, before = self._storage.get(self._prefix + copy) or "", self._snapshot()
        try:
            work = json.loads(text)
            self._restore(work | {"inputs": without_dropped(self._kind, work["inputs"])})
        except Exception as error:  # whatever was stored, the page must still open
            self._restore(before)
            cause = when(isinstance(error, ValueError), f" ({error})")
            self.trouble = f"Some saved work could not be opened{cause}. It has been kept."
        else:
            self.copy, self._text, self.trouble = copy, text, ""
        self._work = _text_of(self._snapshot())

    def open(self, copy: str) -> None:
        self._open(copy)
        if self.copy == copy:
            self._work = ""  # so that it is saved again, as the newest

    def return_to(self, copy: str) -> None:
        """The one that this page was using, which need not be the newest."""
        if not copy and self.copy:
            self.start_afresh()
        elif copy in self.others():
            self._open(copy)

    def start_afresh(self) -> None:
        """The old work stays, as another copy."""
        self.copy = ""
        self._restore(self._opening)

    def forget(self, copy: str) -> None:
        if text := self._storage.get(self._prefix + copy):
            self._put_in_the_bin("Deleting other work", text, {self._prefix + copy: None})

    def _put_in_the_bin(self, label: str, text: str, changes: Changes) -> None:
        *_, newest = [0, *(numbers := self._binned())]
        thrown = {"label": label, "work": text, "left": "" if changes else _mark(self._work)}
        older = {f"{self._bin}{each}": None for each in numbers[: 1 - _BIN_SIZE]}
        with suppress(StorageError):
            self._storage.hold({f"{self._bin}{newest + 1}": json.dumps(thrown), **changes, **older})

    def _binned(self) -> list[int]:
        numbers = (key.removeprefix(self._bin) for key in self._storage.under(self._bin))
        return sorted(int(each) for each in numbers if each.isascii() and each.isdigit())

    def thrown_away(self) -> list[Thrown]:
        """What can still be brought back, with the latest first."""
        found = []
        for number in reversed(self._binned()):
            with suppress(ValueError, TypeError, KeyError):
                thrown = json.loads(self._storage.get(f"{self._bin}{number}") or "")
                found.append(Thrown(number, thrown["label"], thrown["left"] == _mark(self._work)))
        return found

    def bring_back(self, number: int) -> None:
        """It takes the place of the work that replaced it, unless that has been added to."""
        if thrown := next((each for each in self.thrown_away() if each.number == number), None):
            text = json.loads(self._storage.get(key := f"{self._bin}{number}") or "")["work"]
            own = self._storage.get(self._prefix + self.copy) == self._text
            copy = self.copy if thrown.just_now and self.copy and own else new_id()
            with suppress(StorageError):
                self._storage.hold({self._prefix + copy: text, key: None})
            self.open(copy)

    def save(self, *, discarding: str = "") -> None:
        """`discarding` names a step that has just thrown work away, which is kept in the bin."""
        if (work := _text_of(self._snapshot())) == self._work:
            return
        lost = self._text if discarding and self.copy else ""
        if not self.copy or self._storage.get(self._prefix + self.copy) != self._text:
            self.copy = new_id()
        self._work, self._text = work, write_work(self._kind, work)
        if lost:
            self._put_in_the_bin(discarding, lost, {})
        with suppress(StorageError):  # it holds for now, and the storage says so
            self._storage.set(self._prefix + self.copy, self._text)
