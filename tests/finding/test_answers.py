"""The search's own lines, held in step with the chapters."""

import re

import pytest

from rules_lib.games import GAMES
from rules_lib.mystery_dungeon.rules.items import LISTED
from rules_lib.publishing.answers import anchors, answers, game_of, lines, prose_by_page
from rules_lib.publishing.wishes import places_of
from tests.pages.test_contents import typed_chances

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def prose():
    return prose_by_page()


@every_game
def test_each_rule_has_one_line_and_each_line_a_rule(prose, game):
    rules = (
        each for each in anchors(prose).items() if re.match("(core|opk|top|pmd|pkm)-", each[0])
    )
    in_chapters = [anchor for anchor, page in rules if game_of(page) == game]
    assert sorted(anchor for anchor, *_ in lines(game)) == sorted(in_chapters)


@pytest.mark.parametrize("name", [*GAMES, "tools"])
def test_an_answer_is_short_and_types_no_chance(name):
    names = [each for _, each, _, _ in lines(name)]
    assert len(set(names)) == len(names)
    for _, _, answer, _ in lines(name):
        assert 0 < len(answer) <= 130, answer
        assert typed_chances(answer) == []


def test_every_tool_and_glossary_word_is_offered_with_an_answer(prose):
    found = answers()
    words = re.findall("^## (.*)", prose["book/reference/glossary"], re.MULTILINE)
    assert [each.name for each in found if each.kind == "word"] == words
    assert len([each for each in found if each.kind == "tool"]) == len(lines("tools"))
    assert [each.name for each in found if not each.answer and each.kind != "page"] == []


def test_every_wish_names_places_that_the_search_has():
    places = {place for each in answers() for place in places_of(each)}
    assert {place for named, _ in lines("wishes") for place in named.split()} - places == set()


def test_a_word_is_the_same_as_only_one_other():
    words = [word for (line,) in lines("same") for word in line.split()]
    assert len(words) == len(set(words))


def test_an_item_is_quoted_at_the_shops_price():
    quoted = {name.lower(): answer for _, name, answer, _ in lines("mystery-dungeon")}
    for item in (each for each in LISTED if each.price):
        assert f"It costs {item.price:,}." in quoted[item.name.lower()]
