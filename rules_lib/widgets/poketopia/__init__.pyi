from .attacks import AttackPanel, CounterPanel, SleepPanel, SplitPanel, StancePanel, StatusPanel
from .battle import BattlePanel
from .battle import FirstEncounterPanel as FirstEncounterPanel
from .best_play import BestPlayPanel
from .capture import CapturePanel, WeakenPanel
from .capture import FirstThrowPanel as FirstThrowPanel
from .characters import CardPanel, ExperiencePanel, TrainerPanel
from .contests import ContestPanel, InitiativePanel, SocialPanel
from .forecast import CheckerPanel
from .options import OptionsPanel
from .table import TablePanel

__all__ = [
    "AttackPanel",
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
    "SleepPanel",
    "SocialPanel",
    "SplitPanel",
    "StancePanel",
    "StatusPanel",
    "TablePanel",
    "TrainerPanel",
    "WeakenPanel",
]
