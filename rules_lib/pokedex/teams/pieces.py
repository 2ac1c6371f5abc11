"""Cutting a line where its line breaks were lost, as when a chat room puts a set on one line."""

import re
from collections.abc import Callable, Iterator

from ..moves import known_move
from .details import BULLET, LABELS, detail
from .extras import is_item
from .headings import heading

_LONGEST_NAME = 4  # words, in a species, a move or an item
_BEFORE_DETAIL = re.compile(
    rf"(?i)(?<=[^-–—•*/:]) (?=(?:{LABELS}) ?:|(?!nature)[a-z]+ nature\b(?! ?:))"
)
_BEFORE_BULLET = re.compile(r"(?<=[^/:]) (?=[-–—•] ?[^\W\d](?!\w*\)))")  # but not "(+Atk, -Def)"


def after_name(text: str, is_name: Callable[[str], object]) -> tuple[str, str]:
    """The longest name that it begins with, and the rest."""
    words = text.split(" ", _LONGEST_NAME)
    for length in range(len(words), 0, -1):
        if is_name(name := " ".join(words[:length])):
            return name, " ".join(words[length:])
    return text, ""


def _at_bullets(text: str) -> list[str]:
    first, *rest = _BEFORE_BULLET.split(text)
    return [first, *rest] if any(detail(each.partition(",")[0]) for each in rest[:4]) else [text]


def _run_on(piece: str) -> Iterator[str]:
    """The next Pokémon may follow a move, and anything may follow an item."""
    if (mark := BULLET.match(piece)) and not known_move(piece):
        move, rest = after_name(piece[mark.end() :], known_move)
        if rest[:1].isalpha() and heading(rest).species:
            yield mark[0] + move
            piece = rest
    before, at, held = piece.rpartition("@ ")
    item, rest = after_name(held, is_item) if at else (held, "")
    if rest and not heading(piece).nickname.count("@") > before.count("@"):
        yield from (before + at + item.rstrip(",;/|"), rest.lstrip(",;/| "))
    else:
        yield piece


def pieces(line: str) -> Iterator[str]:
    """
    >>> list(pieces("Onix @ Hard Stone Level: 9 Bold Nature - Bind - Harden"))
    ['Onix @ Hard Stone', 'Level: 9', 'Bold Nature', '- Bind', '- Harden']
    """
    parts = [each for part in _BEFORE_DETAIL.split(line) for each in _at_bullets(part)]
    if parts[1:] and heading(line).nickname and heading(line).species:
        first = parts[0]
        if not (heading(first).species or detail(first)):
            parts = [line]  # the marks are in a nickname
    for part in parts:
        yield from filter(None, _run_on(part.rstrip(",;|/ ") if parts[1:] else part))
