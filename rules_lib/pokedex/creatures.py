"""Species: the Pokédex's own, and those that a table makes up."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from rules_lib.engine.parties.packs import in_use
from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.engine.text.names import LONGEST_QUERY, folded
from rules_lib.engine.text.showing import UNSHOWN, Shown
from rules_lib.engine.text.words import listed

from .data import by_number, entries, tables
from .made_up import all_made_up, made_up, with_made_up
from .moves import Move, move, numbered
from .spellings import english, entries_like, entry_called
from .stats import AMOUNT, BASE_STAT, Stat, Stats
from .types import Type, own_types


class Evolution(NamedTuple):
    """With no `level` or `item`, the video games ask for something else, such as friendship."""

    into: str
    level: int | None = None
    item: str | None = None


class Origin(NamedTuple):
    """The species in the Pokédex that can evolve into a made-up one, and how."""

    species: str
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
    # One that is made by `changed` looks and lives as the species that it is `like`. It needs no
    # pack, because it holds the made-up species that it evolves into, as `later`.
    id: str = field(default="", metadata=UNSHOWN)
    like: str = ""
    origin: Origin | None = None
    later: Sequence["Species"] = field(default=(), metadata=UNSHOWN)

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
        self._each("later", species)
        self._set("origin", self.origin and Origin(*self.origin))
        for name in filter(None, [self.like, self.origin and self.origin.species]):
            if name not in entries():
                raise english().refusal("species", name)

    def __repr__(self) -> str:
        return f"<Species {self.name}>"

    def changed(self, *, name: str | None = None, **changes: Any) -> "Species":
        """A made-up species. Change any base stat, `types`, `moves`, `evolutions`, `evolves_from`,
        `abilities` or `weight`. A move may come after its level, and a species before its own.

        >>> voltrat = species("Raichu").changed(name="Voltrat", speed=140, moves=[(5, "Spark")])
        >>> species("Pikachu").changed(name="Voltmouse", evolutions=[(voltrat, 20)]).evolutions
        (Evolution(into='Voltrat', level=20, item=None),)
        """
        from .changing import changed  # which only homebrew needs

        return replace(self, **changed(self, name, changes))

    @property
    def original(self) -> "Species":
        """The one that it was made from, or else itself."""
        return _named(self.like) if self.like else self

    @property
    def family(self) -> tuple["Species", ...]:
        """Itself, and all the made-up species that it can become."""
        return (self, *(each for later in self.later for each in later.family))

    def _gained(self) -> dict[str, "Species"]:
        """A campaign's own copy still offers an evolution that its pack has since dropped."""
        gained: dict[str, Species] = {}
        for pack in in_use() if self.number else ():
            for each in pack.species:
                if each.origin and each.origin.species == self.name:
                    gained.setdefault(each.name, each)
        return gained

    @property
    def all_evolutions(self) -> tuple[Evolution, ...]:
        """Its `evolutions`, and then any that the packs in use give it."""
        more = (Evolution(name, *e.origin[1:]) for name, e in self._gained().items() if e.origin)
        return (*self.evolutions, *more)

    def relative(self, name: "Species | str | int") -> "Species":
        """As `species`, but what it evolves into comes first, and needs no pack."""
        own = (*self.later, *self._gained().values()) if isinstance(name, str) else ()
        return next((e for e in own if folded(e.name) == folded(str(name))), None) or species(name)

    def move(self, name: Move | str) -> Move:
        """As `move`, but its own made-up moves come first, and need no pack."""
        own = (each for each in self.moves if each.id) if isinstance(name, str) else ()
        return next((e for e in own if folded(e.name) == folded(str(name))), None) or move(name)

    @property
    def evolves_from(self) -> "Species | None":
        """A form has the same parent as its species, unless it has its own."""
        parent = _parents().get(self.name) if self.number else self.origin and self.origin.species
        return _named(parent) if parent else (usual := self.form_of) and usual.evolves_from

    def learnt_by(self, level: int = AMOUNT.high) -> tuple[Move, ...]:
        """Its moves up to that level, and then those that it could have learnt before evolving.

        >>> [each.name for each in species("Metapod").learnt_by(7)]
        ['Harden', 'Tackle', 'String Shot']
        """
        own = (move for at, move in zip(self.move_levels, self.moves, strict=True) if at <= level)
        earlier = parent.learnt_by(level) if self.number and (parent := self.evolves_from) else ()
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


def species_called(text: str) -> Species | None:
    """A made-up name is never an English one, and it comes before one in another language."""
    own: Species | None = made_up("species", text)
    return own or (_named(name) if (name := entry_called(text)) else None)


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
        if found := species_called(name):
            return found
        raise english().refusal("species", name, candidates(name))
    last = len(by_number())
    try:
        return _named(by_number()[Limits(1, last).check("species", number)])
    except RulesError:
        wanted = f"a name, or a Pokédex number from 1 to {last}"
        raise RulesError("species", f"must be {wanted}, not {quoted(name)}.") from None


def chosen_evolution(
    young: Species, options: Sequence[str], into: Species | str | int | None
) -> Species:
    """The option that `into` names. It need not name a species' usual form.

    >>> chosen_evolution(species("Rockruff"), ["Lycanroc", "Lycanroc (Dusk)"], None)
    <Species Lycanroc>
    """
    if into is None:
        first, *others = map(young.relative, options)
        if any(each.form_of != first for each in others):
            raise RulesError("into", f"must say which: {listed(options, 'or')}.")
        return first
    if (grown := young.relative(into)).name not in options:
        raise RulesError("into", f"must be {listed(options, 'or')}, not {grown.name}.")
    return grown


def candidates(text: str) -> list[str]:
    """The species that someone may be on the way to typing."""
    if (number := _number_in(text)) is None:
        return with_made_up("species", text, entries_like(text))
    return [row[0] for row in tables()["species"] if row[1] == number]


def mentioned(text: str) -> list[Species]:
    """The species that `text` names, spelt as the Pokédex does, in order and once each.

    >>> mentioned("Jo's Alolan Vulpix sniffs at Mr. Mime's hat, in the gloom.")
    [<Species Alolan Vulpix>, <Species Mr. Mime>]
    """
    own = {each.name.replace("'", "’"): each for each in all_made_up("species").values()}
    longest = max([3, *(len(name.split()) for name in own)])
    words, found = text.replace("'", "’").split(), []
    while words:
        phrases = (" ".join(words[:length]) for length in range(longest, 0, -1))
        forms = (f for p in phrases for f in (p, p.strip("“”.,:;!?()").removesuffix("’s")))
        name = next((form for form in forms if form in own or form in entries()), "")
        found += [name] * bool(name)
        del words[: name.count(" ") + 1]
    return [own.get(name) or _named(name) for name in dict.fromkeys(found)]


def all_species() -> tuple[Species, ...]:
    """Every species in Pokédex order, each followed by its regional forms.

    Megas and other special forms are in each one's `forms`.
    """
    return tuple(_named(row[0]) for row in tables()["species"])
