"""The reader's party, offered wherever a panel has a place for one of its members."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.form import Form
from rules_lib.play.growing import Growing
from rules_lib.play.members import Members
from rules_lib.play.seats import Seats
from rules_lib.store.records import Json

from .buttons import button
from .controls import Scope, Select

_PICK, _ADD, _NEW = "saved.", "add-member", "new-sheet"


class Seating(Enum):
    """What a panel does with a member."""

    BORROWS = auto()  # it tries things out, and never changes the member
    GROWS = auto()  # what is done there is done to the member
    MAKES = auto()  # so too, and it makes new ones


class Roster:
    def __init__(
        self, form: Form, members: Members, panel: Scope, seating: Seating, *, adds: bool
    ) -> None:
        self._form, self._members, self._panel, self._seating = form, members, panel, seating
        self._writes = seating is not Seating.BORROWS
        self._adds = adds and seating is not Seating.GROWS
        self.seats = Seats(form, members, writes=self._writes)
        self.growing = Growing(form, members, self.seats)
        self._kinds: dict[str, str] = {}  # by the path of each place that is drawn
        self.trouble = ""

    @property
    def member(self) -> str | None:
        """The one that the panel is changing, if any."""
        return next(iter(self.seats.taken.values()), None) if self._writes else None

    @property
    def can_undo(self) -> bool:
        return self._writes and self.growing.can_undo

    def discarding(self, event: Mapping[str, Json]) -> str:
        """A label, if the event is about to replace a sheet that belongs to no member."""
        verb, _, path = event.get("press", "").partition(" ")
        if (name := event.get("name", "")).startswith(_PICK):
            verb, path = _PICK, name.removeprefix(_PICK)
        return when(verb in (_PICK, _NEW) and path not in self.seats.taken, "Changing the sheet")

    def handle(self, event: Mapping[str, Json]) -> bool:
        verb, _, path = event.get("press", "").partition(" ")
        name, self.trouble = event.get("name"), ""
        if name and name.startswith(_PICK):
            verb, path = _PICK, name.removeprefix(_PICK)
        elif name in self.seats.taken or verb == "be":  # a ready-made takes the place
            self.seats.leave(name or "")
        elif name and (row := re.fullmatch("remove ([0-9]{1,3})", str(event["value"]))):
            self.seats.move_up(name, int(row[1]))
        try:
            if verb in (_PICK, _ADD, _NEW) and path in self._kinds:  # its row may have just gone
                self._use(verb, path, event.get("value", ""))
        except RulesError as error:
            self.trouble = self._form.explained(error)
            return True
        return verb in (_PICK, _ADD, _NEW)

    def _use(self, verb: str, path: str, id: str) -> None:
        if verb == _PICK and id:
            self.seats.seat(path, id)
        elif verb != _ADD:
            self.seats.leave(path)
            if verb == _NEW:
                self.seats.fill(path, self._members.blank(self._kinds[path]))
        elif self._form.errors:
            raise RulesError("something", "on this sheet needs mending before it joins.")
        elif path not in self.seats.taken:
            self.seats.seat(path, self._members.add(self._kinds[path], self.seats.held(path)))

    def settle(self, *, typed: bool, told: str) -> None:
        try:
            self.seats.settle(typed=typed, told=told)
        except RulesError as error:
            self.trouble = f"Nothing was changed. {self._form.explained(error)}"

    def begin_drawing(self) -> None:
        self._kinds = {}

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
            parts.append(button(f"{_ADD} {path}", "Add it to my party", style="rules-small"))
        if self._seating is Seating.MAKES and (id or not self._is_blank(kind, path)):
            parts.append(button(f"{_NEW} {path}", "Start a new one", style="rules-small"))
        if whose := self._whose(names.get(id)):
            parts.append(tag("p.rules-whose", whose, role="status"))
        return when(parts, tag("div.rules-roster", parts, data_key="roster"))
