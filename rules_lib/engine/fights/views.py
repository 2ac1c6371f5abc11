"""How a fight looks from the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules.cards import Card


@dataclass(frozen=True)
class Ending:
    """`winner` is a side, or None when nobody has won."""

    winner: int | None
    text: str


@dataclass(frozen=True)
class Standing:
    """How one fighter looks from the table. `meter` fills `left` parts in `full`.

    `id` is what the log's events call it. It stays the same for the whole fight. `statuses` are
    those of the fight's `STATUSES` that it has. One that is `benched` waits to be sent out.
    """

    name: str
    meter: str
    left: int
    full: int
    notes: tuple[str, ...] = ()
    sheet: tuple[str, ...] = ()
    acting: bool = False
    out: bool = False
    id: str = field(default="", kw_only=True)
    statuses: tuple[str, ...] = field(default=(), kw_only=True)
    benched: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Pile:
    """Cards on the table or in a hand. None is a card that this viewer may not see.

    `holder` is a fighter's id, if the cards are for that one alone.
    """

    label: str
    cards: tuple[Card | None, ...]
    holder: str = ""


@dataclass(frozen=True)
class SideView:
    name: str
    fighters: tuple[Standing, ...]
    note: str = ""
    piles: tuple[Pile, ...] = ()


@dataclass(frozen=True)
class View:
    """`order` has ids, as the round takes them. `order_note` explains an unusual order."""

    round: int
    sides: tuple[SideView, ...]
    order: tuple[str, ...] = ()
    order_note: str = ""


class Glance(NamedTuple):
    """The little of a view that a forecast counts, after each of its runs.

    Each of the `meters` is a fighter's side, and its standing's `id`, `left` and `out`.
    """

    round: int
    meters: Sequence[tuple[int, str, int, bool]]

    @classmethod
    def of(cls, view: View) -> "Glance":
        sides = enumerate(view.sides)
        return cls(view.round, [(n, f.id, f.left, f.out) for n, s in sides for f in s.fighters])
