"""What the game master's rooms and a player's have in common: their doors, and things to read."""

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.games import Game
from rules_lib.play.commands import Command, Look
from rules_lib.store.campaign import Campaign

from ..kit.buttons import button
from ..kit.tokens import icon
from .collection import collection_html, tally
from .host import Signs
from .tips import rules_html, rules_met

FRONT, STORY, STORIES, TOWN, TOOLS, GROWING = (
    "front",
    "story",
    "stories",
    "town",
    "tools",
    "growing",
)
_COLLECTION, _RULES = "collection", "rules"


class GoTo(Look):
    """A viewer who has no such room stays where they are."""

    room: str


class Read(Look):
    """The collection or the rules so far. Anything else puts them away."""

    what: str


def room_html(room: str, inside: Html) -> Html:
    return tag(f"div.rules-room.rules-in-{room}", inside, data_key=room, data_focus=True)


def doorway(title: str, back: Command, place: str | None = None) -> Html:
    inside = button(back, "← Back", style="rules-small"), tag("p.rules-question", title)
    return tag("div.rules-doorway", inside, data_place=place, data_reveal=True)


def town_button(signs: Signs) -> Html:
    return button(GoTo(TOWN), icon("shop") + " " + signs.town, detail=signs.in_town)


def things_to_read(campaign: Campaign, game: Game) -> Html:
    """Buttons, once the party has set out on a journey."""
    if not any(each and each.learning for each in (campaign.walk, *campaign.walked.values())):
        return Html()
    stories, met = game.stories, rules_met(campaign, game)
    return join(
        button(Read(_COLLECTION), tally(stories, campaign.party), style="rules-small"),
        button(Read(_RULES), f"Rules: {len(met)} of {len(stories.tips)}", style="rules-small"),
    )


def reading_room(what: str, campaign: Campaign, game: Game, *, in_charge: bool) -> Html:
    """It lies over any other room. Empty, if `what` is nothing to read."""
    if what not in (_COLLECTION, _RULES) or not game.has("stories"):
        return Html()
    if what == _RULES:
        rules = rules_html(campaign, game, in_charge=in_charge)
        return room_html(what, doorway("Rules so far", Read("")) + rules)
    door = doorway(tally(game.stories, campaign.party), Read(""))
    return room_html(what, door + collection_html(game.stories, campaign.party))
