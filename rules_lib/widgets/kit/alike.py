"""What comes out the same for several of a table's viewers, and so is made only once."""

from collections.abc import Callable, Hashable, Sequence
from operator import is_
from typing import Any, TypeVar

_Part = TypeVar("_Part")


class Alike:
    def __init__(self) -> None:
        self._parts: dict[str, tuple[Sequence[object], dict[Hashable, Any]]] = {}

    def part(
        self, name: str, sources: Sequence[object], make: Callable[[], _Part], form: Hashable = None
    ) -> _Part:
        """It is kept while its frozen `sources` are the very same objects.

        `form` must hold whatever else it depends on.
        """
        if name not in self._parts or not all(map(is_, sources, self._parts[name][0])):
            self._parts[name] = sources, {}
        if form not in (forms := self._parts[name][1]):
            forms[form] = make()
        found: _Part = forms[form]
        return found
