"""Rulings as data. A gap in a game's text is written down once, and everything shows that."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple

from ..text.checks import Checked, Limits, RulesError, quoted
from ..text.words import count, listed

# {ties.attack} is a wording, {potion} a house value, and {level_cards card} is "3 cards".
# front/wording.js fills these in too.
BLANK = re.compile(r"\{([a-z_.]+)(?: ([a-z]+))?\}")


class Evidence(StrEnum):
    """How far the author's text supports our answer. A guess is called a house rule."""

    FIRM = "firm"
    LIKELY = "likely"
    GUESS = "guess"


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """A question that the text leaves open, our answer, and why.

    A ruling with `readings` is a switch. The first reading is the book's. Each of its `words`
    is one thing that the book says about it, as each reading has it, in the readings' order.
    """

    question: str
    answer: str
    reason: str
    evidence: Evidence
    readings: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def wordings(self) -> dict[str, Sequence[str]]:
        """Its `words`, and what its card says. Its `reason` is for the book's reading only."""
        book, *others = self.readings.values()
        return {
            "answer": [self.answer, *(f"Your table's answer: {each}." for each in others)],
            "why": ["Why?", *[f"Why does the book say “{book}”?"] * len(others)],
            **self.words,
        }

    def switch(self) -> Any:
        """The field for this ruling in a game's `Rulings`."""
        return field(default=next(iter(self.readings)), metadata={"ruling": self})


@dataclass(frozen=True)
class HouseValue:
    """Something that the text has lost or never gave. Ours is only a default.

    It is a number within `limits`, or else a line of text that `parse` must accept. Each of its
    `words` is a pair: what the book says at the default, and at any other value.
    """

    label: str
    default: int | str
    limits: Limits | None = None
    parse: Callable[[str, Any], object] | None = None
    words: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def check(self, name: str, value: object) -> object:
        if self.parse:
            self.parse(name, value)
        return self.limits.check(name, value) if self.limits else value

    def field(self) -> Any:
        """The field for this value in a game's `Rulings`."""
        return field(default=self.default, metadata={"house": self})


class Wording(NamedTuple):
    """The switch or house value that it follows, and its text for each reading."""

    follows: str
    texts: Sequence[str]


@dataclass(frozen=True)
class Switches(Checked):
    """The base of each game's `Rulings`. A switch holds a reading, and a house value itself."""

    # A tuple, which only a fight's rulings fill. They are code, so they are never stored.
    house_rules: Any = field(default=(), repr=False, kw_only=True, metadata={"apart": True})

    def __post_init__(self) -> None:
        for name, house in self.house_values().items():
            self._set(name, house.check(name, getattr(self, name)))
        for name, ruling in self.switches().items():
            value = getattr(self, name)
            if not isinstance(value, str) or value not in ruling.readings:
                readings = listed([repr(reading) for reading in ruling.readings], "or")
                raise RulesError(name, f"must be {readings}, not {quoted(value)}.")

    @classmethod
    def switches(cls) -> dict[str, Ruling]:
        return {f.name: f.metadata["ruling"] for f in fields(cls) if "ruling" in f.metadata}

    @classmethod
    def house_values(cls) -> dict[str, HouseValue]:
        return {f.name: f.metadata["house"] for f in fields(cls) if "house" in f.metadata}

    @classmethod
    def wordings(cls) -> dict[str, Wording]:
        """By keys such as "ties.attack"."""
        words = {name: ruling.wordings() for name, ruling in cls.switches().items()}
        words |= {name: dict(house.words) for name, house in cls.house_values().items()}
        return {
            f"{name}.{part}": Wording(name, texts)
            for name, parts in words.items()
            for part, texts in parts.items()
        }

    def worded(self, text: str) -> str:
        """`text`, with each blank filled in as these rulings have it."""
        return BLANK.sub(lambda blank: self._fill(*blank.groups()), text)

    def _fill(self, key: str, noun: str | None) -> str:
        if key in (houses := self.house_values()):
            return count(getattr(self, key), noun) if noun else str(getattr(self, key))
        if not (wording := self.wordings().get(key)):
            raise RulesError(quoted(key), "is not a wording or a house value of this game.")
        name, value = wording.follows, getattr(self, wording.follows)
        if name in houses:
            return self.worded(wording.texts[value != houses[name].default])
        return self.worded(wording.texts[list(self.switches()[name].readings).index(value)])
