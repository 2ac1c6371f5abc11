"""What a member of the party brings to each panel that rolls."""

from rules_lib.core_roll.rules.pools import PokemonRoll
from rules_lib.core_roll.rulings import Rulings
from rules_lib.core_roll.sheets.characters import (
    OTHER_STAT,
    Character,
    Pokemon,
    Trainer,
    is_own_type,
)

from ..kit.roles import Role

_ANYONE = ("trainer", "pokemon")
NO_MOVE, NO_STAT = "No move", "Anything else"


def stats_of(trainer: Trainer) -> dict[str, int]:
    return {**trainer.stats, NO_STAT: trainer.stats.get(NO_STAT, OTHER_STAT)}


def _moves(pokemon: Pokemon, _rulings: Rulings) -> dict[str, str]:
    kinds = {each: "own" if is_own_type(pokemon, each) else "other" for each in pokemon.moves}
    return kinds | {NO_MOVE: "none"}


def _pools(who: Character, rulings: Rulings) -> dict[str, int]:
    if isinstance(who, Trainer):
        return stats_of(who)
    return {
        name: PokemonRoll(move_helps=kind != "none", same_type_move=kind == "own").pool
        for name, kind in _moves(who, rulings).items()
    }


POOL = {"you": Role("Who rolls", _ANYONE, lambda picked: {"pool": picked.use}, uses=_pools)}
TRAINER = {"you": Role("Who rolls", ["trainer"], lambda picked: {"stat": picked.use}, uses=_pools)}
POKEMON = {"you": Role("Who rolls", ["pokemon"], lambda picked: {"move": picked.use}, uses=_moves)}
