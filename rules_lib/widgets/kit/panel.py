"""The base of every panel: an ipywidget whose whole face is HTML drawn from its state.

The page shows that same HTML before any Python runs, so nothing moves when it goes live.
"""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from math import inf
from typing import Any, ClassVar, ParamSpec, TypeVar

import anywidget
import traitlets

from rules_lib.engine.parties.packs import Homebrew, in_use, using, using_only
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Topic
from rules_lib.play.addresses import published_book
from rules_lib.play.commands import Command, Enter, check_allowed
from rules_lib.play.drafts import drafts_of
from rules_lib.play.form import Form, Inputs
from rules_lib.play.job import Job
from rules_lib.play.members import Members
from rules_lib.play.rulings import RulingsInPlay
from rules_lib.play.viewers import GAME_MASTER
from rules_lib.play.workspace import Workspace, current_workspace
from rules_lib.store.keys import PACKS, PANELS
from rules_lib.store.records import Json

from ..styles import style_sheet
from .composites import has_seats
from .controls import Control, Layout, Scope, controls_in, laid_out
from .frame import Frame
from .front import script
from .link import Link
from .page import MORE, Page
from .panel_work import HasState, PanelWork
from .part import Part, Slot
from .roles import RolePicker, Roles
from .roster import Roster, Seating
from .steps import Steps
from .switchboard import SwitchBoard

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Panel(anywidget.AnyWidget):
    """Keyword arguments fill in the controls. `id` tells two panels of one kind apart."""

    _esm = script()
    _css = property(lambda _: style_sheet())  # a game may be registered at any time
    _html = traitlets.Unicode().tag(sync=True)
    # The last event dealt with. The page leaves its controls alone while it is further on.
    _turn = traitlets.Int().tag(sync=True)
    _site = traitlets.Unicode().tag(sync=True)  # where a notebook's links lead

    _game: Topic
    _slug: ClassVar[str]
    _title: str
    _layout: ClassVar[Layout] = ()
    _switches: ClassVar[tuple[str, ...]] = ()
    _kept: ClassVar[bool] = False  # whether its work survives a reload
    _shared: ClassVar[bool] = False  # whether it offers a link and a result to copy
    _character: ClassVar[str] = ""  # the kind of member that its own inputs describe
    _seating: ClassVar[Seating | None] = None  # it borrows, if its layout has seats
    _roles: ClassVar[Roles] = {}  # where a member can fill in some of its inputs
    _subjects: ClassVar[Mapping[str, str]] = {}  # words for what an error blames, if not a control
    _badge, _style = "Try it", ""
    _reads: Sequence[str] = ()  # the stored keys that change how it opens, if not the usual ones
    _viewer = GAME_MASTER
    _handling, _refusal = False, ""
    _job: Job[Any] | None = None

    def __init__(self, *, id: str | None = None, show_rulings: bool = False, **inputs: Any) -> None:
        self._id, self._workspace = id or f"{self._game.slug}.{self._slug}", self._opened_in()
        self._page, self._steps = Page(self.send), Steps()
        self._members = Members(self._workspace, self._game)
        drafts = drafts_of(self._workspace, self._game, self._viewer)
        self._scope = Scope(
            self._id,
            steps=self._steps,
            draft=drafts,
            viewer=self._viewer,
            rulings=lambda: self._rulings,
        )
        self._form = Form(controls_in(self._layout), self._work_out, subjects=self._subjects)
        in_play = RulingsInPlay(self._workspace, self._game, self._switches)
        self._board = SwitchBoard(in_play, self._form, self._scope, is_open=show_rulings)
        self._given_packs = in_use()  # a program may make it inside `with pack.in_use()`
        self._with_packs(self._begin)(inputs, has_own_id=bool(id))
        super().__init__(_html=self._with_packs(self._render)(), _site=published_book())
        self.on_msg(self._with_packs(self._receive))
        self._stop_watching = self._workspace.storage.watch(self._with_packs(self._follow_storage))

    def _begin(self, inputs: Inputs, *, has_own_id: bool) -> None:
        self._parts = self._make_parts()
        self._form.accept(inputs)
        storage = self._workspace.storage
        # Inputs that a program has chosen must not give way to saved ones.
        if self._kept and (has_own_id or not inputs):
            self._work.keep_in(storage, self._id, f"{self._game.slug}.{self._slug}")
        self._work.keep_copies()
        with using(self._work.copies):
            # nbval and the published page need the opening answer.
            if self._workspace.waits and (job := self._busy_with()):
                job.advance(inf)
            self._catch_up()
        self._drawn_with = self._surroundings()

    def _packs(self) -> list[Homebrew]:
        """A link means what its sender meant. Any other copies only stand in for a lost pack."""
        work, campaign = getattr(self, "_work", None), self._members.campaign
        return [
            *(work.link.copies if work and work.link else ()),
            *self._given_packs,
            *self._workspace.packs,
            *(work.copies if work else ()),
            *(campaign.party.packs if campaign else ()),
        ]

    def _with_packs(self, action: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        """For each way into the panel, so that names mean this reader's made-up things."""

        def call(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> _Result:
            with using_only(self._packs()):
                return action(*arguments, **options)

        return call

    def _opened_in(self) -> Workspace:
        return current_workspace()

    def _make_parts(self) -> list[Part]:
        """Only those that this kind needs, in the order in which they are asked and drawn."""

        def restored() -> None:
            self._follow_party()
            if self._kept:  # saved work that cannot be drawn is refused too
                self._lead(), self._body(), self._small_print()

        form, members, roster = self._form, self._members, None
        if self._seating or self._character or has_seats(self._layout):
            seating = self._seating or Seating.BORROWS
            roster = Roster(form, members, self._scope, seating, self._character, adds=self._kept)
            self._roster, self._scope = roster, self._scope._replace(seat=roster.seat)
        state = self if isinstance(self, HasState) else None
        self._work = work = PanelWork(form, roster, state, restored, self._has_undo)
        if self._shared:
            work.link = Link(self._id, f"{self._game.slug}.{self._slug}", form, self._board, self)
        switches = self._board if self._switches and self._viewer.is_game_master else None
        roles = self._roles and RolePicker(form, members, self._roles, self._scope)
        parts = work, switches, work.link, roster, roles, self._steps
        return [each for each in parts if isinstance(each, Part)]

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
        with using_only(self._packs()):
            self._form.accept(inputs)
            if job := self._busy_with():
                job.advance(inf)
        self._redraw()

    # What a kind of panel supplies

    def _work_out(self, inputs: Inputs) -> None:
        """Take up new inputs or rulings, or raise RulesError and change nothing."""

    @abstractmethod
    def _lead(self) -> Html:
        """The HTML above the controls, beginning with the `.rules-answer` sentence."""

    def _has_undo(self) -> bool:
        """Whether it draws an Undo of its own just now."""
        return False

    def _body(self) -> Html:
        """The HTML below the controls."""
        return Html()

    def _small_print(self) -> Html:
        """Folds to put last."""
        return Html()

    def _press(self, command: Command) -> None:
        """Do what a button says."""

    def _enter(self, path: str, entry: object) -> None:
        self._form.enter(path, entry)

    def _catch_up(self) -> None:
        """Whatever must change before it is drawn, as drawing itself changes nothing."""

    def _busy_with(self) -> Job[Any] | None:
        return self._job

    def _bookmark(self) -> Inputs:
        return {key: value for part in self._parts for key, value in part.bookmark().items()}

    def _return_to(self, bookmark: Inputs) -> None:
        for part in self._parts:
            part.return_to(bookmark)

    # Events

    def _receive(self, _widget: object, event: Json, _buffers: object) -> None:
        if event == MORE:
            try:
                self._page.work_on(self._busy_with(), self._redraw)
            except RulesError as error:  # a house rule has failed, in a forecast or for the coach
                self._refusal = str(error)
                self._redraw()
        elif not self._page.supplied(event):
            with self.hold_sync():
                self._turn, self._handling, self._refusal = event["turn"], True, ""
                try:
                    self._workspace.storage.poll()
                    self._with_packs(self._carry_out)(event)
                finally:
                    self._handling = False
                self._redraw()

    def _carry_out(self, event: Mapping[str, Json]) -> None:
        try:
            command = self._page.command_in(event, self._viewer)
            check_allowed(command, self._members.campaign)
        except RulesError as error:
            self._refusal = self._form.explained(error)
            return
        self._follow_party()
        for part in self._parts:
            part.before(command)
        self._handle(command)
        self._follow_party()
        for part in self._parts:
            part.save()

    def _handle(self, command: Command) -> None:
        if any(part.handle(command) for part in self._parts):
            return
        if isinstance(command, Enter):
            self._enter(command.path, command.value)
        else:
            self._press(command)
        for part in self._parts:
            part.settle(command)

    def _surroundings(self) -> object:
        """Whatever it draws from storage."""
        campaign, rulings = self._members.campaign, self._board.rulings
        party = campaign and (campaign.id, self._members.campaigns.revision, campaign.party.rulings)
        aside = campaign and self._members.campaigns.aside
        unsaved, packs = self._workspace.storage.unsaved, self._workspace.storage.under(PACKS)
        return party, aside, unsaved, packs, rulings.now, rulings.any_changed

    def _follow_storage(self) -> None:
        self._board.catch_up()
        if not self._handling and self._surroundings() != self._drawn_with:
            self._follow_party()
            self._redraw()

    def _follow_party(self) -> None:
        for part in self._parts:
            part.follow()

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

    def _controls(self) -> Html:
        first = join(part.html(Slot.CONTROLS, live=True) for part in self._parts)
        return first + laid_out(self._layout, self._draw)

    def _redraw(self) -> None:
        with using_only(self._packs()):
            self._catch_up()
            self._drawn_with = self._surroundings()
            self._html = self._render()

    def _render(self, *, live: bool = True) -> str:
        top, bottom, folds = (
            join(part.html(slot, live=live) for part in self._parts)
            for slot in (Slot.TOP, Slot.BOTTOM, Slot.FOLDS)
        )
        lead, controls, body = self._lead(), top + self._controls(), self._body() + bottom
        folds = tag("div.rules-folds", self._small_print(), "\n", folds, data_key="folds")
        body = stack("", controls, body, folds, "")
        clash = when(self._form.clash, f"With the new ruling: {self._form.clash}")
        troubles = [clash, self._refusal, *(each for p in self._parts for each in p.troubles())]
        reads = self._reads or self._board.reads + [f"{PANELS}{self._id}/"] * bool(self._work.saved)
        style = f"game-{self._game.slug}{self._style}"
        frame = Frame(self._id, style, self._badge, self._title, reads)
        return str(frame.around(lead, troubles, body, stale=bool(self._form.errors), live=live))

    def __repr__(self) -> str:
        inputs = ", ".join(f"{name}={value!r}" for name, value in self._inputs.items())
        return f"{type(self).__name__}({inputs})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # The HTML is what print, a reader without JavaScript and nbval see.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        html = self._with_packs(self._render)(live=False)
        return {**data, "text/html": html, "text/plain": repr(self)}, metadata
