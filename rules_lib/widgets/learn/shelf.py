"""The games side by side, each with its cover and whom it suits."""

from rules_lib.engine.text.html import Html, join, stack, tag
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
        suits, how = _PITCHES[slug]
        words = join(
            tag("strong", game.name), " ", tag("b", f"For {suits}."), " ", tag("small", how)
        )
        inside = join(cover(slug), tag("span.rules-pitch", words))
        cards.append(tag(f"li.game-{slug}", page_link(f"{slug}/index", inside, root="")))
    return tag("div.rules-games", tag("ul", "\n", stack(cards), "\n"))
