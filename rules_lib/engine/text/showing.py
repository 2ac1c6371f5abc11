"""A sheet as a small table, for when it is a notebook cell's last line."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from .html import table
from .notebook import for_a_notebook

_LONGEST_LIST = 12
UNSHOWN = {"unshown": True}  # marks a field that would tell a reader nothing


def _parts(record: Any) -> dict[str, object]:
    shown = (f for f in fields(record) if f.name != "rulings" and "unshown" not in f.metadata)
    return {each.name: getattr(record, each.name) for each in shown}


def _label(name: object) -> str:
    return "HP" if name == "hp" else str(name).replace("_", " ").capitalize()


def in_words(value: object) -> str:
    """Any part of a sheet, in a line. It is empty if there is nothing to say."""
    if value is None or isinstance(value, bool):
        return "Yes" if value else ""
    if isinstance(value, Enum):
        return _label(value.value)
    if isinstance(value, Mapping):
        said = ((_label(name), in_words(part)) for name, part in value.items() if part)
        return ", ".join(f"{name} {part}" for name, part in said if part)
    if isinstance(name := getattr(value, "name", None), str):
        return name
    if isinstance(value, list | tuple):
        shown, more = value[:_LONGEST_LIST], len(value) - _LONGEST_LIST
        return ", ".join([*map(in_words, shown), *[f"and {more} more"] * (more > 0)])
    return in_words(_parts(value)) if is_dataclass(value) else str(value)


class Shown:
    """For a dataclass. It shows its parts, and then whatever is `_worked_out` from them."""

    def _worked_out(self) -> Any:
        """A mapping, or another dataclass."""
        return {}

    @for_a_notebook
    def _repr_html_(self) -> str:
        more = self._worked_out()
        parts = _parts(self) | {
            name: part
            for name, part in (_parts(more) if is_dataclass(more) else more).items()
            if name != "name"
        }
        name = in_words(parts.pop("name", None)) or in_words(parts.pop("species", None))
        rows = [(_label(key), said) for key, part in parts.items() if (said := in_words(part))]
        return table(name or type(self).__name__, ["Part", "Value"], rows)
