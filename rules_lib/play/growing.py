"""A form's sheet, changed by the party's own deeds, with the table's undo."""

from collections.abc import Callable
from typing import Any

from rules_lib.engine.parties.party import Party

from .form import Form
from .members import Members
from .seats import Seats

MemberDeed = Callable[[Any, str], Party[Any]]  # it takes a party, and a member's id


class Growing:
    """For `seats` that write. A practice sheet is the one member of a scratch campaign, from its
    first deed until something on it is typed over.
    """

    def __init__(self, form: Form, members: Members, seats: Seats) -> None:
        self._form, self._members, self._seats = form, members, seats
        self._scratch: Seats | None = None

    def _sitter(self) -> tuple[Seats, str] | None:
        """The seats in use, and who is in them."""
        if id := next(iter(self._seats.taken.values()), ""):
            return self._seats, id
        if self._scratch and (sitting := self._scratch.sitting(self._form.inputs)):
            return self._scratch, next(iter(sitting.values()))
        return None

    def _enrol(self, kind: str, path: str) -> tuple[Seats, str]:
        scratch = self._members.scratch()
        id = scratch.add(kind, self._seats.held(path))
        self._scratch = Seats(self._form, scratch, writes=True)
        self._scratch.resume({path: id})
        return self._scratch, id

    def do(self, deed: MemberDeed, kind: str, path: str = "") -> str:
        """To the sheet of that kind at that path. Gives its last line, or raises RulesError."""
        seats, id = self._sitter() or self._enrol(kind, path)
        if seats is self._scratch:
            seats.members.copy_rulings(self._members)
        seats.members.campaigns.change_party(lambda party: deed(party, id))
        seats.follow()
        campaign = seats.members.campaign
        return campaign.party.journal[-1].text if campaign else ""

    @property
    def can_undo(self) -> bool:
        sitter = self._sitter()
        return bool(sitter and sitter[0].members.campaigns.undoable(sitter[1]))

    def undo(self) -> None:
        """Raises RulesError if the member cannot change just now."""
        if self.can_undo and (sitter := self._sitter()):
            seats, id = sitter
            seats.members.campaigns.undo(id)
            seats.follow()
