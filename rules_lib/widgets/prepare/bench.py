"""What every part of the Prepare panel works with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.members import new_id
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.games import Game
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command
from rules_lib.store.campaign import Campaign

from ..kit.buttons import button
from ..kit.controls import Scope
from ..kit.page import Page
from ..table.host import Host
from ..table.sender import Sender


@dataclass
class Workbench:
    """`news` says what the last press did, and whether the table is where to go next."""

    game: Game
    host: Host[Any]
    campaigns: Campaigns
    scope: Scope
    sender: Sender
    page: Page
    restart: Callable[[str], object]  # puts the steps of that name back on the first
    news: str = ""
    on_the_table: bool = False

    @property
    def campaign(self) -> Campaign:
        if not (campaign := self.campaigns.current):
            raise RulesError("campaign", "is not open any more, so nothing was changed.")
        return campaign

    @property
    def party(self) -> Any:
        return self.campaign.party

    def add(self, adventure: Adventure) -> Adventure:
        """As an ordinary one, with an id and a title that no other has."""
        title = unused(adventure.title, [each.title for each in self.campaign.adventures])
        new = replace(adventure, id=new_id(), title=title, seed="")
        self.campaigns.change(lambda now: now.keeping(new), f"Adding “{title}”")
        return new

    def put_on_the_table(self, name: str, change: Callable[[Campaign], Campaign]) -> None:
        self.campaigns.change(change, f"Putting “{name}” on the table")
        self.news, self.on_the_table = f"“{name}” is on the table.", True


def small(command: Command, label: str, detail: str = "") -> Html:
    return button(command, label, detail=detail, style="rules-small")


def row(*parts: str, key: str = "") -> Html:
    """With a `key`, it heads a view, and takes the focus when that opens."""
    return tag("div.rules-roster", *parts, data_key=key or None, data_focus=bool(key))
