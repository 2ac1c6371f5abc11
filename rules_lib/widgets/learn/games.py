"""The base of the panels that teach any one game."""

from typing import Any

from rules_lib.games import EASIEST, Game, game_called
from rules_lib.play.rulings import RulingsInPlay

from ..kit.panel import Panel
from ..kit.part import Part


class ForOneGame(Panel):
    """It teaches by the table's rulings, and has no switches of its own."""

    _game: Game

    def __init__(self, game: str = EASIEST.slug, **arguments: Any) -> None:
        self._game = game_called(game)
        super().__init__(**arguments)

    def _make_parts(self) -> list[Part]:
        book = self._game.rulings()
        names = [*book.switches(), *book.house_values()]
        self._board.own = self._board.rulings = RulingsInPlay(self._workspace, self._game, names)
        return super()._make_parts()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._game.slug!r})"
