"""Dataclasses as plain JSON values, and back. Reading goes by their annotations, and checks each.

Readers keep these, so a saved field's name is a promise. A field that has its default is left out.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from rules_lib.engine.rules.cards import FULL_DECK, Card
from rules_lib.engine.text.checks import RulesError, quoted

# What `json.loads` gives. Its shape is checked where it is read.
Json: TypeAlias = Any

_CARDS = {str(card): card for card in FULL_DECK}


@cache
def _defaults(kind: Any) -> dict[str, Any]:
    if is_dataclass(kind):
        return {each.name: each.default for each in fields(kind)}
    return {name: kind._field_defaults.get(name, MISSING) for name in kind._fields}


def _written(member: Enum) -> str:
    return member.value if isinstance(member.value, str) else member.name.lower()


class Writer:
    """It remembers the frozen things that it wrote last time, as most of a fight stays the same."""

    def __init__(self) -> None:
        self._before: dict[int, tuple[object, Any]] = {}
        self._now: dict[int, tuple[object, Any]] = {}

    def __call__(self, value: object) -> Any:
        self._before, self._now = self._now, {}
        return self._plain(value)

    def _plain(self, value: Any) -> Any:
        if known := self._before.get(id(value)):
            self._now[id(value)] = known
            return known[1]
        if isinstance(value, Enum):
            return _written(value)
        if isinstance(value, str | int | float | None):
            return value
        if isinstance(value, Mapping):
            return {str(key): self._plain(each) for key, each in value.items()}
        if not (is_dataclass(value) or hasattr(value, "_fields")):
            return [self._plain(each) for each in value]
        kind: Any = type(value)
        written = {
            name: self._plain(given)
            for name, default in _defaults(kind).items()
            if (given := getattr(value, name)) != default
        }
        if is_dataclass(value) and kind.__dataclass_params__.frozen:
            self._now[id(value)] = value, written
        return written


@cache
def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {name: hints[name] for name in _defaults(kind)}


def _refuse(where: str, data: object) -> RulesError:
    return RulesError(where, f"cannot be {quoted(data)}.")


def _single(kind: Any, data: Any, where: str) -> Any:
    if kind is int and isinstance(data, str) and re.fullmatch("-?[0-9]{1,30}", data):
        return int(data)
    if kind is Card and isinstance(data, str) and data in _CARDS:
        return _CARDS[data]
    if issubclass(kind, Enum):
        for member in kind:
            if data == _written(member):
                return member
    elif type(data) is kind:
        return data
    elif (is_dataclass(kind) or hasattr(kind, "_fields")) and isinstance(data, dict):
        hints = _hints(kind)
        if unknown := data.keys() - hints.keys():
            raise RulesError(where, f"has no part named {quoted(min(unknown))}.")
        parts = {name: read(hints[name], each, name) for name, each in data.items()}
        try:
            return kind(**parts)
        except TypeError:
            raise RulesError(where, "has a part missing.") from None
    raise _refuse(where, data)


def read(kind: Any, data: Any, where: str) -> Any:
    """`data` as a `kind`, or a RulesError that names the part at fault."""
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if isinstance(kind, TypeVar):
        return read(str, data, where)
    if origin in (Union, UnionType):
        errors = []
        for option in (NoneType,) if data is None and NoneType in inner else inner:
            try:
                return read(option, data, where)
            except RulesError as error:
                errors.append(error)
        raise errors[0]
    if origin is Literal and data in inner:
        return data
    if origin in (dict, Mapping) and isinstance(data, dict):
        return {read(inner[0], k, where): read(inner[1], v, where) for k, v in data.items()}
    if origin in (list, tuple, Sequence) and isinstance(data, list):
        kinds = inner if origin is tuple and ... not in inner else inner[:1] * len(data)
        if len(kinds) == len(data):
            items = [read(each, item, where) for each, item in zip(kinds, data, strict=True)]
            return items if origin is list else tuple(items)
    if origin in (Literal, dict, Mapping, list, tuple, Sequence):
        raise _refuse(where, data)
    return _single(origin, data, where)
