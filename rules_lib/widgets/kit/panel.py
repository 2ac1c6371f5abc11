"""The base of every panel: an ipywidget whose whole face is HTML drawn from its state.

The page shows that same HTML before any Python runs, so nothing moves when it goes live.
"""

from abc import abstractmethod
from collections.abc import Mapping
from copy import deepcopy
from math import inf
from typing import Any, ClassVar

import anywidget
import traitlets

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Topic
from rules_lib.play.commands import Command, Enter, check_allowed
from rules_lib.play.drafts import Draft
from rules_lib.play.form import Form, Inputs
from rules_lib.play.job import Job
from rules_lib.play.members import Members
from rules_lib.play.rulings import RulingsInPlay
from rules_lib.play.session import Session
from rules_lib.play.viewers import GAME_MASTER
from rules_lib.play.workspace import current_workspace
from rules_lib.store.keys import HOUSE, PANELS, RULINGS
from rules_lib.store.records import Json
from rules_lib.store.storage import Storage

from ..styles import style_sheet
from .buttons import button
from .commands import Undo
from .controls import Control, Layout, Scope, controls_in, laid_out
from .frame import Frame
from .front import script
from .link import LeaveLink, Link
from .page import MORE, Page
from .panel_work import HasState, PanelWork
from .roles import RolePicker, Roles
from .roster import Roster, Seating
from .saved_work import SavedWork
from .steps import STEP
from .switchboard import SwitchBoard
from .why_fold import WhyFold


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
    _badge, _style = "Try it", ""
    _news = ""  # what the last press did. If it changed a member, this goes in the journal
    _viewer = GAME_MASTER
    _handling, _refusal = False, ""

    _job: Job[Any] | None = None
    _why_fold: WhyFold | None = None

    def __init__(self, *, id: str | None = None, show_rulings: bool = False, **inputs: Any) -> None:
        kind = f"{self._game.slug}.{self._slug}"
        self._id, self._workspace = id or kind, current_workspace()
        in_play = RulingsInPlay(self._workspace, self._game, self._switches)
        self._board = SwitchBoard(in_play, self._game.name, is_open=show_rulings)
        self._form = Form(
            controls_in(self._layout),
            self._work_out,
            implied=self._implied,
            subjects=self._subjects,
        )
        self._page, self._steps = Page(self.send), dict[str, int]()
        self._members, storage = Members(self._workspace, self._game), self._workspace.storage
        self._roster = Roster(
            self._form, self._members, Scope(self._id), self._seating, adds=self._kept
        )
        self._scope = Scope(self._id, self._roster.seat, self._steps, self._draft, self._viewer)
        self._role_picker = RolePicker(self._form, self._members, self._roles, self._to_suit)
        state = self if isinstance(self, HasState) else None
        self._work = work = PanelWork(self._form, self._roster.seats, state, self._restored)
        if self._shared:
            work.link = Link(self._id, kind, self._game, self._form, self._board)
        if self._why:
            self._why_fold = WhyFold(self._why)
        self._form.accept(inputs)
        # Inputs that a program has chosen must not give way to saved ones.
        if self._kept and (id or not inputs):
            session = Session(
                storage, id=self._id, kind=kind, snapshot=work.snapshot, restore=work.restore
            )
            work.saved = SavedWork(self._id, session, self._form, storage)
        # nbval and the published page need the opening answer.
        if self._workspace.waits and (job := self._busy_with()):
            job.advance(inf)
        self._catch_up()
        self._drawn_with = self._surroundings()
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
        if job := self._busy_with():
            job.advance(inf)
        self._redraw()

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

    def _has_undo(self) -> bool:
        """Whether it draws an Undo of its own just now."""
        return self._roster.can_undo

    def _body(self) -> Html:
        """The HTML below the controls."""
        return Html()

    def _small_print(self) -> Html:
        """Folds to put last."""
        return Html()

    def _press(self, command: Command) -> None:
        """Do what a button says."""

    # Saving and sharing

    def _draft(self, name: str) -> Draft:
        """Only the game master's are stored, as whoever opens the campaign can read them."""
        campaign = self._members.campaign
        storage = self._workspace.storage if self._viewer.is_game_master else Storage()
        return Draft(storage, f"{self._game.slug}/{campaign and campaign.id}/{name}")

    def _restored(self) -> None:
        self._follow_party()
        self._lead(), self._body(), self._small_print()  # work that cannot be drawn is refused too

    def _roll_text(self) -> str:
        """The roll that is on show, for a chat."""
        return ""

    def _bookmark(self) -> Inputs:
        """What another Python needs, beside storage, to carry on if this one is lost."""
        return self._work.bookmark() | {"steps": self._steps}

    def _return_to(self, bookmark: Inputs) -> None:
        self._work.return_to(bookmark)
        self._follow_rulings()
        self._steps.update(bookmark["steps"])

    def _busy_with(self) -> Job[Any] | None:
        return self._job

    # Events

    def _enter(self, path: str, entry: object) -> None:
        self._form.enter(path, entry)

    def _receive(self, _widget: object, event: Json, _buffers: object) -> None:
        if event == MORE:
            self._page.work_on(self._busy_with(), self._redraw)
        elif not self._page.supplied(event):
            with self.hold_sync():
                self._turn, self._handling, self._refusal = event["turn"], True, ""
                try:
                    self._carry_out(event)
                finally:
                    self._handling = False
                self._redraw()

    def _carry_out(self, event: Mapping[str, Json]) -> None:
        self._workspace.storage.poll()
        try:
            command = self._page.command_in(event, self._viewer)
            check_allowed(command, self._members.campaign)
        except RulesError as error:
            self._refusal = self._form.explained(error)
            return
        self._follow_party()
        discarding = saving.discarded_by(command) if (saving := self._work.saving) else ""
        discarding = discarding or self._roster.discarding(command)
        self._handle(command)
        self._follow_party()
        if saving := self._work.saving:
            saving.save(discarding)

    def _handle(self, command: Command) -> None:
        if self._board.handle(command):
            self._follow_rulings()
        elif (
            self._role_picker.handle(command, self._rulings)
            or self._roster.handle(command)
            or self._work.handle(command)
        ):
            self._news = ""
        elif isinstance(command, LeaveLink):
            self._work.leave_link()
            self._follow_rulings()
        elif isinstance(command, Enter) and command.path.startswith(STEP):
            self._steps[command.path.removeprefix(STEP)] = int(command.value)
        elif not (self._why_fold and self._why_fold.handle(command)):
            if isinstance(command, Enter):
                self._enter(command.path, command.value)
            else:
                self._press(command)
            typed = isinstance(command, Enter)
            self._roster.settle(typed=typed, told=when(not typed, self._news))
            self._news = when(not self._roster.trouble, self._news)

    def _reads(self) -> list[str]:
        """Where a reader may have stored something that changes how it opens. boot.js looks."""
        ruled = [f"{each}{self._game.slug}/" for each in (RULINGS, HOUSE) if self._switches]
        return ruled + [f"{PANELS}{self._id}/"] * bool(self._work.saved)

    def _surroundings(self) -> object:
        """Whatever it draws from storage, beside its own rulings."""
        campaign = self._members.campaign
        party = campaign and (campaign.id, self._members.campaigns.revision, campaign.party.rulings)
        return party, self._workspace.storage.unsaved, self._board.rulings.any_changed

    def _follow_storage(self) -> None:
        ruled = self._follow_rulings()
        if not self._handling and (ruled or self._surroundings() != self._drawn_with):
            self._follow_party()
            self._redraw()

    def _follow_party(self) -> None:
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
        return when(self._has_undo(), button(Undo(), "Undo"))

    def _controls(self) -> Html:
        return self._role_picker.html(self._scope, self._rulings) + laid_out(
            self._layout, self._draw
        )

    def _catch_up(self) -> None:
        """Whatever must change before it is drawn, as drawing itself changes nothing."""

    def _redraw(self) -> None:
        self._catch_up()
        self._drawn_with = self._surroundings()
        self._html = self._render()

    def _render(self, *, live: bool = True) -> str:
        saving, link = self._work.saving, self._work.link
        clash = when(self._form.clash, f"With the new ruling: {self._form.clash}")
        troubles = clash, self._refusal, self._roster.trouble, *(saving.troubles if saving else ())
        self._roster.begin_drawing()
        lead = self._lead()
        seat = (link.notice() if link else Html()) + self._roster.seat(self._character, "")
        controls, body = seat + self._controls(), self._body()
        body += saving.undo_button() if saving and not self._has_undo() else Html()
        folds = self._small_print() + (self._why_fold.html() if self._why_fold else Html()) + "\n"
        folds += saving.html() if saving else Html()
        folds += self._board.html(self._scope) if self._viewer.is_game_master else Html()
        folds += link.buttons(self._roll_text(), live=live) if link else Html()
        body = stack("", controls, body, tag("div.rules-folds", folds, data_key="folds"), "")
        style = f"game-{self._game.slug}{self._style}"
        frame = Frame(self._id, style, self._badge, self._title, self._reads())
        return str(frame.around(lead, troubles, body, stale=bool(self._form.errors), live=live))

    def __repr__(self) -> str:
        inputs = ", ".join(f"{name}={value!r}" for name, value in self._inputs.items())
        return f"{type(self).__name__}({inputs})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # The HTML is what print, a reader without JavaScript and nbval see.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._render(live=False), "text/plain": repr(self)}, metadata
