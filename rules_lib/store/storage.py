"""Where a reader's things are kept: text under a key."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Mapping

Changes = Mapping[str, str | None]  # None deletes a key
_LAST_CHARACTER = "\U0010ffff"


class StorageError(OSError):
    """A change could not be kept for next time."""


class StaleError(Exception):
    """Another tab wrote first, so nothing was written. The storage has now caught up."""


class Storage:
    """Storage in memory, which is what tests and the build use. The other kinds extend it."""

    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self._entries = dict(entries or {})
        self._keys = sorted(self._entries)
        self._watchers: list[Callable[[], None]] = []
        self.unsaved = ""  # why some changes hold only for now
        self.may_forget = False  # whether a browser has kept the right to clear it
        self.in_use: dict[str, str] = {}  # the id of the campaign that is being played, by game

    def get(self, key: str) -> str | None:
        return self._entries.get(key)

    def keys(self, prefix: str) -> list[str]:
        """In order."""
        start, end = (bisect_left(self._keys, each) for each in (prefix, prefix + _LAST_CHARACTER))
        return self._keys[start:end]

    def under(self, prefix: str) -> dict[str, str]:
        return {key: self.get(key) or "" for key in self.keys(prefix)}

    def set(self, key: str, text: str | None) -> None:
        """Keep `text`, or forget the key when it is None. If it cannot last, it holds for now."""
        self.hold({key: text})

    def hold(self, changes: Changes, *, over: Changes | None = None) -> None:
        """Make every change last, or else let them all hold for now and raise StorageError.

        `over` is what some keys must still hold for anything to be written.
        """
        self._put(changes)
        self.announce()

    def add_to_next_write(self, changes: Changes) -> None:
        """They hold at once, and last only together with whatever is written next."""
        self._put(changes)

    def set_all(self, changes: Changes) -> None:
        """Make every change last, or make none."""
        self.hold(changes)

    def delete(self, keys: Iterable[str]) -> None:
        """This works when storage is full, and makes room for what is being held."""
        self.set_all(dict.fromkeys(keys))

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after each change. The function returned stops that."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def announce(self) -> None:
        for watcher in list(self._watchers):
            watcher()

    def poll(self) -> None:
        """Look for changes made elsewhere, for a kind of storage that is not told of them."""

    def check(self) -> None:
        """Catch up, or raise StorageError if what is stored cannot be read."""

    def _put(self, changes: Changes) -> None:
        for key, text in changes.items():
            if text is not None:
                if key not in self._entries:
                    insort(self._keys, key)
                self._entries[key] = text
            elif self._entries.pop(key, None) is not None:
                del self._keys[bisect_left(self._keys, key)]


class Overlay(Storage):
    """`changes` on top of another storage, which stays as it is."""

    def __init__(self, below: Storage, changes: Changes | None = None) -> None:
        super().__init__()
        self.below, self.changes = below, dict(changes or {})

    def get(self, key: str) -> str | None:
        return self.changes[key] if key in self.changes else self.below.get(key)

    def keys(self, prefix: str) -> list[str]:
        keys = self.below.keys(prefix)
        if not (changed := [key for key in self.changes if key.startswith(prefix)]):
            return keys
        return sorted(key for key in {*keys, *changed} if self.changes.get(key, "") is not None)

    def _put(self, changes: Changes) -> None:
        for key, text in changes.items():
            if text == self.below.get(key):
                self.changes.pop(key, None)
            else:
                self.changes[key] = text
