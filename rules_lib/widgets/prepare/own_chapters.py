"""A campaign's own copies of the journey's chapters, which it plays in place of the book's."""

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.journeys.stories import CHAPTERS, chapter_number
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.commands import Command

from ..kit.buttons import fold
from ..kit.sentences import sentence
from .bench import Workbench, row, small

_ABOUT = "This campaign then plays your chapter in place of the book's. Players, keep out!"


class OpenChapter(Command):
    """The campaign gets the book's own if it has no copy, or is to begin `afresh`."""

    number: int
    afresh: bool = False


def chapter_opened(bench: Workbench, command: OpenChapter) -> str:
    """Gives its id."""
    chapter = bench.game.stories.chapter(command.number)
    if command.afresh:
        bench.campaigns.change(lambda now: now.keeping(chapter), "Putting back the book's chapter")
        bench.news = "It is as the book has it. Undo brings your changes back."
    elif all(each.id != chapter.id for each in bench.campaign.adventures):
        bench.campaigns.change(lambda now: now.keeping(chapter), f"Adding chapter {command.number}")
    return chapter.id


def chapters_fold(bench: Workbench) -> Html:
    """Their titles would give the story away."""
    offers = row(*(small(OpenChapter(number), f"Chapter {number}") for number in CHAPTERS))
    inside = tag("div.rules-record", sentence(_ABOUT, "rules-hint"), offers)
    offer = fold("Change a chapter of the journey", inside, key="chapters")
    return when(bench.game.has("stories"), offer)


def as_a_chapter(game: Game, adventure: Adventure) -> Html:
    if not ((number := chapter_number(adventure.id)) and game.has("stories")):
        return Html()
    about = f"This campaign's journey plays this as chapter {number}, with any changes."
    back = small(OpenChapter(number, afresh=True), "Put back the book's chapter")
    is_changed = adventure != game.stories.chapter(number)
    return sentence(about, "rules-hint") + when(is_changed, row(back))
