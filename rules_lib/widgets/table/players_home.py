"""A player's side of the table between fights: the story, their vote, the town and a catch."""

from itertools import islice
from typing import Any

from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import FRONT_DESK, TOWN_DESK, Command
from rules_lib.play.form import Inputs
from rules_lib.play.votes import has_opened_town
from rules_lib.store.campaign import Campaign

from ..kit.controls import Scope
from ..kit.sentences import sentence
from .choices import Choices
from .desk import Desk
from .host import Activity, Host, Share
from .rooms import (
    FRONT,
    GROWING,
    STORY,
    TOWN,
    GoTo,
    Read,
    doorway,
    reading_room,
    room_html,
    things_to_read,
    town_button,
)
from .story_room import StoryRoom

_LATEST = 3
_IDLE = "Nothing to tap just now. Listen, and tell the game master what you would like to do."
_AWAY = "You are sitting out. Ask the game master to bring you back in."


def _latest(campaign: Campaign) -> Html:
    """On a phone the journal is behind a tab, and a friend's roll is news."""
    deeds = (each for each in reversed(campaign.party.journal) if each.kind == "deed")
    lines = [tag("li", each.text) for each in islice(deeds, _LATEST)]
    inside = tag("p.rules-label", "Just now"), tag("ul.rules-log", lines)
    return tag("div.rules-just-now", inside, data_key="latest")


class PlayersHome:
    """It is worked as the game master's `Home` is. Its room follows what the party is doing."""

    job = None

    def __init__(self, host: Host[Any], campaigns: Campaigns, panel: Scope) -> None:
        self._host, self._campaigns, self._game = host, campaigns, campaigns.game
        self._id, self._story = panel.viewer.player, StoryRoom(campaigns, panel)
        self._choices = Choices(host, self._game)
        self._desks = {
            FRONT: Desk(FRONT_DESK, self._front, campaigns, panel),
            STORY: self._story.desk,
            GROWING: self._story.growing,
            TOWN: Desk(TOWN_DESK, self._town, campaigns, panel),
        }
        self._room, self._reading = FRONT, ""
        self._scene: object = None
        self._is_shopping = self._was_let_in = False
        self._has_a_story = self._has_shops = self.is_catching = False

    def _player(self, campaign: Campaign) -> Player | None:
        return next((each for each in campaign.party.present if each.id == self._id), None)

    def _catching(self, campaign: Campaign) -> Activity | None:
        player = self._player(campaign)
        return self._host.catching(campaign, player) if player and not campaign.fight else None

    def _front(self, campaign: Campaign) -> list[Activity]:
        def ways(_asked: Inputs) -> list[Deed]:
            return list(self._choices.ballot(campaign, to_town=not self._town(campaign)))

        if catching := self._catching(campaign):
            return [catching]
        is_free = self._player(campaign) and not (campaign.scene or campaign.walk)
        return [Activity("", ways, share=Share.MARKED)] if is_free else []

    def _town(self, campaign: Campaign) -> list[Activity]:
        """The places that are open to them, if any."""
        walk, adventure = campaign.walk, campaign.adventure
        is_there = (
            adventure.scene(walk.at).town
            if walk and adventure
            else self._host.is_in_town(campaign.party)
        )
        is_open = is_there or has_opened_town(campaign, self._campaigns.aside)
        if not (is_open and (player := self._player(campaign))) or campaign.scene:
            return []
        return [each for each in self._host.town(campaign.party, player) if each.share]

    @property
    def is_waited_for(self) -> bool:
        """Shopping and growing keep nobody waiting, and nor does a vote in free play."""
        return (self.is_catching and self._desks[FRONT].is_waited_for) or (
            self._has_a_story and self._desks[STORY].is_waited_for
        )

    def clear(self) -> None:
        for each in self._desks.values():
            each.clear()

    def bookmark(self) -> Inputs:
        return {"shopping": self._is_shopping, "town": self._desks[TOWN].bookmark()}

    def return_to(self, campaign: Campaign, bookmark: Inputs) -> None:
        self._follow(campaign)
        self._is_shopping = bookmark["shopping"]
        self._desks[TOWN].return_to(campaign, bookmark["town"])

    def enter(self, campaign: Campaign, path: str, entry: object) -> bool:
        return any(desk.enter(campaign, path, entry) for desk in self._desks.values())

    def press(self, command: Command) -> bool:
        match command:
            case GoTo(room):
                self._is_shopping, self._reading = room == TOWN, ""
            case Read(what):
                self._reading = what
            case _:
                return any(desk.press(command) for desk in self._desks.values())
        return True

    def catch_up(self) -> None:
        """None of a player's deeds waits for long work."""

    def _follow(self, campaign: Campaign) -> None:
        """They are shown into town when the game master opens it, and out when the party leaves."""
        aside, walk = self._campaigns.aside, campaign.walk
        if (scene := (aside.ways, walk and walk.at, bool(campaign.scene))) != self._scene:
            self._scene, self._reading, self._is_shopping = scene, "", False
            self._story.forget()
            self.clear()
        if (is_let_in := has_opened_town(campaign, aside)) != self._was_let_in:
            self._is_shopping = self._was_let_in = is_let_in

    def get_ready(self, campaign: Campaign) -> None:
        self._follow(campaign)
        self.is_catching = bool(self._catching(campaign))
        self._has_a_story = bool(campaign.walk and not campaign.scene)
        self._has_shops = bool(self._town(campaign))
        self._room = STORY if self._has_a_story and not self.is_catching else FRONT
        if self._has_a_story:
            self._story.get_ready(campaign)
            self._desks[STORY].get_ready(campaign)
        if self._is_shopping and self._has_shops and not self.is_catching:
            self._room = TOWN
        if self._room != STORY:
            self._desks[self._room].get_ready(campaign)

    def catch_html(self, campaign: Campaign) -> Html:
        return tag("div.rules-front", self._desks[FRONT].html(), data_key=FRONT)

    def _inside(self, campaign: Campaign) -> Html:
        signs, desk = self._host.signs, self._desks[self._room]
        if self._room == TOWN:
            return doorway(signs.town, GoTo(FRONT), "town") + desk.html()
        note = when(not desk.has_deeds, _IDLE) if self._player(campaign) else _AWAY
        return join(
            self._story.html(campaign) if self._room == STORY else self.catch_html(campaign),
            sentence(note, "rules-hint"),
            when(self._has_shops and not self.is_catching, town_button(signs)),
            tag("div.rules-along", things_to_read(campaign, self._game)),
            _latest(campaign),
        )

    def html(self, campaign: Campaign) -> Html:
        reading = reading_room(self._reading, campaign, self._game, in_charge=False)
        return reading or room_html(self._room, self._inside(campaign))
