"""How a game's parts are left out, or left unloaded until a page needs them."""

from functools import cached_property
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from rules_lib.engine.text.checks import RulesError

_Value = TypeVar("_Value")


class Lazy:
    """Stands for a module or a name in one, written as an entry point is: "my_game.party:Party"."""

    def __init__(self, target: str) -> None:
        self.target = target

    @cached_property
    def value(self) -> object:
        return resolve_name(self.target)


def _loaded(given: object) -> object:
    if isinstance(given, dict):
        return {name: _loaded(each) for name, each in given.items()}
    return given.value if isinstance(given, Lazy) else given


class Part(Generic[_Value]):
    """A field of `Game`. It takes the thing itself, a `Lazy`, or a dict of either."""

    def __init__(self, default: _Value | None = None) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, game: object, given: _Value | Lazy | dict[str, Lazy] | None) -> None:
        vars(game)[self._name] = given

    def __get__(self, game: Any, owner: type) -> _Value:
        # `dataclass` asks the class for the default.
        given = self._default if game is None else vars(game)[self._name]
        if game is not None and given is None:
            raise RulesError("game", f"{game.name} has no {self._name.replace('_', ' ')}.")
        return _loaded(given)  # type: ignore[return-value]
