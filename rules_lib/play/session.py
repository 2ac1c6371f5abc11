"""A form or a fight, kept from one visit to the next."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime

from rules_lib.engine.text.words import when
from rules_lib.store.keys import PANELS
from rules_lib.store.records import Json
from rules_lib.store.storage import Storage, StorageError
from rules_lib.store.work import saved_at, write_work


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
        self._text, self._work = "", json.dumps(self._opening)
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
            self._restore(json.loads(text))
        except Exception as error:  # whatever was stored, the page must still open
            self._restore(before)
            cause = when(isinstance(error, ValueError), f" ({error})")
            self.trouble = f"Some saved work could not be opened{cause}. It has been kept."
        else:
            self.copy, self._text, self.trouble = copy, text, ""
        self._work = json.dumps(self._snapshot())

    def open(self, copy: str) -> None:
        self._open(copy)
        if self.copy == copy:
            self._work = ""  # so that it is saved again, as the newest

    def start_afresh(self) -> None:
        """The old work stays, as another copy."""
        self.copy = ""
        self._restore(self._opening)

    def forget(self, copy: str) -> None:
        with suppress(StorageError):
            self._storage.set(self._prefix + copy, None)

    def save(self) -> None:
        if (work := json.dumps(self._snapshot())) == self._work:
            return
        if not self.copy or self._storage.get(self._prefix + self.copy) != self._text:
            self.copy = os.urandom(4).hex()
        self._work, self._text = work, write_work(self._kind, work)
        try:
            self._storage.set(self._prefix + self.copy, self._text)
        except StorageError as error:
            self.trouble = f"Your work holds for now, but was not saved. {error}"
