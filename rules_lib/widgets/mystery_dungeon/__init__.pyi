from .balance import BalancePanel
from .encounter import EncounterPanel
from .forecast import CheckerPanel
from .growth import GrowthPanel
from .items import ItemsPanel
from .prepare import PreparePanel
from .rolls import AttackPanel, JuicePanel, LinkPanel, RerollPanel, SkillPanel
from .sheet import BuilderPanel, MovePanel
from .table import AdventurePanel, TablePanel
from .town import TownPanel

__all__ = [
    "AdventurePanel",
    "AttackPanel",
    "BalancePanel",
    "BuilderPanel",
    "CheckerPanel",
    "EncounterPanel",
    "GrowthPanel",
    "ItemsPanel",
    "JuicePanel",
    "LinkPanel",
    "MovePanel",
    "PreparePanel",
    "RerollPanel",
    "SkillPanel",
    "TablePanel",
    "TownPanel",
]
