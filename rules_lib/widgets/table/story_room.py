"""The room in which an adventure is played: its scene, its next step, and any growing to do."""

from collections.abc import Iterator
from functools import partial, reduce
from typing import Any

from rules_lib.engine.adventures.sizing import Sized
from rules_lib.engine.adventures.walk import Due
from rules_lib.engine.parties.members import Member, id_from
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import GROWING_DESK, STORY_DESK
from rules_lib.play.job import Job
from rules_lib.play.walks import Walker
from rules_lib.store.campaign import Campaign

from ..kit.buttons import button
from ..kit.controls import Scope
from ..kit.looks import member_look
from ..kit.tokens import Look, token
from . import walk
from .desk import Desk
from .host import Activity, Share
from .teams import ShowMember
from .tips import tip_html

_MOST_NAMED = 2


class StoryRoom:
    """Foes are sized between presses, for the party as it was when their scene began."""

    def __init__(self, campaigns: Campaigns, panel: Scope) -> None:
        self._game, self._viewer, self._scope = campaigns.game, panel.viewer, panel
        self.desk = Desk(STORY_DESK, self._next_step, campaigns, panel, tells_first=True)
        self.growing = Desk(GROWING_DESK, self._growth, campaigns, panel, tells_first=True)
        self.job: Job[Sized] | None = None
        self._sized_for: object = None
        self._looks: dict[str, Look] = {}  # of those who were ready to grow in this scene

    def _size(self, campaign: Campaign, walker: Walker) -> None:
        party, scene, done = campaign.party, walker.scene, walker.walk.progress
        if not scene.challenge or walker.due not in (Due.TRIAL, Due.FIGHT):
            self.job = self._sized_for = None
            return
        where = campaign.id, len(getattr(party, "settled", ())), scene.id, done.losses
        question = where, scene.challenge, party.present, campaign.skill, party.rulings
        if question != self._sized_for or not self.job:
            try:
                self.job = Job(walker.sizing(campaign.skill, int(id_from(where), 16))).begun()
            except RulesError:  # nobody is fit to fight
                self.job = None
            self._sized_for = question

    def _next_step(self, campaign: Campaign) -> list[Activity]:
        if self._viewer.is_game_master:
            self._size(campaign, Walker(campaign, self._game.guide))
        return [walk.next_step(campaign, self._game.guide, self.job, self._viewer.player)]

    def _ready(self, campaign: Campaign) -> list[Member[Any]]:
        """The viewer's own who can grow. It waits for a quiet moment, in a story with a map."""
        guide, party = self._game.guide, campaign.party
        walker = Walker(campaign, guide)
        is_quiet = walker.adventure.has_a_map and walker.due is Due.WAY
        own = filter(self._viewer.plays, party.members)
        return [each for each in own if is_quiet and guide.can_grow(party, each)]

    def _growth(self, campaign: Campaign) -> list[Activity]:
        guide, party, ready = self._game.guide, campaign.party, self._ready(campaign)

        def grow(roll: Roller) -> Party[Any]:
            self._looks = {each.id: member_look(each, party.members) for each in ready}
            return reduce(lambda now, each: guide.grown(now, now.member(each), roll), ready, party)

        def deeds(_asked: object) -> Iterator[Deed]:
            yield from [Deed("Let the book choose", grow)] * bool(ready)

        news = [f"{party.name(each)} {guide.can_grow(party, each)}" for each in ready]
        news = [f"{len(news)} of you can grow stronger"] if news[_MOST_NAMED:] else news
        about = when(news, tag("strong", f"{listed(news)}!"))
        return [Activity("", deeds, about=about, share=Share.ALL)]

    def _evolutions(self, party: Party[Any]) -> Iterator[Html]:
        for id, old in self._looks.items():
            if id in party.names and (new := member_look(party.member(id), party.members)) != old:
                words = tag("strong", f"Say hello to {party.name(id)}!")
                yield tag(
                    "li",
                    token(old, "small"),
                    tag("span", "→", aria_hidden=True),
                    token(new, "large"),
                    words,
                )

    def forget(self) -> None:
        """The scene has changed."""
        self._looks = {}

    def get_ready(self, campaign: Campaign) -> None:
        self.growing.get_ready(campaign)

    def html(self, campaign: Campaign) -> Html:
        guide, ready = self._game.guide, self._ready(campaign)
        evolved = join(self._evolutions(campaign.party))
        evolved = when(
            evolved, tag("ul.rules-evolved", evolved, data_key="evolved", data_show=True)
        )
        myself = join(button(ShowMember(m.id), "Choose for myself") for m in ready[:1])
        growing = tag("div.rules-growing", self.growing.html(), myself, data_key="growing")
        foes = self.job.result.foes if self.job and self.job.done else ()
        story = partial(walk.story, campaign, guide, foes)
        return tag(
            "div.rules-walk.rules-record",
            self._scope.alike.part("story", (campaign, foes), story),
            self.desk.html(first=evolved + when(ready or self._looks, growing)),
            tip_html(campaign, self._game),
            tag("progress", hidden=True) if self.job and not self.job.done else Html(),
            data_key="walk",
        )
