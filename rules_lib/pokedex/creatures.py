"""Species: the Pokédex's own, and those that a table makes up."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted

from .data import tables
from .moves import Move, move, numbered
from .names import LONGEST_QUERY, Names
from .stats import AMOUNT, Stat, Stats
from .types import Type, own_types

BASE_STAT = Limits(1, AMOUNT.high)
_REGIONS = {"Alolan": "Alola", "Galarian": "Galar", "Hisuian": "Hisui", "Paldean": "Paldea"}


class Evolution(NamedTuple):
    """With no `level` or `item`, the video games ask for something else, such as friendship."""

    into: str
    level: int | None = None
    item: str | None = None


@dataclass(frozen=True, kw_only=True)
class Species(Checked):
    """`weight` is in kilograms. `moves` are learnt at `move_levels`, where 0 means on evolving.

    A made-up species needs only a name, its types and its base stats:

    >>> stats = Stats(hp=50, attack=70, defense=40, special_attack=30, special_defense=40, speed=9)
    >>> Species(name="Mudkit", types="ground", base_stats=stats, moves=["dig"]).moves[0].power
    80
    """

    name: str
    types: Sequence[Type | str]
    base_stats: Stats
    number: int | None = None
    weight: float | None = None
    abilities: Sequence[str] = ()
    evolutions: Sequence[Evolution] = ()
    moves: Sequence[Move] = ()
    move_levels: Sequence[int] = ()

    def __post_init__(self) -> None:
        self._text("name")
        self._set("types", own_types("types", self.types))
        if not self.types:
            raise RulesError("types", "must be one or two types.")
        self._instance(Stats, "base_stats")
        for stat in Stat:
            BASE_STAT.check(stat.value, self.base_stats[stat])
        self._each("moves", move)
        self._each("abilities", str)
        self._each("evolutions", lambda each: Evolution(*[each] if isinstance(each, str) else each))
        self._set("move_levels", self.move_levels or [1] * len(self.moves))
        self._each("move_levels", lambda level: AMOUNT.check("move_levels", level))
        if len(self.move_levels) != len(self.moves):
            raise RulesError("move_levels", "must give one level for each move.")

    def __repr__(self) -> str:
        return f"<Species {self.name}>"

    @property
    def evolves_from(self) -> "Species | None":
        parent = _parents().get(self.name) if self.number else None
        return _named(parent) if parent else None


def _spellings(name: str) -> Iterator[str]:
    if name.startswith("Nidoran"):
        sex = "female" if "♀" in name else "male"
        yield from (f"Nidoran {sex[0]}", f"{sex} Nidoran")
    adjective, _, rest = name.partition(" ")
    if adjective in _REGIONS:
        kind, _, breed = rest.partition(" (")
        for region in (adjective, _REGIONS[adjective]):
            for order in (f"{region} {kind}", f"{kind} {region}"):
                yield from (f"{order} {breed} {end}" for end in ("", "breed" if breed else "form"))


@cache
def _rows() -> dict[str, Any]:
    return {row[0]: row for row in tables()["species"]}


@cache
def _names() -> Names:
    return Names("a Pokémon", _rows(), _spellings)


@cache
def _by_number() -> dict[int, str]:
    # A species comes before its regional forms, which share its number.
    return {row[1]: name for name, row in reversed(_rows().items())}


@cache
def _parents() -> dict[str, str]:
    return {into: name for name, row in _rows().items() for into, *_ in row[6]}


@cache
def _named(name: str) -> Species:
    _, number, types, stats, weight, abilities, evolutions, learnt = _rows()[name]
    return Species(
        name=name,
        number=number,
        types=[Type(each) for each in types],
        base_stats=Stats.of(*stats),
        weight=float(weight),
        abilities=abilities,
        evolutions=evolutions,
        moves=[numbered(each) for each in learnt[1::2]],
        move_levels=learnt[::2],
    )


def _number_in(name: object) -> object:
    if not isinstance(name, str):
        return name if hasattr(name, "__index__") else None
    typed = unicodedata.normalize("NFKC", name) if len(name) <= LONGEST_QUERY else ""
    digits = re.fullmatch(r"\s*#?\s*([0-9]+)\s*", typed)
    return int(digits[1]) if digits else None


def species(name: Species | str | int) -> Species:
    """A species by its name or its Pokédex number.

    >>> species("mr mime"), species("#025"), species("nidoran female")
    (<Species Mr. Mime>, <Species Pikachu>, <Species Nidoran♀>)
    """
    if isinstance(name, Species):
        return name
    if (number := _number_in(name)) is None:
        return _named(_names().find("species", name))
    last = len(_by_number())
    try:
        return _named(_by_number()[Limits(1, last).check("species", number)])
    except RulesError:
        wanted = f"a name, or a Pokédex number from 1 to {last}"
        raise RulesError("species", f"must be {wanted}, not {quoted(name)}.") from None


def candidates(text: str) -> list[str]:
    """The species that someone may be on the way to typing."""
    if (number := _number_in(text)) is None:
        return _names().candidates(text)
    return [name for name, row in _rows().items() if row[1] == number]


def mentioned(text: str) -> list[Species]:
    """The species that `text` names, spelt as the Pokédex does, in order and once each.

    >>> mentioned("Jo's Alolan Vulpix sniffs at Mr. Mime's hat, in the gloom.")
    [<Species Alolan Vulpix>, <Species Mr. Mime>]
    """
    words, found = text.replace("'", "’").split(), []
    while words:
        phrases = (" ".join(words[:length]) for length in (3, 2, 1))
        forms = (f for p in phrases for f in (p, p.strip("“”.,:;!?()").removesuffix("’s")))
        name = next((form for form in forms if form in _rows()), "")
        found += [name] * bool(name)
        del words[: name.count(" ") + 1]
    return [_named(name) for name in dict.fromkeys(found)]


def all_species() -> tuple[Species, ...]:
    """Every species in Pokédex order, each followed by its regional forms."""
    return tuple(map(_named, _rows()))
