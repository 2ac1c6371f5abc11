"""People's names, as the others at a table read them."""

from unicodedata import category, normalize

from ..text.checks import LONGEST_NAME

# Letters and signs that draw nothing
_BLANKS = dict.fromkeys([0x34F, 0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)])
# Cyrillic and Greek letters that are drawn as Latin ones are
_TWINS = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455\u0456\u0458"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7",
    "abekmhopctyxsijabezhikmnoptyx",
)
_IN_CHARGE = ("gamemaster", "gm", "dungeonmaster", "dm", "narrator")


def likeness(name: str) -> str:
    """It is the same for names that could be taken for each other.

    >>> likeness("Mary Jo") == likeness("mary-j\\u043e\\u200b") != likeness("Mary J")
    True
    """
    plain = normalize("NFKC", name).casefold().translate(_BLANKS).translate(_TWINS)
    return "".join(each for each in plain if category(each)[0] not in "CPZ") or plain


def is_the_game_masters(name: str) -> bool:
    return likeness(name).removeprefix("the") in _IN_CHARGE


def tidied(name: str) -> str:
    """One short line of what can be seen. It may be empty.

    >>> tidied("  Nia\\n\\u202e B ")
    'Nia B'
    """
    words = name[: 10 * LONGEST_NAME].translate(_BLANKS).split()
    seen = "".join(each for each in " ".join(words) if category(each)[0] != "C")
    return " ".join(seen.split())[:LONGEST_NAME].strip()
