"""Species' names in other languages. Their file is read only when an English name will not do."""

import unicodedata
from functools import cache

from .fetched import LANGUAGES, fetched, if_reached

_KATAKANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}  # from hiragana
_PLAINER = _KATAKANA | dict.fromkeys([*range(0x300, 0x370), 0xFE0F])  # and no accents


def _key(text: str) -> str:
    """Other scripts keep their marks, which are all that tells カラカラ from ガラガラ."""
    plain = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAINER)
    return "".join(c for c in plain if unicodedata.category(c)[0] in "LMN" or c in "♀♂")


@cache
def _loaded() -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for number, names in enumerate(fetched(LANGUAGES), 1):
        for key in set(map(_key, names)):
            numbers.setdefault(key, []).append(number)
    return numbers


def numbers_called(text: str) -> list[int]:
    """The Pokédex numbers of the species that have this name in some language.

    >>> numbers_called("salameche"), numbers_called("ぴかちゅう"), numbers_called("Rover")
    ([4], [25], [])
    """
    return if_reached(_loaded).get(_key(text), [])


def numbers_beginning(text: str) -> list[int]:
    """Those with a name that begins with `text`, the shortest name first."""
    if not (start := _key(text)):
        return []
    numbers = if_reached(_loaded)
    keys = sorted((key for key in numbers if key.startswith(start)), key=len)
    return [number for key in keys for number in numbers[key]]
