"""Choices speak in words first. A table may have figures, or no odds at all."""

import re

import pytest

from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets import poketopia
from tests.backstage import game_for
from tests.driver import choose, decide, finished, offered, press, shows, text, texts, within
from tests.prepare.small import small_adventure
from tests.table.devices import keep
from tests.tables import (
    TABLES,
    WITH_FIGHTS,
    campaign,
    deeds,
    do,
    play_on,
    show,
    start_a_fight,
    started,
)

STYLE = "How do we show chances?"
IN_WORDS = re.compile(r"\d times? in \d|always |never ")
JARGON = re.compile(r"%|\d[dD]\d|\bd\d|rank|[+−]\d|×|skill \d")


def choices(panel):
    return " | ".join(texts(panel, ".rules-decision small, .rules-offers small"))


def in_a_fight(kind, style=None):
    start_a_fight(panel := started(kind))
    if style:
        choose(panel, STYLE, style)
    return panel


def turns(panel):
    """The small print of the choices, at each of the first few questions."""
    for _ in range(12):
        if campaign(panel).fight:
            yield choices(panel)
            play_on(panel, 1)


@pytest.mark.parametrize("kind", WITH_FIGHTS)
def test_choices_begin_in_words_with_no_jargon(kind):
    said = " ".join(turns(in_a_fight(kind)))
    assert IN_WORDS.search(said)
    assert not JARGON.findall(said)


@pytest.mark.parametrize("kind", WITH_FIGHTS)
def test_the_figures_are_one_tap_away_and_say_that_they_are_exact(kind):
    panel = in_a_fight(kind)
    words = next(each for each in turns(panel) if IN_WORDS.search(each))
    before = campaign(panel), offered(panel).keys()
    press(panel, "Exact figures")
    assert "%" in choices(panel)
    assert "The chances are exact" in text(panel)
    assert (campaign(panel), offered(panel).keys()) == before
    press(panel, "Back to words")
    assert choices(panel) == words


@pytest.mark.parametrize("kind", WITH_FIGHTS)
def test_a_table_with_no_odds_shows_none_from_start_to_end(kind):
    choose(panel := started(kind), STYLE, "No odds at all")
    assert "%" not in text(finished(panel))
    start_a_fight(panel)
    for said in turns(panel):
        assert not IN_WORDS.search(said)
        assert "%" not in text(finished(panel))
        assert not shows(panel, "Exact figures")
    play_on(panel)
    assert "chance to win" not in text(finished(panel))


def test_the_choice_is_kept_with_the_campaign_and_chapters_follow_it():
    choose(started(poketopia.TablePanel), STYLE, "In exact figures")
    use_workspace(Workspace(Storage(current_workspace().storage.under(""))))
    assert campaign(poketopia.TablePanel()).odds_style == "figures"
    decide(chapter := poketopia.BattlePanel(), "start")
    assert "%" in choices(chapter)
    assert not shows(chapter, "Exact figures")


def rolls_follow_the_table(panel, place):
    def said():
        return " ".join(texts(within(panel, place), ".rules-desk small"))

    assert IN_WORDS.search(said())
    press(within(panel, place), "Exact figures", nth=0)
    assert "%" in said()
    choose(panel, STYLE, "No odds at all")
    assert not re.search(r"%|times? in", said())
    assert deeds(within(panel, place))


@pytest.mark.parametrize("kind", TABLES)
def test_a_sheets_rolls_follow_the_table(kind):
    panel = started(kind)
    show(panel, next(iter(panel.party.names.values())))
    rolls_follow_the_table(panel, "Party")


@pytest.mark.parametrize("kind", TABLES)
def test_an_adventures_tests_follow_the_table(kind):
    keep(panel := started(kind), adventure := small_adventure(game_for(kind)))
    do(panel, "scene", "Prepared", adventure.title)
    scene = next(each for each in campaign(panel).adventure.scenes[1:] if each.trial)
    do(panel, "scene", "Adventure", re.compile(rf"^\d+\. {re.escape(scene.title)}"))
    rolls_follow_the_table(panel, "Scene")
