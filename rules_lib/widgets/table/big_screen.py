"""The table as a whole room sees it, on a projector. It has no secret and no control."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from rules_lib.engine.adventures.walk import Due
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command
from rules_lib.play.places import OUTDOORS
from rules_lib.play.viewers import BIG_SCREEN, seen_by
from rules_lib.play.walks import Walker
from rules_lib.store.campaign import Campaign
from rules_lib.store.storage import Storage

from ..fights.arena import arena_html, figure_html, line_up, meter_html
from ..fights.campaign_fight import CampaignFight
from ..kit.buttons import button
from ..kit.controls import Scope
from ..kit.looks import member_looks
from ..kit.part import Part, Slot
from ..kit.sentences import sentence
from ..kit.sheets import facts
from ..prepare.maps import trail_svg
from . import walk
from .choices import Choices
from .closing import closing_html
from .host import Host
from .tips import tip_html
from .votes import Votes

_LATEST = 3  # lines of the journal
NO_CAMPAIGN = "The game master has not started a campaign yet."


class UseBigScreen(Command):
    """The page says so as its second window opens and shuts."""

    is_open: bool


def _players(party: Party[Any]) -> Html:
    looks = member_looks(party.members)

    def figure(member: Member[object], player: str) -> Html:
        meter, name = party.meter(member), party.name(member)
        health = meter_html(meter) if meter else Html()
        whose = when(player != name, tag("span.rules-player", player))
        inside = tag("div", figure_html(looks[member.id], name, health, whose))
        return tag("li.rules-fighter", inside, data_key=member.id)

    figures = [
        figure((party.along(each) or party.team(each))[0], party.player_names[each.id])
        for each in party.present
    ]
    return tag("div.rules-side rules-side-0", line_up(figures))


def _latest(party: Party[Any]) -> Html:
    story = (each for each in reversed(party.journal) if each.kind == "deed" and not each.minor)
    lines = [tag("p.rules-event", each.text) for each in islice(story, _LATEST)]
    return tag("div.rules-between", tag("div.rules-news", reversed(lines)))


class BigScreen(Part):
    """In a game master's table, it hands its picture to front/big-screen.js while that asks."""

    def __init__(
        self, host: Host[Any], campaigns: Campaigns, panel: Scope, storage: Storage
    ) -> None:
        self._host, self._campaigns, self._is_open = host, campaigns, False
        self._offered = panel.viewer.is_game_master
        onlooker = panel._replace(viewer=BIG_SCREEN)
        fight = CampaignFight(
            campaigns, host.stage, onlooker, storage, folded=(), period=host.period
        )
        self._stage = fight.stage

    def handle(self, command: Command) -> bool:
        if isinstance(command, UseBigScreen):
            self._is_open = command.is_open
        return isinstance(command, UseBigScreen)

    def _parts(self, campaign: Campaign) -> Iterator[Html]:
        game, party = self._campaigns.game, campaign.party
        votes = Votes(campaign, self._campaigns.aside)
        if campaign.scene:
            yield self._stage.without_controls()
        elif campaign.finished_adventure:
            yield closing_html(campaign, game, in_charge=False)
        elif campaign.walk and campaign.adventure:
            walker = Walker(campaign, game.guide)
            ways = list(walk.ways_on(walker)) if walker.due is Due.WAY else []
            story = walk.story(campaign, game.guide)
            tip = tip_html(campaign, game)
            told = tag("div", story, votes.in_words(ways), tip, _latest(party))
            beside = walk.fork(campaign, walker, votes.on(ways)) or votes.as_a_list(ways)
            beside = beside or trail_svg(campaign.adventure, campaign.walk.at)
            beside = tag("div.rules-big-ways", beside) if ways[1:] else beside
            yield tag("div.rules-big-story", told, beside)
            yield tag("div.rules-field.rules-big-party", _players(party))
        else:
            yield tag("p.rules-question", campaign.name)
            yield arena_html(OUTDOORS, "The party", _latest(party), _players(party))
            if votes.are_cast:
                ways = list(Choices(self._host, game).ballot(campaign))
                yield votes.as_a_list(ways) + votes.in_words(ways)
            else:
                yield facts(self._host.holdings(party))

    def picture(self) -> Html:
        campaign = self._campaigns.current
        parts = self._parts(seen_by(BIG_SCREEN, campaign)) if campaign else [sentence(NO_CAMPAIGN)]
        return tag("div.rules-big-screen", parts, role="group", aria_label="Scene")

    def html(self, slot: Slot, *, live: bool) -> Html:
        if not (slot is Slot.BOTTOM and self._offered and self._campaigns.current):
            return Html()
        opens, game = UseBigScreen(is_open=True), self._campaigns.game
        return tag(
            "div.rules-projector",
            button(opens, "Open the big screen", style="rules-small"),
            tag("span.rules-hint", "A second window for a projector, with no secrets in it."),
            data_key="big-screen",
            data_game=game.slug,
            data_title=f"{game.name}: the big screen",
            data_opens=opens,
            data_shuts=UseBigScreen(is_open=False),
            data_picture_of_table=str(self.picture()) if self._is_open else None,
        )
