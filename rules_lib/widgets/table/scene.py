"""The middle of the table: a fight, its summary, or whatever else the party can do."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command, Reply, too_late
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.journeys import on_chapter, with_all_tricks
from rules_lib.store.campaign import Campaign
from rules_lib.store.storage import Storage

from ..fights.campaign_fight import CampaignFight
from ..kit.buttons import actions, button, fold
from ..kit.controls import Scope
from .closing import CloseTheBook, NextChapter, closing_html
from .desk import Desk, DoOwnDeed, GiveDice
from .home import Home
from .host import Activity, Host
from .overruling import overrulings
from .players_home import PlayersHome
from .rooms import STORIES, GoTo
from .skill import OpeningOdds
from .tips import WantTricks, tip_html, tricks_switch

_CHANGES_ON_SHOW = 5


class CarryOn(Command):
    """Put a finished fight away."""


class OnToTheCatch(Command):
    """From a finished fight's summary, to the beaten Pokémon that can be caught."""


def _what_changed(lines: Sequence[str]) -> Html:
    """A long list would push the fighters out of view."""
    shown = len(lines) if len(lines) <= _CHANGES_ON_SHOW + 1 else _CHANGES_ON_SHOW
    first, more = ([tag("li", line) for line in each] for each in (lines[:shown], lines[shown:]))
    return tag("ul", first) + when(more, fold(f"{len(more)} more", tag("ul", more), key="more"))


