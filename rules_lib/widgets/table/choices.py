"""The big choices that the table opens on: the story, the grass, town and a rest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, cast

from rules_lib.engine.journeys.stories import chapter_number
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join
from rules_lib.engine.text.words import listed
from rules_lib.games import Game
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.journeys import on_chapter, standing
from rules_lib.play.outings import Outing, met_in_the_wild
from rules_lib.play.walks import resumed, set_out
from rules_lib.store.campaign import Campaign

from .deeds import emblem, view
from .foes import foes_text, tokens
from .host import Host
from .journey import chapter_title
from .proposals import Proposer, odds_line, searching
from .rooms import STORIES, STORY, TOOLS, TOWN
from .usual import giving

_MOST_NAMED, _MOST_DRAWN = 2, 3


def _book() -> Html:
    return view("ruins", emblem("open-book", "poison"))


def _tall_grass(place: str) -> Html:
    return view(place, emblem("high-grass", "grass"))


class Choices:
    """`enter` opens one of the rooms above, and may be told at which of its tabs."""

    def __init__(
        self, host: Host[Any], game: Game, enter: Callable[[str, str], None] = lambda *_: None
    ) -> None:
        self._host, self._game, self._enter = host, game, enter
        self.proposer = Proposer(game)
        self.place = ""  # where the party likes to walk, if not somewhere new each time

    def _door(self, room: str, after: Campaign, tab: str = "") -> Callable[[Roller], Campaign]:
        def enter(_roll: Roller) -> Campaign:
            self._enter(room, tab)
            return after

        return enter

    def _story(self, campaign: Campaign) -> Deed:
        tile = partial(Deed, picture=_book(), id=STORY)
        if playing := campaign.adventure:
            return tile("Go on with the story", self._door(STORY, resumed(campaign)), playing.title)
        stories = self._game.stories if self._game.has("stories") else None
        own = (a for a in campaign.adventures if not (stories and chapter_number(a.id)))
        fresh = [
            tile("Start the story", giving(set_out, campaign, each), each.title)
            for each in own
            if each.id not in campaign.walked
        ]
        if stories and (number := standing(campaign).next_chapter):
            label = "Start the story" if number == 1 else "Go on with the story"
            go = giving(on_chapter, campaign, stories, number)
            fresh.append(tile(label, go, chapter_title(stories, number)))
        if len(fresh) == 1 and not campaign.encounters:
            return fresh[0]
        more = "Pick what to play next" if fresh else "Play one again, or prepare your own"
        return tile("Choose a story", self._door(STORIES, campaign), more)

    def _grass(self, campaign: Campaign, place: str) -> Deed:
        host, party = self._host, cast(FightingParty[Any], campaign.party)
        tile, where = partial(Deed, host.signs.grass), f"In {host.wilds(place)}"
        empty = _tall_grass(place)
        try:
            search = self.proposer.follow(campaign, partial(party.fight, seed=0), None, place)
        except RulesError as error:
            return tile(partial(_refuse, error), "Nobody is fit to go. Rest first", picture=empty)

        def walk(_roll: Roller) -> Campaign:
            there = party if campaign.walk else host.gone_to(party, place)
            fight = there.fight(search.result.foes)
            return met_in_the_wild(replace(campaign, party=there), fight, place)

        if not search.done:
            return tile(
                walk, searching(f"{where}, something rustles…"), needs=search, picture=empty
            )
        foes = search.result.foes
        detail = join(f"{where}: {foes_text(party, foes)}", odds_line(campaign, search.result))
        return tile(walk, detail, picture=view(place, tokens(foes[:_MOST_DRAWN], "medium")))

    def _town(self, campaign: Campaign) -> Deed:
        signs, picture = self._host.signs, view("town", emblem("shop", "water"))
        visit = self._door(
            TOWN, replace(campaign, party=self._host.gone_to(campaign.party, "town"))
        )
        return Deed(signs.town, visit, signs.in_town, picture=picture)

    def _rest(self, campaign: Campaign) -> Deed:
        party = campaign.party
        worn = [party.name(each) for each in party.members if each.wounds or each.statuses]
        who = f"{len(worn)} of you" if worn[_MOST_NAMED:] else listed(worn)
        detail = f"{who} could do with it" if worn else "Everyone is well"
        picture = view("camp", emblem("campfire", "fire"))
        return Deed(self._host.signs.rest, giving(party.rested), detail, picture=picture)

    def _others(self, campaign: Campaign, outing: Outing, *, to_town: bool) -> Iterator[Deed]:
        host = self._host
        yield from host.outings(campaign, outing)
        for tab, (label, detail, icon) in host.shortcuts.items():
            picture = view("mountain", emblem(icon, "dragon"))
            yield Deed(label, self._door(TOOLS, campaign, tab), detail, picture=picture)
        if to_town and campaign.party.players and host.signs.town:
            yield self._town(campaign)
        yield self._rest(campaign)

    def deeds(self, campaign: Campaign) -> Iterator[Deed]:
        game, outing = self._game, Outing.next_for(campaign.party, self.place)
        first = [self._story(campaign)] if game.has("guide") else []
        first += [self._grass(campaign, outing.place)] if game.has("bestiary") else []
        for each in (*first, *self._others(campaign, outing, to_town=True)):
            yield replace(each, is_a_way=True)

    def ballot(self, campaign: Campaign, *, to_town: bool = True) -> Iterator[Deed]:
        """The same ways, only to vote on. They say nothing of what the game master has ready."""
        game, outing, stay = self._game, Outing.next_for(campaign.party), giving(lambda: campaign)
        first = [Deed("The story", stay, id=STORY, picture=_book())] * game.has("guide")
        grass = Deed(self._host.signs.grass, stay, picture=_tall_grass(outing.place))
        first += [grass] * game.has("bestiary")
        for each in (*first, *self._others(campaign, outing, to_town=to_town)):
            yield replace(each, do=stay, detail="", is_a_way=True)


def _refuse(error: RulesError, _roll: Roller) -> Campaign:
    raise error
