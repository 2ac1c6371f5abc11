from .characters import GrowthPanel, PokemonPanel, TrainerPanel
from .forecast import CheckerPanel
from .games import BattlePanel, ExplorationPanel
from .games import TwinsPanel as TwinsPanel
from .odds import CheckPanel, DamagePanel, HandPanel, StatusPanel
from .table import TablePanel

__all__ = [
    "BattlePanel",
    "CheckPanel",
    "CheckerPanel",
    "DamagePanel",
    "ExplorationPanel",
    "GrowthPanel",
    "HandPanel",
    "PokemonPanel",
    "StatusPanel",
    "TablePanel",
    "TrainerPanel",
]
