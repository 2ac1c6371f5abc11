"""What a sheet brings to a roll, outside any fight."""

from rules_lib.pokedex import Move

from ..fight.combatant import DEFENCES
from ..sheets.experience import Character
from ..sheets.fighter import is_special
from ..sheets.pokemon import Pokemon


def guard(who: Character, move: Move | None) -> int:
    """The rank that it defends with. A move that is not known is taken to be physical."""
    return who.fighter.rank(DEFENCES[move is not None and is_special(move)])


def wild_ranks(pokemon: Pokemon) -> dict[str, int]:
    """What it struggles against a ball with: its HP, and its better defence."""
    return {"hp": pokemon.ranks.hp, "defense": max(pokemon.ranks[stat] for stat in DEFENCES)}
