"""Species: the Pokédex's own, and those that a table makes up."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.engine.text.names import LONGEST_QUERY
from rules_lib.engine.text.showing import Shown
from rules_lib.engine.text.words import listed

from .data import by_number, entries, tables
from .moves import Move, move, numbered
from .spellings import english, entries_like, entry_called
from .stats import AMOUNT, Stat, Stats
from .types import Type, own_types

BASE_STAT = Limits(1, AMOUNT.high)


class Evolution(NamedTuple):
    """With no `level` or `item`, the video games ask for something else, such as friendship."""

    into: str
    level: int | None = None
    item: str | None = None


@dataclass(frozen=True, kw_only=True)
class Species(Checked, Shown):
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
        """A form has the same parent as its species, unless it has its own."""
        parent = _parents().get(self.name) if self.number else None
        return _named(parent) if parent else (usual := self.form_of) and usual.evolves_from

    def learnt_by(self, level: int = AMOUNT.high) -> tuple[Move, ...]:
        """Its moves up to that level, and then those that it could have learnt before evolving.

        >>> [each.name for each in species("Metapod").learnt_by(7)]
        ['Harden', 'Tackle', 'String Shot']
        """
        own = (move for at, move in zip(self.move_levels, self.moves, strict=True) if at <= level)
        earlier = parent.learnt_by(level) if (parent := self.evolves_from) else ()
        return tuple(dict.fromkeys([*own, *earlier]))

    @property
    def form_of(self) -> "Species | None":
        """The species of a Mega or other special form. A regional form stands by itself."""
        usual = _usual().get(self.name) if self.number else None
        return _named(usual) if usual else None

    @property
    def forms(self) -> tuple["Species", ...]:
        """Its special forms, which differ from it in type or base stats.

        >>> species("Charizard").forms
        (<Species Mega Charizard X>, <Species Mega Charizard Y>)
        """
        own = (form for form, usual in _usual().items() if usual == self.name and self.number)
        return tuple(map(_named, own))


@cache
def _usual() -> dict[str, str]:
    return {row[0]: row[8] for row in tables()["forms"]}


@cache
def _parents() -> dict[str, str]:
    # A species that two forms evolve into keeps the usual one as its parent.
    return {into: name for name, row in reversed(entries().items()) for into, *_ in row[6]}


@cache
def _named(name: str) -> Species:
    _, number, types, stats, weight, abilities, evolutions, learnt, *usual = entries()[name]
    learnt = learnt or entries()[usual[0]][7]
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
    """A species or form by its name, in any of the games' languages, or by its Pokédex number.

    >>> species("mr mime"), species("#025"), species("nidoran female")
    (<Species Mr. Mime>, <Species Pikachu>, <Species Nidoran♀>)
    >>> species("Rotom-Wash"), species("Glumanda")
    (<Species Wash Rotom>, <Species Charmander>)
    """
    if isinstance(name, Species):
        return name
    if (number := _number_in(name)) is None:
        if not isinstance(name, str) or len(name) > LONGEST_QUERY:
            raise english().refusal("species", name)
        if found := entry_called(name):
            return _named(found)
        raise english().refusal("species", name, entries_like(name))
    last = len(by_number())
    try:
        return _named(by_number()[Limits(1, last).check("species", number)])
    except RulesError:
        wanted = f"a name, or a Pokédex number from 1 to {last}"
        raise RulesError("species", f"must be {wanted}, not {quoted(name)}.") from None


def chosen_evolution(options: Sequence[str], into: Species | str | int | None) -> Species:
    """The option that `into` names. It need not name a species' usual form.

    >>> chosen_evolution(["Lycanroc", "Lycanroc (Dusk)"], None)
    <Species Lycanroc>
    """
    if into is None:
        first, *others = map(species, options)
        if any(each.form_of != first for each in others):
            raise RulesError("into", f"must say which: {listed(options, 'or')}.")
        return first
    if (grown := species(into)).name not in options:
        raise RulesError("into", f"must be {listed(options, 'or')}, not {grown.name}.")
    return grown


def candidates(text: str) -> list[str]:
    """The species that someone may be on the way to typing."""
    if (number := _number_in(text)) is None:
        return entries_like(text)
    return [row[0] for row in tables()["species"] if row[1] == number]


def mentioned(text: str) -> list[Species]:
    """The species that `text` names, spelt as the Pokédex does, in order and once each.

    >>> mentioned("Jo's Alolan Vulpix sniffs at Mr. Mime's hat, in the gloom.")
    [<Species Alolan Vulpix>, <Species Mr. Mime>]
    """
    words, found = text.replace("'", "’").split(), []
    while words:
        phrases = (" ".join(words[:length]) for length in (3, 2, 1))
        forms = (f for p in phrases for f in (p, p.strip("“”.,:;!?()").removesuffix("’s")))
        name = next((form for form in forms if form in entries()), "")
        found += [name] * bool(name)
        del words[: name.count(" ") + 1]
    return [_named(name) for name in dict.fromkeys(found)]


def all_species() -> tuple[Species, ...]:
    """Every species in Pokédex order, each followed by its regional forms.

    Megas and other special forms are in each one's `forms`.
    """
    return tuple(_named(row[0]) for row in tables()["species"])
