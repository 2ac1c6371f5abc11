"""The places in a form where members sit. A seated place follows its member's sheet."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

from rules_lib.engine.text.checks import RulesError
from rules_lib.store.records import Json

from .form import Form, Inputs
from .members import Members


class _Seat(NamedTuple):
    member: str
    filled: Inputs  # what the place held when it last agreed with the member
    sheet: object


def _at(inputs: Json, path: str) -> Json:
    for step in filter(None, path.split("/")):
        inputs = inputs[int(step) if isinstance(inputs, list) else step]
    return inputs


def _held(inputs: Inputs, path: str) -> Inputs:
    """What a place holds, which is nothing once its row has gone."""
    with suppress(LookupError, ValueError, TypeError):
        return dict(_at(inputs, path))
    return {}


class Seats:
    """A place is named by its path, and "" is the whole form.

    With `writes`, a change to a place is a change to its member. Without, the member gets up.
    """

    def __init__(self, form: Form, members: Members, *, writes: bool) -> None:
        self._form, self.members, self._writes = form, members, writes
        self._seats: dict[str, _Seat] = {}

    @property
    def taken(self) -> dict[str, str]:
        """Who sits in each place."""
        return {path: seat.member for path, seat in self._seats.items()}

    def sitting(self, inputs: Inputs) -> dict[str, str]:
        """Who would still sit in each place, if the form held those inputs."""
        return {
            p: seat.member for p, seat in self._seats.items() if _held(inputs, p) == seat.filled
        }

    def held(self, path: str) -> Inputs:
        return _held(self._form.inputs, path)

    def fill(self, path: str, record: Inputs) -> None:
        """Put as much of a record in a place as it has parts for. Raises RulesError."""
        if not path:
            self._form.accept({k: record[k] for k in self._form.fields if k in record})
            return
        draft = deepcopy({(top := path.split("/")[0]): self._form.shown(top)})
        place = _at(draft, path)
        place |= {part: record[part] for part in place if part in record}
        # What is written back must be the member's own, and never the sheet that was there before.
        (self._form.accept if self._writes else self._form.fill_in)(draft)

    def seat(self, path: str, id: str) -> None:
        if not (member := self.members.get(id)):
            raise RulesError("that_member", "is not in the party any more.")
        self.fill(path, self.members.record(member))
        self._seats[path] = _Seat(id, self.held(path), member.sheet)

    def leave(self, path: str) -> None:
        self._seats.pop(path, None)

    def resume(self, taken: Mapping[str, str]) -> None:
        self._seats = {p: _Seat(id, self.held(p), None) for p, id in taken.items() if self.held(p)}

    def move_up(self, rows: str, removed: int) -> None:
        """A row has gone from a list, so those after it have other paths."""
        seats, self._seats = self._seats, {}
        for path, seat in seats.items():
            row, slash, rest = path.removeprefix(f"{rows}/").partition("/")
            if not path.startswith(f"{rows}/") or int(row) < removed:
                self._seats[path] = seat
            elif int(row) > removed:
                self._seats[f"{rows}/{int(row) - 1}{slash}{rest}"] = seat

    def follow(self) -> None:
        """Take up each member's newest sheet."""
        for path, seat in list(self._seats.items()):
            if not (member := self.members.get(seat.member)):
                self.leave(path)
            elif member.sheet is not seat.sheet:
                try:
                    self.seat(path, seat.member)
                except RulesError:
                    self.leave(path)

    def settle(self, *, typed: bool, told: str) -> None:
        """After the reader has changed the form. Raises RulesError if a member cannot change."""
        for path, seat in list(self._seats.items()):
            now, member = self.held(path), self.members.get(seat.member)
            if now == seat.filled:
                continue
            species = now.get("species"), seat.filled.get("species")
            if not (self._writes and member and now):
                self.leave(path)
            elif typed and species[0] != species[1] and all(isinstance(s, str) for s in species):
                # Another species is someone else. Evolving is a press, and is not typed.
                self.leave(path)
                self.fill(
                    path, self.members.blank(self.members.kind(member)) | {"species": species[0]}
                )
            else:
                try:
                    self.members.rewrite(member.id, seat.filled, now, told=told)
                except RulesError:
                    self.seat(path, member.id)
                    raise
                self._seats[path] = _Seat(
                    member.id, now, (self.members.get(member.id) or member).sheet
                )
