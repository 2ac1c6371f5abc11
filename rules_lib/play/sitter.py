"""A member whose sheet is in a form. The table's editor and the chapters both go by it."""

from collections.abc import Callable
from typing import Any

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.packs import Homebrew, using_first
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed
from rules_lib.pokedex.moves import Move

from .differences import after_an_edit
from .form import Inputs
from .members import Members


def _own_moves(sheet: object) -> list[Homebrew]:
    """A form only names them, and an edit must not swap them for their pack's later ones."""
    parts = (each if isinstance(each, tuple) else [each] for each in vars(sheet).values())
    if not (own := tuple(m for part in parts for m in part if isinstance(m, Move) and m.id)):
        return []
    from rules_lib.pokedex.copies import copies

    return [copies((), own)]


class Sitter:
    """`agreed` is what the form held when it last agreed with the member."""

    def __init__(self, members: Members, id: str, agreed: Inputs | None = None) -> None:
        self._members, self.id, self.agreed = members, id, agreed or {}
        self._sheet: object = None

    @property
    def member(self) -> Member[object]:
        if not (member := self._members.get(self.id)):
            raise RulesError("that_member", "is not in the party any more.")
        return member

    def follow(self, fill: Callable[[Inputs], Inputs]) -> None:
        """If its sheet has changed, `fill` puts that in the form, and gives what it then holds."""
        if (member := self.member).sheet is not self._sheet:
            self.agreed = {}
            self.agreed, self._sheet = fill(self._members.whole_record(member)), member.sheet

    def edited(self, now: Inputs) -> object:
        """Its sheet, if the form held that. Raises RulesError.

        Parts that the sheet lacks altogether, such as social stats, come in once one is touched.
        """
        members, member = self._members, self.member
        record = members.record(member)
        if any(part != self.agreed.get(name) for name, part in now.items() if name not in record):
            record = members.whole_record(member)
        parts = {name: now.get(name, part) for name, part in record.items()}
        kind, campaign = members.campaigns.game.kinds[members.kind(member)], members.campaign
        with using_first(_own_moves(member.sheet)):
            return kind.make(parts, campaign and campaign.party.rulings)

    def write(self, now: Inputs) -> None:
        """A run of edits to the same parts is one change. Raises RulesError."""
        what = listed([k.replace("_", " ") for k in now if now[k] != self.agreed.get(k)])
        seen, self._sheet = self.member, None  # so that a refused edit is filled over

        def edit(party: Party[Any]) -> Party[Any]:
            if party.member(self.id) is not seen:
                raise RulesError(party.name(self.id), "has just been changed in another tab.")
            if (sheet := self.edited(now)) == seen.sheet:
                return party
            party = party.changed(self.id, sheet=sheet)
            old, new = map(self._members.record, (seen, party.member(self.id)))
            return party.told(after_an_edit(party.name(self.id), old, new), minor=True)

        self._members.campaigns.change_party(edit, run=f"{self.id} {what}")
        self.agreed, self._sheet = now, self.member.sheet
