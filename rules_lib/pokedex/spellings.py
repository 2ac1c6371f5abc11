"""From what someone types to the name of an entry, in English or another language."""

import re
from collections.abc import Iterator
from functools import cache

from rules_lib.engine.text.names import LONGEST_QUERY, MOST_OFFERED, Names, folded

from .aliases import species_aliased
from .data import by_number, entries, tables
from .languages import numbers_beginning, numbers_called

_REGIONS = {"Alolan": "Alola", "Galarian": "Galar", "Hisuian": "Hisui", "Paldean": "Paldea"}
# Words that people add to a form's name, and those that Showdown shortens.
_SHORTER = {"gigantamax": "gmax", "female": "f", "male": "m"} | dict.fromkeys(
    ["form", "forme", "mode", "style", "mask", "cloak", "size", "rider", "breed", "type", "de"], ""
)


@cache
def _form_words() -> dict[str, list[str]]:
    return {name: words for name, *words in tables()["words"]}


def _spellings(name: str) -> Iterator[str]:
    if name.startswith("Nidoran"):
        sex = "female" if "♀" in name else "male"
        yield from (f"Nidoran {sex[0]}", f"{sex} Nidoran", f"{sex[0]} Nidoran")
    adjective, _, rest = name.partition(" ")
    if adjective in _REGIONS:
        kind, _, breed = rest.partition(" (")
        for region in (adjective, _REGIONS[adjective]):
            for order in (f"{region} {kind}", f"{kind} {region}"):
                yield from (f"{order} {breed} {end}" for end in ("", "breed" if breed else "form"))
    for word in _form_words().get(name, ()):
        kind = by_number()[entries()[name][1]]
        yield from (f"{kind} {word}", f"{word} {kind}")
        if word.startswith("Mega-"):
            yield f"{kind} {word[-1]}"


@cache
def english() -> Names:
    return Names("a Pokémon", entries(), _spellings)


@cache
def _lookalikes() -> dict[str, str]:
    return {folded(name): by_number()[number] for name, number in tables()["lookalikes"]}


def _words(text: str) -> list[str]:
    return re.split(r"[\s()_,-]+(?:d['’])?", text.casefold())


def _in_english(words: list[str]) -> str | None:
    return english().known(" ".join(_SHORTER.get(word, word) for word in words))


def _translated(text: str) -> str | None:
    numbers = numbers_called(text)
    return by_number()[numbers[0]] if len(numbers) == 1 else None


def _form_aliased(text: str) -> str | None:
    """An alias that spells out its species is sure. One such as "Billy" is only ever offered."""
    name = species_aliased(text)
    return name if name and folded(by_number()[entries()[name][1]]) in folded(text) else None


def entry_called(text: str) -> str | None:
    """
    >>> [entry_called(each) for each in ("Rotom-W", "Méga-Dracaufeu X", "Gastrodon-East", "Pika")]
    ['Wash Rotom', 'Mega Charizard X', 'Gastrodon', None]
    """
    if text in entries():
        return text
    if len(text) > LONGEST_QUERY or not (key := folded(text)):
        return None
    if name := english().known(text) or _in_english(_words(text)) or _lookalikes().get(key):
        return name
    if key.isascii() and english().holds(key):
        return None  # half an English name is no reason to fetch the others
    return (
        _translated(text)
        or _in_english([_translated(word) or word for word in _words(text)])
        or _form_aliased(text)
    )


def entries_like(text: str) -> list[str]:
    """Those that someone may be on the way to typing, or may have misspelt."""
    text = text[:LONGEST_QUERY]
    whole = [name] if (name := entry_called(text)) else []
    if names := english().holding(text):
        names = names[: MOST_OFFERED - bool(whole and name not in names[:MOST_OFFERED])] + whole
    else:
        whole = whole or [name for name in [species_aliased(text)] if name]
        names = whole + [by_number()[number] for number in numbers_beginning(text)]
    return list(dict.fromkeys(names))[:MOST_OFFERED] or english().candidates(text)
