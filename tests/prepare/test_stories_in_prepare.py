"""Story files and the journey's chapters, as a game master meets them in Prepare."""

import re
from dataclasses import replace

import pytest

from rules_lib.engine.adventures.adventure import Approach, Challenge, Question, Race, Sign, Way
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.games import GAMES
from rules_lib.play.journeys import on_chapter, standing
from rules_lib.play.story_files import story_from
from tests.backstage import campaigns_of
from tests.driver import (
    choose,
    fill,
    find,
    finished,
    html,
    listen,
    open_tab,
    press,
    said,
    select,
    shows,
    text,
    upload,
    value,
)
from tests.journeys.learner import WITH_JOURNEYS, slug
from tests.prepare.test_panel import (
    ALL_SCENES,
    FIRST_SCENE,
    name_a_test,
    prepared,
    reloaded,
    tap,
    with_story,
)
from tests.tables import campaign, undo

GAME = GAMES["poketopia"]
STORY = "# Lunch\n## Café\n> Yum.\nfoes: Eevee\n"
BOX, FILE = "Paste a story", "Or choose a story file"


def adventures(panel):
    return campaign(panel).adventures


def scene(panel):
    return adventures(panel)[0].scenes[0]


def test_a_story_is_saved_copied_and_opened_on_another_device():
    heard = listen(panel := with_story("poketopia"))
    tap(panel, "Save the story", "Copy the story")
    file, copied = heard[0]["file"], heard[1]["copy"]
    assert (file["name"], file["text"]) == ("poketopia-the-haunted-mill.txt", copied)
    before = adventures(panel)
    tap(panel, "Delete it")
    upload(panel, FILE, copied.encode("utf-16"))
    assert adventures(panel) == before


def test_a_refused_story_stays_in_its_box_with_its_faulty_line_on_show():
    faulty = STORY.replace("foes", "<b>foes")
    upload(panel := prepared("poketopia", "Adventures"), FILE, faulty.encode())
    assert said(panel, "error").startswith("Line 4: ")
    assert (said(panel, "faulty-line"), "<b>" in html(panel)) == ("<b>foes: Eevee", False)
    upload(panel, FILE, b"", size=10**7)
    assert "over 2 MB" in said(panel, "error")
    open_tab(panel := reloaded("poketopia"), "Adventures")
    assert (value(panel, BOX), adventures(panel)) == (faulty, ())
    fill(panel, BOX, STORY), tap(panel, "Open the story", "← Adventures")
    assert (scene(panel).title, value(panel, BOX), said(panel, "error")) == ("Café", "", "")


def test_a_story_that_is_here_already_replaces_it_only_when_asked_and_undo_brings_it_back():
    tap(panel := with_story("poketopia", STORY), "← Adventures")
    (first,) = adventures(panel)
    for answer, texts in {"Replace mine": ["Ugh."], "Keep both": ["Yum.", "Ugh."]}.items():
        fill(panel, BOX, STORY.replace("Yum", "Ugh")), tap(panel, "Open the story")
        assert adventures(panel) == (first,)
        tap(panel, answer, "← Adventures")
        assert [each.scenes[0].text for each in adventures(panel)] == texts
        undo(panel)
        assert adventures(panel) == (first,)


def test_a_story_cannot_take_away_the_scene_that_the_party_is_in():
    tap(panel := with_story("poketopia", STORY), "Put it on the table", "← Adventures")
    fill(panel, BOX, other := STORY.replace("Café", "Park"))
    tap(panel, "Open the story", "Replace mine")
    assert "Move on, or leave it" in said(panel, "error")
    assert (scene(panel).title, value(panel, BOX)) == ("Café", other)


def test_every_new_part_of_a_scene_can_be_written():
    tap(panel := prepared("poketopia", "Adventures"), "+ A new adventure")
    fill(panel, re.compile("^Its goal"), "Lunch"), tap(panel, FIRST_SCENE, "+ Add a choice")
    fill(panel, "Foes to suit the party", "eevee, pidgey")
    choose(panel, "How hard", "Boss"), fill(panel, "Their trainer", "Jo")
    style, about = next(iter(GAME.guide.matchmaker.styles.items()))
    choose(panel, "The kind of fight", about)
    fill(panel, "Read aloud if they win", "Yay"), fill(panel, "Read aloud if they lose", "Boo")
    choose(panel, "Its sign", "Rival"), fill(panel, "Its hint", "Hard")
    fill(panel, "A badge for the party", "Gold"), fill(panel, "Pokémon that join the party", "onix")
    choose(panel, "It is open", "If they lose"), fill(panel, "Remember it by this word", "sore")
    fill(panel, "Open only if they are remembered as", "Not sore")
    fill(panel, "Or a question for the oracle", "Rain?")
    choose(panel, "How likely is a yes?", "Unlikely")
    now = scene(panel)
    sized = Challenge(species=["Eevee", "Pidgey"], hardness="boss", trainer="Jo", style=style)
    assert (now.challenge, now.won, now.lost) == (sized, "Yay", "Boo")
    assert (now.sign, now.hint, now.loot.badge, now.loot.joins) == (
        Sign.RIVAL,
        "Hard",
        "Gold",
        ("Onix",),
    )
    assert now.ways == (Way("", "", "lose", ["not sore"], "sore"),)
    assert (now.trial.question, adventures(panel)[0].goal) == (
        Question("Rain?", "unlikely"),
        "Lunch",
    )
    for box, entry in {
        "Foes to suit the party": "Eevee, Pidgey",
        "Or a question for the oracle": "Rain?",
    }.items():
        fill(panel, box, "")
        assert scene(panel) != now
        fill(panel, box, entry)
        assert scene(panel) == now


