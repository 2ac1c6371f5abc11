"""Starting a sheet from a Showdown set."""

from collections.abc import Iterable
from dataclasses import replace

from rules_lib import pokedex
from rules_lib.pokedex.teams.sets import Converted, Remark, Set

from ..rules.moves import MOST_MOVES, Move, needs_dice
from ..rulings import Rulings
from .explorer import LEVEL, Explorer


def from_set(one: Set, rulings: Rulings) -> Converted[Explorer]:
    """A quick explorer, with the set's moves if it has any."""
    level, kept = one.level or LEVEL.high, one.moves[:MOST_MOVES]
    explorer = Explorer.quick(one.species, level=level, rulings=rulings)
    moves = [
        Move.converted(each, damage_dice=1 if needs_dice(each) else None, rulings=rulings)
        for each in kept
    ]
    explorer = replace(explorer, name=one.nickname, moves=moves or explorer.moves)
    powerless = [each for each in kept if needs_dice(each)]
    lists: dict[str, Iterable[pokedex.Move | Move]] = {
        "Only four moves fit, so these are left out": one.moves[MOST_MOVES:],
        "These have no fixed power, so each has one damage die for now": powerless,
        "The DM decides what these do": (each for each in moves if each.is_undecided),
    }
    names = {text: [move.name for move in each] for text, each in lists.items()}
    remarks = [Remark(text, each) for text, each in names.items() if each]
    remarks += [Remark("This game has no natures.")] * bool(one.nature)
    about = f"level {level}, with {', '.join(move.name for move in explorer.moves)}"
    return Converted(explorer, about, remarks)
