"""The base of every panel: an ipywidget whose whole face is HTML drawn from its state.

The page shows that same HTML before any Python runs, so nothing moves when it goes live.
"""

import re
from abc import abstractmethod
from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from html import escape
from importlib.resources import files
from math import inf
from typing import Any, ClassVar

import anywidget
import traitlets

from ..dice.checks import RulesError, quoted
from ..dice.display import markup
from ..dice.solution import Work
from ..dice.words import listed
from .composites import defaults
from .controls import Control, Layout, controls_in, fold, laid_out
from .job import SLICE, Job
from .switches import SwitchBoard
from .table import Game, current_table
from .why import formula

NOT_RUNNING = "The controls are off because this page's Python is not running."
STYLE_SHEETS = ("panel.css", "sheets.css", "cards.css", "learn.css")
_FRONT = files(__package__) / "front"


def _script() -> str:
    """anywidget takes one module, so these are joined and their imports of each other cut."""
    parts = (
        (_FRONT / name).read_text("utf-8")
        for name in ("morph.js", "chart.js", "print.js", "panel.js")
    )
    return re.sub(r"^import .*\n", "", "\n".join(parts), flags=re.MULTILINE)


def sentence(text: str, style: str = "rules-answer") -> str:
    """A sentence with its percentages picked out."""
    marked = re.sub(r"(?:over |under )?[\d.]+%", r"<strong>\g<0></strong>", markup(text))
    return f'<p class="{style}">{marked}</p>' if text else ""


