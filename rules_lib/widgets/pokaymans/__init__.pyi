from .balance import BalancePanel
from .characters import GrowthPanel, PokemonPanel, TrainerPanel
from .forecast import CheckerPanel
from .games import BattlePanel, ExplorationPanel
from .games import TwinsPanel as TwinsPanel
from .odds import CheckPanel, DamagePanel, HandPanel, StatusPanel
from .prepare import PreparePanel
from .table import AdventurePanel, TablePanel

__all__ = [
    "AdventurePanel",
    "BalancePanel",
    "BattlePanel",
    "CheckPanel",
    "CheckerPanel",
    "DamagePanel",
    "ExplorationPanel",
    "GrowthPanel",
    "HandPanel",
    "PokemonPanel",
    "PreparePanel",
    "StatusPanel",
    "TablePanel",
    "TrainerPanel",
]
