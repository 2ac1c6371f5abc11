"""A panel's controls. Each checks what it is given and draws itself as a native form control."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError, quoted
from rules_lib.engine.text.html import Attributes, Html, join, stack, tag
from rules_lib.engine.text.typed import whole, words
from rules_lib.engine.text.words import contained, listed, when
from rules_lib.play.commands import Command
from rules_lib.play.drafts import Draft
from rules_lib.play.viewers import GAME_MASTER, Viewer
from rules_lib.store.records import Json
from rules_lib.store.storage import Storage

from .alike import Alike
from .buttons import chip, fold
from .sentences import alert

LONGEST_ENTRY = 1000
LONGEST_DRAFT = 100_000  # text that is too long is kept up to here, so that it can be shortened

# By the name of the control to show each beside. A field that is not that name is the subject.
Errors = Mapping[str, RulesError]


class Scope(NamedTuple):
    """What a control needs of its panel. `seat` offers members, for a kind and a path.

    `steps` has the place that the reader has come to, in the steps of each name. `draft` is
    where the open campaign keeps unfinished writing of that name. `shared` gives the one object of
    a kind that all of a table's viewers use, so that its long work is done once.
    """

    id: str
    seat: Callable[[str, str], Html] = lambda _kind, _path: Html()
    steps: Mapping[str, int] = MappingProxyType({})
    draft: Callable[[str], Draft] = lambda name: Draft(Storage(), name)
    viewer: Viewer = GAME_MASTER
    rulings: Callable[[], Any] = lambda: None  # those that it plays by just now
    shared: Callable[[Any], Any] = lambda kind: kind()

    @property
    def alike(self) -> Alike:
        found: Alike = self.shared(Alike)
        return found


@dataclass(frozen=True)
class Control(ABC):
    """`name` is the key in a panel's inputs, and is usually the rule's own argument."""

    name: str
    label: str
    default: Any
    _: KW_ONLY
    hint: str = ""
    # The panel's other inputs to fill in, when this one takes a new value.
    implies: Callable[[Json], dict[str, Json]] = lambda _value: {}

    _style = ""
    # Whether good text stays as it was typed, and is not redrawn from its value.
    keeps_text = False

    @abstractmethod
    def read(self, entry: object) -> Any:
        """The JSON value for what was entered. Raises RulesError."""

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        """The label and the input, for a control that has one input."""
        raise NotImplementedError

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        """What the control holds once `entry` is put in its part at `path`. It may be bad."""
        return entry[: LONGEST_ENTRY + 1] if isinstance(entry, str) else entry

    def writing(self, draft: Any, value: Any) -> dict[str, str]:
        """The text in `draft` that is not in the good `value`, by the path of its box."""
        return {}

    def carried_over(self, value: Any, earlier: "Control") -> Any:
        """What was entered in the `earlier` control, whose place it takes. Raises RulesError."""
        return self.read(value)

    def discarding(self, path: Sequence[str], entry: object) -> str:
        """A label, if that entry would throw away some of what the control holds."""
        return ""

    def sheets(self, value: Any) -> dict[str, tuple[str, Any]]:
        """The kind and the record of each character in it, by path."""
        return {}

    def _error(self, errors: Errors) -> str:
        if not (error := errors.get(self.name)):
            return ""
        return f"{self.label if error.field == self.name else error.field} {error.problem}"

    def _label(self, element: str = "span") -> Html:
        return tag(f"{element}.rules-label", self.label)

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        error = self._error(errors)
        note = f"{panel.id}.{self.name}.note"
        # Not `name`: a control named "attributes" or "children" would hide the form's own.
        attributes: Attributes = {"data_name": self.name, "aria_describedby": note}
        inner = self._inner(shown, attributes | {"aria_invalid": bool(error) or None})
        hint = tag("span.rules-hint", self.hint) if self.hint else Html()
        notes = tag("div", hint, alert(error, "span"), id=note)
        return tag(f"div.rules-control {self._style}", inner, notes, data_key=self.name)


@dataclass(frozen=True)
class Number(Control):
    """A whole number with − and + beside it. `presets` are one-press values."""

    limits: Limits
    presets: Mapping[str, int] = field(default_factory=dict)

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        return super().edit(draft, path, whole(entry) if isinstance(entry, str) else entry)

    def read(self, entry: object) -> int:
        if entry == "":
            raise RulesError(self.name, f"must be {self.limits}.")
        return self.limits.check(self.name, whole(entry) if isinstance(entry, str) else entry)

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        label, low, high = self.label, self.limits.low, self.limits.high

        def step(by: int, sign: str, word: str, end: int) -> Html:
            name, off = f"{word}: {label}", shown == end or None
            return tag("button", sign, data_step=by, aria_label=name, aria_disabled=off)

        presets = join(
            tag("button.rules-chip", name, data_preset=value, aria_pressed=shown == value)
            for name, value in self.presets.items()
        )
        number = {"value": str(shown), "min": low, "max": high}
        box = tag("input", type="number", **attributes, aria_label=label, **number)
        stepper = tag(
            "span.rules-stepper", step(-1, "−", "Less", low), box, step(1, "+", "More", high)
        )
        return self._label() + tag("div.rules-row", stepper, presets)


@dataclass(frozen=True)
class MaybeNumber(Number):
    """A number that may be left blank, which is None."""

    def read(self, entry: object) -> Any:
        return None if entry in (None, "") else super().read(entry)

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        return super()._inner("" if shown is None else shown, attributes)


@dataclass(frozen=True)
class Toggle(Control):
    _style = "rules-toggle"

    def read(self, entry: object) -> bool:
        if not isinstance(entry, bool):
            raise RulesError(self.name, f"must be True or False, not {quoted(entry)}.")
        return entry

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        box = tag("input", type="checkbox", **attributes, checked=shown is True)
        return tag("label", box, tag("span", self.label))


@dataclass(frozen=True)
class Choice(Control):
    """One of a few options, all on show. An option may be None."""

    options: Mapping[Any, str]

    _style = "rules-wide"

    def read(self, entry: object) -> Any:
        for value in self.options:
            if entry == value or entry == self._sent(value):
                return str(value) if isinstance(value, str) else value
        names = [repr(str(value) if isinstance(value, str) else value) for value in self.options]
        raise RulesError(self.name, f"must be {listed(names, 'or')}, not {quoted(entry)}.")

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        return next((value for value in self.options if self._sent(value) == entry), entry)

    @staticmethod
    def _sent(value: object) -> str:
        return "" if value is None else str(value)

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        def option(value: object, label: str) -> Html:
            own = {"name": f"one-of.{self.name}", "value": self._sent(value)}
            radio = tag("input", type="radio", **attributes, **own, checked=value == shown)
            return tag("label.rules-chip", radio, tag("span", label))

        chips = stack("", (option(*each) for each in self.options.items()))
        return tag("fieldset", self._label("legend"), tag("div.rules-row", chips))


@lru_cache(2048, typed=True)  # each of a side's sheets has the same long lists
def option_tag(value: str, label: str, *, selected: bool = False) -> Html:
    return tag("option", label, value=value, selected=selected)


@dataclass(frozen=True)
class Select(Choice):
    """One of many options, in a list that drops down."""

    _style = ""

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        options = join(
            option_tag(self._sent(value), label, selected=value == shown)
            for value, label in self.options.items()
        )
        return self._label() + tag("select", options, **attributes, aria_label=self.label)


@dataclass(frozen=True)
class Text(Control):
    """A line of text. `enter` is the command that the Enter key gives."""

    longest: int = LONGEST_ENTRY
    enter: Command | None = None

    keeps_text = True
    _style = "rules-wide"

    def read(self, entry: object) -> Any:
        if not isinstance(entry, str):
            raise RulesError(self.name, f"must be text of at most {self.longest:,} characters.")
        if problem := self.too_long(entry):
            raise RulesError(self.name, problem)
        return contained(entry)

    @property
    def _room(self) -> int:
        return max(LONGEST_DRAFT, self.longest + 1)

    def too_long(self, text: str) -> str:
        """The end of a sentence that says by how much, or else nothing."""
        if (over := len(text) - self.longest) <= 0:
            return ""
        full = when(len(text) == self._room, f" This box holds only the first {self._room:,}.")
        return f"must be text of at most {self.longest:,} characters, and is {over:,} over.{full}"

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        return entry[: self._room] if isinstance(entry, str) else entry

    def writing(self, draft: Any, value: Any) -> dict[str, str]:
        with suppress(RulesError):
            if self.read(draft) == value:
                return {}
        return {self.name: draft} if draft and isinstance(draft, str) else {}

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        typed = {"data_enter": self.enter, "value": str(shown), "spellcheck": "false"}
        return tag("label", self._label(), tag("input", type="text", **attributes, **typed))


@dataclass(frozen=True)
class Name(Text):
    """What someone is called."""

    longest: int = LONGEST_NAME

    _style = ""

    def read(self, entry: object) -> str:
        if not (name := str(super().read(entry)).strip()):
            raise RulesError(self.name, "must not be empty.")
        return name


@dataclass(frozen=True)
class Nickname(Text):
    """A name that may be left empty."""

    longest: int = LONGEST_NAME

    _style = ""

    def read(self, entry: object) -> str:
        return str(super().read(entry)).strip()


@dataclass(frozen=True)
class Paragraphs(Text):
    """Many lines of text."""

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        # HTML drops one line break after the opening tag, so that one is ours.
        box = tag("textarea", "\n", str(shown), **attributes, rows=8, spellcheck="false")
        return tag("label", self._label(), box)


@dataclass(frozen=True)
class Numbers(Text):
    """Several whole numbers, typed with spaces or commas between them."""

    limits: Limits = field(kw_only=True)

    def read(self, entry: object) -> list[int]:
        if isinstance(entry, list | tuple):
            if not entry:
                raise RulesError(self.name, "must hold at least one number.")
            return [self.limits.check(self.name, each) for each in entry]
        return self.read([whole(word) for word in words(super().read(entry))])

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        text = ", ".join(map(str, shown)) if isinstance(shown, list) else shown
        return super()._inner(text, attributes)


@dataclass(frozen=True)
class Several(Text):
    """Several things, typed with commas between them. `offers` can be added with one press.

    `tidy` gives the proper way to write one, or raises RulesError.
    """

    tidy: Callable[[Any], object] = field(default=str.strip, kw_only=True)
    offers: Sequence[str] = field(default=(), kw_only=True)

    def read(self, entry: object) -> list[str]:
        things = entry if isinstance(entry, list | tuple) else super().read(entry).split(",")
        try:
            return [str(self.tidy(str(each))) for each in things if str(each).strip()]
        except RulesError as error:
            problem = re.sub("^must (?!each)", "must each ", error.problem)
            raise RulesError(self.name, problem) from None

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        if path:
            entry = ", ".join(filter(None, [self._text(draft).strip(" ,"), str(entry)]))
        return super().edit(draft, (), entry)

    @staticmethod
    def _text(shown: Any) -> str:
        return ", ".join(shown) if isinstance(shown, list) else str(shown)

    def _error(self, errors: Errors) -> str:
        added = errors.get(f"{self.name}/add")
        return super()._error({self.name: added, **errors} if added else errors)

    def _inner(self, shown: Any, attributes: Attributes) -> Html:
        text = self._text(shown)
        left = (each for each in self.offers if each.casefold() not in text.casefold())
        chips = join(chip(f"{self.name}/add", each, f"+ {each}") for each in left)
        return join(super()._inner(text, attributes), tag("div.rules-row.rules-matches", chips))


@dataclass(frozen=True)
class Group:
    """Controls under one heading. A folded group holds options that few readers need."""

    title: str
    controls: Sequence[Control]
    folded: bool = False


Layout = Sequence[Control | Group]


def controls_in(layout: Layout) -> Iterator[Control]:
    for part in layout:
        yield from part.controls if isinstance(part, Group) else [part]


def laid_out(layout: Layout, draw: Callable[[Control], Html]) -> Html:
    """The loose controls in one grid, the groups side by side, and last the folds."""

    def grid(controls: Sequence[Control]) -> Html:
        drawn = stack(filter(None, map(draw, controls)))
        return drawn and tag("div.rules-grid", "\n", drawn, "\n")

    groups = [part for part in layout if isinstance(part, Group)]
    boxes = stack(
        tag("fieldset.rules-group", tag("legend", group.title), grid(group.controls))
        for group in groups
        if not group.folded
    )
    loose = grid([part for part in layout if isinstance(part, Control)])
    boxes = boxes and tag("div.rules-groups", boxes)
    folds = (fold(g.title, grid(g.controls), key=g.title) for g in groups if g.folded)
    in_order = (boxes, loose) if layout and isinstance(layout[0], Group) else (loose, boxes)
    return stack(in_order, folds)
