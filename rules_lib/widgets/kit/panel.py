"""The base of every panel: an ipywidget whose whole face is HTML drawn from its state.

The page shows that same HTML before any Python runs, so nothing moves when it goes live.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from math import inf
from typing import Any, ClassVar

import anywidget
import traitlets

from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Topic
from rules_lib.lazy import packaged
from rules_lib.play.drafts import Draft, FormDraft
from rules_lib.play.form import Form, Inputs
from rules_lib.play.job import SLICE, Job
from rules_lib.play.members import Members
from rules_lib.play.rulings import RulingsInPlay
from rules_lib.play.session import Session
from rules_lib.play.table import Table, current_table
from rules_lib.store.codes import MARK, code_in, read_code, write_code
from rules_lib.store.keys import HOUSE, PANELS, RULINGS
from rules_lib.store.links import SharedPanel, read_link
from rules_lib.store.records import Json, Writer, read
from rules_lib.store.storage import Storage

from ..pictures.outlines import picture_css
from ..styles import style_sheet
from ..why import formula
from .buttons import button, fold
from .composites import Record
from .controls import Control, Layout, Scope, controls_in, laid_out
from .front import script
from .roles import RolePicker, Roles
from .roster import Roster, Seating
from .saved_work import press_saved_work, saved_work, undo_button
from .sentences import sentence
from .share import share_buttons
from .steps import STEP
from .switchboard import SwitchBoard

NOT_RUNNING = "The controls are off because this page's Python is not running."
_FROM_A_LINK = "This came from a link, with its own rulings. Yours have not changed."
_OUT_OF_DATE = tag("p.rules-flag", "Old answer: check what you typed")
_MEND_TO_SHARE = tag("p.rules-hint", "Mend what you typed, and then you can share it.")
_DISCARDING = {"again": "Starting again", "be": "Picking a ready-made"}


class Panel(anywidget.AnyWidget):
    """Keyword arguments fill in the controls. `id` tells two panels of one kind apart."""

    _esm = script()
    _css = property(lambda _: style_sheet())  # a game may be registered at any time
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
    _character: ClassVar[str] = ""  # the kind of member that its own inputs describe
    _seating: ClassVar[Seating] = Seating.BORROWS
    _roles: ClassVar[Roles] = {}  # where a member can fill in some of its inputs
    _subjects: ClassVar[Mapping[str, str]] = {}  # words for what an error blames, if not a control
    _bookmarked: ClassVar[tuple[str, ...]] = ()  # attributes, all JSON values, for `_bookmark`
    _badge, _style = "Try it", ""
    _news = ""  # what the last press did. If it changed a member, this goes in the journal

    def __init__(self, *, id: str | None = None, show_rulings: bool = False, **inputs: Any) -> None:
        self._kind_id = kind = f"{self._game.slug}.{self._slug}"
        self._id, self._table = id or kind, current_table()
        in_play = RulingsInPlay(self._table, self._game, self._switches)
        self._board = SwitchBoard(in_play, f"on every {self._game.name} page", is_open=show_rulings)
        self._form = Form(
            controls_in(self._layout),
            self._work_out,
            implied=self._implied,
            subjects=self._subjects,
        )
        self._job: Job[Any] | None = None
        self._asked_why = False
        storage = self._table.storage
        self._members, self._steps = Members(self._table, self._game), dict[str, int]()
        self._roster = Roster(
            self._form, self._members, Scope(self._id), self._seating, adds=self._kept
        )
        self._scope = Scope(
            self._id, self._roster.seat, lambda name: self._steps.get(name, 0), self._campaign_draft
        )
        self._role_picker = RolePicker(self._form, self._members, self._roles, self._to_suit)
        self._handling = False
        self._before_link: tuple[SwitchBoard, Inputs] | None = None
        self._session: Session | None = None
        self._unfinished = FormDraft(self._form, Draft(storage, f"panels/{self._id}"))
        self._form.accept(inputs)
        # Inputs that a program has chosen must not give way to saved ones.
        if self._kept and (id or not inputs):
            self._session = Session(
                storage, id=self._id, kind=kind, snapshot=self._snapshot, restore=self._restore
            )
            self._unfinished.restore()
        if self._table.waits:  # nbval and the published page need the opening answer
            self._advance(inf)
        super().__init__(_html=self._render())
        self.on_msg(self._receive)
        self._stop_watching = storage.watch(self._follow_storage)

    @property
    def id(self) -> str:
        """A name for this panel that stays the same from one edition to the next."""
        return self._id

    @property
    def _rulings(self) -> Any:
        return self._board.rulings.now

    @property
    def _inputs(self) -> Inputs:
        return self._form.inputs

    @property
    def inputs(self) -> Inputs:
        """What the controls hold, as JSON values. Assign some or all of them to change it."""
        return deepcopy(self._inputs)

    @inputs.setter
    def inputs(self, inputs: Mapping[str, Any]) -> None:
        self._form.accept(inputs)
        self._advance(inf)
        self._html = self._render()

    # What a kind of panel supplies

    @abstractmethod
    def _work_out(self, inputs: Inputs) -> None:
        """Take up new inputs or rulings, or raise RulesError and change nothing."""

    @abstractmethod
    def _lead(self) -> Html:
        """The HTML above the controls, beginning with the `.rules-answer` sentence."""

    def _implied(self, changed: Inputs) -> Inputs:
        """Other inputs to fill in because these have changed."""
        return {}

    def _to_suit(self, filled: Inputs) -> Inputs:
        """Other inputs to change so that a member's numbers are allowed."""
        return {}

    def _follows_party(self) -> bool:
        """Whether a change to a seated member should reach its inputs just now."""
        return True

    def _has_undo(self) -> bool:
        """Whether it draws an Undo of its own just now."""
        return self._roster.can_undo

    def _body(self) -> Html:
        """The HTML below the controls."""
        return Html()

    def _small_print(self) -> Html:
        """Folds to put last."""
        return Html()

    def _press(self, action: str) -> None:
        """Do what a button says."""

    # Saving and sharing

    def _campaign_draft(self, name: str) -> Draft:
        campaign = self._members.campaign
        return Draft(self._table.storage, f"{self._game.slug}/{campaign and campaign.id}/{name}")

    def _state(self) -> Any:
        """JSON values for whatever work is not in its inputs."""

    @classmethod
    def _read_state(cls, state: Any) -> Any:
        """What a state stands for, or RulesError."""

    def _resume(self, state: Any) -> None:
        """Take up a state, just after its inputs."""

    def _snapshot(self) -> Inputs:
        seated = {"members": taken} if (taken := self._roster.seats.taken) else {}
        return {"inputs": dict(self._inputs), "state": self._state(), **seated}

    @classmethod
    def _checked(cls, saved: Mapping[str, Json]) -> Inputs:
        if (state := saved.get("state")) is not None:
            state = Writer()(cls._read_state(state))
        inputs = Record("inputs", "", {}, cls._layout).read(saved.get("inputs"))
        seated = read(dict[str, str], saved.get("members", {}), "members")
        return {"inputs": inputs, "state": state} | ({"members": seated} if seated else {})

    def _restore(self, saved: Mapping[str, Json]) -> None:
        self._form.accept(self._form.defaults() | saved["inputs"])
        self._resume(saved["state"])
        self._roster.seats.resume(saved.get("members", {}))
        self._follow_party()
        self._lead(), self._body(), self._small_print()  # work that cannot be drawn is refused too

    def _roll_text(self) -> str:
        """The roll that is on show, for a chat."""
        return ""

    def _offer(self, parts: Mapping[str, Json]) -> bool:
        """Ask about a link that hands something over, if this kind of panel takes those."""
        return False

    def _show_link(self, link: SharedPanel) -> None:
        """Play by a link's rulings at a table of its own, so that the reader's stay as they are."""
        link = link.filled(self._kind_id)
        own, table = (self._board, self._snapshot()), Table(Storage())
        RulingsInPlay(table, self._game, self._switches).choose(link.rulings)
        self._board = SwitchBoard(RulingsInPlay(table, self._game, self._switches), "only here")
        try:
            # The reader's own inputs must not leak into it.
            self._form.accept(self._form.defaults() | dict(link.inputs))
        except RulesError:
            self._board = own[0]
            raise
        self._before_link = own
        self._roster.seats.resume({})
        self._html = self._render()

    def _leave_link(self) -> None:
        if self._before_link:
            (self._board, saved), self._before_link = self._before_link, None
            self._restore(saved)
            self._follow_rulings()

    def _bookmark(self) -> Inputs:
        """What another Python needs, beside storage, to carry on if this one is lost."""
        session = None if self._before_link else self._session
        return {
            "linked": bool(self._before_link),
            "work": session.copy if session else self._snapshot(),
            "drafts": self._form.drafts,
            "own": {name: getattr(self, name) for name in ("_steps", *self._bookmarked)},
        }

    def _return_to(self, bookmark: Inputs) -> None:
        if not bookmark["linked"]:
            self._leave_link()
        if isinstance(work := bookmark["work"], dict):
            self._restore(work)
        elif self._session:
            self._session.return_to(work)
        if bookmark["drafts"]:
            self._form.fill_in(bookmark["drafts"])
        for name, value in bookmark["own"].items():
            setattr(self, name, value)

    # Long work

    def _begin(self, work: Work[Any] | Job[Any]) -> None:
        """Take up `work` in place of any other. The page asks for more while its bar is drawn."""
        job = work if isinstance(work, Job) else Job(work)
        job.advance(SLICE / 2)
        self._job = job

    def _busy_with(self) -> Job[Any] | None:
        return self._job

    def _advance(self, seconds: float) -> None:
        if job := self._busy_with():
            job.advance(seconds)

    def _work_on(self) -> None:
        job = self._busy_with()
        shown = job and job.so_far
        self._advance(SLICE)
        if job and (job.done or job.so_far is not shown):
            self._html = self._render()
        self.send({"progress": job.progress if job else 1})

    # Events

    def _enter(self, path: str, entry: object) -> None:
        self._form.enter(path, entry)

    def _receive(self, _widget: object, event: Any, _buffers: object) -> None:
        if event == "plotly.js":
            # Outside the built book there is no server of ours, so the kernel supplies it.
            self.send(event, [packaged("plotly", "package_data/plotly.min.js")])
            return
        if event == "more":
            self._work_on()
            return
        if "pictures" in event:
            self.send({"pictures": picture_css(event["pictures"])})
            return
        with self.hold_sync():
            self._turn, self._handling = event["turn"], True
            try:
                self._table.storage.poll()
                self._follow_party()
                discarding = self._discarding(event)
                self._handle(event)
                self._follow_party()
                if self._session and not self._before_link:
                    self._session.save(discarding=discarding)
                    self._unfinished.save()
            finally:
                self._handling = False
            self._html = self._render()

    def _discarding(self, event: Mapping[str, Json]) -> str:
        name, *path = event.get("name", "").split("/")
        if isinstance(control := self._form.fields.get(name), Control):
            return control.discarding(path, event["value"])
        verb = event.get("press", "").partition(" ")[0]
        return _DISCARDING.get(verb) or self._roster.discarding(event)

    def _handle(self, event: Mapping[str, Json]) -> None:
        action, name = event.get("press", ""), event.get("name", "")
        if self._board.handle(event):
            self._follow_rulings()
        elif (
            self._role_picker.handle(event, self._rulings)
            or self._roster.handle(event)
            or (self._session and press_saved_work(self._session, action))
        ):
            self._news = ""
        elif action == "leave-link":
            self._leave_link()
        elif action == "why":
            self._asked_why = True
        elif name.startswith(STEP):
            self._steps[name.removeprefix(STEP)] = int(event["value"])
        else:
            if name:
                self._enter(name, event["value"])
            else:
                self._press(action)
            self._roster.settle(typed=bool(name), told=when(not name, self._news))
            self._news = when(not self._roster.trouble, self._news)

    def _reads(self) -> list[str]:
        """Where a reader may have stored something that changes how it opens. boot.js looks."""
        ruled = [f"{each}{self._game.slug}/" for each in (RULINGS, HOUSE) if self._switches]
        return ruled + [f"{PANELS}{self._id}/"] * bool(self._session)

    def _surroundings(self) -> object:
        """Whatever it draws from storage, beside its own rulings."""
        campaign = self._members.campaign
        party = campaign and (campaign.id, self._members.campaigns.revision, campaign.party.rulings)
        return party, self._table.storage.unsaved, self._board.rulings.any_changed

    def _follow_storage(self) -> None:
        ruled = self._follow_rulings()
        if not self._handling and (ruled or self._surroundings() != self._drawn_with):
            self._follow_party()
            self._html = self._render()

    def _follow_party(self) -> None:
        if self._follows_party():
            self._roster.seats.follow()
            self._role_picker.follow(self._rulings)

    def _follow_rulings(self) -> bool:
        if changed := self._board.rulings.catch_up():
            self._form.work_out_again()
        return changed

    def close(self) -> None:
        if stop := self.__dict__.pop("_stop_watching", None):
            stop()
        super().close()

    # Drawing

    def _draw(self, control: Control) -> Html:
        if not self._shows(control.name):
            return Html()
        return control.html(self._scope, self._form.shown(control.name), self._form.errors)

    def _shows(self, name: str) -> bool:
        """Whether a control matters with the inputs as they are."""
        return True

    def _undo_button(self) -> Html:
        return when(self._has_undo(), button("undo", "Undo"))

    def _share_buttons(self, *, live: bool) -> Html:
        if not self._shared:
            return Html()
        if self._form.errors:
            return tag("div.rules-roster.rules-share", _MEND_TO_SHARE, data_key="share")
        link = SharedPanel(self._id, self._inputs, self._board.rulings.readings(self._rulings))
        # nbval compares the opening HTML, and zlib's bytes differ from one platform to another.
        code = write_code(link.trimmed(self._kind_id)._asdict(), packed=live)
        return share_buttons(code, self._game, self._roll_text())

    def _controls(self) -> Html:
        return self._role_picker.html(self._scope, self._rulings) + laid_out(
            self._layout, self._draw
        )

    def _why_fold(self) -> Html:
        if self._asked_why:
            return fold("Why?", formula(self._why), key="why")
        waiting = tag("p", "The formula appears here when the page is live.", data_on_open="why")
        return when(self._why, fold("Why?", waiting, key="why"))

    def _render(self, *, live: bool = True) -> str:
        status = "" if live else NOT_RUNNING
        session = None if self._before_link else self._session
        clash = when(self._form.clash, f"With the new ruling: {self._form.clash}")
        notes = sentence(clash, "rules-error")
        unsaved = self._table.storage.unsaved
        for trouble in (
            session and session.trouble,
            self._roster.trouble,
            session and unsaved and f"Your work holds for now, but was not saved. {unsaved}",
        ):
            notes += sentence(trouble or "", "rules-error")
        notes += when(stale := bool(self._form.errors), _OUT_OF_DATE)
        self._drawn_with = self._surroundings()
        self._roster.begin_drawing()
        back = button("leave-link", "Back to my own", style="rules-small")
        link = tag("div.rules-roster", tag("p", _FROM_A_LINK), back)
        lead = tag("div.rules-lead", stack("", self._lead() + notes, ""), aria_live="polite")
        seat = when(self._before_link, link) + self._roster.seat(self._character, "")
        controls, body = seat + self._controls(), self._body()
        body += undo_button(session) if session and not self._has_undo() else Html()
        folds = self._small_print() + self._why_fold() + "\n"
        folds += saved_work(session, saving=not unsaved) if session else Html()
        folds += self._board.html(self._scope) + self._share_buttons(live=live)
        body = stack("", controls, body, tag("div.rules-folds", folds, data_key="folds"), "")
        title = tag("p.rules-title", tag("span", self._badge), " ", self._title)
        body = tag("fieldset.rules-body", body, disabled=not live)
        face = stack("", title, lead, tag("p.rules-status", status, role="status"), body)
        form = tag(
            f"form.rules-panel game-{self._game.slug}{self._style}{when(stale, ' rules-stale')}",
            face,
            data_panel=self._id,
            data_reads=" ".join(self._reads()),
            aria_label=self._title,
            autocomplete="off",
            novalidate=True,
            data_lm_suppress_shortcuts="true",
        )
        return str(form)

    def __repr__(self) -> str:
        inputs = ", ".join(f"{name}={value!r}" for name, value in self._inputs.items())
        return f"{type(self).__name__}({inputs})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # The HTML is what print, a reader without JavaScript and nbval see.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._render(live=False), "text/plain": repr(self)}, metadata


