"""The games side by side, each with its cover and whom it suits."""

from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.games import GAMES, Game, games_with

from ..kit.buttons import page_link
from ..kit.tokens import icon


def cover(game: Game) -> Html:
    """A small scene in the game's colour."""
    return tag(f"span.rules-cover game-{game.slug}", map(icon, game.cover), aria_hidden=True)


def _card(game: Game) -> Html:
    words = [tag("strong", game.name)]
    words += [tag("b", f"For {game.suits}.")] if game.suits else []
    words += [tag("small", game.pitch)] if game.pitch else []
    inside = cover(game) + tag("span.rules-pitch", join(words, by=" "))
    return tag(f"li.game-{game.slug}", page_link(f"{game.slug}/index", inside, root=""))


def game_shelf() -> Html:
    """For the front page, from which its links start."""
    return tag("div.rules-games", tag("ul", "\n", stack(map(_card, GAMES.values())), "\n"))


def play_links(first: str) -> Html:
    """For the front page: one big way into that game's journey, and small ones into the others."""

    def link(game: Game, label: str, style: str) -> Html:
        return page_link(f"{game.slug}/journey", label, root="", style=f"game-{game.slug} {style}")

    words = tag("strong", "Play"), " ", tag("small", f"A whole {GAMES[first].name} journey")
    others = (link(each, each.name, "") for each in games_with("stories") if each.slug != first)
    big = link(GAMES[first], icon("ball-poke") + tag("span", words), "rules-play-now")
    return tag("div.rules-play", big, tag("p", "Or play ", join(others, by=" · ")))
