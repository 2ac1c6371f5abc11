"""Putting fighters in order, and telling them apart."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from ..text.checks import LONGEST_NAME

_Fighter = TypeVar("_Fighter")


def ranked(
    fighters: Sequence[_Fighter],
    score: Callable[[_Fighter], Any],
    break_tie: Callable[[list[_Fighter]], list[_Fighter]],
) -> list[_Fighter]:
    """From the highest score to the lowest. Each is scored once, in the order given."""
    scored = sorted(((score(each), each) for each in fighters), key=lambda s: s[0], reverse=True)
    runs = ([each for _, each in run] for _, run in groupby(scored, lambda s: s[0]))
    return [each for run in runs for each in (break_tie(run) if len(run) > 1 else run)]


def next_turn(able: Sequence[bool], place: int) -> tuple[int, bool]:
    """The next place in the order that is `able` to act, and whether it begins a new round.

    >>> next_turn([True, False, True], 0), next_turn([False, True, True], 2)
    ((2, False), (1, True))
    """
    step = next(n for n in range(place + 1, place + len(able) + 1) if able[n % len(able)])
    return step % len(able), step >= len(able)


def told_apart(names: Sequence[str]) -> list[str]:
    """
    >>> told_apart(["Zubat", "Nia", "Zubat", "Zubat 1"])
    ['Zubat 2', 'Nia', 'Zubat 3', 'Zubat 1']
    """
    unique: list[str] = []
    for name in names:
        numbered = (f"{name[: LONGEST_NAME - 4]} {n}" for n in range(1, 2 * len(names)))
        free = (each for each in numbered if each not in names and each not in unique)
        unique.append(next(free) if names.count(name) > 1 else name)
    return unique
