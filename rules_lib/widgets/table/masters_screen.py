"""The game master's screen: the table, with its campaigns, joining, hand-overs and Undo."""

from functools import reduce

from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.campaigns import FIRST_NAME
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs

from ..kit.buttons import button
from ..kit.controls import Scope
from ..kit.page import Page
from ..kit.sentences import sentence
from .building import BuildByHand
from .host import first_party
from .joining import Joining
from .receiver import OF_THE_PARTY, Receiver
from .safety import KeepACopy, SeenSplit, closing_time, warnings
from .screen import PARTY, SCENE, Screen, Table
from .shelf import Shelf
from .skill import suggestion


class FillTable(Command):
    """Quick start, in a campaign that was begun only to invite people to."""


class MastersScreen(Screen):
    _begun_to_invite = ""  # that campaign's id

    def __init__(self, table: Table, scope: Scope, page: Page) -> None:
        super().__init__(table, scope, page)
        host, campaigns, scope = self._host, self._campaigns, self._scope
        self._shelf = Shelf(host, campaigns, scope, scope.rulings)
        self._joining = Joining(host, campaigns, scope)
        self.receiver = Receiver(host, campaigns, scope, scope.rulings, page.send)

    @property
    def _first_name(self) -> str:
        return FIRST_NAME

    def start_campaign(self) -> None:
        """With nobody in it yet, as a room needs one."""
        self._campaigns.start(self._first_name)
        self._begun_to_invite = campaign.id if (campaign := self._campaigns.current) else ""

    @property
    def _is_only_a_room(self) -> bool:
        now = self._campaigns.current
        return bool(now and now.id == self._begun_to_invite and not now.party.members)

    def _fill(self) -> None:
        sheets = first_party(self._host, self._scope.rulings())
        self._campaigns.change_party(
            lambda party: reduce(type(party).joined, sheets, party), "Quick start"
        )
        self._joining.close()
        self._pane = SCENE

    def _carry_out(self, command: Command) -> None:
        if taken := self.receiver.handle(command):
            self._open.sit_down()
            self._joining.close()
            self._scene.clear()
            self._pane = PARTY if taken in OF_THE_PARTY else SCENE
        if taken is None and not self._sender.handle(command):
            super()._carry_out(command)

    def _enter(self, path: str, entry: object) -> None:
        if not (self._joining.enter(path, entry) or self._shelf.enter(path, entry)):
            super()._enter(path, entry)

    def _press(self, command: Command) -> None:
        if isinstance(command, BuildByHand):
            self._joining.leave()
            self._open.sit_down()
            self._pane = PARTY
        campaign = self._campaigns.current
        if self._shelf.press(command):
            self._joining.close()
            return
        if self._joining.press(command) or not campaign:
            return
        match command:
            case KeepACopy():
                from ..saves.downloads import this_pages_play  # most visits never need it

                for file in this_pages_play(self._storage, campaign.name):
                    self._page.send({"file": file})
            case FillTable() if self._is_only_a_room:
                self._fill()
            case SeenSplit():
                self._campaigns.forget_split()
            case _ if self._open.undone_by(command):
                self._party.clear()
                self._scene.clear()
            case _:
                super()._press(command)

    def bookmark(self) -> Inputs:
        return super().bookmark() | {"joining": self._joining.bookmark()}

    def return_to(self, bookmark: Inputs) -> bool:
        self._joining.return_to(bookmark["joining"])
        return super().return_to(bookmark)

    def catch_up(self) -> None:
        super().catch_up()
        if self._joining.is_open:
            self._joining.get_ready()

    def _headline(self) -> Html:
        if self.receiver.headline:
            return sentence(self.receiver.headline)
        return sentence(self._joining.headline) if self._joining.is_open else super()._headline()

    def body(self) -> Html:
        campaigns, arrival, storage = self._campaigns, self.receiver.html(), self._storage
        if self.receiver.headline:
            return arrival
        if self._joining.is_open or not (campaign := campaigns.current):
            return arrival + self._joining_html()
        drawn = self._drawn(campaign)
        if campaign.scene:
            drawn[SCENE] += tag("div.rules-folds.rules-last", self._sender.html("fight"))
        drawn[SCENE] = (
            self._open.fight_redo() + suggestion(campaign) + drawn[SCENE] + self._open.fight_undo()
        )
        panes = self._panes(campaign, drawn, self._open.undo_button())
        return warnings(campaigns, storage) + arrival + panes + closing_time(campaigns, storage)

    def _joining_html(self) -> Html:
        if not self._campaigns.current:
            return self._joining.html(self._shelf.quick_start()) + self._shelf.list_html()
        unsafe = warnings(self._campaigns, self._storage)
        quick_start = when(self._is_only_a_room, button(FillTable(), "Quick start"))
        return unsafe + self._joining.html(quick_start, undo=self._open.undo_button())

    def small_print(self) -> Html:
        campaign = self._campaigns.current
        return self.receiver.fold() + (self._shelf.html(campaign) if campaign else Html())
