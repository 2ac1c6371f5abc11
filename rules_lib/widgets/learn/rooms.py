"""Finding a game's own part of a printout, in a module that has the same name in each game."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from rules_lib.games import Game


def room_of(game: Game, name: str) -> ModuleType:
    return import_module(f"rules_lib.widgets.{game.package}.{name}")


def has_room(game: Game, name: str) -> bool:
    return find_spec(f"rules_lib.widgets.{game.package}.{name}") is not None
