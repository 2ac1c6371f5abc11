"""The parts of a stage that come out the same for every viewer."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

_Part = TypeVar("_Part")


class Alike:
    """Each is made once for a scene and its party, however many screens show them."""

    def __init__(self) -> None:
        self._scene: object = None
        self._party: object = None
        self._parts: dict[Hashable, Any] = {}

    def part(self, scene: object, party: object, key: Hashable, make: Callable[[], _Part]) -> _Part:
        """`key` must hold everything else that it depends on."""
        if scene is not self._scene or party is not self._party:
            self._scene, self._party, self._parts = scene, party, {}
        if key not in (parts := self._parts):
            parts[key] = make()
        found: _Part = parts[key]
        return found
