"""The base of the panels that teach any one game."""

from typing import Any

from rules_lib.games import EASIEST, Game, game_called
from rules_lib.play.workspace import current_workspace
from rules_lib.store.keys import HOUSE, RULINGS

from ..kit.panel import Panel


class ForOneGame(Panel):
    """It teaches by the table's rulings, and has no switches of its own."""

    _game: Game

    def __init__(self, game: str = EASIEST.slug, **arguments: Any) -> None:
        self._game = game_called(game)
        self._in_play = current_workspace().store(self._game).rulings
        super().__init__(**arguments)

    def _follow_rulings(self) -> bool:
        before, self._in_play = self._in_play, self._workspace.store(self._game).rulings
        if changed := bool(self._in_play != before):
            self._form.work_out_again()
        return changed

    def _reads(self) -> list[str]:
        return [*(f"{each}{self._game.slug}/" for each in (RULINGS, HOUSE)), *super()._reads()]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._game.slug!r})"
