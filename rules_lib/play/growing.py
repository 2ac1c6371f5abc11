"""A form's sheet, changed by the party's own deeds, with the table's undo."""

from collections.abc import Callable
from typing import Any

from rules_lib.engine.parties.party import Party

from .members import Members
from .scratch import Scratch
from .seats import Seats

MemberDeed = Callable[[Any, str], Party[Any]]  # it takes a party, and a member's id


class Growing:
    """For the `sheet` of that kind, at that path among `seats` that write.

    A practice sheet is the one member of a scratch campaign, for as long as the two are alike.
    """

    def __init__(
        self, seats: Seats, scratch: Scratch, kind: str, path: str, sheet: Callable[[], object]
    ) -> None:
        self._seats, self._kind, self._path, self._sheet = seats, kind, path, sheet
        self._scratch, self._practice = scratch, seats.members.practising_in(scratch)

    def _whose(self) -> tuple[Members, str]:
        """The party that it is in, and its id there if it has one yet."""
        if id := self._seats.taken.get(self._path):
            return self._seats.members, id
        practice, record = self._practice, self._practice.campaigns.game.kinds[self._kind].record
        members = practice.campaign.party.members if practice.campaign else ()
        alike = (each.id for each in members if practice.record(each) == record(self._sheet()))
        return practice, next(alike, "")

    def _show(self, members: Members, id: str) -> None:
        if members is self._practice and (member := members.get(id)):
            self._seats.fill(self._path, members.record(member))
        self._seats.follow()

    def do(self, deed: MemberDeed) -> str:
        """Gives its last line in the journal, or raises RulesError."""
        members, id = self._whose()
        if not id:
            self._scratch.clear()
        if members is self._practice:
            members.copy_rulings(self._seats.members)
        id = id or members.add(self._kind, self._seats.held(self._path))
        members.campaigns.change_party(lambda party: deed(party, id))
        self._show(members, id)
        return members.campaign.party.journal[-1].text if members.campaign else ""

    def undoable(self) -> str:
        members, id = self._whose()
        return id and members.campaigns.undoable(id)

    def undo(self) -> None:
        """Raises RulesError if the member cannot change just now."""
        if self.undoable():
            members, id = self._whose()
            members.campaigns.undo(id)
            self._show(members, id)
