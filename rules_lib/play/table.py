"""The reader's table: their storage, and one store of rulings for each game."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rules_lib.games import Topic
from rules_lib.store.storage import FileStorage, Storage

STORAGE_VARIABLE = "RULEBOOK_STORAGE"


class RulingsStore:
    """One game's switches and house values, each under its own key so that tabs cannot clash."""

    def __init__(self, game: Topic, storage: Storage) -> None:
        self._game, self._storage = game, storage

    def _key(self, name: str) -> str:
        kind = "house" if name in self._game.rulings.house_values() else "rulings"
        return f"v1/{kind}/{self._game.slug}/{name}"

    @property
    def rulings(self) -> Any:
        """A stored value that this edition cannot use is passed over, and left in place."""
        kind = self._game.rulings
        values: dict[str, object] = {
            switch: reading
            for switch, ruling in kind.switches().items()
            if (reading := self._storage.get(self._key(switch))) in ruling.readings
        }
        for name, house in kind.house_values().items():
            text = self._storage.get(self._key(name)) or ""
            with suppress(ValueError):
                values[name] = house.check(name, int(text) if house.limits else text)
        return kind(**values)

    def choose(self, name: str, value: str | int) -> None:
        chosen = self._game.rulings(**{name: value})
        self._storage.set(self._key(name), None if chosen == self._game.rulings() else str(value))

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        return self._storage.watch(watcher)


class Table:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._stores: dict[Topic, RulingsStore] = {}

    def store(self, game: Topic) -> RulingsStore:
        return self._stores.setdefault(game, RulingsStore(game, self.storage))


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
