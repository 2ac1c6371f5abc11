"""A game's campaigns: starting one, naming it, and going from one to another."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import contained, when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command
from rules_lib.play.scenes import played_with
from rules_lib.store.campaign import Campaign
from rules_lib.store.campaigns import Heading
from rules_lib.store.records import Json

from ..kit.buttons import actions, button, fold
from ..kit.controls import Name, Scope, Toggle
from ..kit.headings import described
from .host import Host, first_party
from .odds_style import ODDS_STYLE, choose_odds_style, odds_style_html
from .skill import SKILL, PlayAs, choose_skill, skill_html

_NAME, _REAL = "campaign-name", "real-dice"
_NAMING = Name(_NAME, "Its name", "")


class StartCampaign(Command):
    """`after` is the campaign that was open, so that a double tap starts only one."""

    after: str
    quick: bool


class OpenCampaign(Command):
    id: str


class SetDeleted(Command):
    id: str
    deleted: bool


class DeleteForGood(Command):
    id: str
    sure: bool


class Shelf:
    """Its methods raise RulesError for a change that cannot be made."""

    def __init__(
        self, host: Host[Any], campaigns: Campaigns, panel: Scope, rulings: Callable[[], Switches]
    ) -> None:
        self._host, self._campaigns, self._scope, self._rulings = host, campaigns, panel, rulings
        self._doomed = ""
        self._renaming: str | None = None  # a name that is not good yet

    def enter(self, path: str, entry: Json) -> bool:
        if path == _NAME:
            self._renaming = typed = _NAMING.edit("", (), str(entry))
            self._scope.draft(_NAME).set(when(too_long := _NAMING.too_long(typed), typed))
            if not too_long:
                self._campaigns.change(
                    lambda c: replace(c, name=contained(typed)), "Renaming it", run=_NAME
                )
            self._renaming = None
        elif path == _REAL:
            self._campaigns.change(
                lambda now: played_with(replace(now, real_dice=entry is True)), "Changing the dice"
            )
        elif path == SKILL:
            choose_skill(self._campaigns, entry)
        elif path == ODDS_STYLE:
            choose_odds_style(self._campaigns, entry)
        return path in (_NAME, _REAL, SKILL, ODDS_STYLE)

    def press(self, command: Command) -> bool:
        doomed, self._doomed, self._renaming = self._doomed, "", None
        match command:
            case StartCampaign(after, quick):
                if after == self._open_id():
                    members = first_party(self._host, self._rulings()) if quick else []
                    self._campaigns.start(sheets=members)
            case OpenCampaign(id):
                self._campaigns.choose(id)
            case SetDeleted(id, deleted):
                self._campaigns.set_deleted(id, deleted=deleted)
            case DeleteForGood(id, sure=True) if id == doomed:
                self._campaigns.delete_for_good(id)
            case DeleteForGood(id, sure):
                self._doomed = when(not sure, id)
            case PlayAs(skill):
                choose_skill(self._campaigns, skill)
            case _:
                return False
        return True

    def _open_id(self) -> str:
        return campaign.id if (campaign := self._campaigns.current) else ""

    def quick_start(self) -> Html:
        return button(StartCampaign(self._open_id(), quick=True), "Quick start")

    def _row(self, heading: Heading, current: bool) -> Html:
        id, damaged = heading.id, not heading.played or (current and self._campaigns.trouble)
        offers = {
            (OpenCampaign(id), "Open it"): not (current or damaged or heading.deleted),
            (SetDeleted(id, deleted=True), "Delete it"): not (damaged or heading.deleted),
            (SetDeleted(id, deleted=False), "Bring it back"): heading.deleted,
            (DeleteForGood(id, sure=False), "Delete for good…"): damaged or heading.deleted,
            (DeleteForGood(id, sure=True), "Yes: this cannot be undone"): id == self._doomed,
        }
        buttons = join(button(*each, style="rules-small") for each, on in offers.items() if on)
        state = when(heading.deleted, " (deleted)") + when(current, " (open)")
        hint = tag("span.rules-hint", f"{described(heading, dated=not current)}.")
        about = tag("p", heading.name, state, " ", hint)
        return tag("div.rules-roster", about, buttons, role="group", aria_label=heading.name)

    def list_html(self) -> Html:
        open_one = self._campaigns.heading()
        rows = join(self._row(each, each == open_one) for each in self._campaigns.headings())
        return when(rows, tag("div.rules-switches", rows, data_key="campaigns"))

    def html(self, campaign: Campaign) -> Html:
        name = campaign.name if self._renaming is None else self._renaming
        problem = _NAMING.too_long(name := self._scope.draft(_NAME).get(str) or name)
        errors = {_NAME: RulesError(_NAME, problem)} if problem else {}
        naming = _NAMING.html(self._scope, name, errors)
        dice = Toggle(_REAL, self._host.real_dice, False).html(self._scope, campaign.real_dice, {})
        afresh = button(StartCampaign(self._open_id(), quick=False), "Start with new players")
        another = fold("Start another", actions(afresh, self.quick_start()), key="another")
        inside = join(tag("div.rules-grid", naming), self.list_html(), another)
        shelf = fold("Campaigns", tag("div.rules-record", inside), key="campaigns")
        return (
            shelf
            + dice
            + odds_style_html(campaign, self._scope)
            + when(self._campaigns.game.has("fights"), skill_html(campaign, self._scope))
        )
