"""Each game on one sheet of paper."""

from rules_lib.engine.rules.rulings import BLANK, Switches
from rules_lib.engine.text.html import Html, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.games import GAMES, game_called

from ..kit.reference import OURS
from ..kit.sheets import print_button


def quick_reference(game: str, rulings: Switches | None = None) -> Html:
    played = game_called(game)
    rulings = rulings or played.rulings()
    template = stack(played.summary(rulings))
    blocks = Html(BLANK.sub(lambda blank: Html.escape(rulings.worded(blank[0])), template))
    key = tag("p.rules-hint", "† Our ruling or house rule, in whole or in part.")
    page = stack(tag("p.rules-sheet-name", GAMES[game].name), tag("div.rules-columns", blocks))
    sheet = tag(f"div.rules-sheet rules-quick game-{game}", page, when(OURS in blocks, key))
    return tag("div", print_button(), sheet)
