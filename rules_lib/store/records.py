"""Dataclasses as plain JSON values, and back. Reading goes by their annotations, and checks each.

The names and defaults are those of `shapes/`. A part that has its default is left out.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, is_dataclass
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from rules_lib.engine.parties.packs import in_use
from rules_lib.engine.rules.cards import FULL_DECK, Card
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.pokedex.creatures import Species, species
from rules_lib.pokedex.natures import Nature, nature

from .shapes import shape_of

# What `json.loads` gives. Its shape is checked where it is read.
Json: TypeAlias = Any

_Record = TypeVar("_Record")
_PLAIN = (str, int, bool)
_CARDS = {str(card): card for card in FULL_DECK}


@cache
def _hints(kind: type) -> dict[str, object]:
    """The type of each stored part."""
    shape = shape_of(kind)
    return {k: v for k, v in get_type_hints(kind).items() if k in (*shape.needs, *shape.defaults)}


@cache
def _defaults(kind: type) -> dict[str, object]:
    """What each stored part is when left out. One that can be changed in place never is."""
    given, hints = shape_of(kind).defaults, _hints(kind)
    values = {name: read(hints[name], each, name) for name, each in given.items()}
    frozen = {name: each for name, each in values.items() if not isinstance(each, list | dict)}
    return dict.fromkeys(hints, MISSING) | frozen


def _parts(kind: type, data: dict[str, Json], where: str) -> dict[str, object]:
    hints, shape = _hints(kind), shape_of(kind)
    if unknown := data.keys() - hints.keys():
        raise RulesError(where, f"has no part named {quoted(min(unknown))}.")
    if missing := [name for name in shape.needs if name not in data]:
        raise RulesError(where, f"is missing its {quoted(missing[0])}.")
    return {
        name: read(hints[name], data.get(name, shape.defaults.get(name)), name)
        if name in data or default is MISSING
        else default
        for name, default in _defaults(kind).items()
    }


def _written(member: Enum) -> str:
    return member.value if isinstance(member.value, str) else member.name.lower()


@cache
def _members(kind: type[Enum]) -> dict[str, Enum]:
    return {_written(each): each for each in kind}


def _in_the_pokedex(value: object) -> str:
    """The name of a species or nature that needs no more than that to be read again."""
    if isinstance(value, Nature) or (isinstance(value, Species) and value.number):
        with suppress(RulesError):
            if value == (species if isinstance(value, Species) else nature)(value.name):
                return value.name
    return ""


class Writer:
    """It remembers the frozen things that it wrote last time, as most of a fight stays the same."""

    def __init__(self) -> None:
        self._before: dict[int, tuple[object, object]] = {}
        self._now: dict[int, tuple[object, object]] = {}

    def __call__(self, value: object) -> Any:
        self._before, self._now = self._now, {}
        return self._plain(value)

    def _plain(self, value: Any) -> Any:
        if type(value) in _PLAIN:  # most of any save, so it comes first
            return value
        if known := self._before.get(id(value)) or self._now.get(id(value)):
            self._now[id(value)] = known
            return known[1]
        if isinstance(value, Enum):
            return _written(value)
        if isinstance(value, str | int | float | None):
            return str(value) if isinstance(value, Card) else value
        if name := _in_the_pokedex(value):
            return name
        if isinstance(value, Mapping):
            return {str(key): self._plain(each) for key, each in value.items()}
        if not _has_parts(value):
            return [self._plain(each) for each in value]
        kind: Any = type(value)
        written = {
            name: self._plain(given)
            for name, default in _defaults(kind).items()
            if (given := getattr(value, name)) != default
        }
        if _is_frozen(kind):
            self._now[id(value)] = value, written
        return written


def _refuse(where: str, data: object) -> RulesError:
    return RulesError(where, f"cannot be {quoted(data)}.")


def _has_parts(kind: object) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


def _is_frozen(kind: Any) -> bool:
    return hasattr(kind, "__dataclass_params__") and kind.__dataclass_params__.frozen


@cache
def _is_worth_sharing(kind: Any) -> bool:
    """A frozen record with others inside, such as a sheet. A saved fight has each three times."""
    nested = (part for hint in _hints(kind).values() for part in (hint, *get_args(hint)))
    return _is_frozen(kind) and any(map(_has_parts, nested))


@lru_cache(maxsize=256)
def _shared(kind: type, text: str, where: str, _packs: object) -> object:
    """What a name in it means depends on the packs."""
    return kind(**_parts(kind, json.loads(text), where))


def _single(kind: Any, data: Any, where: str) -> Any:
    if kind is int and isinstance(data, str) and re.fullmatch("-?[0-9]{1,30}", data):
        return int(data)
    if kind is Card and isinstance(data, str) and data in _CARDS:
        return _CARDS[data]
    if issubclass(kind, Enum):
        if isinstance(data, str) and data in (members := _members(kind)):
            return members[data]
    elif type(data) is kind or (kind is float and type(data) is int):
        return float(data) if kind is float else data
    elif _has_parts(kind) and isinstance(data, dict):
        if _is_worth_sharing(kind):
            return _shared(kind, json.dumps(data), where, in_use())
        return kind(**_parts(kind, data, where))
    raise _refuse(where, data)


def read_with(kind: type[_Record], data: Json, where: str, **apart: object) -> _Record:
    """For a dataclass with parts that are kept apart from its shape."""
    if not isinstance(data, dict):
        raise _refuse(where, data)
    return kind(**_parts(kind, data, where), **apart)


def having(data: Json, where: str, *names: str) -> list[Json]:
    """Those parts of an object."""
    if not isinstance(data, dict):
        raise _refuse(where, data)
    if missing := [name for name in names if name not in data]:
        raise RulesError(where, f"is missing its {quoted(missing[0])}.")
    return [data[name] for name in names]


def less(data: Mapping[str, Json], *names: str) -> dict[str, Json]:
    return {name: part for name, part in data.items() if name not in names}


def read(kind: Any, data: Any, where: str) -> Any:
    """`data` as a `kind`, or a RulesError that names the part at fault."""
    if kind in _PLAIN and type(data) is kind:  # most of any save, so it comes first
        return data
    if isinstance(kind, type):
        return _single(kind, data, where)
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if isinstance(kind, TypeVar):
        return read(str, data, where)
    if origin in (Union, UnionType):
        if data is None and NoneType in inner:
            return None
        errors = []
        # The fault to name is that of the option which has this shape, and not just the first.
        likely = sorted(inner, key=lambda each: _has_parts(each) != isinstance(data, dict))
        for option in likely:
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
