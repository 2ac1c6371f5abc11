"""A journey on the Learn page: its chapters as stepping stones, and the rules that it has met."""

from collections.abc import Sequence

from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.journeys.stories import CHAPTERS, chapter_number
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.games import Game
from rules_lib.play.journeys import standing_after

from ..kit.buttons import fold, page_link


def _stone(number: int, *, done: bool) -> Html:
    if done:
        return tag("li.rules-done", tag("span", "✓", role="img", aria_label=f"{number}, done"))
    return tag("li", str(number))


def _rules_met(game: Game, used: frozenset[str]) -> Html:
    tips = game.stories.tips.values()
    met = [each for each in tips if each.id in used]
    links = []
    for tip in met:
        page, mark, anchor = tip.page.partition("#")
        links.append(tag("li", page_link(page, tip.title, anchor=mark + anchor)))
    summary = f"Rules you have met in play: {len(met)} of {len(tips)}"
    return fold(summary, tag("ul.rules-met", links), key=f"met-{game.slug}")


def stepping_stones(game: Game, walks: Sequence[Walk]) -> Html:
    """The game's stories are loaded only once one of their rules has been met."""
    so_far = standing_after(walks)
    label = "Start the journey"
    if any(chapter_number(each.adventure) for each in walks):
        label = "Go on with the journey" if so_far.next_chapter else "Journey complete!"
    stones = join(_stone(each, done=each in so_far.chapters) for each in CHAPTERS)
    row = tag(
        "div.rules-journey-so-far",
        tag("ol.rules-stones", stones, aria_label="The journey's chapters"),
        page_link(f"{game.slug}/journey", label),
    )
    return row + (_rules_met(game, so_far.rules) if so_far.rules else Html())
