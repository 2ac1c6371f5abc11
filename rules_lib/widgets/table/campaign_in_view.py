"""The part of a panel that works on whichever campaign is open."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.store.campaign import Campaign
from rules_lib.store.keys import CAMPAIGNS
from rules_lib.store.storage import StorageError

from ..kit.buttons import actions, button
from ..kit.part import Part


class UndoChange(Command):
    """`revision` is the one that was on show."""

    revision: int
    fight: bool = False


class RedoFight(Command):
    pass


class CampaignInView(Part):
    """`lay_out` makes panes that hold nothing of another campaign."""

    def __init__(self, campaigns: Campaigns, lay_out: Callable[[Campaign], None]) -> None:
        self._campaigns, self._lay_out = campaigns, lay_out
        self.id: str | None = None  # of the one that the reader is looking at
        self.trouble = ""

    def reads(self) -> list[str]:
        return [f"{CAMPAIGNS}{self._campaigns.game.slug}/"]

    def sit_down(self) -> Campaign | None:
        if (campaign := self._campaigns.current) and campaign.id != self.id:
            self._lay_out(campaign)
        self.id = campaign.id if campaign else None
        self._campaigns.keep_in_hand()
        return campaign

    def is_still_open(self) -> bool:
        """A press was meant for the campaign that was on show."""
        seen, self.trouble = self.id, ""
        self.sit_down()
        if seen != self.id:
            self.trouble = "Another tab has changed which campaign is open, so that was not done."
        return seen == self.id

    @contextmanager
    def noting_trouble(self, explained: Callable[[RulesError], str]) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            self.trouble = explained(error)
        except StorageError as error:
            self.trouble = f"Nothing was changed. {error}"

    def bookmark(self) -> Inputs:
        return {"open": self.id}

    def campaign_of(self, bookmark: Inputs) -> Campaign | None:
        """None if another tab has opened a different one since."""
        campaign = self.sit_down()
        return campaign if self.id == bookmark["open"] else None

    def undone_by(self, command: Command) -> bool:
        """Do what one of the buttons below says, if it is one."""
        if isinstance(command, UndoChange):
            self._campaigns.undo(revision=command.revision, fight=command.fight)
        elif isinstance(command, RedoFight):
            self._campaigns.redo_fight()
        return isinstance(command, UndoChange | RedoFight)

    def undo_button(self) -> Html:
        campaigns = self._campaigns
        label, style = campaigns.undoable(), "rules-small rules-undo"
        undo = button(UndoChange(campaigns.revision), "Undo", detail=label, style=style)
        return when(label, undo)

    def fight_undo(self) -> Html:
        campaigns = self._campaigns
        undo = button(
            UndoChange(campaigns.revision, fight=True), "Undo this fight", style="rules-small"
        )
        return when(campaigns.can_undo_fight, actions(undo, style="rules-quiet"))

    def fight_redo(self) -> Html:
        redo = button(RedoFight(), "Bring it back", style="rules-small")
        said = tag("p", "The fight is undone.")
        offer = tag("div.rules-roster", said, redo, data_key="redo", data_show=True)
        return when(self._campaigns.can_redo_fight, offer)
