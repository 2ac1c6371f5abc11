"""The table between fights: a few big choices, and the rooms that they open."""

from collections.abc import Iterable
from typing import Any

from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import FRONT_DESK, TOWN_DESK, Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.outings import WILDS
from rules_lib.play.votes import with_town
from rules_lib.play.walks import Walker
from rules_lib.store.campaign import Campaign

from ..kit.buttons import button, fold, option_chip
from ..kit.controls import Scope
from ..kit.looks import member_look
from ..kit.tokens import token
from . import walk
from .choices import Choices
from .deeds import view
from .desk import Desk
from .host import Activity, Host
from .journey import SHORT_RUN, short_run
from .oracle import oracle
from .proposals import Proposer
from .rooms import (
    FRONT,
    GROWING,
    STORIES,
    STORY,
    TOOLS,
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

_NOTHING = Activity("", lambda _asked: ())


class ActAs(Command):
    """The player who shops, or tries for a catch."""

    player: str


class WalkIn(Command):
    place: str


def _is_on_a_map(campaign: Campaign) -> bool:
    """Then the map says where the party can rest and shop, so there is no way to the front room."""
    return bool(campaign.adventure and campaign.adventure.has_a_map)


def _is_alone(campaign: Campaign) -> bool:
    """One child on a map has no game master, so the story's secrets wait among the tools."""
    return _is_on_a_map(campaign) and len(campaign.party.present) < 2


class Home:
    """The game master's. Each room is a desk, and one is open. A new scene opens the story's."""

    def __init__(self, host: Host[Any], campaigns: Campaigns, panel: Scope) -> None:
        self._host, self._campaigns, self._game = host, campaigns, campaigns.game
        self._choices, self._proposer = Choices(host, self._game, self._enter), Proposer(self._game)
        self._story = StoryRoom(campaigns, panel)
        self._desks = {
            FRONT: Desk(FRONT_DESK, self._front, campaigns, panel),
            STORY: self._story.desk,
            GROWING: self._story.growing,
            STORIES: Desk("stories", self._stories, campaigns, panel),
            TOWN: Desk(TOWN_DESK, self._town, campaigns, panel),
            TOOLS: Desk("scene", self._tools, campaigns, panel),
        }
        self._room, self._scene, self._acting = FRONT, "", ""
        self._reading = ""  # the collection or the rules, which lie over any room
        self.is_catching = self.is_waited_for = False  # only a player is waited for

    def _enter(self, room: str, tab: str = "") -> None:
        self._room = room
        if tab:
            self._desks[room].turn_to(tab)

    def _desk(self, campaign: Campaign) -> Desk:
        """After a fight, the front one offers any catch."""
        return self._desks[FRONT if campaign.scene else self._room]

    # What each room offers

    def _players(self, campaign: Campaign) -> list[Player]:
        return campaign.party.present or list(campaign.party.players)

    def _player(self, campaign: Campaign) -> Player | None:
        """Until someone is chosen, it is whoever has the least, so that catches go round."""
        players = self._players(campaign)
        least = min(players, key=lambda each: len(campaign.party.team(each)), default=None)
        return next((each for each in players if each.id == self._acting), least)

    def _catching(self, campaign: Campaign) -> Activity | None:
        return self._host.catching(campaign, who) if (who := self._player(campaign)) else None

    def _front(self, campaign: Campaign) -> list[Activity]:
        if (catching := self._catching(campaign)) or campaign.scene:
            return [catching or _NOTHING]
        return [Activity("", lambda _asked: self._choices.deeds(campaign))]

    def _stories(self, campaign: Campaign) -> list[Activity]:
        runs = [short_run(campaign, self._game.stories)] if self._game.has("stories") else []
        return [walk.prepared(campaign, self._game), *runs]

    def _town(self, campaign: Campaign) -> Iterable[Activity]:
        player = self._player(campaign)
        return list(self._host.town(campaign.party, player) if player else ()) or [_NOTHING]

    def _tools(self, campaign: Campaign) -> list[Activity]:
        tools = list(self._host.activities(campaign.party))
        if form := self._host.fight_form(campaign.party):
            tools.insert(0, self._proposer.activity(campaign, form))
        if self._game.has("guide"):
            tools.append(walk.prepared(campaign, self._game))
        tools.append(oracle(campaign.party))
        return [walk.detours(campaign, self._game.guide), *tools] if campaign.walk else tools

    # Working it

    @property
    def job(self) -> Job[object] | None:
        jobs = {FRONT: self._choices.proposer.job, TOOLS: self._proposer.job}
        return self._story.job if self._room == STORY else jobs.get(self._room)

    def clear(self) -> None:
        for each in self._desks.values():
            each.clear()

    def bookmark(self) -> Inputs:
        where = [self._room, self._scene, self._acting, self._choices.place]
        return {"where": where, "desk": self._desks[self._room].bookmark()}

    def return_to(self, campaign: Campaign, bookmark: Inputs) -> None:
        self._room, self._scene, self._acting, self._choices.place = bookmark["where"]
        if not self._follows(campaign):
            self._desks[self._room].return_to(campaign, bookmark["desk"])

    def enter(self, campaign: Campaign, path: str, entry: object) -> bool:
        return self._desk(campaign).enter(campaign, path, entry)

    def press(self, command: Command) -> bool:
        """The town is open to the players for as long as the game master is in it."""
        if (is_taken := self._press(command)) and (campaign := self._campaigns.current):
            aside = self._campaigns.aside
            self._campaigns.set_aside(with_town(campaign, aside, is_open=self._room == TOWN))
        return is_taken

    def _press(self, command: Command) -> bool:
        match command:
            case GoTo(room) if room in (FRONT, TOOLS, TOWN):
                self._room, self._reading = room, ""
            case GoTo(room) if room == STORIES:
                self._enter(STORIES, SHORT_RUN)
            case Read(what):
                self._reading = what
                return True
            case ActAs(player):
                self._acting = player
            case WalkIn(place) if place in ("", *WILDS):
                self._choices.place = place
            case _:
                return any(desk.press(command) for desk in self._desks.values())
        self.clear()
        return True

    def catch_up(self) -> None:
        self._desks[self._room].catch_up()

    def _follows(self, campaign: Campaign) -> bool:
        """Whether the story has moved on. A new scene speaks for itself."""
        scene = f"{campaign.walk.adventure}/{campaign.walk.at}" if campaign.walk else ""
        if has_moved := scene != self._scene:
            self._scene, self._room = scene, STORY if scene else FRONT
            self._reading = ""
            self._story.forget()
            self.clear()
        return has_moved

    def get_ready(self, campaign: Campaign) -> None:
        self._follows(campaign)
        lost_story = self._room == STORY and not campaign.walk
        if lost_story or (self._room == TOWN and self._town(campaign) == [_NOTHING]):
            self._room = FRONT
        if _is_on_a_map(campaign) and not campaign.scene:
            at = (
                campaign.adventure.scene(campaign.walk.at)
                if campaign.adventure and campaign.walk
                else None
            )
            if self._room in (FRONT, STORIES) or (self._room == TOWN and not (at and at.town)):
                self._room = STORY
        if self._room == STORY and not campaign.scene:
            self._story.get_ready(campaign)
        was_catching, self.is_catching = self.is_catching, bool(self._catching(campaign))
        if self.is_catching and not was_catching:  # its picture is the news
            self._desks[FRONT].clear()
        self._desk(campaign).get_ready(campaign)

    # Drawing

    def _who(self, campaign: Campaign, question: str) -> Html:
        party, players, acting = campaign.party, self._players(campaign), self._player(campaign)

        def chip(player: Player) -> Html:
            face = party.face_of(player)
            label = token(member_look(face, party.members), "tiny") + tag(
                "span", party.player_names[player.id]
            )
            return option_chip(ActAs(player.id), label, pressed=player == acting)

        row = tag("span.rules-label", question), tag("div.rules-row", map(chip, players))
        return when(players[1:], tag("div.rules-who", row, role="group", aria_label=question))

    def catch_html(self, campaign: Campaign) -> Html:
        """The front desk, and who tries if it has a Pokémon to catch."""
        who = when(self.is_catching, self._who(campaign, "Who tries?"))
        return tag("div.rules-front", who, self._desks[FRONT].html(), data_key=FRONT)

    def _places(self) -> Html:
        now = self._choices.place
        labels = {"": "Anywhere"} | {
            each: view(each) + capitalised(self._host.wilds(each)) for each in WILDS
        }
        chips = (
            option_chip(WalkIn(each), label, pressed=each == now) for each, label in labels.items()
        )
        return fold("Choose where to walk", tag("div.rules-row.rules-wilds", chips), key="wilds")

    def _front_room(self, campaign: Campaign) -> Html:
        signs, has_runs = self._host.signs, self._game.has("stories") and not campaign.walk
        walks = not self.is_catching and (self._game.has("bestiary") or signs.town)
        run = when(has_runs, button(GoTo(STORIES), SHORT_RUN, style="rules-small"))
        tools = button(GoTo(TOOLS), signs.tools, style="rules-small")
        more = tag("div.rules-backstage", when(walks, self._places()), tools)
        return (
            self.catch_html(campaign)
            + more
            + tag("div.rules-along", run, things_to_read(campaign, self._game))
        )

    def _story_room(self, campaign: Campaign) -> Html:
        signs, walker = self._host.signs, Walker(campaign, self._game.guide)
        scene, notes = self._story.html(campaign), walk.notes(campaign, self._game.guide)
        if not _is_on_a_map(campaign):
            away = button(GoTo(FRONT), "Do something else", style="rules-small")
            return scene + tag("div.rules-folds", notes) + away
        has_shops = walker.scene.town and self._town(campaign) != [_NOTHING]
        shops = town_button(signs)
        return join(
            scene,
            when(has_shops, shops),
            tag("div.rules-along", things_to_read(campaign, self._game)),
            tag("div.rules-folds", when(not _is_alone(campaign), notes)),
            button(GoTo(TOOLS), signs.tools, style="rules-small"),
        )

    def _inside(self, campaign: Campaign, room: str) -> Html:
        signs, game = self._host.signs, self._game
        if room in (FRONT, STORY):
            return (self._front_room if room == FRONT else self._story_room)(campaign)
        title = {TOWN: signs.town, STORIES: "Choose a story", TOOLS: signs.tools}[room]
        return join(
            doorway(title, GoTo(FRONT), "town" if room == TOWN else None),
            when(room == TOWN, self._who(campaign, "Whose turn is it?")),
            walk.notes(campaign, game.guide) if room == TOOLS and _is_alone(campaign) else Html(),
            self._desks[room].html(),
        )

    def html(self, campaign: Campaign) -> Html:
        reading = reading_room(self._reading, campaign, self._game, in_charge=True)
        return reading or room_html(self._room, self._inside(campaign, self._room))
