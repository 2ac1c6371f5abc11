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
