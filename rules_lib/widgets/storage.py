"""Where a reader's choices are kept: text under a key, in memory, in a file or in the browser."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path


class StorageError(OSError):
    """A value holds for now, but could not be kept for next time."""


class Storage:
    """Storage in memory, which is what tests and the build use. The other kinds extend it."""

    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self._entries = dict(entries or {})
        self._watchers: list[Callable[[], None]] = []

    def get(self, key: str) -> str | None:
        return self._entries.get(key)

    def set(self, key: str, text: str | None) -> None:
        """Keep `text`, or forget the key when it is None."""
        self.receive(key, text)
        self._keep(key, text)

    def receive(self, key: str, text: str | None) -> None:
        """Take in a change without writing it back, as when another tab made it."""
        if text is None:
            self._entries.pop(key, None)
        else:
            self._entries[key] = text
        for watcher in list(self._watchers):
            watcher()

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after each change. The function returned stops that."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def poll(self) -> None:
        """Look for changes made elsewhere, for a kind of storage that is not told of them."""

    def _keep(self, key: str, text: str | None) -> None:
        """Make one change last."""


class FileStorage(Storage):
    """One JSON file, shared by all of JupyterLab's kernels."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._on_disk: dict[str, str] = {}
        self.poll()

    def _read(self) -> dict[str, str]:
        try:
            entries = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {}
        if not isinstance(entries, dict) or not all(isinstance(v, str) for v in entries.values()):
            raise ValueError("it is not a JSON object of strings")
        return entries

    def poll(self) -> None:
        try:
            before, self._on_disk = self._on_disk, self._read()
        except (OSError, ValueError):
            return  # the next write reports it
        for key in before.keys() | self._on_disk.keys():
            if before.get(key) != self._on_disk.get(key):
                self.receive(key, self._on_disk.get(key))

    def _keep(self, key: str, text: str | None) -> None:
        from filelock import FileLock  # the browser has no such package, and no use for it

        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self._path}.lock", timeout=5):
                entries = self._read() | {key: text}
                kept = {name: value for name, value in entries.items() if value is not None}
                draft = self._path.with_suffix(".draft")
                draft.write_text(json.dumps(kept, indent=1, sort_keys=True), encoding="utf-8")
                draft.replace(self._path)
        except (OSError, ValueError) as error:
            raise StorageError(f"{self._path} was left as it is: {error}") from error
        self.poll()
        self._on_disk = kept
