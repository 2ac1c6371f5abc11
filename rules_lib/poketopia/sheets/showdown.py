"""Starting a sheet from a Showdown set."""

from rules_lib.pokedex.showdown import Set, Unused, unused_level

from .pokemon import Pokemon


def from_set(one: Set) -> tuple[Pokemon, Unused]:
    pokemon = Pokemon(species=one.species, nature=one.nature or "Hardy", name=one.nickname or None)
    why = "here a Pokémon knows its whole natural list"
    return pokemon, unused_level(one) + [(one.lines[move.name], why) for move in one.moves]
