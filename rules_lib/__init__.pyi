from . import core_roll, dice, mystery_dungeon, opkrpg, pokaymans, pokedex, poketopia
from .engine.text.checks import RulesError
from .engine.text.words import percent

__all__ = [
    "RulesError",
    "core_roll",
    "dice",
    "mystery_dungeon",
    "opkrpg",
    "percent",
    "pokaymans",
    "pokedex",
    "poketopia",
]
