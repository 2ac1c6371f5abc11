"""Foes from a Showdown team."""

from collections.abc import Sequence
from dataclasses import replace

from rules_lib.pokedex.teams.sets import TeamImporter

from ..rulings import Rulings
from ..sheets.explorer import Explorer
from ..sheets.fighter import Fighter
from ..sheets.showdown import from_set
from .foes import foe


def _as_foe(explorer: Explorer) -> Fighter:
    """It has a foe's figures and is worth XP, but keeps its own name and moves."""
    made = foe(explorer.entry, level=explorer.level, rulings=explorer.rulings)
    return replace(made, name=explorer.called, moves=explorer.moves)


def as_foes(team: Sequence[Explorer], rulings: Rulings) -> list[Fighter]:
    return [_as_foe(each) for each in team]


IMPORTER = TeamImporter(from_set, has_levels=True, as_foes=as_foes)
