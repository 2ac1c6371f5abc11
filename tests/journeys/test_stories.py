"""What every game's journey must be: whole, remembered, short at a time, and won by newcomers."""

import re
from collections import Counter
from functools import cache

import pytest
from bs4 import BeautifulSoup

from rules_lib import RulesError
from rules_lib.engine.adventures.adventure import THE_END, Sign
from rules_lib.engine.adventures.telling import paragraphs_of
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.play.story_files import story_from, story_text
from rules_lib.publishing.answers import prose_by_page
from rules_lib.widgets.learn.quick import quick_reference
from tests.journeys.learner import WITH_JOURNEYS, journey_of, learner, picker, slug

pytestmark = pytest.mark.parametrize("game", WITH_JOURNEYS, ids=slug)
prose = cache(prose_by_page)


def chapters(game):
    return [game.stories.chapter(number) for number in CHAPTERS]


def read_aloud(scene):
    trial = [scene.trial.passed, scene.trial.failed] if scene.trial else []
    return [scene.text, *trial, scene.won, scene.lost]


def words_asked_for(scene):
    in_text = (
        c for text in read_aloud(scene) for only_if, _ in paragraphs_of(text) for c in only_if
    )
    return {c.removeprefix("not ") for c in (*in_text, *(c for w in scene.ways for c in w.only_if))}


@cache
def learnt(game, players, seed):
    return journey_of(game, players=players, seed=seed).play_out(
        skill="newcomer", choose=learner(game), pick=picker(game)
    )


@pytest.mark.parametrize("name", [*CHAPTERS, "run"])
def test_a_story_passes_every_check_and_is_the_same_when_written_out(game, name):
    story = story_from(game, game.stories.text(name))
    assert story_from(game, story_text(game, story)) == story


def test_there_are_about_three_thousand_words_to_read_aloud_a_few_sentences_at_a_time(game):
    texts = [text for each in chapters(game) for s in each.scenes for text in read_aloud(s)]
    assert sum(len(text.split()) for text in texts) >= 2800
    for text in texts:
        always = [words for only_if, words in paragraphs_of(text) if not only_if]
        assert len(" ".join(always).split()) <= 70, text
        assert "[if" not in " ".join(words for _, words in paragraphs_of(text)), text


def test_every_scene_can_be_reached_and_every_chapter_has_choices_a_goal_and_a_badge(game):
    for chapter in chapters(game):
        reached = {chapter.scenes[0].id}
        for _ in chapter.scenes:
            scenes = (each for each in chapter.scenes if each.id in reached)
            reached |= {way.to for each in scenes for way in chapter.every_way(each)}
        assert reached == {*chapter.places, THE_END}, chapter.title
        signs = [
            {w.to for w in s.ways if w.to and chapter.scene(w.to).sign} for s in chapter.scenes
        ]
        assert sum(len(each) > 1 for each in signs) >= 2, chapter.title
        assert chapter.goal
        assert len({each.loot.badge for each in chapter.scenes} - {""}) == 1, chapter.title
        assert any(each.sign is Sign.BOSS for each in chapter.scenes), chapter.title


def test_whatever_is_remembered_comes_back_and_nothing_else_is_asked_for(game):
    remembered, asked, across = set(), set(), set()
    for chapter in chapters(game):
        wanted = set().union(*map(words_asked_for, chapter.scenes))
        across |= wanted & remembered
        remembered |= {way.remember for each in chapter.scenes for way in each.ways} - {""}
        assert wanted <= remembered | set(chapter.places), chapter.title
        asked |= wanted
    assert remembered <= asked
    assert len(across) >= 5


def test_a_seed_gives_one_run_however_it_is_typed_and_other_seeds_give_others(game):
    run = game.stories.run
    assert run("Pickle  Pie ") == run("pickle pie")
    assert len({tuple(run(str(seed)).places) for seed in range(10)}) == 10
    assert Counter(each.sign for each in run("x").scenes)[Sign.BOSS] == 1


def test_a_tip_is_two_sentences_with_a_link_that_leads_somewhere(game):
    taught = {tip for each in chapters(game) for scene in each.scenes for tip in scene.teaches}
    for tip in game.stories.tips.values():
        said = game.rulings().worded(tip.text)
        assert 1 <= len(re.findall(r"[.!?]”?(?: |$)", said)) <= 2, tip.id
        assert len(said.split()) <= 40, tip.id
        page, _, anchor = tip.page.partition("#")
        assert not anchor or f"({anchor})=" in prose()[f"book/{page}"], tip.id
        assert f"book/{page}" in prose(), tip.id
        assert tip.id in taught or not tip.hides, tip.id


def test_every_line_of_the_one_sheet_summary_has_its_tip(game):
    sheet = BeautifulSoup(quick_reference(game.slug), "html.parser")
    lines = [each.get_text() for each in sheet.select("li, caption")]
    starts = [start for tip in game.stories.tips.values() for start in tip.sheet]
    assert [line for line in lines if not line.startswith(tuple(starts))] == []
    assert [each for each in starts if not any(line.startswith(each) for line in lines)] == []


@pytest.mark.parametrize(("players", "seed"), [(1, 1), (2, 2)])
def test_by_the_ending_a_player_has_met_and_used_every_rule(game, players, seed):
    journey = learnt(game, players, seed)
    learning = journey.walks[-1].learning
    assert journey.finished
    assert set(game.stories.tips) - set(learning.used) == set()
    assert set(game.stories.tips) - set(learning.shown) == set()


def test_a_seed_gives_the_same_journey_and_playing_it_changes_nothing(game):
    new = journey_of(game, players=2, seed=5)
    first, second = (new.play_out(skill="newcomer", through=1) for _ in range(2))
    assert (first.party, first.chapters_done, first.finished) == (second.party, 1, False)
    assert (new.fights, new.chapters_done, len(new.party.players)) == ((), 0, 2)
    assert all(each.ending for each in first.fights)


def test_six_players_get_through_a_chapter(game):
    journey = journey_of(game, players=6, seed=3).play_out(through=1)
    assert (journey.chapters_done, len(journey.party.players)) == (1, 6)


@pytest.mark.parametrize("options", [{"players": 0}, {"players": 7}, {"seed": "x"}])
def test_a_journey_that_cannot_be_is_refused(game, options):
    with pytest.raises(RulesError, match=next(iter(options))):
        journey_of(game, **options)
