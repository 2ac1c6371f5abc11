"""Reads the text files here, which say what each icon stands for."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules_lib import pokedex
from rules_lib.lazy import packaged
from rules_lib.pokedex import Species


def _lines(name: str) -> Iterator[str]:
    lines = packaged(__package__, name).decode().splitlines()
    return (line for line in lines if line and not line.startswith("#"))


class Emblem(NamedTuple):
    """A species' icon, and the word for any second mark."""

    icon: str
    mark: str = ""


def _lists(name: str) -> dict[str, list[str]]:
    parts = (line.rpartition(":") for line in _lines(name))
    return {key: icons.split() for key, _, icons in parts}


@cache
def families() -> dict[str, list[Emblem]]:
    lines = _lists("species.txt").items()
    return {name: [Emblem(*each.split("+")) for each in family] for name, family in lines}


@cache
def species_icons() -> tuple[str, ...]:
    """In the Pokédex's order."""
    return tuple(dict.fromkeys(each.icon for family in families().values() for each in family))


@cache
def searches() -> dict[str, list[str]]:
    """The icons that a word such as "bird" should find."""
    lines = _lists("searches.txt").items()
    return {word: icons for words, icons in lines for word in words.split()}


@cache
def sections() -> dict[str, list[tuple[str, list[str]]]]:
    """Each section's icons, with their words."""
    found: dict[str, list[tuple[str, list[str]]]] = {}
    for line in _lines("things.txt"):
        if line.startswith("["):
            section = found[line.strip("[]")] = []
        else:
            icon, _, words = line.partition(":")
            section.append((icon, [word.strip() for word in words.split(",") if word]))
    return found


@cache
def by_word(section: str) -> dict[str, str]:
    return {word: icon for icon, words in sections()[section] for word in words}


@cache
def all_icons() -> frozenset[str]:
    things = (icon for section in sections().values() for icon, _ in section)
    return frozenset(things).union(species_icons())


def matched(section: str, text: str) -> str | None:
    """The icon for the longest phrase in `text` that is listed. Of equals, the last wins.

    >>> matched("items", "2 Poké Balls"), matched("items", "Big Stick (weapon 2)")
    ('ball-poke', 'wood-stick')
    """
    plain = unicodedata.normalize("NFKD", text[:100].partition("(")[0]).casefold()
    words = re.findall("[a-z]+", plain.encode("ascii", "ignore").decode().replace("'", ""))
    known = by_word(section)
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length, -1, -1):
            phrase = " ".join(words[start : start + length])
            for form in (phrase, phrase.removesuffix("s"), re.sub("ies$", "y", phrase)):
                if form in known:
                    return known[form]
    return None


def emblem_of(species: Species, later: int = 0) -> Emblem:
    """That of a species in the Pokédex, or of what it is `later` evolutions on."""
    if family := families().get(species.name):
        return family[min(later, len(family) - 1)]
    usual = species.form_of or pokedex.species(species.number or species.name)
    if usual.name != species.name:
        return emblem_of(usual, later)
    if parent := species.evolves_from:
        return emblem_of(parent, later + 1)
    raise LookupError(f"species.txt has no line for {species.name}.")
