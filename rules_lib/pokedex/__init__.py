"""Species, moves, types and natures, found by their names as people type them.

>>> from rules_lib import pokedex
>>> vulpix = pokedex.species("vulpix (alola)")
>>> vulpix.name, vulpix.number, vulpix.base_stats.speed
('Alolan Vulpix', 37, 65)
>>> pokedex.effectiveness("Fire", vulpix.types)
Fraction(2, 1)
"""

from .creatures import Evolution, Species, all_species, species
from .moves import Category, Move, move
from .natures import Nature, all_natures, nature
from .stats import Stat, Stats
from .types import Type, effectiveness

__all__ = [
    "Category",
    "Evolution",
    "Move",
    "Nature",
    "Species",
    "Stat",
    "Stats",
    "Type",
    "all_natures",
    "all_species",
    "effectiveness",
    "move",
    "nature",
    "species",
]
