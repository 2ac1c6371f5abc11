"""What a reader has entered: good inputs, drafts that are not good yet, and why not."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import listed
from rules_lib.store.records import Json

from .history import History

Inputs = dict[str, Json]


class Field(Protocol):
    """What a form needs of a control."""

    @property
    def name(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def default(self) -> Json: ...
    @property
    def keeps_text(self) -> bool: ...
    def read(self, entry: object) -> Json: ...
    def edit(self, draft: Json, path: Sequence[str], entry: object) -> Json: ...


class Form:
    """`work_out` takes up a whole set of inputs, or raises RulesError and changes nothing.

    `implied` gives other inputs to fill in because some have changed. `subjects` names, for the
    reader, what an error may blame that is not a field.
    """

    def __init__(
        self,
        fields: Iterable[Field],
        work_out: Callable[[Inputs], object],
        *,
        implied: Callable[[Inputs], Inputs] = lambda _changed: {},
        subjects: Mapping[str, str] | None = None,
    ) -> None:
        self.fields = {each.name: each for each in fields}
        self._work_out, self._implied = work_out, implied
        self._subjects = {name: each.label for name, each in self.fields.items()}
        self._subjects |= subjects or {}
        self.inputs = self.defaults()
        self.drafts: Inputs = {}
        self.errors: dict[str, RulesError] = {}
        self.clash = ""  # why the inputs break a ruling that was switched after them
        self.history = History[Inputs]()

    def defaults(self) -> Inputs:
        return {name: each.read(each.default) for name, each in self.fields.items()}

    def shown(self, name: str) -> Json:
        return self.drafts.get(name, self.inputs[name])

    def subject(self, error: RulesError) -> str:
        return self._subjects.get(error.field) or error.field.replace("_", " ").capitalize()

    def explained(self, error: RulesError) -> str:
        return f"{self.subject(error)} {error.problem}"

    def _take(self, values: Inputs) -> None:
        self._work_out(self.inputs | values)
        self.inputs |= values
        self.clash = ""

    def accept(self, entries: Mapping[str, object]) -> None:
        """Take all of the entries or none of them."""
        for name in entries.keys() - self.fields.keys():
            known = listed([repr(each) for each in self.fields], "or")
            raise RulesError("input", f"must be named {known}, not {quoted(name)}.")
        read = {name: self.fields[name].read(entry) for name, entry in entries.items()}
        self._take(self._implied(read) | read)
        self.drafts.clear()
        self.errors.clear()

    def change(self, entries: Mapping[str, object]) -> None:
        """Accept entries, in a way that can be undone."""
        before = dict(self.inputs)
        self.accept(entries)
        self.history.remember({k: old for k, old in before.items() if old != self.inputs[k]})

    def refit(self, fields: Iterable[Field]) -> None:
        """Take up other fields, as when the party has changed. An entry that still fits stays."""
        untouched, entered = self.defaults(), self.inputs
        self.fields = {each.name: each for each in fields}
        self._subjects |= {name: each.label for name, each in self.fields.items()}
        self.inputs = self.defaults()
        for name in self.fields.keys() & entered.keys():
            with suppress(RulesError):
                if entered[name] != untouched[name]:
                    self.inputs[name] = self.fields[name].read(entered[name])
        self.drafts = {k: v for k, v in self.drafts.items() if k in self.fields and self.errors}
        self.errors = {k: v for k, v in self.errors.items() if k.split("/")[0] in self.drafts}

    def undo(self) -> None:
        self.accept(self.history.undo() or {})

    def enter(self, path: str, entry: object) -> None:
        """A reader's entry. A bad one stays in its control, with the reason beside it.

        Every entry that is still waiting is tried again with it, as one may mend another.
        """
        name, *parts = path.split("/")
        if any(name in earlier for earlier in self.history):
            self.history.forget()  # or undoing would take this entry back too
        self.drafts[name] = self.fields[name].edit(self.shown(name), parts, entry)
        self._try_drafts(path)

    def _try_drafts(self, path: str) -> None:
        name = path.partition("/")[0]
        self.errors, read = {}, {}
        for each, draft in self.drafts.items():
            try:
                read[each] = self.fields[each].read(draft)
            except RulesError as error:
                self.errors[error.field] = error
        changed = name in read and read[name] != self.inputs[name]
        implied = self._implied({name: read[name]}) if changed else {}
        try:
            self._take(read | implied)
        except RulesError as error:
            self.errors.setdefault(path, RulesError(self.subject(error), error.problem))
            return
        for each in [*implied, *(each for each in read if not self.fields[each].keeps_text)]:
            self.drafts.pop(each, None)
            self.errors.pop(each, None)

    def fill_in(self, entries: Inputs) -> None:
        """As if typed, so that other drafts stay. A clash is shown beside the first entry."""
        self.drafts |= entries
        self._try_drafts(next(iter(entries)))

    def work_out_again(self) -> None:
        """The inputs are the same, and something that they are played with has changed."""
        try:
            self._take({})
        except RulesError as error:
            self.clash = self.explained(error)
