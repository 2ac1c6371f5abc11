"""The panel that a group plays a whole campaign at: one viewer's screen, and the room's phones."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.house import HouseRule, checked
from rules_lib.engine.text.html import Html
from rules_lib.games import GAMES
from rules_lib.play.addresses import pages_at
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.trying_out import holding
from rules_lib.play.viewers import GAME_MASTER, Viewer
from rules_lib.play.workspace import Workspace
from rules_lib.store.records import Json

from ..kit.panel import Panel
from ..kit.part import Part
from ..room.hosting import Hosting
from ..room.lobby import Lobby
from .host import Host
from .masters_screen import MastersScreen
from .screen import Screen, Table


class TablePanel(Panel):
    """A game supplies `_game`, `_host` and `_switches`. It is drawn for one `viewer`.

    It plays the reader's campaigns, by any `house_rules`. Given a `party`, it plays that one
    instead, by the party's house rules and then those, and saves nothing.
    """

    _slug, _title, _badge, _style = "table", "", "", " rules-tabletop"
    _host: ClassVar[Host[Any]]
    _masters_screen: ClassVar[type[MastersScreen]] = MastersScreen

    def __init__(
        self,
        party: Party[Any] | None = None,
        *,
        house_rules: Sequence[HouseRule] = (),
        id: str | None = None,
        show_rulings: bool = False,
        viewer: Viewer = GAME_MASTER,
    ) -> None:
        self._viewer, self._given, self._house_rules = viewer, party, house_rules
        super().__init__(id=id, show_rulings=show_rulings)

    def _opened_in(self) -> Workspace:
        shared, game, party = super()._opened_in(), GAMES[self._game.slug], self._given
        if party is None and self._house_rules == ():
            return shared
        storage = shared.storage if party is None else holding(game, party)
        house_rules = checked("house_rules", self._house_rules, game.party.CHANGEABLE, "here")
        if party:
            house_rules = (*party.house_rules, *house_rules)
            checked("house_rules", house_rules, game.party.CHANGEABLE, "here")
        return Workspace(storage, waits=shared.waits, house_rules=house_rules)

    @property
    def party(self) -> Any:
        """The party of the campaign that is open, or None."""
        return campaign.party if (campaign := self._members.campaign) else None

    def _make_parts(self) -> list[Part]:
        table = Table(self._host, self._members, self._workspace.storage)
        scope = self._scope._replace(shared=cache(lambda kind: kind()))
        kind = self._masters_screen if self._viewer.is_game_master else Screen
        self._screen = screen = kind(table, scope, self._page)
        self._reads = screen.reads
        self._hosting = Hosting(table, scope, self._page, super()._surroundings)
        own = super()._make_parts()  # of which the screen has steps of its own
        parts = [*(each for each in own if each is not self._steps), screen.big_screen]
        if isinstance(screen, MastersScreen):
            in_a_notebook = self._workspace.waits
            parts.append(Lobby(self._hosting, scope, screen.start_campaign, in_a_notebook))
        return parts

    def _offer(self, parts: Mapping[str, Json]) -> bool:
        if not isinstance(self._screen, MastersScreen):
            return False
        self._screen.receiver.offer(parts)
        self._redraw()
        return True

    def _receive(self, widget: object, event: Json, buffers: object) -> None:
        if not (isinstance(event, dict) and "room" in event):
            super()._receive(widget, event, buffers)
        elif self._viewer.is_game_master:
            self._handling = True
            try:
                self._hosting.hear(event["room"])
            finally:
                self._handling = False
            self._follow_storage()

    def _handle(self, command: Command) -> None:
        self._screen.handle(command, self._parts)

    def _bookmark(self) -> Inputs:
        return super()._bookmark() | self._screen.bookmark()

    def _return_to(self, bookmark: Inputs) -> None:
        if self._screen.return_to(bookmark):
            super()._return_to(bookmark)

    def _busy_with(self) -> Job[object] | None:
        """The one that is furthest behind, so that nobody's hint waits for a whole review."""
        jobs = filter(None, [self._screen.job, *self._hosting.jobs])
        return min(jobs, key=lambda each: each.progress, default=None)

    def _surroundings(self) -> object:
        campaigns = self._members.campaigns
        safety = self._workspace.storage.may_forget, campaigns.has_a_copy, campaigns.split
        return super()._surroundings(), campaigns.headings(), safety, self._hosting.for_the_lobby()

    def _catch_up(self) -> None:
        self._screen.catch_up()
        if self._viewer.is_game_master:
            self._hosting.catch_up()
            self._page.book = self._page.book or pages_at(self._hosting.book)
        self._badge, self._title = self._game.name, self._screen.name

    def _lead(self) -> Html:
        return self._screen.lead()

    def _body(self) -> Html:
        return self._screen.body()

    def _small_print(self) -> Html:
        return self._screen.small_print()
