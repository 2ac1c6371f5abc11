from .encounter import EncounterPanel
from .forecast import CheckerPanel
from .growth import GrowthPanel
from .items import ItemsPanel
from .rolls import AttackPanel, JuicePanel, LinkPanel, RerollPanel, SkillPanel
from .sheet import BuilderPanel, MovePanel
from .table import TablePanel
from .town import TownPanel

__all__ = [
    "AttackPanel",
    "BuilderPanel",
    "CheckerPanel",
    "EncounterPanel",
    "GrowthPanel",
    "ItemsPanel",
    "JuicePanel",
    "LinkPanel",
    "MovePanel",
    "RerollPanel",
    "SkillPanel",
    "TablePanel",
    "TownPanel",
]
