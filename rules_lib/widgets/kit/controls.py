"""A panel's controls. Each checks what it is given and draws itself as a native form control."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from html import escape
from typing import Any, NamedTuple

from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError, quoted
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.typed import whole, words
from rules_lib.engine.text.words import contained, listed, when
from rules_lib.play.drafts import Draft
from rules_lib.store.storage import Storage

from .buttons import chip, fold

LONGEST_ENTRY = 1000
LONGEST_DRAFT = 100_000  # text that is too long is kept up to here, so that it can be shortened

# By the name of the control to show each beside. A field that is not that name is the subject.
Errors = Mapping[str, RulesError]


class Scope(NamedTuple):
    """What a control needs of its panel. `seat` offers members, for a kind and a path.

    `step` is the place that the reader has come to, in the steps of that name. `draft` is
    where the open campaign keeps unfinished writing of that name.
    """

    id: str
    seat: Callable[[str, str], str] = lambda _kind, _path: ""
    step: Callable[[str], int] = lambda _name: 0
    draft: Callable[[str], Draft] = lambda name: Draft(Storage(), name)


@dataclass(frozen=True)
class Control(ABC):
    """`name` is the key in a panel's inputs, and is usually the rule's own argument."""

    name: str
    label: str
    default: Any
    _: KW_ONLY
    hint: str = ""

    _style = ""
    # Whether good text stays as it was typed, and is not redrawn from its value.
    keeps_text = False

    @abstractmethod
    def read(self, entry: object) -> Any:
        """The JSON value for what was entered. Raises RulesError."""

    def _inner(self, shown: Any, attributes: str) -> str:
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

    def _error(self, errors: Errors) -> str:
        if not (error := errors.get(self.name)):
            return ""
        return f"{self.label if error.field == self.name else error.field} {error.problem}"

    def html(self, panel: Scope, shown: Any, errors: Errors) -> str:
        error = self._error(errors)
        note = escape(f"{panel.id}.{self.name}.note")
        # Not `name`: a control named "attributes" or "children" would hide the form's own.
        attributes = f'data-name="{escape(self.name)}" aria-describedby="{note}"'
        inner = self._inner(shown, attributes + when(error, ' aria-invalid="true"'))
        hint = f'<span class="rules-hint">{markup(self.hint)}</span>' if self.hint else ""
        return (
            f'<div class="rules-control {self._style}" data-key="{escape(self.name)}">{inner}'
            f'<div id="{note}">{hint}<span class="rules-error" role="alert">{markup(error)}</span>'
            "</div></div>"
        )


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

    def _inner(self, shown: Any, attributes: str) -> str:
        label = escape(self.label)

        def step(by: int, sign: str, word: str, end: int) -> str:
            off = when(shown == end, ' aria-disabled="true"')
            return (
                f'<button type="button" data-step="{by}" aria-label="{word}: {label}"{off}>'
                f"{sign}</button>"
            )

        presets = "".join(
            f'<button type="button" class="rules-chip" data-preset="{value}" '
            f'aria-pressed="{str(shown == value).lower()}">{markup(name)}</button>'
            for name, value in self.presets.items()
        )
        return (
            f'<span class="rules-label">{label}</span><div class="rules-row">'
            f'<span class="rules-stepper">{step(-1, "−", "Less", self.limits.low)}'
            f'<input type="number" {attributes} aria-label="{label}" value="{escape(str(shown))}" '
            f'min="{self.limits.low}" max="{self.limits.high}">'
            f"{step(1, '+', 'More', self.limits.high)}</span>{presets}</div>"
        )


@dataclass(frozen=True)
class MaybeNumber(Number):
    """A number that may be left blank, which is None."""

    def read(self, entry: object) -> Any:
        return None if entry in (None, "") else super().read(entry)

    def _inner(self, shown: Any, attributes: str) -> str:
        return super()._inner("" if shown is None else shown, attributes)


@dataclass(frozen=True)
class Toggle(Control):
    _style = "rules-toggle"

    def read(self, entry: object) -> bool:
        if not isinstance(entry, bool):
            raise RulesError(self.name, f"must be True or False, not {quoted(entry)}.")
        return entry

    def _inner(self, shown: Any, attributes: str) -> str:
        box = f'<input type="checkbox" {attributes}{when(shown is True, " checked")}>'
        return f"<label>{box}<span>{markup(self.label)}</span></label>"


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

    def _inner(self, shown: Any, attributes: str) -> str:
        chips = "\n".join(
            f'<label class="rules-chip"><input type="radio" {attributes} '
            f'name="one-of.{escape(self.name)}" '
            f'value="{escape(self._sent(value))}"{when(value == shown, " checked")}>'
            f"<span>{markup(label)}</span></label>"
            for value, label in self.options.items()
        )
        return (
            f'<fieldset><legend class="rules-label">{markup(self.label)}</legend>'
            f'<div class="rules-row">\n{chips}</div></fieldset>'
        )


@dataclass(frozen=True)
class Select(Choice):
    """One of many options, in a list that drops down."""

    _style = ""

    def _inner(self, shown: Any, attributes: str) -> str:
        options = "".join(
            f'<option value="{escape(self._sent(value))}"{when(value == shown, " selected")}>'
            f"{markup(label)}</option>"
            for value, label in self.options.items()
        )
        return (
            f'<span class="rules-label">{markup(self.label)}</span>'
            f'<select {attributes} aria-label="{escape(self.label)}">{options}</select>'
        )


@dataclass(frozen=True)
class Text(Control):
    """A line of text. `enter` names the action that the Enter key presses."""

    longest: int = LONGEST_ENTRY
    enter: str = ""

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

    def _inner(self, shown: Any, attributes: str) -> str:
        enter = f' data-enter="{escape(self.enter)}"' if self.enter else ""
        return (
            f'<label><span class="rules-label">{markup(self.label)}</span><input type="text" '
            f'{attributes}{enter} value="{escape(str(shown))}" spellcheck="false"></label>'
        )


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

    def _inner(self, shown: Any, attributes: str) -> str:
        # HTML drops one line break after the opening tag, so that one is ours.
        return (
            f'<label><span class="rules-label">{markup(self.label)}</span>'
            f'<textarea {attributes} rows="8" spellcheck="false">'
            f"\n{markup(shown)}</textarea></label>"
        )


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

    def _inner(self, shown: Any, attributes: str) -> str:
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

    def _inner(self, shown: Any, attributes: str) -> str:
        text = self._text(shown)
        left = (each for each in self.offers if each.casefold() not in text.casefold())
        chips = "".join(chip(f"{self.name}/add", each, f"+ {each}") for each in left)
        return (
            f'{super()._inner(text, attributes)}<div class="rules-row rules-matches">{chips}</div>'
        )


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


def laid_out(layout: Layout, draw: Callable[[Control], str]) -> str:
    """The loose controls in one grid, the groups side by side, and last the folds."""

    def grid(controls: Sequence[Control]) -> str:
        drawn = "\n".join(filter(None, map(draw, controls)))
        return drawn and f'<div class="rules-grid">\n{drawn}\n</div>'

    groups = [part for part in layout if isinstance(part, Group)]
    boxes = "\n".join(
        f'<fieldset class="rules-group"><legend>{markup(group.title)}</legend>'
        f"{grid(group.controls)}</fieldset>"
        for group in groups
        if not group.folded
    )
    loose = grid([part for part in layout if isinstance(part, Control)])
    boxes = boxes and f'<div class="rules-groups">{boxes}</div>'
    folds = (fold(g.title, grid(g.controls), key=g.title) for g in groups if g.folded)
    in_order = (boxes, loose) if layout and isinstance(layout[0], Group) else (loose, boxes)
    return "\n".join([*in_order, *folds])
