"""Refusing bad input with a sentence that names the field and what it accepts."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from .words import listed

_Member = TypeVar("_Member", bound=StrEnum)
_LONGEST_QUOTE = 40
LONGEST_NAME = 40
_LONGEST_LIST = 1000


class RulesError(ValueError):
    """Input that the rules cannot use. `field` names the argument at fault."""

    __module__ = "rules_lib"  # a traceback then gives the name to catch

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field} {self.problem}"


def quoted(value: object) -> str:
    """A value as an error may show it, however large it is."""
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return "a number that long"
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def public_name(kind: type) -> str:
    """What a program calls one of our classes, wherever in its package it is written."""
    top, _, inner = kind.__module__.partition(".")
    package = inner.partition(".")[0] or top
    return f"{'dice' if package == 'engine' else package}.{kind.__name__}"


@dataclass(frozen=True)
class Limits:
    """The whole numbers that a field accepts. A rule and its control share one.

    >>> Limits(0, 4).check("stat", 5)
    Traceback (most recent call last):
    rules_lib.RulesError: stat must be a whole number from 0 to 4, not 5.
    """

    low: int
    high: int

    def __str__(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def check(self, field: str, value: object) -> int:
        # __index__ admits NumPy's integers, which a notebook user will pass, and no floats.
        if hasattr(value, "__index__") and not isinstance(value, bool):
            number = operator.index(value)
            if self.low <= number <= self.high:
                return number
        raise RulesError(field, f"must be {self}, not {quoted(value)}.")


def one_of(field: str, value: object, options: Iterable[_Member]) -> _Member:
    members = list(options)
    if isinstance(value, str):
        for member in members:
            if member == value.strip().casefold():
                return member
    names = listed([repr(member.value) for member in members], "or")
    raise RulesError(field, f"must be {names}, not {quoted(value)}.")


def named(given: object, make: Callable[[str], object]) -> Any:
    """With a species' name, or each one in a list, made into a sheet. The rest is left alone."""
    if isinstance(given, list | tuple):
        return [make(each) if isinstance(each, str) else each for each in given]
    return make(given) if isinstance(given, str) else given


class Checked:
    """For frozen dataclasses: checks that store the tidy value, so equal rules hash alike."""

    def _set(self, field: str, value: object) -> None:
        object.__setattr__(self, field, value)

    def _whole(self, limits: Limits, *fields: str) -> None:
        for field in fields:
            self._set(field, limits.check(field, getattr(self, field)))

    def _text(self, field: str) -> None:
        text = getattr(self, field)
        if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_NAME:
            raise RulesError(field, f"must be 1 to {LONGEST_NAME} characters, not {quoted(text)}.")
        self._set(field, text.strip())

    def _each(self, field: str, check: Callable[[Any], object], most: int = _LONGEST_LIST) -> None:
        items = getattr(self, field)
        if not isinstance(items, list | tuple):
            raise RulesError(field, f"must be a list, not {quoted(items)}.")
        if len(items) > most:
            raise RulesError(field, f"must be at most {most}, not {len(items)}.")
        self._set(field, tuple(map(check, items)))

    def _member(self, options: type[StrEnum], *fields: str, optional: bool = False) -> None:
        for field in fields:
            if (value := getattr(self, field)) is not None or not optional:
                self._set(field, one_of(field, value, options))

    def _flags(self, *fields: str) -> None:
        for field in fields:
            if not isinstance(value := getattr(self, field), bool):
                raise RulesError(field, f"must be True or False, not {quoted(value)}.")

    def _instance(self, kind: type, *fields: str) -> None:
        for field in fields:
            if not isinstance(value := getattr(self, field), kind):
                wanted = f"{public_name(kind)}(…)"
                raise RulesError(field, f"must be made with {wanted}, not {quoted(value)}.")


SEED = Limits(0, 2**64)
