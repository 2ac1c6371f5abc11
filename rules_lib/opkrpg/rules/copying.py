"""Changing a frozen value quickly, since a forecast does it hundreds of times in each fight."""

from collections.abc import Mapping
from typing import TypeVar

_Value = TypeVar("_Value")


def copied(value: _Value, changes: Mapping[str, object]) -> _Value:
    """As `dataclasses.replace`, with no checks. The value must have no cached properties."""
    new = object.__new__(type(value))
    parts = new.__dict__
    parts.update(value.__dict__)
    parts.update(changes)
    return new
