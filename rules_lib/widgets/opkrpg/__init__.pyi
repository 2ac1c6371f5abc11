from .attacks import BreakingPanel, InitiativePanel, ManoeuvrePanel
from .balance import BalancePanel
from .battle import DuelPanel, StreetFightPanel
from .facedown import FacedownPanel, FadingPanel
from .forecast import CheckerPanel
from .hidden import HiddenTestPanel
from .knockback import KnockbackPanel, LengthPanel, WakingPanel
from .prepare import PreparePanel
from .sheet import SheetPanel
from .table import AdventurePanel, TablePanel
from .tests import AttributePanel, DifficultyPanel, GroupPanel, SkillPanel, WildDiePanel

__all__ = [
    "AdventurePanel",
    "AttributePanel",
    "BalancePanel",
    "BreakingPanel",
    "CheckerPanel",
    "DifficultyPanel",
    "DuelPanel",
    "FacedownPanel",
    "FadingPanel",
    "GroupPanel",
    "HiddenTestPanel",
    "InitiativePanel",
    "KnockbackPanel",
    "LengthPanel",
    "ManoeuvrePanel",
    "PreparePanel",
    "SheetPanel",
    "SkillPanel",
    "StreetFightPanel",
    "TablePanel",
    "WakingPanel",
    "WildDiePanel",
]
