"""Controls made of other controls. A part's name is its path, such as "team/0/nature"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import escape
from typing import Any

from ..dice.checks import Limits, RulesError, quoted
from ..dice.display import markup
from ..dice.words import listed
from .controls import Control, Errors, Layout, chip, controls_in, laid_out


def defaults(layout: Layout) -> dict[str, Any]:
    return {control.name: control.read(control.default) for control in controls_in(layout)}


@dataclass(frozen=True)
class Record(Control):
    """Several controls, whose value is a JSON object. Parts that are left out take defaults."""

    layout: Layout

    keeps_text = True

    @cached_property
    def _parts(self) -> dict[str, Control]:
        return {c.name: replace(c, name=f"{self.name}/{c.name}") for c in controls_in(self.layout)}

    def read(self, entry: object) -> dict[str, Any]:
        if not isinstance(entry, Mapping) or entry.keys() - self._parts.keys():
            known = listed([repr(each) for each in self._parts])
            raise RulesError(self.name, f"must be a dict of {known}, not {quoted(entry)}.")
        return {key: part.read(entry.get(key, part.default)) for key, part in self._parts.items()}

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        key, *deeper = path
        return {**draft, key: self._parts[key].edit(draft[key], deeper, entry)}

    def html(self, panel: str, shown: Any, errors: Errors) -> str:
        parts = laid_out(
            self.layout, lambda c: self._parts[c.name].html(panel, shown[c.name], errors)
        )
        return f'<div class="rules-record" data-key="{escape(self.name)}">{parts}</div>'


@dataclass(frozen=True)
class Rows(Control):
    """A list of records, which the reader can add to and take from. `label` names one row."""

    layout: Layout
    limits: Limits = field(kw_only=True)

    keeps_text = True

    def _row(self, place: int) -> Record:
        return Record(f"{self.name}/{place}", self.label, {}, self.layout)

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

    def html(self, panel: str, shown: Any, errors: Errors) -> str:
        rows = []
        for place, row in enumerate(shown):
            title = f"{self.label} {place + 1}"
            remove = chip(self.name, f"remove {place}", f"Remove {title}")
            rows.append(
                f'<div class="rules-entry" role="group" aria-label="{escape(title)}">'
                f"{self._row(place).html(panel, row, errors)}"
                f"{remove * (len(shown) > self.limits.low)}</div>"
            )
        add = chip(self.name, "add", f"+ Add a {self.label}") * (len(shown) < self.limits.high)
        return (
            f'<div class="rules-rows" data-key="{escape(self.name)}">{"".join(rows)}{add}'
            f'<span class="rules-error" role="alert">{markup(self._error(errors))}</span></div>'
        )
