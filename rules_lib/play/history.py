"""Undo."""

from collections.abc import Iterator
from typing import Generic, TypeVar

_Moment = TypeVar("_Moment")


class History(Generic[_Moment]):
    """Earlier moments, each as it was just before a change.

    >>> history = History[str]()
    >>> history.remember("Magikarp")
    >>> len(history), history.undo(), history.undo()
    (1, 'Magikarp', None)
    """

    def __init__(self) -> None:
        self._moments: list[_Moment] = []

    def remember(self, moment: _Moment) -> None:
        self._moments.append(moment)

    def undo(self) -> _Moment | None:
        return self._moments.pop() if self._moments else None

    def forget(self) -> None:
        self._moments.clear()

    def __iter__(self) -> Iterator[_Moment]:
        return iter(self._moments)

    def __len__(self) -> int:
        return len(self._moments)
