"""Numbers as the book says them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar, cast

_Text = TypeVar("_Text", bound=str)
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def contained(text: str) -> str:
    """Without the hidden marks that would turn the words after it backwards.

    >>> contained("Nia\\u202e joins.")
    'Nia joins.'
    """
    return text if text.isascii() else _DIRECTIONS.sub("", text)


def decimal(number: Fraction | float, places: int = 1) -> str:
    """Round half up, as a reader would, and drop trailing zeros.

    >>> decimal(Fraction(110, 9)), decimal(Fraction(5, 2), 0), decimal(Fraction(-1, 4))
    ('12.2', '3', '−0.3')
    """
    if isinstance(number, int):
        return f"−{-number}" if number < 0 else str(number)
    return _divided(*number.as_integer_ratio(), places)


def _divided(top: int, bottom: int, places: int) -> str:
    # In whole numbers, because a chart says dozens of these and Fraction arithmetic is slow.
    scale = 10**places
    whole, part = divmod((2 * abs(top) * scale + bottom) // (2 * bottom), scale)
    sign = "−" if top < 0 and (whole or part) else ""
    return f"{sign}{whole}.{part:0{places}}".rstrip("0").rstrip(".")


def percent(chance: Fraction | float, places: int = 0) -> str:
    """A chance as a percentage that says 0% or 100% only when that is so.

    >>> percent(Fraction(1, 3)), percent(Fraction(1, 3), places=1)
    ('33%', '33.3%')
    >>> percent(Fraction(1, 500)), percent(Fraction(99999, 100000)), percent(1)
    ('0.2%', 'over 99.9%', '100%')
    """
    top, bottom = chance.as_integer_ratio()
    if bottom == 1:
        return f"{top * 100}%"
    for digits in (places, max(places, 1)):
        text = _divided(top * 100, bottom, digits)
        if text not in ("0", "100"):
            return f"{text}%"
    least = Fraction(1, 10**digits)
    if chance < Fraction(1, 2):
        return f"under {decimal(least, digits)}%"
    return f"over {decimal(100 - least, digits)}%"


def signed(number: int) -> str:
    """
    >>> signed(3), signed(-3), signed(0)
    ('+3', '−3', '0')
    """
    return f"+{number}" if number > 0 else decimal(number)


def plus(number: int) -> str:
    """A term to append to a sum.

    >>> f"7 {plus(-2)} {plus(4)}"
    '7 − 2 + 4'
    """
    return f"− {-number}" if number < 0 else f"+ {number}"


def count(number: int, one: str, many: str = "") -> str:
    """
    >>> count(1, "die", "dice"), count(2, "die", "dice"), count(0, "throw")
    ('1 die', '2 dice', '0 throws')
    """
    return f"{decimal(number)} {one if abs(number) == 1 else many or one + 's'}"


def some(thing: str, number: int = 1) -> str:
    """So many of a thing that someone has named, to go in a sentence.

    >>> some("Potion"), some("Old map"), some("Boots"), some("Nia's hat"), some("The crown")
    ('a Potion', 'an Old map', 'Boots', "Nia's hat", 'The crown')
    >>> some("Half a map")
    'Half a map'
    >>> some("Oran Berry", 2), some("Box of nails", 3), some("Boots", 2)
    ('2 Oran Berries', '3 Boxes of nails', '2 Boots')
    """
    head, tail = re.split(r"(?= of | \(|$)", thing, maxsplit=1)
    is_plural = bool(re.search("[^su]s$", head))
    if number == 1:
        is_whole = is_plural or re.match(r"(?i)(an?|the|some|half|\d+|\S+['’]s) ", thing)
        return thing if is_whole else f"{'an' if re.match('(?i)[aeiou]', thing) else 'a'} {thing}"
    if not is_plural:
        head = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|ch|sh)$", r"\1e", head)) + "s"
    return f"{number:,} {head}{tail}"


def plural(thing: str) -> str:
    """
    >>> plural("Oran Berry")
    'Oran Berries'
    """
    return some(thing, 2).removeprefix("2 ")


def coins(money: int) -> str:
    return f"{money:,} coin{when(money != 1, 's')}"


def capitalised(text: str) -> str:
    """
    >>> capitalised("an Oran Berry")
    'An Oran Berry'
    """
    return text[:1].upper() + text[1:]


def listed(items: Sequence[object], word: str = "and") -> str:
    """
    >>> listed([]), listed([1]), listed([1, 2, 3], "or")
    ('', '1', '1, 2 or 3')
    """
    *most, last = map(str, items or [""])
    return f"{', '.join(most)} {word} {last}" if most else last


def when(condition: object, text: _Text) -> _Text:
    """
    >>> f"1 die{when(False, ', dropped')}"
    '1 die'
    """
    return text if condition else cast(_Text, text[:0])  # markup stays markup
