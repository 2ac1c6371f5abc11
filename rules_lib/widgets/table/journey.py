"""Setting out on a journey's chapters, and on short runs."""

from collections.abc import Iterator
from datetime import date

from rules_lib.engine.journeys.runs import LONGEST_SEED
from rules_lib.engine.journeys.stories import CHAPTERS, Stories
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.play.journeys import on_a_run, on_chapter, standing
from rules_lib.store.campaign import Campaign

from ..kit.controls import Text
from .host import Activity
from .usual import giving

SHORT_RUN = "A short run"
_SEED = Text(
    "seed",
    "A word for the seed",
    "",
    longest=LONGEST_SEED,
    hint="Leave it empty for today's run.",
)


def chapter_title(stories: Stories, number: int) -> str:
    return f"Chapter {number}: {stories.chapter(number).title}"


def chapters(campaign: Campaign, stories: Stories) -> Iterator[Deed]:
    """The next one, and those that have been played. The rest stay hidden."""
    now = standing(campaign)
    for number in (each for each in CHAPTERS if each in {*now.chapters, now.next_chapter}):
        again = when(number in now.chapters, "play it again")
        go = giving(on_chapter, campaign, stories, number)
        yield Deed(chapter_title(stories, number), go, again, "The journey")


def short_run(campaign: Campaign, stories: Stories) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        def go(_roll: Roller) -> Campaign:
            return on_a_run(campaign, stories, asked["seed"].strip() or date.today().isoformat())

        yield Deed("Start the run", go, primary=True)

    about = (
        "Three stops and a boss, in about a quarter of an hour. "
        "Friends who type the same word get the same map."
    )
    return Activity(SHORT_RUN, deeds, [_SEED], about)
