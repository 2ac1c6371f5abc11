"""The game master's pages, and the script that they share with Prepare's booklet."""

import pytest
from bs4 import BeautifulSoup

from rules_lib.engine.adventures.loose_ends import read_aloud
from rules_lib.engine.adventures.telling import paragraphs_of
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.games import GAMES
from rules_lib.play.story_files import story_from
from rules_lib.publishing.answers import prose_by_page
from rules_lib.widgets.prepare.chapters import whole_chapter
from rules_lib.widgets.prepare.script import Script
from tests.journeys.learner import WITH_JOURNEYS, slug

STORY = """# Pond
## Bank
teaches: TIP
> {player} <waves>.
test: Luck 3
avoids fight: yes
foes: Lotad, Wooper, Psyduck
hardness: hard
way: Wade in -> home [after lose; remember brave]
## Home
> [if brave, not bank] You drip.
"""


def words(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


@pytest.fixture(scope="module")
def prose():
    return prose_by_page()


@pytest.mark.parametrize("game", WITH_JOURNEYS, ids=slug)
@pytest.mark.parametrize("number", CHAPTERS)
def test_a_page_has_every_word_of_its_chapter_and_its_prose_gives_none_away(game, number, prose):
    chapter = game.stories.chapter(number)
    page = words(whole_chapter(game.slug, number, game.rulings()))
    page = page.replace("a player's name", "{player}").replace("their Pokémon", "{lead}")
    texts = [chapter.notes, *(each.notes for each in chapter.scenes)]
    texts += [text for each in chapter.scenes for _, text in read_aloud(each)]
    lines = (line for text in texts for _, line in paragraphs_of(text))
    assert [s for s in lines if s.replace("their Pokémon", "{lead}") not in page] == []
    assert "[if" not in page
    if number > 1:
        assert chapter.title not in prose[f"book/{game.slug}/chapter-{number}"]


def test_conditions_foes_and_tips_are_put_in_plain_words():
    game = GAMES["poketopia"]
    tip = next(each for each in game.stories.tips.values() if "{" not in each.text)
    page = words(
        Script(game, story_from(game, STORY.replace("TIP", tip.id)), game.rulings()).html()
    )
    for said in (
        "a player's name <waves>.",
        tip.text,
        "There is no fight.",
        "A hard fight: wild Lotad, and perhaps Wooper or Psyduck.",
        "If they lose: Wade in (go to 2) Note down the word “brave”.",
        "If they have the word “brave” (from “Wade in” in scene 1) and have not been to scene 1",
    ):
        assert said in page
