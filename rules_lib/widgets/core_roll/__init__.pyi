from .balance import BalancePanel
from .characters import PokemonSheetPanel, TrainerSheetPanel
from .oracle import OraclePanel
from .panels import PokemonPanel, RollPanel, StakesPanel, TrainerPanel
from .prepare import PreparePanel
from .table import AdventurePanel, TablePanel

__all__ = [
    "AdventurePanel",
    "BalancePanel",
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
