"""One device's seat: its own screen, the events that it sends, and the views that it is sent."""

import json
import logging
from collections import deque
from contextlib import suppress
from dataclasses import replace

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.addresses import pages_at
from rules_lib.play.commands import Command, check_allowed
from rules_lib.play.drafts import Draft
from rules_lib.play.job import Job
from rules_lib.play.rooms import Room
from rules_lib.play.sending import Packer
from rules_lib.play.viewers import NEWCOMER, Viewer
from rules_lib.store.campaign import Campaign
from rules_lib.store.codes import write_code
from rules_lib.store.parcels import parcel_file, write_parcel
from rules_lib.store.records import Json
from rules_lib.store.storage import Storage

from ..kit.controls import Scope
from ..kit.frame import Frame
from ..kit.page import Page
from ..kit.sentences import explained, sentence
from ..table.screen import PARTY, Screen, Table
from ..table.sender import file_name
from .door import Door
from .seat import Seat
from .team_receiver import TeamReceiver

LARGEST_EVENT = 500_000  # bytes of JSON
_MOST_MESSAGES = 4  # that wait for a device to come back
_NONSENSE = "made no sense to the table, so nothing was changed."
_FAULT = "Something went wrong, so this screen has started again."
_ASKS_FOR_MORE = str(tag("progress", hidden=True))  # which is the host's page's job


def _checked(event: Json) -> dict[str, Json]:
    """Only what a page's own controls send gets as far as a screen."""
    match event:
        case {"press": str()} | {"name": str(), "value": str() | int() | float()}:
            pass
        case {"name": str(), "value": {"size": int(), "data": str()} as file} if all(
            isinstance(each, str | int) for each in file.values()
        ):
            pass
        case _:
            raise RulesError("that", _NONSENSE)
    known = ("press",) if isinstance(event.get("press"), str) else ("name", "value")
    checked = {part: event[part] for part in known}
    try:
        size = len(json.dumps(checked, ensure_ascii=False, allow_nan=False).encode())
    except ValueError:  # such as half of a character, which could not be sent on
        raise RulesError("that", _NONSENSE) from None
    if size > LARGEST_EVENT:
        raise RulesError("that", f"is too big: a phone can send {LARGEST_EVENT // 1000} kB.")
    return checked


