"""A panel of nothing but switches, for rulings that no single roll can show."""

from rules_lib.engine.text.html import Html
from rules_lib.games import game_called

from .panel import Panel
from .sentences import sentence


class SwitchesPanel(Panel):
    """`names` are switches or house values of the game's `Rulings`."""

    _slug, _title, _badge = "switches", "Play it your way", "Switch"

    def __init__(self, game: str, *names: str) -> None:
        self._game = game_called(game)
        self._switches = names  # type: ignore[misc]
        super().__init__(id=f"{game}.switches-{names[0].replace('_', '-')}", show_rulings=True)

    def _lead(self) -> Html:
        if self._rulings == self._game.rulings():
            return sentence("Here your table plays by the book.")
        return sentence("Here your table plays its own way.")
