"""Pokémon Showdown's other names for species and moves. Their file is read only when needed."""

from functools import cache, partial

from rules_lib.engine.text.names import folded

from .fetched import ALIASES, fetched, if_reached


@cache
def _loaded(kind: str) -> dict[str, str]:
    return {alias: name for name, aliases in fetched(ALIASES)[kind] for alias in aliases.split()}


def species_aliased(text: str) -> str | None:
    """
    >>> species_aliased("T-Tar"), species_aliased("Rover")
    ('Tyranitar', None)
    """
    return if_reached(partial(_loaded, "species")).get(folded(text))


def move_aliased(text: str) -> str | None:
    return if_reached(partial(_loaded, "moves")).get(folded(text))
