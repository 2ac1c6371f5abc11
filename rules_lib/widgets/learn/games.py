"""The base of the panels that teach any one game."""

from importlib import import_module
from types import ModuleType
from typing import Any

from rules_lib.games import Game, game_called

from ..kit.panel import Panel


class ForOneGame(Panel):
    """It teaches the book's rulings, whatever the table has switched."""

    _game: Game

    def __init__(self, game: str = "core-roll", **arguments: Any) -> None:
        self._game = game_called(game)
        super().__init__(**arguments)

    def _material(self, kind: str) -> ModuleType:
        """Only this game's is loaded, so that a page starts quickly."""
        return import_module(f"rules_lib.learn.{kind}.{self._game.package}")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._game.slug!r})"
