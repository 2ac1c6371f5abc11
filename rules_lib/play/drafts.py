"""Writing that cannot go into a campaign or saved work yet, kept on this device meanwhile."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from rules_lib.games import Topic
from rules_lib.store.keys import DRAFTS
from rules_lib.store.records import Writer, read
from rules_lib.store.storage import Storage, StorageError

from .form import Form, Unfinished
from .members import Members
from .viewers import Viewer
from .workspace import Workspace

_Kind = TypeVar("_Kind")


class Draft:
    """One value, under a name."""

    def __init__(self, storage: Storage, name: str) -> None:
        self._storage, self._key = storage, DRAFTS + name

    def __bool__(self) -> bool:
        return bool(self._storage.get(self._key))

    def get(self, kind: type[_Kind]) -> _Kind | None:
        """None if there is none, or it is damaged."""
        with suppress(ValueError):
            found: _Kind = read(kind, json.loads(self._storage.get(self._key) or ""), "draft")
            return found
        return None

    def set(self, value: object) -> None:
        """An empty value forgets it."""
        text = json.dumps(Writer()(value)) if value else None
        if text != self._storage.get(self._key):
            with suppress(StorageError):  # it holds for now, and the storage says so
                self._storage.set(self._key, text)


def drafts_of(workspace: Workspace, game: Topic, viewer: Viewer) -> Callable[[str], Draft]:
    """Only the game master's are stored, as whoever opens the campaign can read them."""

    def called(name: str) -> Draft:
        campaign = Members(workspace, game).campaign
        storage = workspace.storage if viewer.is_game_master else Storage()
        return Draft(storage, f"{game.slug}/{campaign and campaign.id}/{name}")

    return called


class FormDraft:
    """A form's unfinished writing. That of a field which has gone waits for it to come back."""

    def __init__(self, form: Form, draft: Draft) -> None:
        self._form, self._draft = form, draft
        self._fields: set[str] = set()
        self._known: Unfinished = {}

    def _stored(self) -> Unfinished:
        return self._draft.get(Unfinished) or {}

    def restore(self) -> None:
        """For the fields that the form has gained since the last call."""
        new, self._fields = self._form.fields.keys() - self._fields, set(self._form.fields)
        if new and self._draft:
            self._form.resume({k: v for k, v in self._stored().items() if k.split("/")[0] in new})
        self._known = self._form.unfinished()

    def save(self) -> None:
        """Only what has changed here, as another tab may be writing in another box."""
        known, self._known = self._known, self._form.unfinished()
        if known != self._known:
            others = {path: each for path, each in self._stored().items() if path not in known}
            self._draft.set(others | self._known)