class Panel(anywidget.AnyWidget):
    """Keyword arguments fill in the controls. `id` tells two panels of one kind apart."""

    _esm = _script()
    _css = "".join((_FRONT / name).read_text("utf-8") for name in STYLE_SHEETS)
    _html = traitlets.Unicode().tag(sync=True)
    # The last event dealt with. The page leaves its controls alone while it is further on.
    _turn = traitlets.Int().tag(sync=True)

    _game: Game
    _slug: ClassVar[str]
    _title: str
    _layout: ClassVar[Layout] = ()
    _switches: ClassVar[tuple[str, ...]] = ()
    _why: ClassVar[str] = ""  # the name of the formula behind its numbers

    def __init__(self, *, id: str | None = None, show_rulings: bool = False, **inputs: Any) -> None:
        self._id = id or f"{self._game.slug}.{self._slug}"
        self._table = current_table()
        self._board = SwitchBoard(self._table, self._game, self._switches, is_open=show_rulings)
        self._inputs = defaults(self._layout)
        self._drafts: dict[str, object] = {}
        self._errors: dict[str, RulesError] = {}
        self._job: Job[Any] | None = None
        self._asked_why = False
        self._accept(inputs)
        self._advance(inf)  # nbval and the published page need the opening answer
        super().__init__(_html=self._render())
        self.on_msg(self._receive)
        self._stop_watching = self._board.store.watch(self._follow_rulings)

    @property
    def id(self) -> str:
        """A name for this panel that stays the same from one edition to the next."""
        return self._id

    @property
    def inputs(self) -> dict[str, Any]:
        """What the controls hold, as JSON values. Assign some or all of them to change it."""
        return deepcopy(self._inputs)

    @inputs.setter
    def inputs(self, inputs: Mapping[str, Any]) -> None:
        self._accept(inputs)
        self._advance(inf)
        self._html = self._render()

    # What a kind of panel supplies

    @abstractmethod
    def _work_out(self, inputs: dict[str, Any]) -> None:
        """Take up new inputs or rulings, or raise RulesError and change nothing."""

    @abstractmethod
    def _lead(self) -> str:
        """The HTML above the controls, beginning with the `.rules-answer` sentence."""

    def _implied(self, changed: dict[str, Any]) -> dict[str, Any]:
        """Other inputs to fill in because these have changed."""
        return {}

    def _body(self) -> str:
        """The HTML below the controls."""
        return ""

    def _small_print(self) -> str:
        """Folds to put last."""
        return ""

    def _press(self, action: str) -> None:
        """Do what a button says."""

    # Long work

    def _begin(self, work: Work[Any]) -> None:
        """Take up `work` in place of any other. The page asks for more while its bar is drawn."""
        job = Job(work)
        job.advance(SLICE / 2)
        self._job = job

    def _advance(self, seconds: float) -> None:
        if self._job:
            self._job.advance(seconds)

    def _work_on(self) -> None:
        self._advance(SLICE)
        if self._job and self._job.done:
            self._html = self._render()
        self.send({"progress": self._job.progress if self._job else 1})

    # Events

    @cached_property
    def _controls(self) -> dict[str, Control]:
        return {control.name: control for control in controls_in(self._layout)}

    def _accept(self, entries: Mapping[str, object]) -> None:
        """Take all of the entries or none of them."""
        for name in entries.keys() - self._controls.keys():
            known = listed([repr(each) for each in self._controls], "or")
            raise RulesError("input", f"must be named {known}, not {quoted(name)}.")
        read = {name: self._controls[name].read(entry) for name, entry in entries.items()}
        self._take(self._implied(read) | read)
        self._drafts.clear()
        self._errors.clear()

    def _take(self, values: dict[str, Any]) -> None:
        self._work_out(self._inputs | values)
        self._inputs |= values
        self._clash = ""  # why the inputs break a ruling that was switched after them

    def _enter(self, path: str, entry: object) -> None:
        """A reader's entry. A bad one stays in its control, with the reason beside it.

        Every entry that is still waiting is tried again with it, as one may mend another.
        """
        name, *parts = path.split("/")
        self._drafts[name] = self._controls[name].edit(self._shown(name), parts, entry)
        self._errors, read = {}, {}
        for each, draft in self._drafts.items():
            try:
                read[each] = self._controls[each].read(draft)
            except RulesError as error:
                self._errors[error.field] = error
        changed = name in read and read[name] != self._inputs[name]
        implied = self._implied({name: read[name]}) if changed else {}
        try:
            self._take(read | implied)
        except RulesError as error:
            self._errors.setdefault(path, RulesError(self._subject(error), error.problem))
            return
        for each in [*implied, *(each for each in read if not self._controls[each].keeps_text)]:
            self._drafts.pop(each, None)
            self._errors.pop(each, None)

    def _subject(self, error: RulesError) -> str:
        blamed = self._controls.get(error.field)
        return blamed.label if blamed else error.field.replace("_", " ").capitalize()

    def _shown(self, name: str) -> Any:
        return self._drafts.get(name, self._inputs[name])

    def _receive(self, _widget: object, event: Any, _buffers: object) -> None:
        if event == "plotly.js":
            # Outside the built book there is no server of ours, so the kernel supplies it.
            self.send(event, [(files("plotly") / "package_data" / "plotly.min.js").read_bytes()])
            return
        if event == "more":
            self._work_on()
            return
        with self.hold_sync():
            self._turn = event["turn"]
            self._table.storage.poll()
            if self._board.handle(event):
                self._follow_rulings()
            elif event.get("press") == "why":
                self._asked_why = True
            elif "press" in event:
                self._press(event["press"])
            else:
                self._enter(event["name"], event["value"])
            self._html = self._render()

    def _follow_rulings(self) -> None:
        if self._board.catch_up():
            try:
                self._take({})
            except RulesError as error:
                clash = f"{self._subject(error)} {error.problem}"
                self._clash = sentence(f"With the new ruling: {clash}", "rules-error")
            self._html = self._render()

    def close(self) -> None:
        if stop := self.__dict__.pop("_stop_watching", None):
            stop()
        super().close()

    # Drawing

    def _draw(self, control: Control) -> str:
        if not self._shows(control.name):
            return ""
        return control.html(self._id, self._shown(control.name), self._errors)

    def _shows(self, name: str) -> bool:
        """Whether a control matters with the inputs as they are."""
        return True

    def _form(self) -> str:
        return laid_out(self._layout, self._draw)

    def _why_fold(self) -> str:
        if self._asked_why:
            return fold("Why?", formula(self._why), key="why")
        waiting = '<p data-on-open="why">The formula appears here when the page is live.</p>'
        return fold("Why?", waiting, key="why") * bool(self._why)

    def _render(self, *, live: bool = True) -> str:
        status = "" if live else NOT_RUNNING
        return "\n".join(
            [
                f'<form class="rules-panel game-{self._game.slug}" data-panel="{escape(self._id)}" '
                f'aria-label="{escape(self._title)}" autocomplete="off" novalidate '
                'data-lm-suppress-shortcuts="true">',
                f'<p class="rules-title"><span>Try it</span> {markup(self._title)}</p>',
                f'<div class="rules-lead" aria-live="polite">\n{self._lead()}{self._clash}\n</div>',
                f'<p class="rules-status" role="status">{status}</p>',
                f'<fieldset class="rules-body"{" disabled" * (not live)}>',
                self._form(),
                self._body(),
                f'<div class="rules-folds">{self._small_print()}{self._why_fold()}',
                f"{self._board.html(self._id)}</div>",
                "</fieldset></form>",
            ]
        )

    def __repr__(self) -> str:
        inputs = ", ".join(f"{name}={value!r}" for name, value in self._inputs.items())
        return f"{type(self).__name__}({inputs})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # The HTML is what print, a reader without JavaScript and nbval see.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._render(live=False), "text/plain": repr(self)}, metadata