def test_stakes_can_be_written():
    tap(panel := prepared("core-roll", "Adventures"), "+ A new adventure", FIRST_SCENE)
    name_a_test(panel, "Climbing"), tap(panel, "+ Add a way to try")
    fill(panel, "What they do", "Leap"), choose(panel, re.compile("(?i)risky"), "Desperate")
    fill(panel, "The clock for their goal", "Up"), fill(panel, "The clock for the danger", "Down")
    fill(panel, "The species that it is against", "onix")
    trial = scene(panel).trial
    assert (trial.approaches, trial.race) == (
        (Approach("Leap", "", ["desperate"]),),
        Race("Up", "Down"),
    )
    assert (trial.against, said(panel, "error")) == ("Onix", "")


def test_a_loose_end_is_pointed_out_and_kept():
    tap(panel := with_story("poketopia", STORY), FIRST_SCENE)
    fill(panel, "Read aloud", "[if kind Hello")
    assert "would be read aloud" in said(panel, "warning")
    tap(panel, ALL_SCENES)
    assert "something to mend" in said(panel, "hint")
    heard = listen(panel)
    tap(panel, "Copy the story")
    assert story_from(GAME, heard[0]["copy"]).scenes[0].text == "[if kind Hello"


@pytest.mark.parametrize("game", WITH_JOURNEYS, ids=slug)
def test_changing_a_scenes_title_changes_nothing_else_in_a_chapter(game):
    tap(panel := prepared(game.slug, "Adventures"), "Chapter 4", FIRST_SCENE)
    chapter = game.stories.chapter(4)
    for number in range(len(chapter.scenes)):
        tap(panel, *["Next scene →"] * bool(number))
        fill(panel, "Its title", "New")
        assert not said(panel, "error") + said(panel, "warning")
    renamed = [replace(each, title="New") for each in chapter.scenes]
    assert adventures(panel) == (replace(chapter, scenes=renamed),)


def test_the_journey_plays_a_changed_chapter_but_not_a_copy_of_it():
    panel = prepared("poketopia", "Adventures")
    assert not any(GAME.stories.chapter(each).title in text(panel) for each in CHAPTERS[1:])
    tap(panel, "Chapter 2", FIRST_SCENE), fill(panel, "Read aloud", "Ours.")
    tap(panel, ALL_SCENES, "Make a copy", FIRST_SCENE), fill(panel, "Read aloud", "A copy.")
    assert on_chapter(campaign(panel), GAME.stories, 2).adventure.scenes[0].text == "Ours."
    tap(panel, ALL_SCENES, "Put it on the table")
    assert (campaign(panel).adventure.scenes[0].text, campaign(panel).walk.learning) == (
        "A copy.",
        None,
    )
    undo(panel), tap(panel, "← Adventures", "Chapter 2", "Put it on the table")
    assert campaign(panel).walk.learning
    tap(panel, "Put back the book's chapter")
    assert adventures(panel)[0] == GAME.stories.chapter(2)
    undo(panel)
    assert scene(panel).text == "Ours."


def test_a_chapter_that_has_been_played_cannot_be_deleted():
    tap(panel := prepared("poketopia", "Adventures"), "Chapter 1")
    delete, done = (
        find(panel, "button", "Delete it"),
        Walk("chapter1", scene(panel).id, finished=True),
    )
    campaigns_of(panel).change(lambda now: replace(now, walked={"chapter1": done}))
    assert not shows(panel, "Delete it")
    press(panel, delete)
    assert "holds the party's place" in said(panel, "error")
    assert (len(adventures(panel)), standing(campaign(panel)).chapters) == (1, {1})


@pytest.mark.parametrize("game", [g for g in WITH_JOURNEYS if g.has("bestiary")], ids=slug)
def test_sized_foes_have_odds_that_say_what_they_leave_out_and_cards_to_print(game):
    panel = finished(with_story(game.slug, STORY + "trainer: Jo"))
    assert "not played out" in said(panel, "hint")
    assert 70 < int(re.search(r"(\d+)%", said(panel, "verdict"))[1]) < 95
    press(panel, "Read or print it all")
    assert any("Eevee" in each.text for each in select(finished(panel), ".rules-sheet"))
