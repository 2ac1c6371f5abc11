"""What a reader has done in a panel. It is saved, put aside for a link, and bookmarked."""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol, runtime_checkable

from rules_lib.engine.parties.packs import Homebrew, in_use, using, using_first, using_only
from rules_lib.engine.text.html import Html
from rules_lib.play.commands import Command
from rules_lib.play.form import Form, Inputs
from rules_lib.play.scratch import Scratch
from rules_lib.play.session import Session
from rules_lib.store.copies import copies_in, with_copies
from rules_lib.store.links import SharedPanel
from rules_lib.store.records import Json
from rules_lib.store.storage import Storage

from .link import LeaveLink, Link
from .part import Part, Slot
from .roster import Roster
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


class PanelWork(Part):
    """`restored` is called after each restore, and may refuse the work by raising."""

    link: Link | None = None
    saved: SavedWork | None = None
    copies: tuple[Homebrew, ...] = ()  # of the made-up things that it names

    def __init__(
        self,
        form: Form,
        roster: Roster | None,
        state: HasState | None,
        restored: Callable[[], None],
        has_undo: Callable[[], bool],
    ) -> None:
        self._form, self._roster, self._state, self._restored = form, roster, state, restored
        self._has_undo, self._discarding = has_undo, ""
        self.scratch = Scratch()

    def keep_in(self, storage: Storage, id: str, kind: str) -> None:
        """Take up what was saved there, and save there from now on."""
        self.scratch.keep_in(storage, id)
        session = Session(storage, id=id, kind=kind, snapshot=self.snapshot, restore=self.restore)
        self.saved = SavedWork(id, session, self._form, storage)

    @property
    def saving(self) -> SavedWork | None:
        """A link that is on show is not the reader's work."""
        return None if self.link and self.link.put_aside else self.saved

    def snapshot(self) -> Inputs:
        seated = {"members": taken} if (taken := self._roster and self._roster.seats.taken) else {}
        state = self._state._state() if self._state else None
        with using(self.copies):
            return with_copies({"inputs": dict(self._form.inputs), "state": state, **seated})

    def keep_copies(self) -> None:
        """So that it goes on working if a pack is removed while it is open."""
        if in_use():
            self.copies = copies_in(self.snapshot())

    def restore(self, saved: Mapping[str, Json]) -> None:
        self.copies = copies_in(saved)
        with using(self.copies):
            self._restore(saved)

    def _restore(self, saved: Mapping[str, Json]) -> None:
        self._form.accept(self._form.defaults() | saved["inputs"])
        if self._state:
            self._state._resume(saved["state"])
        if self._roster:
            self._roster.seats.resume(saved.get("members", {}))
        self._restored()

    def before(self, command: Command) -> None:
        self._discarding = self.saving.discarded_by(command) if self.saving else ""
        if self._roster and not self._discarding:
            self._discarding = self._roster.discarding(command)

    def handle(self, command: Command) -> bool:
        if isinstance(command, LeaveLink):
            self.leave_link()
            return True
        return bool(self.saved and self.saved.handle(command))

    def save(self) -> None:
        self.keep_copies()
        if self.saving:
            self.saving.save(self._discarding)
            self.scratch.save()

    def troubles(self) -> Iterable[str]:
        return self.saving.troubles if self.saving else ()

    def html(self, slot: Slot, *, live: bool) -> Html:
        if self.saving and slot is Slot.BOTTOM and not self._has_undo():
            return self.saving.undo_button()
        return self.saving.html() if self.saving and slot is Slot.FOLDS else Html()

    def show_link(self, link: Link, shared: SharedPanel, copies: tuple[Homebrew, ...]) -> None:
        own_work = self.snapshot()
        with using_first(copies):
            link.show(shared, own_work)
        link.copies = copies
        if self._roster:
            self._roster.seats.resume({})

    def leave_link(self) -> None:
        linked = self.link.copies if self.link else ()
        if self.link and (own_work := self.link.leave()):
            self.scratch.load()
            with using_only(each for each in in_use() if each not in linked):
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
