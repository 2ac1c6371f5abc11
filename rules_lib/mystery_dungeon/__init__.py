"""Mystery Dungeon: you are a Pokémon, and you roll a D20."""

from . import growth, town
from .attack import Attack, Landing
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
    "Encounter",
    "Explorer",
    "Fighter",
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
