from .characters import PokemonSheetPanel, TrainerSheetPanel
from .oracle import OraclePanel
from .panels import PokemonPanel, RollPanel, StakesPanel, TrainerPanel
from .balance import BalancePanel
from .prepare import PreparePanel
from .table import AdventurePanel, TablePanel

__all__ = [
    "BalancePanel",
    "AdventurePanel",
    "OraclePanel",
    "PokemonPanel",
    "PokemonSheetPanel",
    "PreparePanel",
    "RollPanel",
    "StakesPanel",
    "TablePanel",
    "TrainerPanel",
    "TrainerSheetPanel",
]
