from .characters import PokemonSheetPanel, TrainerSheetPanel
from .panels import PokemonPanel, RollPanel, StakesPanel, TrainerPanel
from .table import TablePanel

__all__ = [
    "PokemonPanel",
    "PokemonSheetPanel",
    "RollPanel",
    "StakesPanel",
    "TablePanel",
    "TrainerPanel",
    "TrainerSheetPanel",
]
