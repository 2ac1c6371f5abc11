"""The reader's table: their storage, and each game's rulings and campaigns."""

import os
from contextlib import suppress
from pathlib import Path

from rules_lib.games import Game, Topic
from rules_lib.store.migrations import migrate
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import FileStorage, StaleError, Storage, StorageError

from .campaigns import Campaigns

STORAGE_VARIABLE = "RULEBOOK_STORAGE"


class Table:
    """Unless it `waits`, a panel opens before its long work is done, and finishes it in slices."""

    def __init__(self, storage: Storage, *, waits: bool = True) -> None:
        self.storage, self.waits = storage, waits
        self._campaigns: dict[str, Campaigns] = {}
        with suppress(StorageError, StaleError):  # the next visit tries again
            migrate(storage)

    def campaigns(self, game: Game) -> Campaigns:
        if game.slug not in self._campaigns:
            self._campaigns[game.slug] = Campaigns(game, self.storage)
        return self._campaigns[game.slug]

    def store(self, game: Topic) -> RulingsStore:
        return RulingsStore(game, self.storage)


_current: Table | None = None


def sit_at(table: Table | None) -> None:
    """Choose the table that new panels join. In the browser, each page has its own."""
    global _current
    _current = table


def current_table() -> Table:
    global _current
    if _current is None:
        path = os.environ.get(STORAGE_VARIABLE)
        _current = Table(FileStorage(Path(path)) if path else Storage())
    return _current
