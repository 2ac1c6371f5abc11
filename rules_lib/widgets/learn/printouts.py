"""Character sheets to print."""

from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.games import Game, games_with

from ..kit.buttons import fold
from ..kit.sheets import print_button


def printable(title: str, sheets: Html) -> Html:
    return fold(title, tag("div", tag("div.rules-printout", sheets), print_button()), key=title)


def _blank_sheet(game: Game) -> Html:
    blank = game.blank_sheet
    groups = stack(
        tag("p.rules-label", title) + tag("ul.rules-boxes", (tag("li", name) for name in names))
        for title, names in blank.BOXES.items()
    )
    ruled = stack(tag("p.rules-ruled", line) for line in (*blank.LINES, "Notes"))
    head = tag("p.rules-sheet-name", game.name) + tag("p.rules-ruled", "Name")
    sheet = tag(f"div.rules-sheet game-{game.slug}", stack(head, groups, ruled))
    return fold(game.name, tag("div", sheet, print_button()), key=game.slug)


def blank_sheets() -> Html:
    return stack(map(_blank_sheet, games_with("blank_sheet")))
