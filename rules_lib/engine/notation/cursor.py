"""A place in typed dice: what comes next, and how to point at a mistake."""

import re
import unicodedata
from typing import NoReturn

from ..text.checks import RulesError
from ..text.words import when

LARGEST = 10**15
_SIGNS = {
    **dict.fromkeys("‐‑‒–—―−➖", "-"),  # noqa: RUF001
    **dict.fromkeys("×✕✖·∙⋅∗", "*"),  # noqa: RUF001
    **dict.fromkeys("÷➗∕⁄", "/"),  # noqa: RUF001
    "➕": "+",  # noqa: RUF001
    "д": "d",
}
_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)
NUMBER_WORD = f"(?:{'|'.join(sorted(_NUMBER_WORDS, key=len, reverse=True))})"
_SIGN_WORDS = {"plus": "+", "minus": "-", "times": "*", "multiplied by": "*", "divided by": "/"}
_SIGN_WORD = rf"\b(?:{'|'.join(_SIGN_WORDS)})(?=\s+(?:[\d(]|[dw]\d|{NUMBER_WORD}\b))"


def value_of(number: str) -> int:
    """
    >>> value_of("12"), value_of("three")
    (12, 3)
    """
    return int(number) if number.isdecimal() else _NUMBER_WORDS.index(number)


def _plain(character: str) -> str:
    """One character for one, so that an error can point at the place."""
    kind = unicodedata.category(character)
    if kind == "Nd":
        return str(unicodedata.digit(character))
    if kind == "Cf" or character in "\ufe0f`":
        return " "
    if kind == "No":  # "²" would otherwise pass for a digit, and make 1d6² into 1d62
        return "\ufffd"
    plain = unicodedata.normalize("NFKC", character).lower()
    return _SIGNS.get(plain, plain) if len(plain) == 1 else character


class Cursor:
    """Patterns are matched against `plain`, after any spaces. `notes` say how it was read."""

    def __init__(self, text: str) -> None:
        self.text, plain = text, "".join(map(_plain, text))
        self.plain = re.sub(_SIGN_WORD, lambda w: _SIGN_WORDS[w[0]].ljust(len(w[0])), plain)
        self.notes: dict[str, None] = {}
        self.move_to(0)

    def move_to(self, place: int) -> None:
        self.place = len(self.plain) - len(self.plain[place:].lstrip())

    def blank(self, start: int, end: int) -> None:
        """That part has been read out of turn."""
        self.plain = self.plain[:start] + " " * (end - start) + self.plain[end:]
        self.move_to(self.place)

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.DOTALL).match(self.plain, self.place)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.move_to(found.end())
        return found

    def number(self) -> int | None:
        place = self.place
        if not (found := self.take("[0-9]+")):
            return None
        if int(found[0]) > LARGEST:
            self.refuse(f"a number can be at most {LARGEST:,}", place)
        return int(found[0])

    def since(self, place: int) -> str:
        """What has been read from there on, as it was typed."""
        return f"“{self.text[place : self.place].strip().lstrip(',; ')}”"

    def note(self, sentence: str) -> None:
        self.notes[sentence] = None

    def refuse(self, cause: str, place: int | None = None) -> NoReturn:
        place = min(self.place, len(self.text.rstrip())) if place is None else place
        before, after = self.text[max(0, place - 12) : place], self.text[place : place + 8]
        near = f"{when(place > 12, '…')}{before}▸{after}{when(place + 8 < len(self.text), '…')}"
        raise RulesError("dice", f"cannot be read at character {place + 1}, “{near}”: {cause}.")
