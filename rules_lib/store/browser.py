"""One page's view of the browser's database. book/_live/storage.js does the writing."""

from collections.abc import Callable, Iterable

from .lasting import CLEARED, LastingStorage
from .rebasing import at_stake, rebased
from .records import Json
from .storage import Changes, Overlay, Storage


class Fetched(Storage):
    """It reads each text only when asked, as a page needs few of them."""

    def __init__(self, keys: Iterable[str], fetch: Callable[[str], str]) -> None:
        super().__init__(dict.fromkeys(keys, ""))
        self._fetch, self._unread = fetch, set(self._entries)

    def get(self, key: str) -> str | None:
        if key in self._unread:
            self._put({key: self._fetch(key)})
        return super().get(key)

    def _put(self, changes: Changes) -> None:
        self._unread.difference_update(changes)
        super()._put(changes)


class BrowserStorage(LastingStorage):
    """A browser commits later, so after each message the page asks for the `next_write`.

    Before anything else it then says that this was `written` or `refused`, or else gives the news
    to `receive` from another tab that wrote first.
    """

    def __init__(self, committed: Storage) -> None:
        super().__init__(committed)
        self._due = False
        self._deleting: dict[str, str | None] = {}
        self._fallback: Overlay | None = None  # what to go back to, if `set_all` is refused

    def hold(self, changes: Changes, *, over: Changes | None = None) -> None:
        if self._fallback:
            self._fallback.hold(changes)
        self._put(changes)
        self._wait_to_write()

    def set_all(self, changes: Changes) -> None:
        self._fallback = self._fallback or Overlay(self.below, self.changes)
        self._put(changes)
        self._wait_to_write()

    def delete(self, keys: Iterable[str]) -> None:
        """They go in a write of their own, which a full database still takes."""
        self._deleting |= dict.fromkeys(keys)
        self.hold(self._deleting)

    def _wait_to_write(self) -> None:
        self._due = True
        if not self.next_write():
            self._settle("")
        self.announce()

    def _settle(self, unsaved: str) -> None:
        self._due, self._deleting, self._fallback, self.unsaved = False, {}, None, unsaved

    def next_write(self) -> Changes:
        return dict(self._deleting or self.changes) if self._due else {}

    def written(self) -> None:
        was_unsaved = self.unsaved
        self._commit(self.next_write())
        self._deleting = {}
        if not self.changes:
            self._settle("")
        if was_unsaved:
            self.announce()

    def refused(self, cause: str) -> bool:
        """Say whether the change was taken back. Otherwise it is held."""
        if fallback := self._fallback:
            self.changes = fallback.changes
        self._settle(cause if self.changes else "")
        self.announce()
        return bool(fallback)

    def receive(self, news: Changes) -> None:
        """Another tab may have made room, so whatever was refused is tried again."""
        if fallback := self._fallback:
            fallback.changes = rebased(fallback, self._base, Overlay(self.below, news))
        if self._catch_up(news):
            self._due |= self.unsaved not in ("", CLEARED)
            if not self.next_write():
                self._settle(self.unsaved)
            self.announce()

    def bookmark(self) -> Json:
        """What another Python needs, to hold the same changes if this one is lost."""
        return {"cause": self.unsaved, "changes": self.changes, "base": at_stake(self, self._base)}

    def carry_on(self, bookmark: Json) -> None:
        base = Storage(bookmark["base"])
        self.hold(rebased(Overlay(base, bookmark["changes"]), base, self.below))
