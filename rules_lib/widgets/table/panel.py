"""The panel that a group plays a whole campaign at."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from rules_lib.engine.parties.journal import as_text
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command, Look
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.viewers import GAME_MASTER, Viewer, seen_by
from rules_lib.store.campaign import Campaign
from rules_lib.store.records import Json

from ..kit.buttons import tab_row
from ..kit.panel import Panel
from ..kit.part import Part
from ..kit.sentences import sentence
from .big_screen import NO_CAMPAIGN, BigScreen
from .building import BuildByHand
from .campaign_in_view import CampaignInView
from .editor import NAME
from .host import Host
from .joining import Joining
from .journal import CopyJournal, JournalPane
from .party import PartyPane
from .receiver import OF_THE_PARTY, Receiver
from .safety import KeepACopy, SeenSplit, closing_time, warnings
from .scene import ScenePane
from .sender import Sender
from .shelf import Shelf
from .skill import suggestion
from .teams import ShowMember

_PANES = ("Party", "Scene", "Journal")


class ShowPane(Look):
    name: str


class TablePanel(Panel):
    """A game supplies `_game`, `_host` and `_switches`. It is drawn for one `viewer`."""

    _slug, _title, _badge, _style = "table", "", "", " rules-tabletop"
    _host: ClassVar[Host[Any]]
    _pane = "Scene"

    def __init__(
        self, *, id: str | None = None, show_rulings: bool = False, viewer: Viewer = GAME_MASTER
    ) -> None:
        self._viewer = viewer
        super().__init__(id=id, show_rulings=show_rulings)

    @property
    def party(self) -> Any:
        """The party of the campaign that is open, or None."""
        return campaign.party if (campaign := self._members.campaign) else None

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self._host, self._members.campaigns, self._scope, lambda: self._rulings)

    @cached_property
    def _joining(self) -> Joining:
        return Joining(self._host, self._members.campaigns, self._scope)

    @cached_property
    def _sender(self) -> Sender:
        return Sender(self._members.campaigns, self._page)

    @cached_property
    def _receiver(self) -> Receiver:
        return Receiver(
            self._host,
            self._members.campaigns,
            self._scope,
            lambda: self._rulings,
            self._page.send,
        )

    def _offer(self, parts: Mapping[str, Json]) -> bool:
        if not self._viewer.is_game_master:
            return False
        self._receiver.offer(parts)
        self._redraw()
        return True

    def _make_parts(self) -> list[Part]:
        self._open = CampaignInView(self._members.campaigns, self._lay_out)
        self._reads = self._open.reads()
        campaigns, storage = self._members.campaigns, self._workspace.storage
        self._big_screen = BigScreen(self._host, campaigns, self._scope, storage)
        return [*super()._make_parts(), self._open, self._big_screen]

    def _lay_out(self, campaign: Campaign) -> None:
        campaigns, scope = self._members.campaigns, self._scope
        self._party = PartyPane(
            self._host, self._members, scope, lambda: self._steps.pop(NAME, 0), self._sender
        )
        self._scene = ScenePane(self._host, campaigns, scope, self._workspace.storage)
        self._journal = JournalPane(campaigns, scope)
        self._pane = "Scene" if campaign.party.members else "Party"

    def _handle(self, command: Command) -> None:
        with self._open.noting_trouble(self._form.explained):
            if self._open.is_still_open() and not self._hands_over(command):
                super()._handle(command)

    def _hands_over(self, command: Command) -> bool:
        if taken := self._receiver.handle(command):
            self._open.sit_down()
            self._joining.close()
            self._scene.clear()
            self._pane = "Party" if taken in OF_THE_PARTY else "Scene"
        return taken is not None or self._sender.handle(command)

    def _enter(self, path: str, entry: object) -> None:
        if self._joining.enter(path, entry) or self._shelf.enter(path, entry):
            return
        if campaign := self._members.campaign:
            for pane in (self._party, self._scene):
                pane.enter(campaign, path, entry)
            self._journal.enter(path, entry)

    def _press(self, command: Command) -> None:
        if isinstance(command, BuildByHand):
            self._joining.leave()
            self._open.sit_down()
            self._pane = "Party"
        campaign = self._members.campaign
        if self._shelf.press(command):
            self._joining.close()
            return
        if self._joining.press(command) or not campaign:
            return
        match command:
            case KeepACopy():
                from ..saves.downloads import this_pages_play  # most visits never need it

                for file in this_pages_play(self._workspace.storage, campaign.name):
                    self.send({"file": file})
            case SeenSplit():
                self._members.campaigns.forget_split()
            case ShowPane(name):
                self._pane = name
            case CopyJournal():
                self.send({"copy": f"{campaign.name}\n\n{as_text(campaign.party.journal)}"})
            case ShowMember(id) if id:  # the story offers this too
                self._pane = "Party"
                self._party.press(command)
            case _ if self._open.undone_by(command):
                self._party.clear()
                self._scene.clear()
            case _ if not (self._party.press(command) or self._journal.press(command)):
                self._scene.press(campaign, command)
        if not campaign.scene and (now := self._members.campaign) and now.scene:
            self._pane = "Scene"

    def _bookmark(self) -> Inputs:
        panes = (self._party, self._scene, self._journal) if self._open.id else ()
        places = {"pane": self._pane, "panes": [p.bookmark() for p in panes]}
        return super()._bookmark() | places | {"joining": self._joining.bookmark()}

    def _return_to(self, bookmark: Inputs) -> None:
        self._joining.return_to(bookmark["joining"])
        if campaign := self._open.campaign_of(bookmark):
            party, scene, journal = bookmark["panes"]
            self._party.return_to(campaign, party)
            self._scene.return_to(campaign, scene)
            self._journal.return_to(journal)
            self._pane = bookmark["pane"]
            super()._return_to(bookmark)

    def _busy_with(self) -> Job[object] | None:
        return self._scene.job if self._open.id else None

    def _surroundings(self) -> object:
        campaigns = self._members.campaigns
        safety = self._workspace.storage.may_forget, campaigns.has_a_copy, campaigns.split
        return super()._surroundings(), campaigns.headings(), safety

    def _name(self) -> str:
        return campaign.name if (campaign := self._members.campaign) else "Your table"

    def _catch_up(self) -> None:
        if self._open.sit_down():
            self._scene.catch_up()
        if campaign := self._members.campaign:  # which a deed that was waiting may have changed
            self._party.get_ready(seen := seen_by(self._viewer, campaign))
            self._scene.get_ready(seen)
        self._badge, self._title = self._game.name, self._name()

    def _lead(self) -> Html:
        trouble = sentence(self._open.trouble or self._members.campaigns.trouble, "rules-error")
        if self._receiver.headline:
            return sentence(self._receiver.headline) + trouble
        if self._joining.is_open:
            return sentence(self._joining.headline) + trouble
        if not (campaign := self._members.campaign):
            return sentence(NO_CAMPAIGN) + trouble
        party = [
            name
            for id, name in campaign.party.names.items()
            if not campaign.party.member(id).benched
        ]
        idle = "What does the party do next?" if party else "Add a player to begin."
        if campaign.scene or (campaign.adventure and campaign.adventure.has_a_map):
            # The stage or the story says all of this itself.
            headline = sentence(
                (self._scene.headline(campaign) or "Ready?") if campaign.scene else idle
            )
            return tag("div", headline, hidden=True) + trouble
        return sentence(idle) + trouble

    def _body(self) -> Html:
        campaigns, arrival = self._members.campaigns, self._receiver.html()
        in_charge, storage = self._viewer.is_game_master, self._workspace.storage
        if not self._viewer.takes_part:
            return self._big_screen.picture()
        if self._receiver.headline:
            return arrival
        if self._joining.is_open:
            return arrival + self._joining_html()
        if not (campaign := campaigns.current):
            return Html()
        campaign = seen_by(self._viewer, campaign)
        drawn = [pane.html(campaign) for pane in (self._party, self._scene, self._journal)]
        if not in_charge:
            return self._panes(campaign, drawn, Html())
        if campaign.scene:
            drawn[1] += tag("div.rules-folds.rules-last", self._sender.html("fight"))
        drawn[1] = (
            self._open.fight_redo() + suggestion(campaign) + drawn[1] + self._open.fight_undo()
        )
        panes = self._panes(campaign, drawn, self._open.undo_button())
        return warnings(campaigns, storage) + arrival + panes + closing_time(campaigns, storage)

    def _joining_html(self) -> Html:
        if not self._members.campaign:
            return self._joining.html(self._shelf.quick_start()) + self._shelf.list_html()
        unsafe = warnings(self._members.campaigns, self._workspace.storage)
        return unsafe + self._joining.html(undo=self._open.undo_button())

    def _panes(self, campaign: Campaign, drawn: Sequence[Html], undo: Html) -> Html:
        panes = join(
            tag(
                f"div.rules-pane{when(name == self._pane, ' rules-shown')}",
                tag("p.rules-pane-name", name),
                inside,
                role="group",
                data_key=name,
                aria_label=name,
            )
            for name, inside in zip(_PANES, drawn, strict=True)
        )
        tabs = tab_row(
            "The table", {ShowPane(p): p for p in _PANES}, ShowPane(self._pane), "rules-pane-tabs"
        )
        bar = tag("div.rules-bar-top", tabs, undo, data_key="bar")
        style = when(campaign.scene, ".rules-staged")
        return bar + tag(f"div.rules-panes{style}", panes, data_key=f"panes-{campaign.id}")

    def _small_print(self) -> Html:
        if not self._viewer.is_game_master:
            return Html()
        campaign = self._members.campaign
        return self._receiver.fold() + (self._shelf.html(campaign) if campaign else Html())
