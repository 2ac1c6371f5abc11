"""How a fight looks from the table."""

from dataclasses import dataclass, field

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
    those of the fight's `STATUSES` that it has.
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


@dataclass(frozen=True)
class Pile:
    """Cards on the table or in a hand. None is a card that this viewer may not see."""

    label: str
    cards: tuple[Card | None, ...]


@dataclass(frozen=True)
class SideView:
    name: str
    fighters: tuple[Standing, ...]
    note: str = ""
    piles: tuple[Pile, ...] = ()


@dataclass(frozen=True)
class View:
    round: int
    sides: tuple[SideView, ...]
