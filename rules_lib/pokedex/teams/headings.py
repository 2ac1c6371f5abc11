"""The line that begins a Pokémon: `Nickname (Species) (F) @ Item`, with any part but one left out.

A nickname may hold any of those marks itself, so each way to read the line is tried.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules_lib.engine.text.names import folded

from ..creatures import Species, species
from ..data import by_number
from ..moves import known_move
from .reader import known_species

_LIST_MARK = re.compile(r"(?:[-–—~•*·>#]+ |\d{1,2}(?:[.):] ?| [-–—] ))")
_LEVEL = re.compile(r"(?i)[ (,]\(?(?:level|lvl?|l)[.:]? ?(\d+)\)?$")
_LEVEL_FIRST = re.compile(r"(?i)(?:level|lvl?)[.:]? ?(\d+) (?!\()")
_BARE_NUMBER = re.compile(r"[ :(-]+([1-9]\d{0,2})\)?$")
_GENDER = re.compile(r"(?i)\(([MF♀♂]|male|female)\)$|([♀♂])$")
_NUMBER = re.compile(r"(?:#|(?i:no)\.? ?|(?=0))(\d{1,4})")


class Heading(NamedTuple):
    """`name` is the species as it was typed. `number` came after it, and may be a level."""

    name: str
    nickname: str = ""
    level: str = ""
    item: str | None = None
    gender: str = ""
    number: str = ""
    species: Species | None = None


def _unlisted(text: str) -> str:
    mark = _LIST_MARK.match(text)
    return text[mark.end() :] if mark else text


def _readings(text: str, item: str | None) -> Iterator[Heading]:
    if level := _LEVEL.search(text):
        text = text[: level.start()].strip(" ,")
    elif level := _LEVEL_FIRST.match(text):
        text = text[level.end() :]
    gender = _GENDER.search(text)
    bare = text[: gender.start() if gender else None].strip(" *")
    plain = Heading(bare, "", level[1] if level else "", item, gender[0] if gender else "")
    if bare.endswith(")"):
        # The species' own name may end in brackets too.
        for start in [place for place, mark in enumerate(bare) if mark == "("][:-3:-1]:
            nickname = bare[:start].strip()
            listed = _unlisted(nickname)
            nickname = nickname if known_move(listed) or not listed else listed
            yield plain._replace(name=bare[start + 1 : -1].strip(), nickname=nickname)
    yield plain
    yield plain._replace(name=_unlisted(bare))


def _species(reading: Heading) -> Species | None:
    if (number := _NUMBER.fullmatch(reading.name)) and not reading.nickname:
        return species(int(number[1])) if int(number[1]) in by_number() else None
    # A Nidoran is no species without its gender.
    gendered = reading.gender and folded(reading.name) == "nidoran"
    return known_species(f"{reading.name} {reading.gender}" if gendered else reading.name)


def _likeliest(line: str) -> Heading:
    before, at, item = line.rpartition("@")
    readings = [*_readings(before.strip(), item.strip())] if at else []
    whole = [*_readings(line, None)]
    for reading in dict.fromkeys([each for each in whole if each.nickname] + (readings or whole)):
        if found := _species(reading):
            return reading._replace(species=found)
    likeliest = readings or whole
    return likeliest[0] if likeliest[0].nickname else likeliest[-1]


def heading(line: str) -> Heading:
    """The reading that names a species, or else the likeliest.

    >>> heading("P@t (Psyduck) (M) @ Leftovers")[:2], heading("Landorus (Therian) Lv. 9")[:3]
    (('Psyduck', 'P@t'), ('Landorus (Therian)', '', '9'))
    """
    found = _likeliest(line)
    if not found.species and (number := _BARE_NUMBER.search(line)):
        shorter = _likeliest(line[: number.start()])
        return shorter._replace(number=number[1]) if shorter.species else found
    return found
