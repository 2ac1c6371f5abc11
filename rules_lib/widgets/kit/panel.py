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

from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import listed, when
from rules_lib.games import Topic
from rules_lib.play.job import SLICE, Job
from rules_lib.play.table import Table, current_table
from rules_lib.store.records import Writer
from rules_lib.store.storage import Storage

from ..switches import SwitchBoard
from ..why import formula
from .cast import Cast, Roles
from .composites import Record, defaults
from .controls import Control, Layout, button, controls_in, fold, laid_out
from .keeper import Keeper
from .links import share_buttons
from .roster import Roster, place_for

NOT_RUNNING = "The controls are off because this page's Python is not running."
STYLE_SHEETS = ("panel.css", "sheets.css", "cards.css", "learn.css")
_FROM_A_LINK = "This came from a link, with its own rulings. Yours have not changed."
_FRONT = files("rules_lib.widgets") / "front"


def _script() -> str:
    """anywidget takes one module, so these are joined and their imports of each other cut."""
    parts = (
        (_FRONT / name).read_text("utf-8")
        for name in ("morph.js", "chart.js", "print.js", "share.js", "panel.js")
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

    _game: Topic
    _slug: ClassVar[str]
    _title: str
    _layout: ClassVar[Layout] = ()
    _switches: ClassVar[tuple[str, ...]] = ()
    _why: ClassVar[str] = ""  # the name of the formula behind its numbers
    _kept: ClassVar[bool] = False  # whether its work survives a reload
    _shared: ClassVar[bool] = False  # whether it offers a link and a result to copy
    _character: ClassVar[str] = ""  # the kind of saved character that its own inputs describe
    _roles: ClassVar[Roles] = {}  # where a saved character can fill in some of its inputs

    def __init__(self, *, id: str | None = None, show_rulings: bool = False, **inputs: Any) -> None:
        self._id = id or f"{self._game.slug}.{self._slug}"
        self._table = current_table()
        self._board = SwitchBoard(self._table, self._game, self._switches, is_open=show_rulings)
        self._inputs = defaults(self._layout)
        self._drafts: dict[str, object] = {}
        self._errors: dict[str, RulesError] = {}
        self._job: Job[Any] | None = None
        self._asked_why = False
        self._roster, self._cast = Roster(self), Cast(self)
        self._keeper: Keeper | None = None
        self._before_link: tuple[SwitchBoard, dict[str, Any]] | None = None
        self._accept(inputs)
        # Inputs that a program has chosen must not give way to saved ones.
        self._keeper = Keeper(self) if self._kept and (id or not inputs) else None
        self._advance(inf)  # nbval and the published page need the opening answer
        super().__init__(_html=self._render())
        self.on_msg(self._receive)
        self._stop_watching = self._table.storage.watch(self._follow_storage)

    @property
    def id(self) -> str:
        """A name for this panel that stays the same from one edition to the next."""
        return self._id

    @property
    def _rulings(self) -> Any:
        return self._board.rulings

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

    def _to_suit(self, filled: dict[str, Any]) -> dict[str, Any]:
        """Other inputs to change so that a saved character's numbers are allowed."""
        return {}

    def _body(self) -> str:
        """The HTML below the controls."""
        return ""

    def _small_print(self) -> str:
        """Folds to put last."""
        return ""

    def _press(self, action: str) -> None:
        """Do what a button says."""

    # Saving and sharing

    def _state(self) -> Any:
        """JSON values for whatever work is not in its inputs."""

    @classmethod
    def _read_state(cls, state: Any) -> Any:
        """What a state stands for, or RulesError."""

    def _resume(self, state: Any) -> None:
        """Take up a state, just after its inputs."""

    def _kind(self) -> str:
        return f"{self._game.slug}.{self._slug}"

    def _snapshot(self) -> dict[str, Any]:
        return {"inputs": dict(self._inputs), "state": self._state()}

    @classmethod
    def _checked(cls, saved: Mapping[str, Any]) -> dict[str, Any]:
        if (state := saved.get("state")) is not None:
            state = Writer()(cls._read_state(state))
        return {
            "inputs": Record("inputs", "", {}, cls._layout).read(saved.get("inputs")),
            "state": state,
        }

    def _restore(self, saved: Mapping[str, Any]) -> None:
        self._accept(defaults(self._layout) | saved["inputs"])
        self._resume(saved["state"])

    def _check_drawing(self) -> None:
        self._lead(), self._body(), self._small_print()

    def _show_link(self, inputs: dict[str, Any], rulings: dict[str, Any]) -> None:
        """Play by a link's rulings at a table of its own, so that the reader's stay as they are."""
        own, table = (self._board, self._snapshot()), Table(Storage())
        for name, value in rulings.items():
            if name not in self._switches:
                raise RulesError(quoted(name), "is not one of this panel's rulings.")
            table.store(self._game).choose(name, value)
        self._board = SwitchBoard(table, self._game, self._switches, is_open=False, borrowed=True)
        try:
            self._accept(inputs)
        except RulesError:
            self._board = own[0]
            raise
        self._before_link = own
        self._html = self._render()

    def _leave_link(self) -> None:
        if self._before_link:
            (self._board, saved), self._before_link = self._before_link, None
            self._restore(saved)
            self._follow_rulings()

    # Long work

    def _begin(self, work: Work[Any] | Job[Any]) -> None:
        """Take up `work` in place of any other. The page asks for more while its bar is drawn."""
        job = work if isinstance(work, Job) else Job(work)
        job.advance(SLICE / 2)
        self._job = job

    def _advance(self, seconds: float) -> None:
        if self._job:
            self._job.advance(seconds)

    def _work_on(self) -> None:
        shown = self._job and self._job.so_far
        self._advance(SLICE)
        if self._job and (self._job.done or self._job.so_far is not shown):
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
            parts = self._cast, self._roster, self._keeper
            if self._board.handle(event):
                self._follow_rulings()
            elif any(part and part.handle(event) for part in parts):
                pass
            elif event.get("press") == "leave-link":
                self._leave_link()
            elif event.get("press") == "why":
                self._asked_why = True
            elif "press" in event:
                self._press(event["press"])
            else:
                self._enter(event["name"], event["value"])
            if self._keeper and not self._before_link:
                self._keeper.save()
            self._html = self._render()

    def _follow_storage(self) -> None:
        self._follow_rulings()
        if self._roster.catch_up():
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
        return self._cast.html() + laid_out(self._layout, self._draw)

    def _why_fold(self) -> str:
        if self._asked_why:
            return fold("Why?", formula(self._why), key="why")
        waiting = '<p data-on-open="why">The formula appears here when the page is live.</p>'
        return when(self._why, fold("Why?", waiting, key="why"))

    def _render(self, *, live: bool = True) -> str:
        status = "" if live else NOT_RUNNING
        keeper = None if self._before_link else self._keeper
        notes = self._clash + (keeper.trouble() if keeper else "")
        back = button("leave-link", "Back to my own", style="rules-small")
        link = f'<div class="rules-roster"><p>{_FROM_A_LINK}</p>{back}</div>'
        html = "\n".join(
            [
                f'<form class="rules-panel game-{self._game.slug}" data-panel="{escape(self._id)}" '
                f'aria-label="{escape(self._title)}" autocomplete="off" novalidate '
                'data-lm-suppress-shortcuts="true">',
                f'<p class="rules-title"><span>Try it</span> {markup(self._title)}</p>',
                f'<div class="rules-lead" aria-live="polite">\n{self._lead()}{notes}\n</div>',
                f'<p class="rules-status" role="status">{status}</p>',
                f'<fieldset class="rules-body"{when(not live, " disabled")}>',
                when(self._before_link, link) + self._form() + place_for(self._character, ""),
                self._body(),
                f'<div class="rules-folds">{self._small_print()}{self._why_fold()}',
                f"{keeper.html() if keeper else ''}{self._board.html(self._id)}"
                f"{share_buttons(self) if self._shared else ''}</div>",
                "</fieldset></form>",
            ]
        )
        return self._roster.filled_in(html)

    def __repr__(self) -> str:
        inputs = ", ".join(f"{name}={value!r}" for name, value in self._inputs.items())
        return f"{type(self).__name__}({inputs})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # The HTML is what print, a reader without JavaScript and nbval see.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._render(live=False), "text/plain": repr(self)}, metadata
