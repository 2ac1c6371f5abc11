"""Where a chapter's panel keeps its practice campaign, apart from the reader's own."""

import json
from contextlib import suppress

from rules_lib.store.keys import SCRATCH
from rules_lib.store.records import read
from rules_lib.store.storage import Storage, StorageError


class Scratch(Storage):
    """It is in memory, and is saved whole under one key, so two tabs' undo steps never mix."""

    _home: Storage | None = None
    _key, _changed = "", False

    def announce(self) -> None:
        self._changed = True

    def clear(self) -> None:
        self.delete(self.keys(""))

    def keep_in(self, storage: Storage, panel: str) -> None:
        self._home, self._key = storage, SCRATCH + panel
        self.load()

    def load(self) -> None:
        """It is as it was last saved."""
        if self._home:
            self.clear()
            with suppress(ValueError, RecursionError):  # only the way back is lost
                self._put(read(dict[str, str], json.loads(self._home.get(self._key) or ""), "it"))
            self._changed = False

    def save(self) -> None:
        changed, self._changed = self._changed, False
        if changed and self._home:
            with suppress(StorageError):  # it holds for now, and the storage says so
                self._home.set(self._key, json.dumps(self.under("")))
