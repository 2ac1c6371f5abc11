"""A game's built-in items, and the numbers that may be changed to make up others."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ..text.checks import Limits, RulesError, quoted
from ..text.names import Names
from ..text.words import listed, plural, some
from .items import Item

Numbers = Mapping[str, int]


class Figure(NamedTuple):
    """One of an item's numbers. It is a yes or no, unless it has `limits` or a list of `dice`."""

    name: str
    label: str
    limits: Limits | None = None
    dice: tuple[int, ...] = ()

    def check(self, value: object) -> int:
        if self.limits:
            return self.limits.check(self.name, value)
        if self.dice and type(value) is int and value in self.dice:
            return value
        if not self.dice and isinstance(value, bool):
            return value
        wanted = listed(self.dice or (True, False), "or")
        raise RulesError(self.name, f"must be {wanted}, not {quoted(value)}.")


class BuiltIn(NamedTuple):
    """Its `price` is None if no shop has it."""

    price: int | None
    figures: Mapping[Figure, int]


class Ware(NamedTuple):
    """Something on a shop's shelf."""

    price: int
    does: str


@lru_cache(maxsize=32)
def spellings(names: tuple[str, ...]) -> Names:
    return Names("an item", names, lambda name: (plural(name),))


@lru_cache(maxsize=32)  # a party is made afresh at each deed
def _all_checked(catalogue: "Catalogue", items: tuple[Item, ...]) -> tuple[Item, ...]:
    by_key: dict[str, Item] = {}
    for each in map(catalogue.checked, items):
        if by_key.setdefault(each.key, each) != each:
            raise RulesError(each.name, "is the name of another made-up item. Rename one of them.")
    return tuple(by_key.values())


@lru_cache(maxsize=128)
def _usable(catalogue: "Catalogue", items: tuple[Item, ...]) -> tuple[Item, ...]:
    found = []
    for each in items:
        with suppress(RulesError):
            found.append(catalogue.checked(each))
    return tuple(found)


class Catalogue:
    """A game supplies `built_in` and `_does`. `rulings` are its own, for the values they set."""

    def __init__(self, game: str, book: object) -> None:
        self.game, self.book = game, book

    def built_in(self, rulings: Any) -> Mapping[str, BuiltIn]:
        raise NotImplementedError

    def _does(self, like: str, numbers: Numbers) -> str:
        raise NotImplementedError

    @property
    def names(self) -> Names:
        return spellings(tuple(self.built_in(self.book)))

    def trials(self, item: Item, rulings: Any) -> Sequence[tuple[str, Any]]:
        """Some rolls that show what it is worth. Each is a few words, and a rule."""
        return ()

    def item(self, name: str) -> Item:
        """The built-in item of that name. Its `changed` makes up a new one."""
        name = self.names.find("item", name)
        return Item(game=self.game, name=name, like=name).checked_by(self.checked)

    def checked(self, given: object) -> Item:
        """A made-up item that this game can use, or else a RulesError that says why not."""
        if isinstance(given, Item) and given.game == self.game:
            self._check_name(given.name)
        if (item := Item.of(given)).game != self.game:
            raise RulesError(item.name, f"is made for another game, {quoted(item.game)}.")
        like = self.names.find("like", item.like)
        figures = {each.name: each for each in self.built_in(self.book)[like].figures}
        for name in sorted(item.changes.keys() - figures.keys()):
            known = listed([*figures, "price", "sold", "text"], "or")
            raise RulesError(name, f"is not a part of {some(like)}. You can change {known}.")
        changes = {name: figures[name].check(value) for name, value in item.changes.items()}
        return replace(item, like=like, changes=changes).checked_by(self.checked)

    def all_checked(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        """Each of them once. Two different items cannot share a name."""
        return _all_checked(self, items)

    def usable(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        """Those that are sound, and are for this game."""
        return _usable(self, items)

    def _check_name(self, name: str) -> None:
        if taken := self.names.known(name):
            raise RulesError("name", f"must be a new one: the game has {some(taken)} already.")

    def numbers(self, item: Item, rulings: Any) -> dict[str, int]:
        """All of them, whether changed or not."""
        figures = self.built_in(rulings)[item.like].figures
        return {each.name: usual for each, usual in figures.items()} | dict(item.changes)

    def does(self, item: Item, rulings: Any) -> str:
        """In a few words, with any text of its own after them."""
        words = self._does(item.like, self.numbers(item, rulings))
        return f"{words.removesuffix('.')}. {item.text}" if item.text else words

    def price(self, item: Item, rulings: Any) -> int | None:
        """None if no shop has it."""
        return (item.price or self.built_in(rulings)[item.like].price) if item.sold else None

    def wares(self, items: Iterable[Item], rulings: Any) -> dict[str, Ware]:
        prices = ((each, self.price(each, rulings)) for each in items)
        return {e.name: Ware(n, self.does(e, rulings)) for e, n in prices if n is not None}
