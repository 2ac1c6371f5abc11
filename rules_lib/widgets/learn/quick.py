"""Each game on one sheet of paper."""

from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import when
from rules_lib.games import GAMES, game_called

from ..kit.reference import OURS
from ..kit.sheets import print_button


def quick_reference(game: str, rulings: Switches | None = None) -> Html:
    played = game_called(game)
    rulings = rulings or played.rulings()
    blocks = rulings.worded("\n".join(played.summary(rulings)))
    key = '<p class="rules-hint">† Our ruling or house rule, in whole or in part.</p>'
    return Html(
        f'<div>{print_button()}<div class="rules-sheet rules-quick game-{game}">'
        f'<p class="rules-sheet-name">{GAMES[game].name}</p>\n'
        f'<div class="rules-columns">{blocks}</div>'
        f"{when(OURS in blocks, key)}</div></div>"
    )
