"""A kind of character sheet, and the plain record that a form holds for one."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..text.checks import RulesError, quoted
from ..text.words import listed

# A form's parts by name, as JSON values. Each control has checked its own.
Parts = Mapping[str, Any]


class SheetKind(NamedTuple):
    """`make` takes a record and the table's rulings. `record` is its inverse.

    `blank` gives a sheet with nothing earned or chosen yet. A kind that is `benched`, such as a
    foe, joins a party without joining its fights.
    """

    type: type
    make: Callable[[Parts, Any], Any]
    record: Callable[[Any], dict[str, Any]]
    blank: Callable[[], object]
    benched: bool = False


def kind_of_sheet(kinds: Mapping[str, SheetKind], sheet: object, field: str = "sheet") -> str:
    for name, kind in kinds.items():
        if isinstance(sheet, kind.type):
            return name
    wanted = listed([kind.type.__name__ for kind in kinds.values()], "or")
    raise RulesError(field, f"must be this game's {wanted}, not {quoted(sheet)}.")
