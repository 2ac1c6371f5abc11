"""Where a reader's choices are kept: text under a key, in memory, in a file or in the browser."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

Changes = Mapping[str, str | None]


class StorageError(OSError):
    """A value holds for now, but could not be kept for next time."""


class StaleError(Exception):
    """Another tab wrote first, so nothing was written. The storage has now caught up."""


class Storage:
    """Storage in memory, which is what tests and the build use. The other kinds extend it."""

    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self._entries = dict(entries or {})
        self.unsaved = ""  # why some changes hold only for now
        self._watchers: list[Callable[[], None]] = []

    def get(self, key: str) -> str | None:
        return self._entries.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._entries.items() if key.startswith(prefix)}

    def set(self, key: str, text: str | None) -> None:
        """Keep `text`, or forget the key when it is None. If it cannot last, it holds for now."""
        self.hold({key: text})

    def hold(self, changes: Changes, *, over: Changes | None = None) -> None:
        """Make every change last, or else let them all hold for now and raise StorageError.

        `over` is what some keys must still hold for anything to be written.
        """
        try:
            self._keep(changes, over or {}, hold=True)
        except StorageError as error:
            self.unsaved = str(error)
            self.receive(changes)
            raise
        self.receive(changes)

    def set_all(self, changes: Changes) -> None:
        """Make every change last, or make none."""
        self._keep(changes, {}, hold=False)
        self.receive(changes)

    def receive(self, changes: Changes) -> None:
        """Take in changes without writing them back, as when another tab made them."""
        entries = self._entries | dict(changes)
        self._entries = {key: text for key, text in entries.items() if text is not None}
        for watcher in list(self._watchers):
            watcher()

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after each change. The function returned stops that."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def poll(self) -> None:
        """Look for changes made elsewhere, for a kind of storage that is not told of them."""

    def check(self) -> None:
        """Catch up, or raise StorageError if what is stored cannot be read."""

    def changes_since(self, earlier: "Storage") -> dict[str, str | None]:
        """Deletions come last, so that what has moved is written before it is forgotten."""
        news = {key: text for key, text in self._entries.items() if earlier.get(key) != text}
        return news | {key: None for key in earlier.under("") if key not in self._entries}

    def _keep(self, changes: Changes, over: Changes, *, hold: bool) -> None:
        """Make all the changes last, or none. Those that `hold` are tried again with the next."""


class FileStorage(Storage):
    """One JSON file, shared by all of JupyterLab's kernels."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._on_disk: dict[str, str] = {}
        self._held: dict[str, str | None] = {}
        self.poll()

    def _read(self) -> dict[str, str]:
        try:
            entries = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {}
        if not isinstance(entries, dict) or not all(isinstance(v, str) for v in entries.values()):
            raise ValueError("it is not a JSON object of strings")
        return entries

    def check(self) -> None:
        try:
            self._read()
        except (OSError, ValueError) as error:
            raise StorageError(f"{self._path} was left as it is: {error}") from error
        self.poll()

    def poll(self) -> None:
        try:
            before, self._on_disk = self._on_disk, self._read()
        except (OSError, ValueError):
            return  # the next write reports it
        now = self._on_disk
        if before != now:
            self.receive({k: now.get(k) for k in before | now if before.get(k) != now.get(k)})

    def _keep(self, changes: Changes, over: Changes, *, hold: bool) -> None:
        from filelock import FileLock  # the browser has no such package, and no use for it

        wanted = self._held | dict(changes)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self._path}.lock", timeout=5):
                found = self._read()
                if any(found.get(k) != text for k, text in over.items() if k not in self._held):
                    self.poll()
                    raise StaleError
                kept = {key: text for key, text in (found | wanted).items() if text is not None}
                draft = self._path.with_suffix(".draft")
                draft.write_text(json.dumps(kept, indent=1, sort_keys=True), encoding="utf-8")
                draft.replace(self._path)
        except (OSError, ValueError) as error:
            self._held = wanted if hold else self._held
            raise StorageError(f"{self._path} was left as it is: {error}") from error
        self._held, self.unsaved = {}, ""
        self.poll()
        self._on_disk = kept
