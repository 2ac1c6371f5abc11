"""The table as one viewer has it: their tab, their open sheet and their drafts. It is no widget."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from rules_lib.engine.parties.journal import as_text
from rules_lib.engine.rules.house import named
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command, Enter, Look
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.members import Members
from rules_lib.play.viewers import seen_by
from rules_lib.store.campaign import Campaign
from rules_lib.store.storage import Storage

from ..kit.buttons import button, tab_row
from ..kit.controls import Scope
from ..kit.page import Page
from ..kit.part import Part
from ..kit.sentences import explained, sentence
from ..kit.steps import Steps
from .big_screen import NO_CAMPAIGN, BigScreen
from .campaign_in_view import CampaignInView
from .editor import NAME
from .host import Host
from .journal import CopyJournal, JournalPane
from .party import PartyPane
from .scene import ScenePane
from .sender import Sender
from .teams import ShowMember

PARTY, SCENE, JOURNAL = _PANES = "Party", "Scene", "Journal"


class ShowPane(Look):
    name: str


class Table(NamedTuple):
    """What all of a table's screens have in common."""

    host: Host[Any]
    members: Members
    storage: Storage


class Screen:
    """It is drawn for the viewer of its `scope`, and has none of the game master's parts.

    With `one_pane`, the two that are not on show are not drawn.
    """

    def __init__(self, table: Table, scope: Scope, page: Page, *, one_pane: bool = False) -> None:
        self._host, self._members, self._storage = table
        self._campaigns, self._steps = self._members.campaigns, Steps()
        self._scope, self._viewer = scope._replace(steps=self._steps), scope.viewer
        self._page, self._one_pane = page, one_pane
        self._open = CampaignInView(self._campaigns, self._lay_out)
        self._sender = Sender(self._campaigns, page)
        self.reads = self._open.reads()
        self.big_screen = BigScreen(self._host, self._campaigns, self._scope, self._storage)
        self._pane, self._was_staged = SCENE, False

    def _lay_out(self, campaign: Campaign) -> None:
        campaigns, scope = self._campaigns, self._scope
        self._party = PartyPane(
            self._host, self._members, scope, lambda: self._steps.pop(NAME, 0), self._sender
        )
        self._scene = ScenePane(self._host, campaigns, scope, self._storage)
        self._journal = JournalPane(campaigns, scope)
        self._pane = SCENE if campaign.party.members else PARTY

    # Events

    def handle(self, command: Command, parts: Sequence[Part] = ()) -> None:
        """One that has been allowed. A panel's own `parts` are asked first."""
        with self._open.noting_trouble(explained):
            if not self._open.is_still_open():
                return
            if not any(part.handle(command) for part in (self._steps, *parts)):
                self._carry_out(command)

    def _carry_out(self, command: Command) -> None:
        if isinstance(command, Enter):
            self._enter(command.path, command.value)
        else:
            self._press(command)

    def _enter(self, path: str, entry: object) -> None:
        if campaign := self._campaigns.current:
            for pane in (self._party, self._scene):
                pane.enter(campaign, path, entry)
            self._journal.enter(path, entry)

    def _press(self, command: Command) -> None:
        if not (campaign := self._campaigns.current):
            return
        match command:
            case ShowPane(name) if name in _PANES:
                self._pane = name
            case CopyJournal():
                self._page.send({"copy": f"{campaign.name}\n\n{as_text(campaign.party.journal)}"})
            case ShowMember(id) if id:  # the story offers this too
                self._pane = PARTY
                self._party.press(command)
            case _ if not (self._party.press(command) or self._journal.press(command)):
                self._scene.press(campaign, command)

    def bookmark(self) -> Inputs:
        panes = (self._party, self._scene, self._journal) if self._open.id else ()
        places = {"pane": self._pane, "panes": [each.bookmark() for each in panes]}
        return self._open.bookmark() | self._steps.bookmark() | places

    def return_to(self, bookmark: Inputs) -> bool:
        """Whether its campaign is still the open one."""
        if campaign := self._open.campaign_of(bookmark):
            party, scene, journal = bookmark["panes"]
            self._party.return_to(campaign, party)
            self._scene.return_to(campaign, scene)
            self._journal.return_to(journal)
            self._steps.return_to(bookmark)
            self._pane = bookmark["pane"]
        return bool(campaign)

    @property
    def job(self) -> Job[object] | None:
        return self._scene.job if self._open.id and self._viewer.takes_part else None

    def _seen(self, campaign: Campaign) -> Campaign:
        see, role = partial(seen_by, self._viewer, campaign), self._viewer.role
        return self._scope.alike.part("seen", [campaign], see, role)

    def _draws(self, pane: str) -> bool:
        return pane == self._pane or not self._one_pane

    def catch_up(self) -> None:
        """Whatever must change before it is drawn, as drawing itself changes nothing."""
        if not (self._open.sit_down() and self._viewer.takes_part):
            return
        self._scene.catch_up()
        if campaign := self._campaigns.current:  # which a deed that was waiting may have changed
            if campaign.scene and not self._was_staged:
                self._pane = SCENE
            self._was_staged, seen = bool(campaign.scene), self._seen(campaign)
            if self._draws(PARTY):
                self._party.get_ready(seen)
            self._scene.get_ready(seen)  # which says whether they are waited for

    # Drawing

    @property
    def pane(self) -> str:
        return self._pane

    @property
    def name(self) -> str:
        return campaign.name if (campaign := self._campaigns.current) else "Your table"

    def lead(self) -> Html:
        trouble = sentence(self._open.trouble or self._campaigns.trouble, "rules-error")
        return self._headline() + self._house_rules() + trouble

    def _house_rules(self) -> Html:
        if not ((campaign := self._campaigns.current) and (own := campaign.party.house_rules)):
            return Html()
        return sentence(f"This table plays by {named(own)}.", "rules-hint")

    def _headline(self) -> Html:
        if not (campaign := self._campaigns.current):
            return sentence(NO_CAMPAIGN)
        has_party = not all(each.benched for each in campaign.party.members)
        idle = "What does the party do next?" if has_party else "Add a player to begin."
        if campaign.scene or (campaign.adventure and campaign.adventure.has_a_map):
            # The stage or the story says all of this itself.
            headline = (self._scene.headline(campaign) or "Ready?") if campaign.scene else idle
            return tag("div", sentence(headline), hidden=True)
        return sentence(idle)

    def body(self) -> Html:
        if not self._viewer.takes_part:
            return self.big_screen.picture()
        if not (campaign := self._campaigns.current):
            return Html()
        return self._panes(campaign, self._drawn(campaign), Html()) + self._call_back(campaign)

    def small_print(self) -> Html:
        return Html()

    def _drawn(self, campaign: Campaign) -> dict[str, Html]:
        seen = self._seen(campaign)
        panes = {PARTY: self._party.html, SCENE: self._scene.html, JOURNAL: self._journal.html}
        return {name: draw(seen) for name, draw in panes.items() if self._draws(name)}

    def _call_back(self, campaign: Campaign) -> Html:
        """For a player who is looking at something else when their turn comes."""
        if self._draws(SCENE) or not self._scene.waits_for_viewer(campaign):
            return Html()
        back = button(ShowPane(SCENE), "Your turn! Back to the scene", style="rules-primary")
        return tag("div.rules-call-back", back, role="alert", data_your_turn=True, data_key="call")

    def _panes(self, campaign: Campaign, drawn: dict[str, Html], undo: Html) -> Html:
        panes = join(
            tag(
                f"div.rules-pane{when(name == self._pane, ' rules-shown')}",
                tag("p.rules-pane-name", name),
                inside,
                role="group",
                data_key=name,
                aria_label=name,
            )
            for name, inside in drawn.items()
        )
        tabs = tab_row(
            "The table", {ShowPane(p): p for p in _PANES}, ShowPane(self._pane), "rules-pane-tabs"
        )
        bar = tag("div.rules-bar-top", tabs, undo, data_key="bar")
        style = when(campaign.scene, ".rules-staged")
        return bar + tag(f"div.rules-panes{style}", panes, data_key=f"panes-{campaign.id}")
