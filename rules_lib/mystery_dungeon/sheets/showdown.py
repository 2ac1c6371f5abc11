"""Starting a sheet from a Showdown set."""

from dataclasses import replace

from rules_lib.engine.text.checks import RulesError
from rules_lib.pokedex.showdown import Set, Unused

from ..rules.moves import Move
from .explorer import Explorer


def from_set(one: Set) -> tuple[Explorer, Unused]:
    """A quick explorer, with the set's moves if any of them can be used."""
    explorer = replace(Explorer.quick(one.species, level=one.level or 5), name=one.nickname)
    unused = [(one.lines["nature"], "this game has no natures")] if one.nature else []
    moves: list[Move] = []
    for move in one.moves:
        try:
            explorer = replace(explorer, moves=[*moves, Move.converted(move)])
            moves = list(explorer.moves)
        except RulesError as error:
            unused.append((one.lines[move.name], str(error).replace("_", " ").rstrip(".")))
    return explorer, unused
