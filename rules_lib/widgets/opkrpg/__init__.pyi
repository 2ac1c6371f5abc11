from .attacks import BreakingPanel, InitiativePanel, ManoeuvrePanel
from .battle import DuelPanel, StreetFightPanel
from .facedown import FacedownPanel, FadingPanel
from .forecast import CheckerPanel
from .hidden import HiddenTestPanel
from .knockback import KnockbackPanel, LengthPanel, WakingPanel
from .balance import BalancePanel
from .prepare import PreparePanel
from .sheet import SheetPanel
from .table import AdventurePanel, TablePanel
from .tests import AttributePanel, DifficultyPanel, GroupPanel, SkillPanel, WildDiePanel

__all__ = [
    "BalancePanel",
    "AdventurePanel",
    "AttributePanel",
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
