"""What a reader has done in a panel. It is saved, put aside for a link, and bookmarked."""

from collections.abc import Callable, Mapping
from typing import Protocol, runtime_checkable

from rules_lib.play.commands import Command
from rules_lib.play.form import Form, Inputs
from rules_lib.play.seats import Seats
from rules_lib.store.records import Json

from .link import Link
from .saved_work import SavedWork


@runtime_checkable
class HasState(Protocol):
    """A panel with work that is not in its inputs, such as its place in a story."""

    def _state(self) -> Json: ...

    @classmethod
    def _read_state(cls, state: Json) -> object:
        """What a state stands for, or RulesError."""

    def _resume(self, state: Json) -> None:
        """Take up a state, just after its inputs."""


class PanelWork:
    """`restored` is called after each restore, and may refuse the work by raising."""

    link: Link | None = None
    saved: SavedWork | None = None

    def __init__(
        self, form: Form, seats: Seats, state: HasState | None, restored: Callable[[], None]
    ) -> None:
        self._form, self._seats, self._state, self._restored = form, seats, state, restored

    @property
    def saving(self) -> SavedWork | None:
        """A link that is on show is not the reader's work."""
        return None if self.link and self.link.put_aside else self.saved

    def snapshot(self) -> Inputs:
        seated = {"members": taken} if (taken := self._seats.taken) else {}
        state = self._state._state() if self._state else None
        return {"inputs": dict(self._form.inputs), "state": state, **seated}

    def restore(self, saved: Mapping[str, Json]) -> None:
        self._form.accept(self._form.defaults() | saved["inputs"])
        if self._state:
            self._state._resume(saved["state"])
        self._seats.resume(saved.get("members", {}))
        self._restored()

    def handle(self, command: Command) -> bool:
        return bool(self.saved and self.saved.handle(command))

    def leave_link(self) -> None:
        if self.link and (own_work := self.link.leave()):
            self.restore(own_work)

    def bookmark(self) -> Inputs:
        return {
            "linked": bool(self.link and self.link.put_aside),
            "work": self.saving.session.copy if self.saving else self.snapshot(),
            "drafts": self._form.drafts,
        }

    def return_to(self, bookmark: Inputs) -> None:
        if not bookmark["linked"]:
            self.leave_link()
        if isinstance(work := bookmark["work"], dict):
            self.restore(work)
        elif self.saved:
            self.saved.session.return_to(work)
        if bookmark["drafts"]:
            self._form.fill_in(bookmark["drafts"])
