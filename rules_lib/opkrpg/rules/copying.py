"""Changing a frozen value quickly, since a forecast does it hundreds of times in each fight."""

from typing import TypeVar

_Value = TypeVar("_Value")
_new, _set = object.__new__, object.__setattr__


def copied(value: _Value, changes: dict[str, object]) -> _Value:
    """As `dataclasses.replace`, with no checks. The value must have no cached properties."""
    new = _new(type(value))
    _set(new, "__dict__", value.__dict__ | changes)
    return new
