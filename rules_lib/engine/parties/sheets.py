"""A kind of character sheet, and the plain record that a form holds for one."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

# A form's parts by name, as JSON values. Each control has checked its own.
Parts = Mapping[str, Any]


class SheetKind(NamedTuple):
    """`make` takes a record and the table's rulings. `record` is its inverse."""

    type: type
    make: Callable[[Parts, Any], Any]
    record: Callable[[Any], dict[str, Any]]
