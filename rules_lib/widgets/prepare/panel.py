"""The panel where a game master prepares an evening for the real party."""

from typing import Any, ClassVar

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.games import Game
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.store.campaign import Campaign

from ..kit.buttons import actions, button, page_link, tab_panel, tab_row
from ..kit.panel import Panel
from ..kit.part import Part
from ..kit.sentences import alert, announced, sentence
from ..table.campaign_in_view import CampaignInView
from ..table.host import Host, first_party
from ..table.sender import Sender
from ..table.shelf import StartCampaign
from .adventures import Adventures, Inventor
from .asking import Asking
from .bench import Workbench
from .encounters import Encounters
from .reckoning import problem

_MOST_NAMES = 6


class OpenTab(Command):
    title: str


class PreparePanel(Panel):
    """A game supplies `_game` and `_host`, and may have an `_inventor` of adventures."""

    _slug, _title, _badge, _style = "prepare", "Tonight's adventure", "Prepare", " rules-prepare"
    _game: Game
    _host: ClassVar[Host[Any]]
    _inventor: ClassVar[Inventor | None] = None

    def _make_parts(self) -> list[Part]:
        self._open = CampaignInView(self._members.campaigns, self._lay_out)
        self._reads = self._open.reads()
        return [*super()._make_parts(), self._open]

    def _lay_out(self, campaign: Campaign) -> None:
        campaigns = self._members.campaigns
        sender = Sender(campaigns, self._page)
        self._bench = bench = Workbench(
            self._game,
            self._host,
            campaigns,
            self._scope,
            sender,
            self._page,
            lambda n: self._steps.pop(n, 0),
        )
        self._tabs: list[Asking | Encounters | Adventures] = [Adventures(bench, self._inventor)]
        if self._game.has("bestiary"):
            self._tabs[:0] = Asking(bench), Encounters(bench)
        self._tab = self._tabs[0]

    def _catch_up(self) -> None:
        if self._open.sit_down():
            self._tab.catch_up()

    def _handle(self, command: Command) -> None:
        with self._open.noting_trouble(problem):
            if not self._open.is_still_open():
                return
            if self._open.id:
                self._bench.news, self._bench.on_the_table = "", False
            if not (self._open.id and self._bench.sender.handle(command)):
                super()._handle(command)

    def _enter(self, path: str, entry: object) -> None:
        if self._open.id:
            self._tab.enter(path, entry)

    def _press(self, command: Command) -> None:
        if not self._open.id:
            if isinstance(command, StartCampaign):
                self._members.campaigns.start(sheets=first_party(self._host, self._rulings))
        elif isinstance(command, OpenTab):
            self._tab = next((t for t in self._tabs if t.title == command.title), self._tab)
        elif not self._open.undone_by(command):
            self._tab.press(command)

    def _bookmark(self) -> Inputs:
        tab = {"tab": self._tab.title, "place": self._tab.bookmark()} if self._open.id else {}
        return super()._bookmark() | tab

    def _return_to(self, bookmark: Inputs) -> None:
        if self._open.campaign_of(bookmark):
            self._press(OpenTab(bookmark["tab"]))
            self._tab.return_to(bookmark["place"])
            super()._return_to(bookmark)

    def _busy_with(self) -> Job[object] | None:
        return self._tab.job if self._open.id else None

    def _lead(self) -> Html:
        if not (campaign := self._members.campaign):
            trouble = sentence(self._members.campaigns.trouble or self._open.trouble, "rules-error")
            return (
                sentence("The odds here are your own party's, so start with a campaign.") + trouble
            )
        party = campaign.party
        names = [party.name(each) for each in party.members if not each.benched]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} more"]
        who = f"{listed(names)}, as they are now." if names else "Nobody is in its party yet."
        return sentence(f"What will “{campaign.name}” meet?") + sentence(who, "rules-detail")

    def _told(self) -> Html:
        """What the last press did stays in view, however long the page is."""
        link = when(self._bench.on_the_table, self._to_the_table("Go to your table"))
        unsaved = self._workspace.storage.unsaved
        trouble = self._open.trouble or when(
            unsaved, f"This lasts only while the page is open. {unsaved}"
        )
        said = when(self._bench.news, tag("p.rules-news-line", self._bench.news, " ", link))
        said += when(trouble, alert(trouble))
        tray = when(said, tag("div.rules-tray", said))
        return announced("div.rules-told", tray)

    def _to_the_table(self, label: str, style: str = "") -> Html:
        return page_link(f"{self._game.slug}/table", label, style=style)

    def _body(self) -> Html:
        if not self._open.id:
            quick = StartCampaign(after="", quick=True)
            start = button(quick, "Start with a ready-made party", style="rules-primary")
            return actions(start, self._to_the_table("Make your own", "rules-button"))
        tabs: dict[Command, str] = {OpenTab(each.title): each.title for each in self._tabs}
        chosen = tab_row("What to prepare", tabs, OpenTab(self._tab.title), "rules-pane-tabs")
        return (
            join(
                self._open.undo_button(),
                when(self._tabs[1:], chosen),
                tab_panel(self._tab.title, self._tab.html(), has_tabs=len(tabs) > 1),
            )
            + self._told()
        )
