"""A journey's collection. A Pokémon that the party lacks stays a secret."""

from itertools import groupby
from typing import Any

from rules_lib.engine.journeys.stories import Stories
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.play.collection import Slot, collection

from ..kit.tokens import look_of, token


def tally(stories: Stories, party: Party[Any]) -> str:
    slots = collection(stories, party)
    return f"{stories.collected}: {sum(each.has for each in slots)} of {len(slots)}"


def _slot(slot: Slot) -> Html:
    if slot.has:
        return tag("li", token(look_of(slot.species)), slot.species)
    return tag("li.rules-lacking", tag("span", "?", aria_hidden=True), "Not yet")


def collection_html(stories: Stories, party: Party[Any]) -> Html:
    return join(
        join(
            tag("p.rules-label", f"Chapter {number}"), tag("ul.rules-collection", map(_slot, slots))
        )
        for number, slots in groupby(collection(stories, party), lambda each: each.chapter)
    )
