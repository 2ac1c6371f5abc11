"""Storage that outlasts the page, and that other tabs write to as well."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .rebasing import cleared_away, rebased
from .storage import Changes, Overlay, StaleError, Storage, StorageError

CLEARED = "The book's storage has been cleared. Your next change will save it again."


class LastingStorage(Overlay):
    """What is committed lies `below`. The `changes` on top are held until they can be written."""

    def __init__(self, committed: Storage) -> None:
        super().__init__(committed)
        self._cleared: dict[str, str] = {}  # what was committed, and is now only held

    @property
    def _base(self) -> Storage:
        """What the held changes were made to."""
        return Overlay(self.below, self._cleared)

    def _catch_up(self, news: Changes) -> bool:
        """Take in what has been committed elsewhere, and say whether it was really news."""
        after = Overlay(self.below)
        after.set_all(news)
        if not after.changes:
            return False
        lost = cleared_away(self, after)
        self.changes = rebased(Overlay(self.below, lost | self.changes), self._base, after)
        self._cleared = {
            key: text
            for key, text in (self._cleared | lost).items()
            if key in self.changes and after.get(key) is None
        }
        self.below.set_all(after.changes)
        self.unsaved = (CLEARED if lost else self.unsaved) if self.changes else ""
        return True

    def _commit(self, changes: Changes) -> None:
        self.below.set_all(changes)
        self._put(changes)
        if not self.changes:
            self._cleared, self.unsaved = {}, ""


class FileStorage(LastingStorage):
    """One JSON file, shared by every notebook's kernel."""

    def __init__(self, path: Path) -> None:
        super().__init__(Storage())
        self._path, self._seen = path, b"{}"
        self.poll()

    def _read(self) -> bool:
        try:
            data = self._path.read_bytes()
        except FileNotFoundError:
            data = b"{}"
        if data == self._seen:  # it is read at every press, and seldom has news
            return False
        entries = json.loads(data)
        if not isinstance(entries, dict) or not all(isinstance(v, str) for v in entries.values()):
            raise ValueError("it is not a JSON object of strings")
        self._seen = data
        return self._catch_up(dict.fromkeys(self.below.keys("")) | entries)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            raise StorageError(f"{self._path} was left as it is: {error}") from error

    def check(self) -> None:
        with self._explained():
            changed = self._read()
        if changed and self.changes and self.unsaved != CLEARED:
            self.hold({})  # another tab could write, so what was refused may fit now
        elif changed:
            self.announce()

    def poll(self) -> None:
        with suppress(StorageError):  # the next write reports it
            self.check()

    def _write(self, changes: Changes, over: Changes) -> None:
        from filelock import FileLock  # the browser has no such package, and no use for it

        with self._explained():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self._path}.lock", timeout=5):
                self._read()
                if any(self.get(key) != text for key, text in over.items()):
                    raise StaleError
                # A line for each key. `indent` would be many times slower.
                data = json.dumps(Overlay(self, changes).under(""), separators=(",\n", ": "))
                (draft := self._path.with_suffix(".draft")).write_bytes(seen := data.encode())
                draft.replace(self._path)
                self._seen = seen
        self._commit(self.changes | dict(changes))

    def hold(self, changes: Changes, *, over: Changes | None = None) -> None:
        try:
            self._write(changes, over or {})
        except StorageError as error:
            self._put(changes)
            self.unsaved = str(error)
            raise
        finally:
            self.announce()

    def set_all(self, changes: Changes) -> None:
        try:
            self._write(changes, {})
        finally:
            self.announce()
