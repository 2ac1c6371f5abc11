"""The five games, by the names that pages use for them."""

from importlib import import_module
from typing import Any

from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import listed

from ..panel import Panel
from ..table import Game

NAMES = {
    "core-roll": "Core Roll",
    "opkrpg": "OPKRPG",
    "poketopia": "PokeTopia",
    "mystery-dungeon": "Mystery Dungeon",
    "pokaymans": "Po kay mans",
}


def known(game: object) -> str:
    if not isinstance(game, str) or game not in NAMES:
        raise RulesError(
            "game", f"must be {listed([repr(n) for n in NAMES], 'or')}, not {quoted(game)}."
        )
    return game


class ForOneGame(Panel):
    """It teaches the book's rulings, whatever the table has switched."""

    def __init__(self, game: str = "core-roll", **arguments: Any) -> None:
        self._game = Game(known(game), NAMES[game], Switches)
        super().__init__(**arguments)

    def _material(self, kind: str) -> Any:
        """Only this game's is loaded, so that a page starts quickly."""
        return import_module(f"....learn.{kind}.{self._game.slug.replace('-', '_')}", __name__)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._game.slug!r})"
