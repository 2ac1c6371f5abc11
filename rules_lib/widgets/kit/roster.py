"""The reader's party, offered wherever a panel has a place for one of its members."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command, Enter
from rules_lib.play.form import Form
from rules_lib.play.members import Members
from rules_lib.play.seats import Seats

from .buttons import button
from .commands import UseReadyMade
from .controls import Scope, Select
from .part import Part, Slot

_PICK = "saved."


class AtSeat(Command):
    path: str


class Seat(AtSeat):
    """With no `id`, the seat is left."""

    id: str


class AddToParty(AtSeat):
    pass


class NewSheet(AtSeat):
    pass


class Seating(Enum):
    """What a panel does with a member."""

    BORROWS = auto()  # it tries things out, and never changes the member
    GROWS = auto()  # what is done there is done to the member
    MAKES = auto()  # so too, and it makes new ones


def _seating_in(command: Command) -> Command:
    """Picking a member from the list seats it."""
    if isinstance(command, Enter) and command.path.startswith(_PICK):
        return Seat(command.path.removeprefix(_PICK), command.value, viewer=command.viewer)
    return command


class Roster(Part):
    """`character` is the kind of member that the whole form describes, if any."""

    def __init__(
        self,
        form: Form,
        members: Members,
        panel: Scope,
        seating: Seating,
        character: str,
        *,
        adds: bool,
    ) -> None:
        self._form, self._members, self._panel, self._seating = form, members, panel, seating
        self._writes = seating is not Seating.BORROWS
        self._adds = adds and seating is not Seating.GROWS
        self.seats = Seats(form, members, writes=self._writes)
        self._kinds: dict[str, str] = {}  # by the path of each place that is drawn
        self._character, self._trouble = character, ""

    def discarding(self, command: Command) -> str:
        """A label, if the command is about to replace a sheet that belongs to no member."""
        seating = _seating_in(command)
        replaces = isinstance(seating, Seat | NewSheet) and seating.path not in self.seats.taken
        return when(replaces, "Changing the sheet")

    def before(self, command: Command) -> None:
        self._trouble = ""

    def handle(self, command: Command) -> bool:
        match command := _seating_in(command):
            case AtSeat(path):
                try:
                    if path in self._kinds:  # its row may have just gone
                        self._use(command)
                except RulesError as error:
                    self._trouble = self._form.explained(error)
                return True
            case UseReadyMade():
                self.seats.leave("")
            case Enter(path) if path in self.seats.taken:
                self.seats.leave(path)
            case Enter(path, value) if row := re.fullmatch("remove ([0-9]{1,3})", str(value)):
                self.seats.move_up(path, int(row[1]))
        return False

    def _use(self, command: AtSeat) -> None:
        path = command.path
        if isinstance(command, Seat) and command.id:
            self.seats.seat(path, command.id)
        elif not isinstance(command, AddToParty):
            self.seats.leave(path)
            if isinstance(command, NewSheet):
                self.seats.fill(path, self._members.blank(self._kinds[path]))
        elif self._form.errors:
            raise RulesError("something", "on this sheet needs mending before it joins.")
        elif path not in self.seats.taken:
            self.seats.seat(path, self._members.add(self._kinds[path], self.seats.held(path)))

    def settle(self, command: Command) -> None:
        try:
            self.seats.settle()
        except RulesError as error:
            self._trouble = f"Nothing was changed. {self._form.explained(error)}"

    def follow(self) -> None:
        self.seats.follow()

    def troubles(self) -> Iterable[str]:
        return [self._trouble]

    def html(self, slot: Slot, *, live: bool) -> Html:
        if slot is not Slot.TOP:
            return Html()
        self._kinds = {}  # the top is drawn first
        return self.seat(self._character, "")

    def _is_blank(self, kind: str, path: str) -> bool:
        blank, held = self._members.blank(kind), self.seats.held(path)
        return not self._form.errors and all(blank.get(k, v) == v for k, v in held.items())

    def _whose(self, name: str | None) -> str:
        if not (name and (campaign := self._members.campaign)):
            return when(self._writes, "This is a practice sheet. It is not in your party.")
        if self._writes:
            return f"This is {name}, from “{campaign.name}”. What you do here lasts."
        return f"This follows {name}'s sheet. Nothing here changes {name}."

    def seat(self, kind: str, path: str) -> Html:
        if not kind:
            return Html()
        self._kinds[path], parts = kind, []
        names, id = self._members.named([kind]), self.seats.taken.get(path, "")
        if names:
            options = {"": "A practice sheet" if id or self._writes else "Pick one…"} | names
            parts.append(
                Select(_PICK + path, "From your party", "", options).html(self._panel, id, {})
            )
        if self._adds and not id:
            parts.append(button(AddToParty(path), "Add it to my party", style="rules-small"))
        if self._seating is Seating.MAKES and (id or not self._is_blank(kind, path)):
            parts.append(button(NewSheet(path), "Start a new one", style="rules-small"))
        if whose := self._whose(names.get(id)):
            parts.append(tag("p.rules-whose", whose, role="status"))
        return when(parts, tag("div.rules-roster", parts, data_key="roster"))
