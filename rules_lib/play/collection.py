"""The Pokémon that a journey has to offer, and which of them a party has."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from rules_lib.engine.journeys.stories import CHAPTERS, Stories
from rules_lib.engine.parties.party import Party
from rules_lib.pokedex.creatures import Species, mentioned

from .places import species_in


class Slot(NamedTuple):
    """A species, the first `chapter` that has it, and whether the party `has` it."""

    species: str
    chapter: int
    has: bool


@cache
def _on_offer(stories: Stories) -> dict[str, int]:
    found: dict[str, int] = {}
    for number in CHAPTERS:
        for name in stories.collectable(stories.chapter(number)):
            found.setdefault(name, number)
    return found


def _line(name: str) -> Iterator[str]:
    """One that has evolved still counts as all that it has been."""
    stage: Species | None = next(iter(mentioned(name)), None)  # a made-up one has no line
    while stage:
        yield stage.name
        stage = stage.evolves_from


def collection(stories: Stories, party: Party[Any]) -> list[Slot]:
    pokemon = (each for each in party.members if not party.is_trainer(each))
    names = {name for each in pokemon for name in species_in(party.name(each), each.sheet)}
    had = {stage for name in names for stage in _line(name)} | {*stories.befriended(party)}
    return [Slot(name, chapter, name in had) for name, chapter in _on_offer(stories).items()]
