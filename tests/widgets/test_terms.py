"""Glossary words in a fight's news and log."""

import re
from dataclasses import replace
from html import unescape

import pytest

from rules_lib import mystery_dungeon
from rules_lib.engine.fights.events import Entry, Event, Fact
from rules_lib.games import GAMES
from rules_lib.widgets.fights.news import log_html, news_html
from rules_lib.widgets.fights.terms import Terms
from tests.fights import told
from tests.pages.test_glossary import TERMS, UNLINKED
from tests.parties import FIGHTING, bestiary_of, party_of


def marks(html):
    return re.findall(r'<rules-term name="([^"]+)">([^<]+)</rules-term>', html)


def fought(game, seed):
    party = party_of(game)
    foes = [bestiary_of(game).foe(name, 5, GAMES[game].rulings()) for name in ("Machop", "Geodude")]
    return party.fight(foes, seed=seed).play_out()


def named(name, move="Tackle"):
    """A fight between a fighter of this name and a Geodude."""
    ours, theirs = (mystery_dungeon.foe(each, level=5) for each in ("Machop", "Geodude"))
    ours = replace(ours, name=name, moves=(mystery_dungeon.Move(damage_dice=1, name=move),))
    return mystery_dungeon.Encounter([ours], [theirs], seed=1).play_out()


@pytest.mark.parametrize("game", FIGHTING)
def test_a_log_marks_each_word_once_and_keeps_its_text(game):
    fight = fought(game, seed=2)
    html = log_html(fight.log, Terms(fight))
    names = [name for name, _ in marks(html)]
    assert names
    assert len(set(names)) == len(names)
    assert set(names) <= TERMS.keys() | UNLINKED
    assert (
        unescape(re.sub("<[^>]*>", "", html.replace("</li>", " "))).split() == told(fight).split()
    )


def test_every_word_has_a_glossary_entry():
    assert {name for game in GAMES.values() for name in game.terms} <= TERMS.keys() | UNLINKED


@pytest.mark.parametrize(
    ("name", "move", "text", "marked"),
    [
        ("Dazed Dan", "Tackle", "Dazed Dan is dazed.", [("dazed", "dazed")]),
        ("Save", "Tackle", "Save attacks.", []),
        ("Bo", "Critical Kick", "Bo uses Critical Kick.", []),
        ("Bo", "Tackle", "<b>Bo</b> lands a critical hit.", [("critical", "critical")]),
    ],
)
def test_a_players_own_names_stay_text(name, move, text, marked):
    html = news_html([Entry(text)], "", Terms(named(name, move)))
    assert marks(html) == marked
    assert "<b>" not in html


def test_the_game_masters_words_are_left_alone():
    entry = Entry("Save the critical cake!", events=(Event(Fact.OVERRULE),))
    assert marks(news_html([entry], "", Terms(named("Bo")))) == []
