"""From a species and a nature to a Pokémon's ranks."""

from dataclasses import dataclass, replace
from functools import cached_property

from rules_lib import pokedex
from rules_lib.engine.text.checks import RulesError
from rules_lib.pokedex import Nature, Species, Stats, Type
from rules_lib.pokedex.creatures import chosen_evolution
from rules_lib.pokedex.moves import traits

from ..rules.attack import defence_modifier
from ..rules.ranks import base_rank
from ..rulings import BOOK, Rulings
from .experience import EVOLUTION_COST, Character
from .fighter import Fighter


@dataclass(frozen=True, kw_only=True)
class Pokemon(Character):
    """`name` is a nickname.

    >>> Pokemon(species="Pikachu", nature="timid").ranks
    Stats(hp=2, attack=1, defense=2, special_attack=2, special_defense=2, speed=4)
    >>> Pokemon(species="magikarp", xp=12).buy("attack").evolve().fighter.attack
    5
    """

    species: Species | str | int
    nature: Nature | str = "Hardy"
    name: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._set("species", pokedex.species(self.species))
        self._set("nature", pokedex.nature(self.nature))
        if self.name is not None:
            self._text("name")

    @property
    def entry(self) -> Species:
        return pokedex.species(self.species)

    @cached_property
    def first_ranks(self) -> Stats:
        ranks = Stats.of(*map(base_rank, self.entry.base_stats))
        nature = pokedex.nature(self.nature)
        if nature.raises and nature.lowers:
            return ranks.plus(nature.raises, 1).plus(nature.lowers, -1)
        return ranks

    @cached_property
    def fighter(self) -> Fighter:
        species = self.entry
        name = self.name or species.name
        # Moves of a kind play alike and the first gives its name, which should not be Explosion.
        moves = sorted(
            species.learnt_by(), key=lambda m: (not m.id, traits(m.usual_name).is_drastic)
        )
        return Fighter(name=name, types=species.types, moves=moves, **vars(self.ranks))

    @property
    def warnings(self) -> tuple[str, ...]:
        harmless = ("It learns no attack that does damage.",) * (not self.fighter.attacks)
        return super().warnings + harmless

    def matchups(self, *, rulings: Rulings = BOOK) -> dict[Type, int | None]:
        """What each attacking type adds to this Pokémon's defence roll. None means immune."""
        types = self.entry.types
        return {
            each: defence_modifier(pokedex.effectiveness(each, types), rulings) for each in Type
        }

    def evolve(self, into: Species | str | int | None = None) -> "Pokemon":
        """The Pokémon after paying to evolve. Name `into` when there is a choice.

        A species that was made up from nothing may evolve into anything.
        """
        species = self.entry
        is_listed = species.number or species.id
        options = [each.into for each in species.all_evolutions]
        if not options and (is_listed or into is None):
            raise RulesError("species", f"must be one that evolves, and {species.name} does not.")
        if is_listed or into is None:
            grown = chosen_evolution(species, options, into)
        else:
            grown = pokedex.species(into)
        return replace(self, species=grown, xp=self._pay(EVOLUTION_COST, "evolving"))
