"""What a reader has entered: good inputs, drafts that are not good yet, and why not."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol, Self

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import capitalised, listed
from rules_lib.store.records import Json

Inputs = dict[str, Json]
# By its path: text that was not taken, and the subject and problem of any error beside it
Unfinished = dict[str, tuple[str, str, str]]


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
    @property
    def implies(self) -> Callable[[Json], Inputs]: ...
    def read(self, entry: object) -> Json: ...
    def edit(self, draft: Json, path: Sequence[str], entry: object) -> Json: ...
    def writing(self, draft: Json, value: Json) -> dict[str, str]: ...
    def carried_over(self, value: Json, earlier: Self) -> Json: ...


def _field_of(path: str) -> str:
    return path.partition("/")[0]


def _in_step(draft: Json, value: Json, path: Sequence[str]) -> bool:
    """Whether a path means the same part of both. It does not if only one has lost a row."""
    if isinstance(draft, list) and isinstance(value, list):
        if len(draft) != len(value):
            return False
        draft, value = ({str(n): row for n, row in enumerate(each)} for each in (draft, value))
    if path and isinstance(draft, dict) and isinstance(value, dict):
        return _in_step(draft.get(path[0]), value.get(path[0]), path[1:])
    return True


class Form:
    """`work_out` takes up a whole set of inputs, or raises RulesError and changes nothing.

    `subjects` names, for the reader, what an error may blame that is not a field.
    """

    def __init__(
        self,
        fields: Iterable[Field],
        work_out: Callable[[Inputs], object],
        *,
        subjects: Mapping[str, str] | None = None,
    ) -> None:
        self.fields = {each.name: each for each in fields}
        self._work_out = work_out
        self._subjects = {name: each.label for name, each in self.fields.items()}
        self._subjects |= subjects or {}
        self.inputs = self.defaults()
        self.drafts: Inputs = {}
        self.errors: dict[str, RulesError] = {}
        self._refused: list[str] = []  # the paths of entries that were bad when they were made
        self.clash = ""  # why the inputs break a ruling that was switched after them

    def defaults(self) -> Inputs:
        return {name: each.read(each.default) for name, each in self.fields.items()}

    def shown(self, name: str) -> Json:
        return self.drafts.get(name, self.inputs[name])

    def subject(self, error: RulesError) -> str:
        return self._subjects.get(error.field) or capitalised(error.field.replace("_", " "))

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
        implied = (self.fields[name].implies(value) for name, value in read.items())
        self._take({name: value for each in (*implied, read) for name, value in each.items()})
        self.drafts.clear()
        self.errors.clear()

    def refit(self, fields: Iterable[Field]) -> None:
        """Take up other fields, as when the party has changed. An entry that still fits stays."""
        earlier, untouched, entered = self.fields, self.defaults(), self.inputs
        self.fields = {each.name: each for each in fields}
        self._subjects |= {name: each.label for name, each in self.fields.items()}
        self.inputs = self.defaults()
        for name in self.fields.keys() & entered.keys():
            try:
                if entered[name] != untouched[name]:
                    self.inputs[name] = self.fields[name].carried_over(entered[name], earlier[name])
            except RulesError as error:
                # One row that no longer fits must not cost all the others.
                if self.fields[name].keeps_text and isinstance(entered[name], list):
                    self.drafts.setdefault(name, entered[name])
                    self.errors[error.field] = error
        bad = self._bad_fields() & self.fields.keys()
        self.drafts = {k: v for k, v in self.drafts.items() if k in bad}
        self.errors = {k: v for k, v in self.errors.items() if _field_of(k) in self.drafts}

    def enter(self, path: str, entry: object) -> None:
        """A reader's entry. A bad one stays in its control, with the reason beside it.

        Every entry that is still waiting is tried again with it, as one may mend another. If they
        are not good together, a good entry is taken by itself, even from a list or a record.
        """
        name, *parts = path.split("/")
        field, before = self.fields[name], self.shown(name)
        self._refused = [
            each
            for each in self._refused
            if _field_of(each) in self._bad_fields() and not f"{each}/".startswith(f"{path}/")
        ]
        self.drafts[name] = field.edit(before, parts, entry)
        in_step = _in_step(before, self.inputs[name], parts)
        self._try_drafts(path)
        if name not in self._bad_fields():
            return
        try:
            alone = field.edit(self.inputs[name], parts, entry) if in_step else self.drafts[name]
            self._take_entry(name, {name: field.read(alone)}, spare=self._bad_fields())
        except RulesError:
            self._refused.append(path)
        self._try_drafts(path)

    def _bad_fields(self) -> set[str]:
        return {_field_of(path) for path in self.errors}

    def _take_entry(self, name: str, values: Inputs, spare: Collection[str] = ()) -> None:
        """With what `name` implies, which takes the place of any draft but those to `spare`."""
        changed = name in values and values[name] != self.inputs[name]
        implied = self.fields[name].implies(values[name]) if changed else {}
        self._take(values | implied)
        for each in implied.keys() - set(spare):
            self.drafts.pop(each, None)
            self.errors.pop(each, None)

    def _read_drafts(self) -> Inputs:
        """Those that their own controls find good. The others get their errors."""
        self.errors, read = {}, {}
        for each, draft in self.drafts.items():
            try:
                read[each] = self.fields[each].read(draft)
            except RulesError as error:
                self.errors[error.field] = error
        return read

    def _try_drafts(self, path: str) -> None:
        name, read = _field_of(path), self._read_drafts()
        try:
            self._take_entry(name, read)
        except RulesError as error:
            self._take_each(path, read, error)
        for each in read.keys() - self._bad_fields():
            if not self.fields[each].keeps_text:
                self.drafts.pop(each, None)

    def _take_each(self, path: str, read: Inputs, together: RulesError) -> None:
        """The latest entry goes first. An error goes beside the entry that brought it."""
        name = _field_of(path)
        waiting = [each for each in read if read[each] != self.inputs[each]]
        for each in sorted(waiting, key=lambda each: each != name):
            try:
                if each in self.drafts:
                    self._take_entry(name, {each: read[each]})
            except RulesError as error:
                blamed = [own for own in self._refused if _field_of(own) == each]
                beside = blamed[-1] if blamed else path if each == name else each
                self.errors[beside] = RulesError(self.subject(error), error.problem)
        if not waiting:  # a ruling that was switched has made the inputs themselves bad
            self.errors.setdefault(path, RulesError(self.subject(together), together.problem))

    def unfinished(self) -> Unfinished:
        found = {}
        for name in self._bad_fields() & self.drafts.keys():
            writing = self.fields[name].writing(self.drafts[name], self.inputs[name])
            for path, text in writing.items():
                error = self.errors.get(path)
                found[path] = (text, error.field, error.problem) if error else (text, "", "")
        return found

    def resume(self, unfinished: Unfinished) -> None:
        """Put that writing back in its controls. Nothing is taken until the next entry."""
        errors = self.errors
        for path, (text, subject, problem) in unfinished.items():
            name, *parts = path.split("/")
            with suppress(LookupError, ValueError, TypeError):  # its control has gone
                draft = self.fields[name].edit(self.shown(name), parts, text)
                if path in self.fields[name].writing(draft, self.inputs[name]):
                    self.drafts[name] = draft
                    if problem:
                        errors[path] = RulesError(subject, problem)
                        self._refused.append(path)
        self._read_drafts()
        self.errors = errors | self.errors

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
