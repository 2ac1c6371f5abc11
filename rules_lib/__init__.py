"""The rules of fan-made Pokémon tabletop games, to roll, replay and count exactly.

>>> from rules_lib import percent, poketopia
>>> throw = poketopia.Capture(ball="poke", hp=3, defense=3)
>>> throw.chance()
Fraction(163, 768)
>>> percent(throw.chance())
'21%'
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from .dice.checks import RulesError
from .dice.words import percent

if TYPE_CHECKING:
    from . import core_roll, dice, mystery_dungeon, opkrpg, pokaymans, pokedex, poketopia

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


def __getattr__(name: str) -> ModuleType:
    # A game loads on first use, so that a page in the browser pays only for its own.
    if name in __all__:
        return import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
