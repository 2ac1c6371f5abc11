"""The middle of the table: a fight, its summary, or whatever else the party can do."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.store.campaign import Campaign
from rules_lib.store.storage import Storage

from ..fights.campaign_fight import CampaignFight
from ..kit.buttons import actions, button, fold
from ..kit.controls import Scope
from ..kit.sentences import sentence
from . import walk
from .closing import CloseTheBook, closing_html
from .desk import Desk
from .host import Activity, Host
from .overruling import overrulings
from .proposals import Proposer
from .skill import OpeningOdds

_IDLE = "Tell the game master what you would like to do."


class CarryOn(Command):
    """Put a finished fight away."""


class ScenePane:
    def __init__(
        self, host: Host[Any], campaigns: Campaigns, panel: Scope, storage: Storage
    ) -> None:
        self._host, self._campaigns, self._viewer = host, campaigns, panel.viewer
        self._proposer, self._opening = Proposer(campaigns.game), OpeningOdds()
        self._doing = Desk("scene", self._activities, campaigns, panel)
        self._walking = Desk("walk", self._next_step, campaigns, panel, tells_first=True)
        self._hand = Desk("hand", self._touches, campaigns, panel)
        self._fight = CampaignFight(
            campaigns, host.stage, panel, storage, folded=host.folded_groups, period=host.period
        )
        self._stage = self._fight.stage

    def _activities(self, campaign: Campaign) -> list[Activity]:
        game, usual = self._campaigns.game, list(self._host.activities(campaign.party))
        if form := self._host.fight_form(campaign.party):
            usual.insert(0, self._proposer.activity(campaign, form))
        if not game.has("guide"):
            return usual
        ready = walk.prepared(campaign, game)
        if campaign.walk:
            return [walk.detours(campaign, game.guide), *usual, ready]
        return [ready, *usual] if campaign.encounters or campaign.adventures else [*usual, ready]

    def _next_step(self, campaign: Campaign) -> list[Activity]:
        return [walk.next_step(campaign, self._campaigns.game.guide)]

    def _touches(self, campaign: Campaign) -> Iterable[Activity]:
        if not campaign.fight:
            raise RulesError("the_fight", "is over, so nothing was changed.")
        return overrulings(campaign, campaign.fight, self._host)

    @property
    def job(self) -> Job[object] | None:
        on_stage = (campaign := self._campaigns.current) and campaign.scene
        jobs = (self._stage.job, self._opening.job) if on_stage else (self._proposer.job,)
        return next((each for each in jobs if each and not each.done), None)

    def clear(self) -> None:
        """The campaign has gone back to an earlier moment."""
        for each in (self._doing, self._walking, self._hand, self._stage):
            each.clear()
        self._stage.cover()

    def bookmark(self) -> Inputs:
        desks = {"doing": self._doing, "walking": self._walking, "hand": self._hand}
        return {name: desk.bookmark() for name, desk in desks.items()}

    def return_to(self, campaign: Campaign, bookmark: Inputs) -> None:
        if campaign.fight:
            self._hand.return_to(campaign, bookmark["hand"])
            return
        self._doing.return_to(campaign, bookmark["doing"])
        if campaign.walk:
            self._walking.return_to(campaign, bookmark["walking"])

    def headline(self, campaign: Campaign) -> str:
        return self._stage.headline() if campaign.scene and campaign.scene.fight.log else ""

    def enter(self, campaign: Campaign, path: str, entry: object) -> bool:
        if campaign.fight:
            return self._stage.enter(path, entry) or self._hand.enter(campaign, path, entry)
        walking = bool(campaign.walk) and self._walking.enter(campaign, path, entry)
        return walking or self._doing.enter(campaign, path, entry)

    def press(self, campaign: Campaign, command: Command) -> None:
        if isinstance(command, CloseTheBook):
            self._campaigns.change(lambda now: replace(now, finished=""), "Closing the book")
            self.clear()
            return
        desks = self._hand, self._doing, self._walking
        if any(desk.press(command) for desk in desks) or not campaign.scene:
            now = self._campaigns.current
            if now and now.walk and now.walk.at != (campaign.walk and campaign.walk.at):
                self.clear()  # the new scene speaks for itself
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

    def _adventure(self, campaign: Campaign) -> Html:
        guide = self._campaigns.game.guide
        if not self._viewer.is_game_master:
            return tag("div.rules-walk.rules-record", walk.story(campaign, guide), data_key="walk")
        others = fold("Do something else", self._doing.html(), key="others")
        scene = walk.story(campaign, guide) + self._walking.html()
        folds = tag("div.rules-folds", walk.notes(campaign, guide), others)
        return tag("div.rules-walk.rules-record", scene, data_key="walk") + folds

    def catch_up(self) -> None:
        self._doing.catch_up()
        if not (campaign := self._campaigns.current):
            return
        if self._viewer.is_game_master:
            self._opening.follow(campaign)
        if campaign.scene:
            self._stage.catch_up()

    def get_ready(self, campaign: Campaign) -> None:
        if campaign.fight and self._viewer.is_game_master:
            self._hand.get_ready(campaign)
        elif not campaign.scene and self._viewer.is_game_master:
            self._doing.get_ready(campaign)
            if campaign.walk:
                self._walking.get_ready(campaign)

    def html(self, campaign: Campaign) -> Html:
        in_charge = self._viewer.is_game_master
        if campaign.finished_adventure:
            return closing_html(campaign, self._campaigns.game.guide, in_charge=in_charge)
        if not (scene := campaign.scene):
            if campaign.walk:
                return self._adventure(campaign)
            return self._doing.html() if in_charge else sentence(_IDLE, "rules-hint")
        log = when(scene.fight.log, self._stage.log_fold()) + self._stage.figures_fold()
        if campaign.fight:
            touches = Html()
            if in_charge:
                touches = fold("The game master's hand", self._hand.html(), key="hand")
            busy = when((job := self._opening.job) and not job.done, tag("progress", hidden=True))
            return join(self._stage.html(), tag("div.rules-folds", touches, log, busy))
        # The first line is the ending, which the stage gives.
        changes = join(tag("li", line) for line in scene.summary[1:] or ["Nothing."])
        carry_on = when(in_charge, actions(button(CarryOn(), "Carry on", style="rules-primary")))
        summary = tag("p.rules-question", "What changed"), tag("ul", changes)
        onward = carry_on + tag("div.rules-tray.rules-summary", summary, data_key="summary")
        return self._stage.html(onward=onward) + tag("div.rules-folds", log)
