"""A game from outside the package gets all that the five do, and what it lacks breaks nothing."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, fields
from fractions import Fraction

import pytest

from rules_lib import RulesError
from rules_lib.games import GAMES, Game, register
from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.publishing.answers import answers, game_of
from rules_lib.publishing.project import PACKAGE
from rules_lib.store.rebasing import rebased
from rules_lib.store.records import Writer
from rules_lib.store.storage import Overlay, Storage
from rules_lib.widgets.learn import CardsPanel, ProgressPanel
from rules_lib.widgets.learn.printouts import blank_sheets
from rules_lib.widgets.learn.shelf import game_shelf
from rules_lib.widgets.saves import (
    ContinuePanel,
    SavedFile,
    SavesPanel,
    ShowdownPanel,
    export,
    restore,
)
from rules_lib.widgets.switches import callout
from tests.driver import choose, fill, press, said, text, texts
from tests.toy_game import GAME
from tests.toy_game.panels import SearchPanel, TablePanel
from tests.toy_game.rules import TIES, Forager, Rulings, Search


@pytest.fixture(autouse=True)
def _registered():
    register(GAME)
    yield
    del GAMES[GAME.slug]


@contextmanager
def in_a_book_without_it():
    del GAMES[GAME.slug]
    try:
        yield
    finally:
        register(GAME)


def on_a_new_device():
    use_workspace(Workspace(Storage()))


def reload():
    use_workspace(Workspace(Storage(current_workspace().storage.under(""))))


def play():
    """Pip cannot miss. It leaves a campaign, two changed rulings and a panel's work."""
    press(table := TablePanel(), "Quick start")
    press(table, re.compile("^Pip"))
    press(table, "Search a bush")
    fill(panel := SearchPanel(), "Nose", "3")
    choose(panel, TIES.question, "A tie finds one")
    fill(panel, "A bush's number", "6")


def assert_all_is_there():
    party = TablePanel().party
    assert [each.sheet for each in party.members] == [Forager("Pip", 6), Forager("Moss", 2)]
    assert party.bag == {"Berry": 1}
    assert "The party finds a Berry." in [line.text for line in party.journal]
    assert party.rulings == Rulings(ties="find", bush=6)
    assert SearchPanel().inputs == {"nose": 3}


def test_no_line_of_the_package_names_it():
    sources = (path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".json", ".css"))
    assert not [p for p in sources if re.search("berry.hunt|toy_game", p.read_text("utf-8"), re.I)]


def test_its_panel_follows_its_ruling():
    assert Search(nose=1).chance() == Fraction(2, 6)  # a 5 or a 6
    panel = SearchPanel()
    assert said(panel, "answer") == "You find a berry 33% of the time."
    choose(panel, TIES.question, "A tie finds one")
    reload()
    assert said(SearchPanel(), "answer") == "You find a berry 50% of the time."
    assert "Your table's answer: A tie finds one." in text(callout(TIES))


def test_its_panel_has_its_colour():
    styles = SearchPanel().get_state("_css")["_css"]
    assert ".game-berry-hunt { --rules-accent: light-dark(#a0123f, #ffa3bd);" in styles


def test_its_table_survives_a_reload():
    play()
    reload()
    assert_all_is_there()


def test_its_saved_file_opens_on_another_device():
    play()
    file = export()
    assert json.loads(file)["unread"] == {}
    assert SavedFile(file).party(game="berry-hunt").bag == {"Berry": 1}
    on_a_new_device()
    restore(file)
    assert_all_is_there()


def test_a_book_without_it_passes_its_saved_file_on_whole():
    play()
    file = export()
    on_a_new_device()
    with in_a_book_without_it():
        assert restore(file) == 4
        assert restore(file) == 0
        assert json.loads(export()) == json.loads(SavedFile(file).text()) == json.loads(file)
    reload()
    assert_all_is_there()  # once that book has gained the game


def test_a_book_that_has_lost_it_still_exports_it():
    play()
    file = export()
    with in_a_book_without_it():
        reload()
        assert json.loads(export()) == json.loads(file)


def test_a_book_without_it_never_writes_over_its_campaign():
    play()
    later = json.loads(file := export())
    later["campaigns"][0]["party"]["money"] = 7
    on_a_new_device()
    with in_a_book_without_it():
        restore(file)
        restore(json.dumps(later), replace=True)
        kept = json.loads(export())["campaigns"]
    assert sorted(each["party"].get("money", 0) for each in kept) == [0, 7]


