"""Controls made of other controls. A part's name is its path, such as "team/0/nature"."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from rules_lib.engine.parties.packs import in_use
from rules_lib.engine.parties.sheets import SheetKind
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import listed, when

from .buttons import chip, fold
from .controls import Control, Errors, Layout, Scope, Select, controls_in, laid_out
from .sentences import alert
from .steps import stepped


def defaults(layout: Layout) -> dict[str, Any]:
    return {control.name: control.read(control.default) for control in controls_in(layout)}


def has_seats(layout: Layout) -> bool:
    """Whether a member of the party can sit anywhere in it."""
    records = (each for each in controls_in(layout) if isinstance(each, Record | Rows))
    return any(each.character or has_seats(each.layout) for each in records)


@dataclass(frozen=True)
class Record(Control):
    """Several controls, whose value is a JSON object. Parts that are left out take defaults.

    `character` names the kind of member that it can hold, if any.
    """

    layout: Layout
    character: str = field(default="", kw_only=True)

    keeps_text = True

    @cached_property
    def parts(self) -> dict[str, Control]:
        return {c.name: replace(c, name=f"{self.name}/{c.name}") for c in controls_in(self.layout)}

    @cached_property
    def _last_drawn(self) -> dict[str, tuple[object, Html]]:
        return {}

    def read(self, entry: object) -> dict[str, Any]:
        if not isinstance(entry, Mapping) or entry.keys() - self.parts.keys():
            known = listed([repr(each) for each in self.parts])
            raise RulesError(self.name, f"must be a dict of {known}, not {quoted(entry)}.")
        return {key: part.read(entry.get(key, part.default)) for key, part in self.parts.items()}

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        key, *deeper = path
        return {**draft, key: self.parts[key].edit(draft[key], deeper, entry)}

    def writing(self, draft: Any, value: Any) -> dict[str, str]:
        found = (part.writing(draft[key], value[key]) for key, part in self.parts.items())
        return {path: text for each in found for path, text in each.items()}

    def discarding(self, path: Sequence[str], entry: object) -> str:
        part = self.parts.get(path[0]) if path else None
        return part.discarding(path[1:], entry) if part else ""

    def sheets(self, value: Any) -> dict[str, tuple[str, Any]]:
        if self.character:
            return {self.name: (self.character, value)}
        found = (part.sheets(value[key]) for key, part in self.parts.items())
        return {path: sheet for each in found for path, sheet in each.items()}

    def _drawer(self, panel: Scope, shown: Any, errors: Errors) -> Callable[[Control], Html]:
        def draw(laid: Control) -> Html:
            part, value = self.parts[laid.name], shown[laid.name]
            if errors or isinstance(part, Record | Rows):
                return part.html(panel, value, errors)
            # A side of a fight has hundreds of controls, and a press changes one.
            now = panel.id, repr(value), in_use()
            if (last := self._last_drawn.get(laid.name)) is None or last[0] != now:
                last = self._last_drawn[laid.name] = now, part.html(panel, value, errors)
            return last[1]

        return draw

    def _drawn(self, panel: Scope, shown: Any, errors: Errors, last: str = "") -> Html:
        drawn = laid_out(self.layout, self._drawer(panel, shown, errors))
        return tag("div.rules-record", drawn, last, data_key=self.name)

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        return self._drawn(panel, shown, errors, panel.seat(self.character, self.name))


@dataclass(frozen=True)
class CharacterSheet(Record):
    """A whole character, picked from a game's ready-made ones and then changed.

    It takes one's name, a character from the game's package, or a dict of its parts. One that
    `is_open` asks for its parts a step at a time.
    """

    is_open: bool = field(default=False, kw_only=True)

    _kind: ClassVar[SheetKind]
    _records: ClassVar[dict[object, dict[str, dict[str, Any]]]] = {}

    @abstractmethod
    def _ready_made(self) -> Mapping[str, Any]: ...

    @property
    def _named(self) -> dict[str, dict[str, Any]]:
        if (kind := (type(self), *self.parts)) not in self._records:
            self._records[kind] = {name: self.read(c) for name, c in self._ready_made().items()}
        return self._records[kind]

    def read(self, entry: object) -> dict[str, Any]:
        if isinstance(entry, str):
            if entry not in self._named:
                names = listed([repr(name) for name in self._named], "or")
                raise RulesError(self.name, f"must be {names}, or a sheet, not {quoted(entry)}.")
            entry = self._named[entry]
        if isinstance(entry, self._kind.type):
            entry = {k: part for k, part in self._kind.record(entry).items() if k in self.parts}
        return super().read(entry)

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        return super().edit(draft, path, entry) if path else self._named.get(str(entry), draft)

    def discarding(self, path: Sequence[str], entry: object) -> str:
        return super().discarding(path, entry) if path else "Picking a ready-made"

    def _inside(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        if not self.is_open:
            return self._drawn(panel, shown, errors)
        return stepped(self.name, self.layout, self._drawer(panel, shown, errors), panel, errors)

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        current = next((name for name, sheet in self._named.items() if sheet == shown), None)
        own: dict[str | None, str] = {} if current else {None: "Your own"}
        pick = Select(self.name, self.label, current, own | {name: name for name in self._named})
        parts = self._inside(panel, shown, errors)
        ways = pick.html(panel, current, errors), panel.seat(self.character, self.name)
        sheet = parts if self.is_open else fold("Change its sheet", parts, key="sheet")
        return tag("div.rules-record", ways, sheet, data_key=self.name)


@dataclass(frozen=True)
class Rows(Control):
    """A list of records, which the reader can add to and take from. `label` names one row."""

    layout: Layout
    limits: Limits = field(kw_only=True)
    character: str = field(default="", kw_only=True)

    keeps_text = True

    @cached_property
    def _rows(self) -> dict[int, Record]:
        return {}

    def _row(self, place: int) -> Record:
        if place not in self._rows:
            name = f"{self.name}/{place}"
            self._rows[place] = Record(name, self.label, {}, self.layout, character=self.character)
        return self._rows[place]

    def read(self, entry: object) -> list[dict[str, Any]]:
        low, high = self.limits.low, self.limits.high
        if not isinstance(entry, list | tuple) or not low <= len(entry) <= high:
            raise RulesError(self.name, f"must be a list of {low} to {high}, not {quoted(entry)}.")
        return [self._row(place).read(row) for place, row in enumerate(entry)]

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        if not path:
            if entry == "add":
                return [*draft, defaults(self.layout)][: self.limits.high]
            kept = [row for place, row in enumerate(draft) if entry != f"remove {place}"]
            return kept if len(kept) >= self.limits.low else draft
        # A press can arrive for a row that the press before it removed.
        return [
            self._row(place).edit(row, path[1:], entry) if str(place) == path[0] else row
            for place, row in enumerate(draft)
        ]

    def writing(self, draft: Any, value: Any) -> dict[str, str]:
        rows = enumerate(zip(draft, value, strict=True)) if len(draft) == len(value) else ()
        found = (self._row(place).writing(*both) for place, both in rows)
        return {path: text for each in found for path, text in each.items()}

    def discarding(self, path: Sequence[str], entry: object) -> str:
        if path:
            return self._row(0).discarding(path[1:], entry)
        return when(entry != "add", f"Removing a {self.label}")

    def sheets(self, value: Any) -> dict[str, tuple[str, Any]]:
        found = (self._row(place).sheets(row) for place, row in enumerate(value))
        return {path: sheet for each in found for path, sheet in each.items()}

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        rows = []
        for place, row in enumerate(shown):
            title = f"{self.label} {place + 1}"
            remove = chip(self.name, f"remove {place}", f"Remove {title}")
            drawn = self._row(place).html(panel, row, errors)
            drawn += when(len(shown) > self.limits.low, remove)
            rows.append(tag("div.rules-entry", drawn, role="group", aria_label=title))
        add = when(len(shown) < self.limits.high, chip(self.name, "add", f"+ Add a {self.label}"))
        error = alert(self._error(errors), "span")
        return tag("div.rules-rows", rows, add, error, data_key=self.name)
