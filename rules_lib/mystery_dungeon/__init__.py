"""Mystery Dungeon: you are a Pokémon, and you roll a D20."""

from . import growth, town
from .attack import Attack, Landing
from .duel import Duel, Forecast
from .encounter import Encounter
from .explorer import Explorer
from .fighter import Fighter
from .items import Bag, Item, item
from .moves import Move
from .rulings import Rulings
from .skills import Outcome, Skill, SkillTest
from .town import Juice

__all__ = [
    "Attack",
    "Bag",
    "Duel",
    "Encounter",
    "Explorer",
    "Fighter",
    "Forecast",
    "Item",
    "Juice",
    "Landing",
    "Move",
    "Outcome",
    "Rulings",
    "Skill",
    "SkillTest",
    "growth",
    "item",
    "town",
]
