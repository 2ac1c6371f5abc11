"""A party's journal."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from ..text.checks import RulesError
from ..text.words import contained

LONGEST_NOTE = 2000


class Line(NamedTuple):
    """Something that happened, someone's note, or a day's heading, whose text is an ISO date.

    A `minor` one is bookkeeping, and no part of the story. A fight's line has its packed `log`.
    """

    text: str
    kind: Literal["deed", "note", "day"] = "deed"
    minor: bool = False
    log: str = ""

    def __str__(self) -> str:
        if self.kind == "day":
            day = date.fromisoformat(self.text)
            return f"{day:%A} {day.day} {day:%B %Y}"
        return contained(self.text)


def note(text: object) -> Line:
    if not isinstance(text, str) or not text.strip():
        raise RulesError("note", "must have some words in it.")
    if len(text) > LONGEST_NOTE:
        raise RulesError("note", f"must be at most {LONGEST_NOTE:,} characters.")
    return Line(text.strip(), "note")


def as_text(lines: Iterable[Line]) -> str:
    """
    >>> print(as_text([Line("2026-03-06", "day"), Line("Nia joins."), note("Who took the cake?")]))
    Friday 6 March 2026
    - Nia joins.
    - Note: Who took the cake?
    """
    marks = {"day": "\n", "deed": "- ", "note": "- Note: "}
    return "\n".join(f"{marks[line.kind]}{line}" for line in lines).strip()