def open_link(code: str, panels: Iterable[Panel]) -> tuple[str, str]:
    """The id of the panel that now shows the link, or else a sentence on what went wrong."""
    try:
        if "thing" in (parts := read_code(code_in(MARK + code))):
            if table := next((each for each in panels if each._offer(parts)), None):
                return table.id, ""
            from rules_lib.store.parcels import heading_of  # which few pages need

            game, noun = heading_of(parts)
            raise RulesError("it", f"is {noun} for the {game.name} table. Paste it there")
        link = read_link(parts)
        panel = next((each for each in panels if each.id == link.panel and each._shared), None)
        if not panel:
            raise RulesError("it", "is for a panel that is not on this page")
        panel._show_link(link)
    except RulesError as error:
        cause = str(error).rstrip(".")
        return "", f"That link could not be opened ({cause}), so this is the page as usual."
    return panel.id, ""


def carry_on(panel: Panel, bookmark: Inputs) -> None:
    """As far as it can, for another tab may have changed the party meanwhile."""
    with suppress(RulesError):
        panel._return_to(bookmark)
    panel._html = panel._render()


def kept_as(kind: type[Panel], slug: str) -> Callable[[Mapping[str, Json]], Inputs] | None:
    """The check for work that was saved under that slug, if this kind of panel saves it."""
    return kind._checked if kind._kept and kind._slug == slug else None
