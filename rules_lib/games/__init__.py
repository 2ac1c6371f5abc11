"""The games in this book. Any other joins them in the same way, by `register`."""

from . import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from .game import Colours, Game, Topic
from .parts import Lazy
from .registry import GAMES, GameNames, game_called, game_of_class, games_with, register

__all__ = [
    "EASIEST",
    "GAMES",
    "SUGGESTED",
    "Colours",
    "Game",
    "GameNames",
    "Lazy",
    "Topic",
    "game_called",
    "game_of_class",
    "games_with",
    "register",
]

EASIEST = register(core_roll.GAME)  # what a lesson teaches, unless it is told a game
register(opkrpg.GAME)
SUGGESTED = register(poketopia.GAME)  # what a panel that asks for a game opens on
register(mystery_dungeon.GAME)
register(pokaymans.GAME)
