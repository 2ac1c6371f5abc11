"""The packs that are in use, so that their made-up things can be found by name.

Nothing is ever registered for good. A party uses its packs for as long as one of its methods
runs, and a panel uses its reader's while it deals with one event.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, cast

from ..text.checks import RulesError, quoted
from .items import Item

MOST_PACKS = 20
_Method = TypeVar("_Method", bound=Callable[..., Any])


class Homebrew:
    """What the engine knows of a `Pack`, which is written beside the Pokédex."""

    name: str
    items: Sequence[Item]


def a_pack(given: object) -> Homebrew:
    if not isinstance(given, Homebrew):
        raise RulesError("packs", f"must each be a Pack, not {quoted(given)}.")
    return given


_in_use: ContextVar[tuple[Any, ...]] = ContextVar("packs", default=())
in_use = _in_use.get


@contextmanager
def using_only(packs: Iterable[Homebrew]) -> Iterator[None]:
    """If two have a thing of the same name, the name means the earlier one's."""
    before = _in_use.set(tuple(packs))
    try:
        yield
    finally:
        _in_use.reset(before)


@contextmanager
def using(packs: Iterable[Homebrew]) -> Iterator[None]:
    """After those that are in use already."""
    with using_only({id(each): each for each in (*in_use(), *packs)}.values()):
        yield


def with_own_packs(method: _Method) -> _Method:
    """For a method of something that has `packs`."""

    @wraps(method)
    def call(self: Any, *arguments: Any, **options: Any) -> Any:
        if not (self.packs and isinstance(self.packs, list | tuple)):
            return method(self, *arguments, **options)
        with using(self.packs):
            return method(self, *arguments, **options)

    return cast(_Method, call)
