from . import core_roll, dice, mystery_dungeon, opkrpg, pokaymans, pokedex, poketopia
from .engine.rules.comparing import plot
from .engine.rules.house import HouseRule
from .engine.text.checks import RulesError
from .engine.text.words import percent
from .pokedex.packs import Pack
from .store.pack_files import read_pack, write_pack

__all__ = [
    "HouseRule",
    "Pack",
    "RulesError",
    "core_roll",
    "dice",
    "mystery_dungeon",
    "opkrpg",
    "percent",
    "plot",
    "pokaymans",
    "pokedex",
    "poketopia",
    "read_pack",
    "write_pack",
]
