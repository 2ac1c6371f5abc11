"""The places in a form where members sit. A seated place follows its member's sheet."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from functools import partial

from rules_lib.engine.text.checks import RulesError
from rules_lib.store.records import Json

from .form import Form, Inputs
from .members import Members
from .sitter import Sitter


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
        self._seats: dict[str, Sitter] = {}

    @property
    def taken(self) -> dict[str, str]:
        """Who sits in each place."""
        return {path: seat.id for path, seat in self._seats.items()}

    def sitting(self, inputs: Inputs) -> dict[str, str]:
        """Who would still sit in each place, if the form held those inputs."""
        return {p: seat.id for p, seat in self._seats.items() if _held(inputs, p) == seat.agreed}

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

    def _filled(self, path: str, record: Inputs) -> Inputs:
        self.fill(path, record)
        return self.held(path)

    def seat(self, path: str, id: str) -> None:
        (sitter := Sitter(self.members, id)).follow(partial(self._filled, path))
        self._seats[path] = sitter

    def leave(self, path: str) -> None:
        self._seats.pop(path, None)

    def resume(self, taken: Mapping[str, str]) -> None:
        self._seats = {
            path: Sitter(self.members, id, held)
            for path, id in taken.items()
            if (held := self.held(path))
        }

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
            try:
                seat.follow(partial(self._filled, path))
            except RulesError:
                self.leave(path)

    def settle(self) -> None:
        """After the reader has changed the form. Raises RulesError if a member cannot change."""
        for path, seat in list(self._seats.items()):
            if (now := self.held(path)) == seat.agreed:
                continue
            species = now.get("species"), seat.agreed.get("species")
            if not (self._writes and now and (member := self.members.get(seat.id))):
                self.leave(path)
            elif species[0] != species[1] and all(isinstance(each, str) for each in species):
                self.leave(path)  # another species is someone else
                blank = self.members.blank(self.members.kind(member))
                self.fill(path, blank | {"species": species[0]})
            else:
                seat.write(now)
