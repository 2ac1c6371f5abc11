"""The Learn page shows what a reader has mastered, and what they have really played."""

import subprocess
import sys
from dataclasses import replace

import pytest

from rules_lib import core_roll
from rules_lib.engine.adventures.walk import Learning, Walk
from rules_lib.engine.journeys.stories import Stories
from rules_lib.games import GAMES, Game
from rules_lib.play.workspace import current_workspace
from rules_lib.widgets import poketopia, saves
from rules_lib.widgets.learn import ProgressPanel
from tests.driver import html, links, said, texts, within
from tests.learn.test_spacing import KIND, clock, practise, slip
from tests.tables import meet_them, play_on, started


def card(day=0, game="OPKRPG"):
    return within(ProgressPanel(today=clock(day)), game)


def has_played(game):
    return "✓ Own game" in texts(card(game=game), "li")


def test_it_shows_what_is_mastered_coming_along_and_due():
    for day in (0, 1, 4):
        practise(day)
    practise(4, kind="A test")
    assert texts(card(4), ".rules-mastered li") == [f"★★★ {KIND}"]
    assert texts(card(4), ".rules-coming li") == ["★☆☆ A test"]
    assert "Drills 1 of 7" in texts(card(4), "li")
    assert said(card(4), "hint") == "Nothing is due today. Practise anyway"
    assert texts(card(5), ".rules-coming li") == ["★☆☆ due today A test"]
    assert said(card(11), "button") == "Practise: 2 due today"
    assert links(card(11))[-1] == "../learn/opkrpg.html#practise"
    assert (
        said(ProgressPanel(today=clock(5)), "detail") == "You have 4 stars. 1 drill is due today."
    )


def test_an_open_page_hears_of_a_slip_in_a_drill_that_was_never_tried():
    panel = ProgressPanel(today=clock(0))
    slip()
    assert texts(panel, ".rules-coming li") == [f"☆☆☆ due today {KIND}"]


def test_a_new_readers_page_is_the_same_on_any_day():
    assert html(ProgressPanel(today=clock(0))) == html(ProgressPanel(today=clock(900)))


def test_own_game_waits_for_a_fight_to_be_played():
    meet_them(table := started(poketopia.TablePanel))
    assert not has_played("PokeTopia")
    play_on(table)
    assert has_played("PokeTopia")


def test_own_game_takes_three_rolls_in_core_roll():
    campaigns = current_workspace().campaigns(GAMES["core-roll"])
    campaigns.start(sheets=[core_roll.Trainer(name="Mira")])
    for doing in ("", "Charm", "to climb (fast)"):
        assert not has_played("Core Roll")
        roll = core_roll.TrainerRoll(stat=2)
        campaigns.change_party(
            lambda p, d=doing, r=roll: p.rolled(p.members[0], r, "mixed", doing=d)
        )
    assert has_played("Core Roll")


class TwoTips(Stories):
    def text(self, name):
        return "# Tips\n## Hot\nid: hot\npage: a/b#c\n## Cold\nid: cold\npage: a/d"


@pytest.fixture
def with_a_journey(monkeypatch):
    lent = GAMES["core-roll"]
    parts = {name: getattr(lent, name) for name in ("package", "kinds", "party", "guide", "lesson")}
    game = Game(lent.slug, lent.name, stories=TwoTips("", lent.guide, title="Off"), **parts)
    monkeypatch.setitem(GAMES, game.slug, game)
    return game


def test_it_shows_the_chapters_that_are_finished_and_the_rules_that_were_met(with_a_journey):
    assert texts(card(game="Core Roll"), ".rules-journey-so-far a") == ["Start the journey"]
    walked = {
        "chapter1": Walk("chapter1", "end", finished=True),
        "chapter2": Walk("chapter2", "left", learning=Learning(shown=("cold",), used=("hot", "?"))),
        "mill": Walk("mill", "end", finished=True),
    }
    (campaigns := current_workspace().campaigns(with_a_journey)).start()
    campaigns.change(lambda campaign: replace(campaign, walked=walked))
    shown = card(game="Core Roll")
    assert texts(shown, ".rules-stones li") == ["✓", "2", "3", "4", "5", "6"]
    assert texts(shown, "summary") == ["Rules you have met in play: 1 of 2"]
    assert links(shown)[1:] == ["../core-roll/journey.html", "../a/b.html#c"]


@pytest.mark.parametrize("state", ["{", "[]", '{"party": 3}', '{"party": {}, "walked": 3}'])
def test_a_damaged_campaign_is_passed_over(state):
    current_workspace().campaigns(GAMES["opkrpg"]).start()
    storage = current_workspace().storage
    (key,) = (each for each in storage.keys("v3/parts/") if each.endswith("/state"))
    storage.set(key, state)
    assert not has_played("OPKRPG")


def test_campaigns_are_read_without_loading_their_games(tmp_path):
    meet_them(table := started(poketopia.TablePanel))
    play_on(table)
    saves.restore(saves.export(), storage=(file := tmp_path / "table.json"))
    code = f"""
import os, sys
os.environ["RULEBOOK_STORAGE"] = {str(file)!r}
from rules_lib.widgets.learn import ProgressPanel
print(ProgressPanel()._repr_mimebundle_()[0]["text/html"].count("rules-done"))
print([name for name in sys.modules if ".poketopia" in name and ".games." not in name])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["1", "[]"]
