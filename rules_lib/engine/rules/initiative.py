"""Who goes first, once a house rule has had its say."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import combinations
from typing import TypeVar

_Fighter = TypeVar("_Fighter")


class Order(StrEnum):
    """When the first fighter acts."""

    SECOND = "second"
    FIRST = "first"

    @classmethod
    def of(cls, is_ahead: bool) -> "Order":
        return cls.FIRST if is_ahead else cls.SECOND


def reordered(
    order: Sequence[_Fighter],
    side: Callable[[_Fighter], int],
    goes_first: Callable[[_Fighter, _Fighter, bool, bool], bool],
) -> list[_Fighter]:
    """Whoever is ahead of the most others goes first, and ties stay as they were.

    `goes_first` is asked about each pair, with side 0's fighter first, or else the earlier of two
    allies. It is told whether that one is ahead now, and whether they are allies.

    >>> reordered("XaYb", str.isupper, lambda *_: True)
    ['a', 'b', 'X', 'Y']
    """
    ahead_of = [0] * len(order)
    for pair in combinations(range(len(order)), 2):
        ours, theirs = sorted(pair, key=lambda place: side(order[place]))
        allies = side(order[ours]) == side(order[theirs])
        first = goes_first(order[ours], order[theirs], ours < theirs, allies)
        ahead_of[ours if first else theirs] += 1
    return [order[place] for place in sorted(range(len(order)), key=lambda n: -ahead_of[n])]