class Phone:
    """Whatever goes wrong in here, the table and the other phones go on."""

    def __init__(self, table: Table, scope: Scope, room: Room, id: str) -> None:
        self._table, self._campaigns = table, table.members.campaigns
        self._scope = scope._replace(draft=lambda name: Draft(Storage(), name))
        self._seat = Seat(room, id)
        self._messages = deque[Json](maxlen=_MOST_MESSAGES)
        self._page, self._refusal, self._html = Page(self._messages.append), "", ""
        self._waits_for: Job[object] | None = None
        self._start_afresh()
        self.forget_what_was_sent()
        if place := self._seat.device.place:
            try:
                screen = self._screen_now()
                screen.catch_up()
                screen.return_to(json.loads(place))
                screen.catch_up()
            except Exception:  # another edition may have written it
                self._start_afresh()

    def _start_afresh(self) -> None:
        self._shown: tuple[Viewer, Screen | Door] | None = None
        self._drawn_at: object = None
        self._receiver = TeamReceiver(self._table, self._scope, self._seat)

    def _fail(self, error: Exception) -> None:
        """With no traceback, as the game master's page would take that for a fault of its own."""
        logging.getLogger(__name__).warning("A phone's screen failed: %.200r", error)
        self._start_afresh()
        self._refusal = _FAULT

    @property
    def _campaign(self) -> Campaign:
        if not (campaign := self._campaigns.current):
            raise RulesError("campaign", "is not open any more, so nothing was changed.")
        return campaign

    @property
    def _viewer(self) -> Viewer:
        return Room.viewer(self._seat.device, self._campaign.party)

    def _screen_now(self) -> Screen | Door:
        """A new viewer has a new screen, which holds nothing of the last."""
        if not self._shown or self._shown[0] != self._viewer:
            scope = self._scope._replace(viewer=(viewer := self._viewer))
            if viewer == NEWCOMER:
                self._shown = viewer, Door(self._table, scope, self._seat)
            else:
                self._shown = viewer, Screen(self._table, scope, self._page, one_pane=True)
            self._shown[1].catch_up()
        return self._shown[1]

    # Events

    def take(self, event: Json, book: str) -> None:
        """One that the room has begun. `book` is the site for any link that it asks for."""
        self._page.book = pages_at(book)
        self._refusal, self._drawn_at, place = "", None, ""
        try:
            try:
                self._carry_out(self._page.command_in(_checked(event), self._viewer))
            except RulesError as error:
                self._refusal = explained(error)
            place = json.dumps(self._screen_now().bookmark())
        except Exception as error:
            self._fail(error)
        self._seat.room.end_event(self._seat.id, place)

    def _carry_out(self, command: Command) -> None:
        check_allowed(command, self._campaign)
        if self._receiver.handle(command) is None:
            self._screen_now().handle(command)

    @property
    def job(self) -> Job[object] | None:
        return self._waits_for if self._waits_for and not self._waits_for.done else None

    # Drawing

    def draw(self, moment: object) -> None:
        """Only if the table has moved on, or this phone has, or its long work is done."""
        if moment == self._drawn_at and self._waits_for is self.job:
            return
        self._waits_for = None
        for _ in range(2):
            try:
                (screen := self._screen_now()).catch_up()
                self._html = self._render(screen).replace(_ASKS_FOR_MORE, "")
                self._waits_for = screen.job
                break
            except Exception as error:
                self._fail(error)
                self._html = self._framed(Html(), Html())
        self._drawn_at, self._refusal = moment, ""

    def _render(self, screen: Screen | Door) -> str:
        arrival = self._receiver.html()
        name = self._campaign.party.player_names.get(self._seat.device.player, "")
        if self._receiver.headline:
            return self._framed(sentence("Here is what you have brought."), arrival, name)
        if isinstance(screen, Door):
            return self._framed(screen.lead(), arrival + screen.body(self._bringing()))
        if not self._viewer.takes_part:
            return self._framed(Html(), screen.body(), style="rules-projected")
        bringing = self._bringing() if screen.pane == PARTY else Html()
        return self._framed(screen.lead(), arrival + screen.body() + bringing, name)

    def _bringing(self) -> Html:
        return tag("div.rules-folds", self._receiver.fold("Bring your own team"), data_key="bring")

    def _framed(self, lead: Html, body: Html, name: str = "", style: str = "rules-seat") -> str:
        game, title = self._campaigns.game, self._campaign.name
        style = f"game-{game.slug} rules-tabletop {style}"
        frame = Frame(self._scope.id, style, name or game.name, title, ())
        return str(frame.around(lead, [self._refusal], body, stale=False, live=True))

    # What it is sent

    def forget_what_was_sent(self) -> None:
        """A device that comes back may have been reloaded."""
        self._sent: tuple[str, int] | None = None
        self._team_sent: object = None

    def _team(self) -> Json:
        """None unless it has changed. A fight's wounds count once it is over."""
        campaign, game = self._campaign, self._campaigns.game
        party, id = campaign.party, self._seat.device.player
        if id not in party.player_names:
            return None
        now = party.player(id), party.team(party.player(id))
        sent, self._team_sent = self._team_sent, now
        if sent == now:
            return None
        writer, revision = self._campaigns.writer, self._campaigns.revision
        parcel = Packer(game, replace(campaign, scene=None), writer, revision).team(id)
        name = party.player_names[id]
        return {
            "name": f"{name}'s team",
            "game": game.slug,
            "code": write_code(write_parcel(game, parcel)),
            "file": {"name": file_name(game, f"{name} team"), "text": parcel_file(game, parcel)},
        }

    def news(self, done: int) -> Json:
        """Its view, or None if that is just as it was last sent."""
        team, messages = None, list(self._messages)
        with suppress(RulesError):
            team = self._team()
        if self._sent == (self._html, done) and not (team or messages):
            return None
        self._sent = self._html, done
        self._messages.clear()
        return {"html": self._html, "done": done, "messages": messages, "team": team}
