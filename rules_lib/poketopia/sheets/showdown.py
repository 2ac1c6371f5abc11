"""Starting a sheet from a Showdown set."""

from rules_lib.pokedex.teams.sets import Converted, Remark, Set, TeamImporter, unused_level

from ..rulings import Rulings
from .pokemon import Pokemon

_OWN_MOVES = Remark("Pasted moves are not used: here a Pokémon knows its whole natural list.")


def from_set(one: Set, rulings: Rulings) -> Converted[Pokemon]:
    pokemon = Pokemon(species=one.species, nature=one.nature or "Hardy", name=one.nickname or None)
    about = f"{one.nature.name} nature" if one.nature else ""
    return Converted(pokemon, about, unused_level(one) + [_OWN_MOVES] * bool(one.moves))


IMPORTER = TeamImporter(from_set)
