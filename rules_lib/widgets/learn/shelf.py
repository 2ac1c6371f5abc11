"""The games side by side, each with its cover and whom it suits."""

from rules_lib.engine.text.html import Html, markup
from rules_lib.games import GAMES

from ..kit.buttons import page_link
from ..kit.tokens import cover

_PITCHES = {
    "core-roll": ("young players and storytellers", "Roll a few dice and read the highest."),
    "opkrpg": ("fans of cartoon duels", "Roll from 1 to 100, and expect wild luck."),
    "poketopia": ("battlers and catchers", "Wear one down, then throw your ball."),
    "mystery-dungeon": ("explorers who love a long story", "Be the Pokémon, and level up."),
    "pokaymans": ("planners and card players", "No dice. Choose when to play your best card."),
}


def game_shelf() -> Html:
    """For the front page, from which its links start."""
    cards = []
    for slug, game in GAMES.items():
        suits, how = map(markup, _PITCHES[slug])
        words = f"<strong>{markup(game.name)}</strong> <b>For {suits}.</b> <small>{how}</small>"
        inside = Html(f'{cover(slug)}<span class="rules-pitch">{words}</span>')
        cards.append(f'<li class="game-{slug}">{page_link(f"{slug}/index", inside, root="")}</li>')
    return Html('<div class="rules-games"><ul>\n' + "\n".join(cards) + "\n</ul></div>")
