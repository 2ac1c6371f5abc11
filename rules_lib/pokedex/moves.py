"""Moves."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from rules_lib.engine.text.checks import Checked, RulesError, quoted
from rules_lib.engine.text.words import listed

from .data import tables
from .names import Names
from .stats import AMOUNT
from .types import Type, one_type

_STATUSES = ("paralysis", "sleep", "burn", "poison", "confusion", "freeze")


class Category(StrEnum):
    PHYSICAL = "physical"
    SPECIAL = "special"
    STATUS = "status"


@dataclass(frozen=True, kw_only=True)
class Move(Checked):
    """`power` is None when it is not fixed, and `status` is one that the move can cause.

    A move of your own may have no `type`, and is then neutral against everything.
    """

    name: str
    type: Type | str | None = None
    category: Category | str = Category.PHYSICAL
    power: int | None = None
    status: str | None = None
    contact: bool = False

    def __post_init__(self) -> None:
        self._text("name")
        self._member(Category, "category")
        self._flags("contact")
        if self.type is not None:
            self._set("type", one_type("type", self.type))
        if self.power is not None:
            self._whole(AMOUNT, "power")
        if self.status not in (None, *_STATUSES):
            known = listed([repr(each) for each in _STATUSES], "or")
            raise RulesError("status", f"must be {known}, not {quoted(self.status)}.")


@cache
def _rows() -> dict[int, Any]:
    return {row[1]: row for row in tables()["moves"]}


@cache
def numbered(number: int) -> Move:
    name, _, type, category, power, status, contact = _rows()[number]
    return Move(
        name=name,
        type=Type(type),
        category=category,
        power=power,
        status=status,
        contact=bool(contact),
    )


@cache
def _changes() -> dict[str, dict[str, int]]:
    return dict(tables()["changes"])


def stat_changes(name: str) -> dict[str, int]:
    """The stages by which a status move raises its user, or lowers a foe. "hp" is healing.

    >>> stat_changes("Growl"), stat_changes("Recover"), stat_changes("Splash")
    ({'attack': -1}, {'hp': 1}, {})
    """
    return dict(_changes().get(name, {}))


@cache
def _index() -> tuple[Names, dict[str, int]]:
    numbers = {row[0]: number for number, row in _rows().items()}
    return Names("a move", numbers), numbers


def move(name: Move | str) -> Move:
    """
    >>> shock = move("thundershock")
    >>> shock.name, shock.power, shock.status
    ('Thunder Shock', 40, 'paralysis')
    """
    if isinstance(name, Move):
        return name
    names, numbers = _index()
    return numbered(numbers[names.find("move", name)])


def listed_move(name: str) -> Move | None:
    """The move with exactly that name, if there is one."""
    number = _index()[1].get(name)
    return numbered(number) if number else None
