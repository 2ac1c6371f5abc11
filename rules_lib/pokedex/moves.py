"""Moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, wraps
from typing import Any, NamedTuple, TypeVar

from rules_lib.engine.text.checks import Checked, RulesError, quoted
from rules_lib.engine.text.names import LONGEST_QUERY, Names
from rules_lib.engine.text.showing import UNSHOWN, Shown
from rules_lib.engine.text.words import listed

from .data import tables
from .made_up import identity, made_up, with_made_up
from .stats import AMOUNT
from .types import Type, one_type

STATUSES = ("paralysis", "sleep", "burn", "poison", "confusion", "freeze")
PARTS = ("type", "category", "power", "status", "contact")
_HIDDEN_TYPES = {f"Hidden Power {each.title()}": each for each in Type if each is not Type.NORMAL}
# Other old spellings differ only in their spaces.
_OLD_NAMES = {
    "High Jump Kick": ["Hi Jump Kick"],
    "Feint Attack": ["Faint Attack"],
    "Vise Grip": ["Vice Grip"],
    "Smelling Salts": ["SmellingSalt"],
} | {name: [f"HP {kind}"] for name, kind in _HIDDEN_TYPES.items()}

_Kind = TypeVar("_Kind", bound=type)


class Category(StrEnum):
    """The kind of a move."""

    PHYSICAL = "physical"
    SPECIAL = "special"
    STATUS = "status"


def filled_in(parts: Callable[["Move"], dict[str, Any]]) -> Callable[[_Kind], _Kind]:
    """Have a class of moves take what its `name` says, when it is given no `type`.

    A name alone brings all those `parts`. Beside other arguments it brings only the type, and
    whether it is special, which cannot clash with them.
    """

    def decorate(kind: Any) -> Any:
        plain = kind.__init__

        @wraps(plain)
        def __init__(self: object, **given: Any) -> None:  # noqa: N807
            if "type" not in given and (known := _called(given.get("name"))):
                special = {"category": known.category} if known.category is Category.SPECIAL else {}
                given = parts(known) if len(given) == 1 else {"type": known.type} | special | given
            plain(self, **given)

        kind.__init__ = __init__
        return kind

    return decorate


def _called(name: object) -> "Move | None":
    try:
        return move(name) if isinstance(name, str) else None
    except RulesError:
        return None


@filled_in(vars)
@dataclass(frozen=True, kw_only=True)
class Move(Checked, Shown):
    """`power` is None when it is not fixed, and `status` is one that the move can cause.

    A name from the Pokédex fills in the rest, unless a `type` is given. A move of your own, or one
    with `type=None`, has no type, and is neutral against everything.

    >>> Move(name="ember") == move("Ember")
    True
    """

    name: str
    type: Type | str | None = None
    category: Category | str = Category.PHYSICAL
    power: int | None = None
    status: str | None = None
    contact: bool = False
    # A made-up move has an id, and does whatever else the move that it is `like` does.
    id: str = field(default="", repr=False, metadata=UNSHOWN)
    like: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        self._text("name")
        self._member(Category, "category")
        self._flags("contact")
        if self.type is not None:
            self._set("type", one_type("type", self.type))
        if self.power is not None:
            self._whole(AMOUNT, "power")
        if self.status not in (None, *STATUSES):
            known = listed([repr(each) for each in STATUSES], "or")
            raise RulesError("status", f"must be {known}, not {quoted(self.status)}.")
        if self.like:
            self._set("like", _index()[0].find("like", self.like))

    @property
    def usual_name(self) -> str:
        """What lists of moves know it by."""
        return self.like or self.name

    def changed(self, *, name: str | None = None, id: str = "", **changes: Any) -> "Move":
        """A made-up move. Change its `type`, `category`, `power`, `status` or `contact`.

        >>> zap = move("Quick Attack").changed(name="Zap Dash", type="electric", power=60)
        >>> zap.power, zap.like
        (60, 'Quick Attack')
        """
        for part in sorted(changes.keys() - set(PARTS)):
            raise RulesError(part, f"is no part of a move. You can change {listed(PARTS, 'or')}.")
        like = self.like or (self.name if self.name in _index()[1] else "")
        new = replace(self, like=like, **identity(self, name, id, _index()[0]), **changes)
        return replace(new, power=None) if new.category is Category.STATUS else new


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


class Traits(NamedTuple):
    """What sets a move apart from one plain blow, in the video games."""

    recoil: int = 0  # its user takes one part in so many of the damage
    faints: bool = False  # its user does
    charges: bool = False
    recharges: bool = False
    hits: Sequence[int] = (1,)  # how many times, or the fewest and the most
    knocks_out: bool = False  # in one hit
    protects: bool = False
    breaks_protection: bool = False

    @property
    def is_drastic(self) -> bool:
        """Whether one use ends the fight for somebody, so that it is no everyday move."""
        return self.faints or self.knocks_out


@cache
def _traits() -> dict[str, Traits]:
    return {name: Traits(**parts) for name, parts in tables()["traits"]}


def traits(name: str) -> Traits:
    """
    >>> traits("Take Down").recoil, traits("Fury Attack").hits, traits("Explosion").faints
    (4, [2, 5], True)
    """
    return _traits().get(name, Traits())


@cache
def _index() -> tuple[Names, dict[str, int]]:
    numbers = {row[0]: number for number, row in _rows().items()}
    numbers |= dict.fromkeys(_HIDDEN_TYPES, numbers["Hidden Power"])
    return Names("a move", numbers, lambda name: _OLD_NAMES.get(name, ())), numbers


@cache
def _named(name: str) -> Move:
    found = numbered(_index()[1][name])
    return replace(found, name=name, type=_HIDDEN_TYPES[name]) if name in _HIDDEN_TYPES else found


def move(name: Move | str) -> Move:
    """The move with that name, however it is spaced or capitalised.

    >>> shock = move("thundershock")
    >>> shock.name, shock.power, shock.status
    ('Thunder Shock', 40, 'paralysis')
    """
    if isinstance(name, Move):
        return name
    if not isinstance(name, str) or len(name) > LONGEST_QUERY:
        raise _index()[0].refusal("move", name)
    if not (found := known_move(name)):
        raise _index()[0].refusal("move", name, moves_like(name))
    return found


def known_move(text: str) -> Move | None:
    name = _index()[0].known(text) if len(text) <= LONGEST_QUERY else None
    return _named(name) if name else made_up("moves", text)


def moves_like(text: str) -> list[str]:
    return with_made_up("moves", text, _index()[0].candidates(text))


def listed_move(name: str) -> Move | None:
    """The move with exactly that name, if there is one."""
    return _named(name) if name in _index()[1] else made_up("moves", name)
