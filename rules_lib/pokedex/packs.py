"""A pack: made-up species, moves and items, and a table's rulings. It is data, never code."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any

from rules_lib.engine.parties.items import MOST_ITEMS, Item
from rules_lib.engine.parties.members import check_id, id_from
from rules_lib.engine.parties.packs import ALWAYS, Homebrew, using
from rules_lib.engine.text.checks import Checked, RulesError, quoted
from rules_lib.engine.text.names import folded
from rules_lib.engine.text.showing import UNSHOWN, Shown
from rules_lib.engine.text.words import contained

from .changing import MOST_LATER
from .creatures import Species
from .made_up import Shelf
from .moves import Move
from .records import changes_record, move_record

MOST_SPECIES, MOST_MOVES = 200, 200
MOST_EARLIER = 30
Thing = Species | Move | Item


def _made_up(kind: type[Species | Move], shelf: Shelf) -> Callable[[object], object]:
    def check(given: object) -> object:
        if not isinstance(given, kind):
            wanted = f"made with pokedex.{kind.__name__.lower()}(…).changed(name=…)"
            raise RulesError(shelf, f"must each be {wanted}, not {quoted(given)}.")
        return given.changed(name=given.name)  # which refuses a name from the Pokédex

    return check


def _once_each(things: Iterable[Any], key: Callable[[Any], object]) -> None:
    seen = set()
    for each in things:
        if key(each) in seen:
            raise RulesError(each.name, "is in the pack twice. Give one of them another name.")
        seen.add(key(each))


def _choices(given: object) -> dict[str, dict[str, str | int]]:
    games = given.values() if isinstance(given, Mapping) else [None]
    if not isinstance(given, Mapping) or not all(
        isinstance(each, Mapping) and all(type(value) in (str, int) for value in each.values())
        for each in games
    ):
        wanted = "{game's slug: {ruling: choice}}"
        raise RulesError("rulings", f"must be written as {wanted}, not {quoted(given)}.")
    return {str(game): dict(choices) for game, choices in given.items()}


def _linked(
    species: Sequence[Species], later: Mapping[str, Any], moves: Mapping[str, Any]
) -> tuple[Species, ...]:
    """Each has its own copies of its evolutions and moves. These take their places, by name."""
    done: dict[int, Species] = {}

    def link(one: Species, earlier: tuple[str, ...] = ()) -> Species:
        if one.name in earlier:
            raise RulesError(one.name, "cannot evolve back into itself.")
        if earlier[MOST_LATER:]:
            raise RulesError(one.name, f"is more than {MOST_LATER} evolutions on.")
        if id(one) not in done:
            known = {each.name: each for each in one.later} | dict(later)
            ways = ((known.get(into, into), how) for into, *how in one.evolutions)
            learnt = zip(one.move_levels, (moves.get(m.name, m) for m in one.moves), strict=True)
            done[id(one)] = one.changed(
                moves=[(level, move) for level, move in learnt if move],
                evolutions=[
                    (into if isinstance(into, str) else link(into, (*earlier, one.name)), *how)
                    for into, how in ways
                    if into
                ],
            )
        return done[id(one)]

    return tuple(map(link, species))


@dataclass(frozen=True)
class Pack(Checked, Shown, Homebrew):
    """Two packs with the same `id` are versions of one. Unless it is given, it comes from `name`.

    `rulings` has each game's switches and house values, by the game's slug. `earlier` marks the
    versions that this one grew from.

    >>> from rules_lib import pokedex
    >>> voltmouse = pokedex.species("Pikachu").changed(name="Voltmouse", speed=120)
    >>> with Pack("Sparks", species=[voltmouse]).in_use():
    ...     pokedex.species("voltmouse").base_stats.speed
    120
    """

    name: str
    _: KW_ONLY
    species: Sequence[Species] = ()
    moves: Sequence[Move] = ()
    items: Sequence[Item] = ()
    rulings: Mapping[str, Mapping[str, str | int]] = field(default_factory=dict, hash=False)
    id: str = field(default="", repr=False, metadata=UNSHOWN)
    earlier: Sequence[str] = field(default=(), repr=False, compare=False, metadata=UNSHOWN)

    def __post_init__(self) -> None:
        self._text("name")
        self._set("name", " ".join(contained(self.name).split()))
        self._set("id", check_id("id", self.id or id_from(folded(self.name))))
        self._each("species", _made_up(Species, "species"), MOST_SPECIES)
        self._each("moves", _made_up(Move, "moves"), MOST_MOVES)
        self._each("items", Item.of, MOST_ITEMS)
        self._each("earlier", lambda mark: check_id("earlier", mark), MOST_EARLIER)
        self._set("rulings", _choices(self.rulings))
        for things in (self.species, self.moves):
            _once_each(things, lambda each: folded(each.name))
        _once_each(self.items, lambda each: (each.game, each.key))
        by_name = ({each.name: each for each in shelf} for shelf in (self.species, self.moves))
        self._set("species", _linked(self.species, *by_name))

    @property
    def things(self) -> tuple[Thing, ...]:
        return (*self.species, *self.moves, *self.items)

    def replacing(self, old: Thing | None, new: Thing | None) -> "Pack":
        """With `new` in place of `old`, in its species' moves and evolutions too.

        With no `old` it is added, and with no `new` the old one is taken out.
        """
        shelves: dict[type, str] = {Species: "species", Move: "moves"}
        shelf = shelves.get(type(old or new), "items")
        things = [new if each == old else each for each in getattr(self, shelf)]
        parts: dict[str, Any] = {shelf: [e for e in (things if old else [*things, new]) if e]}
        if old and shelf != "items":
            swap = {old.name: new}
            swaps = (swap, {}) if shelf == "species" else ({}, swap)
            parts["species"] = _linked(parts.get("species", self.species), *swaps)
        return replace(self, **parts)

    @cached_property
    def index(self) -> Mapping[Shelf, Mapping[str, Any]]:
        """By folded name. It has those too that its species only learn, or evolve into."""
        species = [*(later for each in self.species for later in each.family), *self.species]
        moves = [*(move for each in species for move in each.moves if move.id), *self.moves]
        return {
            "species": {folded(each.name): each for each in species},
            "moves": {folded(each.name): each for each in moves},
        }

    @cached_property
    def records(self) -> dict[str, list[dict[str, object]]]:
        """Its species and moves, as JSON values."""
        species, moves = map(changes_record, self.species), map(move_record, self.moves)
        return {"species": list(species), "moves": list(moves)}

    def always_use(self) -> None:
        """From now on, every panel and party knows its things. It is for a book of your own."""
        ALWAYS[self.id] = self

    def stop_using(self) -> None:
        """Take back `always_use`."""
        ALWAYS.pop(self.id, None)

    def in_use(self) -> AbstractContextManager[None]:
        """Inside this `with`, the pack's things go by name wherever the Pokédex's own do."""
        return using([self])
