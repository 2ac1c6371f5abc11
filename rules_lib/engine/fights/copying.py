"""Copying the parts of a board, which a forecast does for each of its runs."""

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar

_Value = TypeVar("_Value")


def copier(kind: type[_Value]) -> Callable[[_Value], _Value]:
    """A shallow `copy` for that dataclass, which is several times quicker."""
    dataclass: Any = kind
    parts = attrgetter(*(each.name for each in fields(dataclass) if each.init))
    return lambda value: kind(*parts(value))
