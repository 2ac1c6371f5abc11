"""Blank character sheets to print."""

from rules_lib.engine.text.html import Html, markup
from rules_lib.games import Game, games_with

from ..kit.buttons import fold
from ..kit.sheets import print_button


def _blank_sheet(game: Game) -> str:
    blank = game.blank_sheet
    groups = "\n".join(
        f'<p class="rules-label">{title}</p><ul class="rules-boxes">'
        f"{''.join(f'<li>{markup(name)}</li>' for name in names)}</ul>"
        for title, names in blank.BOXES.items()
    )
    ruled = "\n".join(
        f'<p class="rules-ruled">{markup(line)}</p>' for line in (*blank.LINES, "Notes")
    )
    sheet = (
        f'<div class="rules-sheet game-{game.slug}"><p class="rules-sheet-name">{game.name}</p>'
        f'<p class="rules-ruled">Name</p>\n{groups}\n{ruled}</div>'
    )
    return fold(game.name, f"<div>{sheet}{print_button()}</div>", key=game.slug)


def blank_sheets() -> Html:
    return Html("\n".join(map(_blank_sheet, games_with("blank_sheet"))))
