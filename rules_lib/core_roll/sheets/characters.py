"""Trainers and Pokémon, with the parts that the text names and no others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import LONGEST_NAME, Checked, RulesError, quoted
from rules_lib.engine.text.showing import UNSHOWN, Shown
from rules_lib.pokedex.creatures import Species, species
from rules_lib.pokedex.moves import Move

from ..rules.pools import STAT

MOST_OF_EACH = 12  # Stats, moves, traits or conditions
OUR_STATS = ("Climbing", "Sneaking", "Talking")
OTHER_STAT = 1


def label(field: str, text: object) -> str:
    """A name that the table has made up."""
    if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_NAME:
        raise RulesError(field, f"must be 1 to {LONGEST_NAME} characters, not {quoted(text)}.")
    return text.strip()


def labels(field: str, texts: object) -> tuple[str, ...]:
    if not isinstance(texts, list | tuple):
        raise RulesError(field, f"must be a list, not {quoted(texts)}.")
    if len(texts) > MOST_OF_EACH:
        raise RulesError(field, f"must be at most {MOST_OF_EACH}, not {len(texts)}.")
    seen: dict[str, str] = {}
    for text in (label(field, each) for each in texts):
        if text.casefold() in seen:
            raise RulesError(field, f"must all be different, and “{text}” is there twice.")
        seen[text.casefold()] = text
    return tuple(seen.values())


@dataclass(frozen=True, kw_only=True)
class Trainer(Checked, Shown):
    """`stats` gives the dice of each Stat. Your table names them, and the special `moves`.

    >>> Trainer(name="Mira", stats={"Daring": 3, "Lore": 0}).stats["Daring"]
    3
    """

    name: str = "Trainer"
    stats: Mapping[str, int] = field(
        default_factory=lambda: dict.fromkeys(OUR_STATS, OTHER_STAT), hash=False, metadata=TALLY
    )
    moves: Sequence[str] = ()

    def __post_init__(self) -> None:
        self._text("name")
        if not isinstance(self.stats, Mapping) or not self.stats:
            raise RulesError("stats", f"must give dice by name, not {quoted(self.stats)}.")
        named = zip(labels("stats", list(self.stats)), self.stats.values(), strict=True)
        self._set("stats", {name: STAT.check(name, dice) for name, dice in named})
        self._set("moves", labels("moves", self.moves))


@dataclass(frozen=True, kw_only=True)
class Pokemon(Checked, Shown):
    """It has no Stats. Its `moves` are the Pokédex's, and your table names its `traits`.

    >>> Pokemon(species="wooper", moves=["mud shot"], traits=["Stubborn"]).moves
    ('Mud Shot',)
    """

    species: Species | str
    name: str | None = None
    moves: Sequence[str] = ()
    traits: Sequence[str] = ()
    ability: str | None = None
    made_up: Sequence[Move] = field(default=(), repr=False, metadata=UNSHOWN)  # its own copies

    def __post_init__(self) -> None:
        self._set("species", species(self.species))
        self._each("moves", self.move)
        moves: Sequence[Any] = self.moves
        self._set("made_up", tuple(each for each in moves if each.id))
        self._set("moves", [each.name for each in moves])
        for part in ("moves", "traits"):
            self._set(part, labels(part, getattr(self, part)))
        for part in ("name", "ability"):
            if getattr(self, part) is not None:
                self._text(part)

    def move(self, name: Move | str) -> Move:
        """One of its moves, or any other."""
        name = name if getattr(name, "id", "") else getattr(name, "name", name)
        return next((e for e in self.made_up if e.name == name), None) or self.entry.move(name)

    @property
    def entry(self) -> Species:
        """Its species, as the Pokédex has it."""
        return species(self.species)


Character = Trainer | Pokemon


def called(sheet: Character) -> str:
    return sheet.name if isinstance(sheet, Trainer) else sheet.name or sheet.entry.name


def is_own_type(pokemon: Pokemon, name: str) -> bool:
    """Whether that move has one of its types."""
    return pokemon.move(name).type in pokemon.entry.types


def newly_met(kind: Species | str) -> Pokemon:
    """With its species' first Ability, its first move, and its first of its own type."""
    entry = species(kind)
    own = [each for each in entry.moves if each.id or each.type in entry.types]
    own.sort(key=lambda each: not each.id)  # a made-up move is there to be used
    moves = dict.fromkeys(each.name for each in (*entry.moves[:1], *own[:1]))
    return Pokemon(species=entry, moves=list(moves), ability=next(iter(entry.abilities), None))
