"""The packs that are in use, so that their made-up things can be found by name.

A party uses its packs for as long as one of its methods runs, and a panel uses its reader's while
it deals with one event. Only a book's own packs are in use for good.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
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
    is_a_copy = False  # whether it only keeps what some campaign or link names


def a_pack(given: object) -> Homebrew:
    if not isinstance(given, Homebrew):
        raise RulesError("packs", f"must each be a Pack, not {quoted(given)}.")
    return given


_in_use: ContextVar[tuple[Any, ...]] = ContextVar("packs", default=())
ALWAYS: dict[str, Any] = {}  # by id


def in_use() -> tuple[Any, ...]:
    """If two have a thing of the same name, the name means the earlier one's."""
    packs = _in_use.get()
    if not ALWAYS:
        return packs
    last = max((n for n, each in enumerate(packs, 1) if not each.is_a_copy), default=0)
    return (*packs[:last], *ALWAYS.values(), *packs[last:])


@contextmanager
def using_only(packs: Iterable[Homebrew]) -> Iterator[None]:
    before = _in_use.set(tuple(packs))
    try:
        yield
    finally:
        _in_use.reset(before)


@contextmanager
def using(packs: Iterable[Homebrew]) -> Iterator[None]:
    """After those that are in use already."""
    with using_only({id(each): each for each in (*_in_use.get(), *packs)}.values()):
        yield


def using_first(packs: Iterable[Homebrew]) -> AbstractContextManager[None]:
    return using_only((*packs, *_in_use.get()))


def with_own_packs(method: _Method) -> _Method:
    """For a method of something that has `packs`."""

    @wraps(method)
    def call(self: Any, *arguments: Any, **options: Any) -> Any:
        if not (self.packs and isinstance(self.packs, list | tuple)):
            return method(self, *arguments, **options)
        with using(self.packs):
            return method(self, *arguments, **options)

    return cast(_Method, call)
