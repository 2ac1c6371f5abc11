"""The base of a panel that works on whichever campaign is open."""

from abc import abstractmethod
from typing import Any, ClassVar

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.store.campaign import Campaign
from rules_lib.store.keys import CAMPAIGNS
from rules_lib.store.storage import StorageError

from ..kit.buttons import actions, button
from ..kit.panel import Panel
from ..kit.part import Part
from .host import Host


class UndoChange(Command):
    """`revision` is the one that was on show."""

    revision: int
    fight: bool = False


class RedoFight(Command):
    pass


class CampaignPanel(Panel):
    _host: ClassVar[Host[Any]]
    _open: str | None = None  # the campaign that the reader is looking at
    _trouble = ""

    @abstractmethod
    def _lay_out(self, campaign: Campaign) -> None:
        """Make parts that hold nothing of another campaign."""

    @abstractmethod
    def _taken_by_a_part(self, command: Command) -> bool: ...

    def _work_out(self, inputs: Inputs) -> None:
        pass

    def _sit_down(self) -> Campaign | None:
        if (campaign := self._members.campaign) and campaign.id != self._open:
            self._lay_out(campaign)
        self._open = campaign.id if campaign else None
        self._members.campaigns.keep_in_hand()
        return campaign

    def _catch_up(self) -> None:
        self._sit_down()

    def _explained(self, error: RulesError) -> str:
        return self._form.explained(error)

    def _handle(self, command: Command) -> None:
        seen, self._trouble = self._open, ""
        self._sit_down()
        if seen != self._open:
            self._trouble = "Another tab has changed which campaign is open, so that was not done."
            return
        try:
            if not self._taken_by_a_part(command):
                super()._handle(command)
        except RulesError as error:
            self._trouble = self._explained(error)
        except StorageError as error:
            self._trouble = f"Nothing was changed. {error}"

    def _make_parts(self) -> list[Part]:
        self._reads = [f"{CAMPAIGNS}{self._game.slug}/"]
        return super()._make_parts()

    def _bookmark(self) -> Inputs:
        return super()._bookmark() | {"open": self._open}

    def _campaign_of(self, bookmark: Inputs) -> Campaign | None:
        """None if another tab has opened a different one since."""
        campaign = self._sit_down()
        return campaign if self._open == bookmark["open"] else None

    def _undone_by(self, command: Command) -> bool:
        """Do what one of the buttons below says, if it is one."""
        if isinstance(command, UndoChange):
            self._members.campaigns.undo(revision=command.revision, fight=command.fight)
        elif isinstance(command, RedoFight):
            self._members.campaigns.redo_fight()
        return isinstance(command, UndoChange | RedoFight)

    def _campaign_undo(self) -> Html:
        campaigns = self._members.campaigns
        label, style = campaigns.undoable(), "rules-small rules-undo"
        undo = button(UndoChange(campaigns.revision), "Undo", detail=label, style=style)
        return when(label, undo)

    def _fight_undo(self) -> Html:
        campaigns = self._members.campaigns
        undo = button(
            UndoChange(campaigns.revision, fight=True), "Undo this fight", style="rules-small"
        )
        return when(campaigns.can_undo_fight, actions(undo, style="rules-quiet"))

    def _fight_redo(self) -> Html:
        redo = button(RedoFight(), "Bring it back", style="rules-small")
        said = tag("p", "The fight is undone.")
        offer = tag("div.rules-roster", said, redo, data_key="redo", data_show=True)
        return when(self._members.campaigns.can_redo_fight, offer)
