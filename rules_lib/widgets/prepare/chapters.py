"""The game master's page for one of a journey's chapters."""

from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import Html
from rules_lib.games import game_called

from ..kit.buttons import fold
from .script import Script, printable


def whole_chapter(slug: str, number: int, rulings: Switches) -> Html:
    """It is folded away, so that a player who turns the page sees none of it."""
    game = game_called(slug)
    script = Script(game, game.stories.chapter(number), rulings).html()
    whole = printable(game, script, "Print the chapter")
    return fold("The whole chapter, to read or print", whole, key="whole")
