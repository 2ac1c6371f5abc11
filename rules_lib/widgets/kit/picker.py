"""Controls that pick from the Pokédex, for every game, and the badges for types."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from rules_lib import pokedex
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Attributes, Html, join, tag
from rules_lib.engine.text.names import folded
from rules_lib.engine.text.words import when
from rules_lib.pokedex import Species, Stat, Type
from rules_lib.pokedex.creatures import candidates
from rules_lib.pokedex.records import picked, species_record
from rules_lib.pokedex.stats import BASE_STAT

from ..pictures.catalogue import by_word
from .buttons import chip
from .composites import Record
from .controls import Control, Errors, Group, Name, Number, Scope, Select, Several
from .sentences import alert
from .tokens import look_of, token

TYPES = {each: each.title() for each in Type}
TYPE_CONTROLS = (
    Select("type", "Type", "normal", TYPES),
    Select("second_type", "Second type", None, {None: "None"} | TYPES),
)


def badges(types: Iterable[Type | str]) -> Html:
    def badge(name: str) -> Html:
        picture = by_word("types").get(name) if name in TYPES else None
        return tag(f"span.rules-type rules-{name}", name.title(), data_picture=picture)

    return join(map(badge, types), by=" ")


def species_chip(control: str, name: str, label: str = "") -> Html:
    """A button, with the species' token, that enters it in a picker."""
    return chip(control, name, token(look_of(name), "tiny") + (label or name))


@cache
def _natures() -> dict[str, str]:
    labels = {
        each.name: f" (+{each.raises.short}, −{each.lowers.short})"
        if each.raises and each.lowers
        else ""
        for each in pokedex.all_natures()
    }
    return {name: name + labels[name] for name in sorted(labels)}


@dataclass(frozen=True)
class NaturePicker(Control):
    def read(self, entry: Any) -> str:
        try:
            return pokedex.nature(entry).name
        except RulesError as error:
            raise RulesError(self.name, error.problem) from None

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        return Select(self.name, self.label, self.default, _natures())._inner(shown, attributes)


def _begun(text: str) -> list[str]:
    return [name for name in candidates(text) if folded(name).startswith(folded(text))]


def _completed(text: str) -> str | None:
    """Enter finishes a name that only one species begins with. Any other is left to be picked."""
    begun = _begun(text)
    kinds = {pokedex.species(name).number or name for name in begun}
    return begun[0] if len(kinds) == 1 else None


def _is_from_nothing(value: object) -> bool:
    return isinstance(value, Mapping) and "like" not in value


_MADE_UP = (
    Name("name", "Name", "My species"),
    *TYPE_CONTROLS,
    Several(
        "moves",
        "Moves",
        ["Tackle"],
        hint="Put commas between them.",
        tidy=lambda name: pokedex.move(name).name,
    ),
    Group(
        "Base stats, as in the video games",
        [Number(stat.value, stat.label, 50, BASE_STAT) for stat in Stat],
    ),
)


@dataclass(frozen=True)
class SpeciesPicker(Control):
    """Search as you type. Its value is a name, or an object for a made-up species.

    An `optional` picker may be left empty, and its value is then "". A `plain` one does not
    offer to make one up.
    """

    optional: bool = False
    plain: bool = False

    keeps_text = True
    _style = "rules-picker"

    @cached_property
    def _record(self) -> Record:
        return Record(self.name, self.label, {}, _MADE_UP)

    def read(self, entry: Any) -> Any:
        if isinstance(entry, Species) and entry.number is None:
            entry = species_record(entry)
        if _is_from_nothing(entry):
            return self._record.read(entry)
        if self.optional and isinstance(entry, str) and not entry.strip():
            return ""
        try:
            if isinstance(entry, Mapping):  # a sheet's own copy, which may be older than its pack's
                return species_record(picked(entry))
            return pokedex.species(entry).name
        except RulesError as error:
            raise RulesError(self.name, error.problem) from None

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        if path == ["first"]:
            return _completed(str(entry)) or super().edit(draft, (), entry)
        if path == ["made-up"]:
            return self._record.read({}) if entry == "yes" else self.default
        if path:
            return self._record.edit(draft, path, entry) if _is_from_nothing(draft) else draft
        return super().edit(draft, path, entry)

    def writing(self, draft: Any, value: Any) -> dict[str, str]:
        made_up = _is_from_nothing(draft) and _is_from_nothing(value)
        return self._record.writing(draft, value) if made_up else {}

    def _error(self, errors: Errors) -> str:
        # Enter's own path, and the button's, have no box of their own to stand beside.
        paths = (self.name, f"{self.name}/first", f"{self.name}/made-up")
        found = next((errors[path] for path in paths if path in errors), None)
        return super()._error({self.name: found} if found else {})

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        if _is_from_nothing(shown):
            back = chip(f"{self.name}/made-up", "no", "Back to the Pokédex")
            drawn, error = (
                self._record.html(panel, shown, errors),
                alert(self._error(errors), "span"),
            )
            return tag("div.rules-picker.rules-entry", drawn, back, error, data_key=self.name)
        # Half a name is no mistake while there are names to offer.
        unknown = self.name in errors and errors[self.name].field == self.name
        is_half = unknown and isinstance(shown, str) and candidates(shown)
        return super().html(panel, shown, {} if is_half else errors)

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        own = picked(shown) if isinstance(shown, Mapping) else None
        shown = own.name if own else shown
        offered = [shown] if own else candidates(shown)
        settled = offered[:1] == [shown]
        about = Html()
        if settled:
            found = own or pokedex.species(shown)
            about = token(look_of(found), "small") + badges(found.types)
        matches = join(species_chip(self.name, name) for name in offered * (not settled))
        is_part = any(folded(shown) in folded(name) for name in offered)
        words = "Pick one:" if is_part else "No Pokémon has just that name. Did you mean:"
        ask = when(matches, tag("span.rules-hint", words))
        plain = {"placeholder": "Name or number", "spellcheck": "false", "autocapitalize": "off"}
        return join(
            tag(
                "label",
                self._label(),
                tag("input", type="search", **attributes, value=shown, **plain),
            ),
            tag("div.rules-row.rules-matches", about, ask, matches, aria_live="polite"),
            when(not self.plain, chip(f"{self.name}/made-up", "yes", "Make one up")),
        )