def test_its_import_outlasts_another_tabs_write():
    play()
    file, base = export(), Storage()
    with in_a_book_without_it():
        use_workspace(Workspace(mine := Overlay(base)))
        restore(file)
        changes = rebased(mine, base, Storage({"v1/theme": "dark"}))
    use_workspace(Workspace(Storage(changes)))
    assert_all_is_there()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"members": 3}, "members must be a list"),
        ({"scene": "x"}, "scene cannot be"),
        ({"name": None}, "name cannot be"),
        ({"id": "a/b"}, "id must"),
        ({"game": "../x"}, "game must be"),
    ],
)
def test_a_book_without_it_refuses_what_it_could_not_store(damage, cause):
    play()
    file = json.loads(export())
    file["campaigns"][0] |= damage
    on_a_new_device()
    with in_a_book_without_it(), pytest.raises(RulesError, match=cause):
        restore(json.dumps(file))
    assert current_workspace().storage.under("") == {}


def test_the_search_does_without_its_lines():
    found = answers()
    with in_a_book_without_it():
        assert found == answers()
    assert game_of("book/berry-hunt/search") == "berry-hunt"


def test_the_front_page_shows_it_with_no_cover():
    assert texts(game_shelf(), "li")[-1] == "Berry Hunt"
    assert "Berry Hunt Start a campaign" in texts(ContinuePanel(), "a")
    play()
    assert "Berry Hunt: 2 members" in texts(ContinuePanel(), "a")[0]


def test_my_saves_lists_it_even_in_a_book_without_it():
    play()
    assert "(Berry Hunt)" in text(SavesPanel())
    assert f"Berry Hunt: “{TIES.question}” A tie finds one" in text(SavesPanel())
    with in_a_book_without_it():
        assert "from “berry-hunt”, a game that this book does not have" in text(SavesPanel())


@pytest.mark.parametrize("game", [GAME, Game(GAME.slug, GAME.name, package=GAME.package)])
@pytest.mark.parametrize("draw", [ProgressPanel, CardsPanel, ShowdownPanel, blank_sheets])
def test_it_is_left_out_of_what_it_has_no_part_for(draw, game):
    play()
    register(game)
    assert "PokeTopia" in text(draw())
    assert "Berry Hunt" not in text(draw())


def test_with_only_a_name_it_has_no_way_to_a_table():
    register(Game(GAME.slug, GAME.name, package=GAME.package))
    assert "Berry Hunt" not in text(ContinuePanel())
    assert said(SavesPanel(), "answer") == "Nothing is saved yet."


def test_it_joins_what_it_has_a_part_for():
    lent = GAMES["core-roll"]
    parts = {name: getattr(lent, name) for name in ("kinds", "party", "cards", "lesson")}
    register(Game(GAME.slug, GAME.name, package=GAME.package, **parts))
    choose(cards := CardsPanel(), "Game", "Berry Hunt")
    assert said(cards, "answer") == "Choose who gets a Berry Hunt card."
    assert texts(ProgressPanel(), ".game-berry-hunt li") == ["Adventure"]


def test_a_class_that_is_not_in_its_shapes_says_so():
    @dataclass
    class Basket:
        __module__ = Forager.__module__

    with pytest.raises(TypeError, match=r"Basket cannot be saved until .*shapes\.json lists it"):
        Writer()(Basket())


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Game("Berry Hunt", "Berry Hunt"), "slug must be"),
        (lambda: Game("x", "X", table=object()), "table needs the game's party"),
        (lambda: register(Game("opkrpg", "Mine")), "belongs to OPKRPG already"),
        (lambda: GAME.lesson, "Berry Hunt has no lesson"),
    ],
)
def test_a_mistake_names_its_cause(mistake, cause):
    with pytest.raises(RulesError, match=cause):
        mistake()


@pytest.mark.parametrize("slug", [*GAMES, GAME.slug])
def test_every_part_that_a_game_names_can_be_loaded(slug):
    game = GAMES[slug]
    assert all(getattr(game, each.name) for each in fields(game) if game.has(each.name))


def test_the_pages_for_all_games_load_none_of_them():
    code = """
import sys
from rules_lib.games import GAMES
from rules_lib.widgets import learn, saves
saves.ContinuePanel(), saves.SavesPanel(), learn.ProgressPanel()
own = {game.package.split(".")[1] for game in GAMES.values()}
print([name for name in sys.modules if own & {*name.split(".")} and ".games." not in name])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
