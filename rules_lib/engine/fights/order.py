"""Putting fighters in order, and telling them apart."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain
from typing import Any, TypeVar

from ..text.checks import LONGEST_NAME, RulesError, quoted

_Fighter = TypeVar("_Fighter")


def ranked(
    fighters: Sequence[_Fighter],
    score: Callable[[_Fighter], Any],
    break_tie: Callable[[list[_Fighter]], list[_Fighter]],
) -> list[_Fighter]:
    """From the highest score to the lowest. Each is scored once, in the order given."""
    scoring: dict[Any, list[_Fighter]] = {}
    for each in fighters:
        scoring.setdefault(score(each), []).append(each)
    order = []
    for best in sorted(scoring, reverse=True):
        order += break_tie(tied) if len(tied := scoring[best]) > 1 else tied
    return order


def told_apart(names: Sequence[str]) -> list[str]:
    """
    >>> told_apart(["Zubat", "Nia", "Zubat", "Zubat 1"])
    ['Zubat 2', 'Nia', 'Zubat 3', 'Zubat 1']
    """
    unique: list[str] = []
    times, taken = Counter(names), set(names)
    for name in names:
        numbered = (f"{name[: LONGEST_NAME - 4]} {n}" for n in range(1, 2 * len(names)))
        free = (each for each in numbered if each not in taken)
        unique.append(next(free) if times[name] > 1 else name)
        taken.add(unique[-1])
    return unique


def counted(names: Iterable[str]) -> list[str]:
    """For names that were told apart.

    >>> counted(["Zubat 1", "Nia", "Zubat 2", "Agent 7"])
    ['2 Zubat', 'Nia', 'Agent 7']
    """
    alike: dict[str, list[str]] = {}
    for name in names:
        stem, _, number = name.rpartition(" ")
        alike.setdefault(stem if stem and number.isdigit() else name, []).append(name)
    return [f"{len(same)} {stem}" if same[1:] else same[0] for stem, same in alike.items()]


def unused(name: str, taken: Collection[str]) -> str:
    """
    >>> unused("Zubat", ["Nia"]), unused("Zubat", ["Zubat", "Zubat 2"])
    ('Zubat', 'Zubat 3')
    """
    if not isinstance(name, str) or not 0 < len(name := name.strip()) <= LONGEST_NAME:
        raise RulesError("name", f"must be 1 to {LONGEST_NAME} characters, not {quoted(name)}.")
    numbered = (f"{name[: LONGEST_NAME - 4]} {n}" for n in range(2, len(taken) + 3))
    return next(each for each in chain([name], numbered) if each not in taken)


def moved_up(order: Sequence[str], place: int, name: str) -> tuple[tuple[str, ...], int]:
    """The order with `name` straight after whoever is at `place`, and that one's new place.

    >>> moved_up(["a", "b", "c"], 1, "a"), moved_up(["a", "b", "c"], 0, "c")
    ((('b', 'a', 'c'), 0), (('a', 'c', 'b'), 0))
    """
    if name == order[place]:
        raise RulesError(name, "is taking a turn already.")
    others = [each for each in order if each != name]
    place = others.index(order[place])
    return (*others[: place + 1], name, *others[place + 1 :]), place
