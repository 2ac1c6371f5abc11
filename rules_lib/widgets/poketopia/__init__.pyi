from .attacks import AttackPanel, CounterPanel, SleepPanel, SplitPanel, StancePanel, StatusPanel
from .balance import BalancePanel
from .battle import BattlePanel
from .battle import FirstEncounterPanel as FirstEncounterPanel
from .best_play import BestPlayPanel
from .capture import CapturePanel, WeakenPanel
from .capture import FirstThrowPanel as FirstThrowPanel
from .characters import CardPanel, ExperiencePanel, TrainerPanel
from .contests import ContestPanel, InitiativePanel, SocialPanel
from .forecast import CheckerPanel
from .options import OptionsPanel
from .prepare import PreparePanel
from .table import AdventurePanel, TablePanel

__all__ = [
    "AdventurePanel",
    "AttackPanel",
    "BalancePanel",
    "BattlePanel",
    "BestPlayPanel",
    "CapturePanel",
    "CardPanel",
    "CheckerPanel",
    "ContestPanel",
    "CounterPanel",
    "ExperiencePanel",
    "InitiativePanel",
    "OptionsPanel",
    "PreparePanel",
    "SleepPanel",
    "SocialPanel",
    "SplitPanel",
    "StancePanel",
    "StatusPanel",
    "TablePanel",
    "TrainerPanel",
    "WeakenPanel",
]