class ScenePane:
    def __init__(
        self, host: Host[Any], campaigns: Campaigns, panel: Scope, storage: Storage
    ) -> None:
        self._host, self._campaigns, self._viewer = host, campaigns, panel.viewer
        home = Home if panel.viewer.is_game_master else PlayersHome
        self._home: Home | PlayersHome = home(host, campaigns, panel)
        self._opening: OpeningOdds = panel.shared(OpeningOdds)
        self._hand = Desk("hand", self._touches, campaigns, panel)
        self._fight = CampaignFight(
            campaigns, host.stage, panel, storage, folded=host.folded_groups, period=host.period
        )
        self._stage = self._fight.stage
        self._at_the_catch = False

    def _touches(self, campaign: Campaign) -> Iterable[Activity]:
        if not campaign.fight:
            raise RulesError("the_fight", "is over, so nothing was changed.")
        return overrulings(campaign, campaign.fight, self._host)

    @property
    def job(self) -> Job[object] | None:
        on_stage = (campaign := self._campaigns.current) and campaign.scene
        jobs = (self._stage.job, self._opening.job) if on_stage else (self._home.job,)
        return next((each for each in jobs if each and not each.done), None)

    def clear(self) -> None:
        """The campaign has gone back to an earlier moment."""
        for each in (self._home, self._hand, self._stage):
            each.clear()
        self._stage.cover()
        self._at_the_catch = False

    def bookmark(self) -> Inputs:
        return {"home": self._home.bookmark(), "hand": self._hand.bookmark()}

    def return_to(self, campaign: Campaign, bookmark: Inputs) -> None:
        self._home.return_to(campaign, bookmark["home"])
        if campaign.fight:
            self._hand.return_to(campaign, bookmark["hand"])

    def headline(self, campaign: Campaign) -> str:
        return self._stage.headline() if campaign.scene and campaign.scene.fight.log else ""

    def enter(self, campaign: Campaign, path: str, entry: object) -> bool:
        if campaign.fight:
            return self._stage.enter(path, entry) or self._hand.enter(campaign, path, entry)
        return self._home.enter(campaign, path, entry)

    def press(self, campaign: Campaign, command: Command) -> None:
        if isinstance(command, CloseTheBook):
            self._campaigns.change(lambda now: replace(now, finished=""), "Closing the book")
            self.clear()
            if command.for_a_run:
                self._home.get_ready(campaign)  # which notices that the story is over
                self._home.press(GoTo(STORIES))
            return
        if isinstance(command, NextChapter):
            stories = self._campaigns.game.stories
            self._campaigns.change(lambda now: on_chapter(now, stories, command.number))
            return
        if isinstance(command, WantTricks):
            wanted = command.every_one
            self._campaigns.change(
                lambda now: with_all_tricks(now, wanted=wanted), "The tricks on show"
            )
            return
        if self._hand.press(command):
            self._fight.turn_over()
            return
        if self._home.press(command):
            return
        if self._viewer.player and self._is_late(campaign, command):
            raise too_late()
        if not campaign.scene:
            return
        if isinstance(command, OnToTheCatch):
            self._at_the_catch = True
            return
        if isinstance(command, CarryOn):
            self._campaigns.change(
                lambda now: now if now.fight else replace(now, scene=None), "Putting the fight away"
            )
            self.clear()
            return
        answers = self._stage.press(command)
        if answers and self._fight.answer(answers, self._opening.percent(campaign)):
            self._hand.clear()

    def _is_late(self, campaign: Campaign, command: Command) -> bool:
        """A deed that no desk has taken was for a sheet that is no longer open."""
        if isinstance(command, Reply):
            return not campaign.scene or command.asked != self._stage.asked
        return isinstance(command, DoOwnDeed | GiveDice)

    def _catches(self, campaign: Campaign) -> Html:
        leave = button(CarryOn(), "Carry on", style="rules-primary")
        if self._home.is_catching:
            leave = button(CarryOn(), "Walk away")
        inside = self._home.catch_html(campaign), actions(leave)
        return tag("div.rules-room.rules-catches", inside, data_key="catches", data_focus=True)

    def catch_up(self) -> None:
        self._home.catch_up()
        if not (campaign := self._campaigns.current):
            return
        if self._viewer.is_game_master:
            self._opening.follow(campaign)
        if campaign.scene:
            self._stage.catch_up()

    def get_ready(self, campaign: Campaign) -> None:
        if campaign.fight or not campaign.scene:  # another tab may have moved on
            self._at_the_catch = False
        if campaign.fight and self._viewer.is_game_master:
            self._hand.get_ready(campaign)
        elif self._viewer.takes_part:
            self._home.get_ready(campaign)

    def waits_for_viewer(self, campaign: Campaign) -> bool:
        """Whether the table is waiting for a choice or a roll from this player."""
        if not self._viewer.player:
            return False
        return self._stage.waits_for_viewer if campaign.fight else self._home.is_waited_for

    def html(self, campaign: Campaign) -> Html:
        mark = tag("span", hidden=True, data_your_turn=True, data_key="your-turn")
        return self._scene(campaign) + when(self.waits_for_viewer(campaign), mark)

    def _scene(self, campaign: Campaign) -> Html:
        in_charge = self._viewer.is_game_master
        if campaign.finished_adventure:
            return closing_html(campaign, self._campaigns.game, in_charge=in_charge)
        if not (scene := campaign.scene):
            return self._home.html(campaign)
        log = when(scene.fight.log, self._stage.log_fold()) + self._stage.figures_fold()
        tip = tip_html(campaign, self._campaigns.game)
        if campaign.fight:
            touches = tricks = Html()
            if in_charge:
                touches = fold("The game master's hand", self._hand.html(), key="hand")
                tricks = tricks_switch(campaign, self._campaigns.game)
            busy = when((job := self._opening.job) and not job.done, tag("progress", hidden=True))
            return join(
                self._stage.html(tip=tip), tag("div.rules-folds", touches, log, busy), tricks
            )
        if self._at_the_catch:
            return self._catches(campaign)
        # The first line is the ending, which the stage gives.
        changes = _what_changed(scene.summary[1:] or ["Nothing."])
        then = OnToTheCatch() if self._home.is_catching else CarryOn()
        carry_on = actions(button(then, "Carry on", style="rules-primary"))
        if not in_charge:
            carry_on = self._home.catch_html(campaign)
        summary = tag("p.rules-question", "What changed"), changes
        onward = carry_on + tip + tag("div.rules-tray.rules-summary", summary, data_key="summary")
        return self._stage.html(onward=onward) + tag("div.rules-folds", log)
