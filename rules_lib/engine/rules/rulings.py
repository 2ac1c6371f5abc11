"""Rulings as data. A gap in a game's text is written down once, and everything shows that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any

from ..text.checks import Checked, Limits, RulesError, quoted
from ..text.words import listed


class Evidence(StrEnum):
    """How far the author's text supports our answer. A guess is called a house rule."""

    FIRM = "firm"
    LIKELY = "likely"
    GUESS = "guess"


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """A question that the text leaves open, our answer, and why.

    A ruling with `readings` is a switch. The first reading is the book's.
    """

    question: str
    answer: str
    reason: str
    evidence: Evidence
    readings: Mapping[str, str] = field(default_factory=dict)

    def switch(self) -> Any:
        """The field for this ruling in a game's `Rulings`."""
        return field(default=next(iter(self.readings)), metadata={"ruling": self})


@dataclass(frozen=True)
class HouseValue:
    """Something that the text has lost or never gave. Ours is only a default.

    It is a number within `limits`, or else a line of text that `parse` must accept.
    """

    label: str
    default: int | str
    limits: Limits | None = None
    parse: Callable[[str, Any], object] | None = None

    def check(self, name: str, value: object) -> object:
        if self.parse:
            self.parse(name, value)
        return self.limits.check(name, value) if self.limits else value

    def field(self) -> Any:
        """The field for this value in a game's `Rulings`."""
        return field(default=self.default, metadata={"house": self})


@dataclass(frozen=True)
class Switches(Checked):
    """The base of each game's `Rulings`. A switch holds a reading, and a house value itself."""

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
