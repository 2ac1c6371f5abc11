"""The table goes by how well its group plays."""

from dataclasses import replace
from random import Random

import pytest

from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.play.matches import proposing
from rules_lib.play.results import has_outgrown
from rules_lib.play.scenes import overruled, run_by
from rules_lib.store.campaign import Campaign, FightResult
from rules_lib.widgets import pokaymans, poketopia
from rules_lib.widgets.poketopia import BattlePanel, CheckerPanel, TablePanel
from tests.backstage import campaigns_of, job_of
from tests.driver import (
    choose,
    fill,
    finished,
    open_tab,
    press,
    said,
    select,
    shows,
    text,
    tick,
    within,
)
from tests.parties import CROWD, FIGHTING, bestiary_of
from tests.tables import (
    WITH_FIGHTS,
    campaign,
    game_of,
    meet_them,
    play_on,
    start_a_fight,
    started,
    undo,
)

PARTIES = {"one": ["Machop"], "six": CROWD[:6], "strong": ["Dragonite", "Tyranitar"]}
STREAK = (FightResult(50, won=True),) * 5  # one more is enough


def change(panel, deed):
    campaigns_of(panel).change(deed)


def chance(fight, skill="newcomer"):
    return fight.forecast(runs=400, seed=99, skill=skill).win


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_the_first_fight_is_sized_for_newcomers_between_presses(kind):
    panel = started(kind)
    assert job_of(panel).progress == 0
    assert "Newcomers win about 7" in text(finished(panel))
    assert 0.65 <= chance(meet_them(panel)) <= 0.85


@pytest.mark.parametrize("game", FIGHTING)
@pytest.mark.parametrize("members", PARTIES.values(), ids=PARTIES)
def test_so_is_any_other_partys(game, members):
    party = GAMES[game].party(members)
    match = finish(proposing(party, bestiary_of(game), Skill.NEWCOMER, 0, party.fight))
    assert 0.63 <= chance(party.fight(match.foes)) <= 0.87


def test_the_foes_suit_those_who_are_ticked_and_their_skill():
    panel = started(TablePanel)
    choose(panel, "How well do we play?", "Experts")
    for each in panel.party.members[2:]:
        tick(panel, panel.party.name(each), False)
    fight = meet_them(panel)
    assert len(fight.view().sides[0].fighters) == 2
    assert 0.65 <= chance(fight, "expert") <= 0.85


def test_win_bars_say_whose_odds_they_are_and_follow_the_campaign():
    chapter = BattlePanel()
    assert "Newcomers win about" in text(finished(chapter))
    fight = start_a_fight(panel := started(TablePanel))
    for skill in Skill:
        choose(panel, "How well do we play?", f"{skill.title()}s")
        odds = fight.forecast(runs=160, blind=True, skill=skill).win
        assert f"{skill.title()}s win about {5 * round(20 * odds)}%" in text(finished(panel))
    assert "Experts win about" in text(finished(chapter))
    undo(panel)
    assert campaign(panel).skill == "newcomer"


def test_a_checker_shows_both_figures_and_leads_with_the_campaigns():
    panel = finished(CheckerPanel())
    new, expert = (f"{panel.fight.forecast(skill=each).win:.0%}" for each in Skill)
    both = f"newcomers win about {new} of the time. Experts win about {expert}."
    assert said(panel, "answer").endswith(both)
    choose(started(TablePanel), "How well do we play?", "Experts")
    both = f"experts win about {expert} of the time. Newcomers win about {new}."
    assert said(panel, "answer").endswith(both)


def test_a_wish_that_cannot_be_met_gets_the_nearest_and_what_would_help():
    press(panel := pokaymans.PreparePanel(), "Start with a ready-made party")
    open_tab(panel, "Ask for a fight")
    choose(panel, "Size of threat", "Legendary")
    choose(panel, "Type", "Dragon")
    fill(panel, "How many times in 100 should the party win?", 95)
    press(panel, "Find a fight")
    assert shows(within(finished(panel), "Offer 1"), "Play it")
    assert "This is the nearest. For an easier fight, ask for smaller" in said(panel, "detail")


def test_a_fight_is_noted_with_the_odds_that_it_began_at():
    fight = start_a_fight(panel := started(TablePanel))
    play_on(finished(panel))
    began = round(100 * fight.forecast(runs=160, blind=True, skill="newcomer").win)
    won = campaign(panel).scene.fight.ending.winner == 0
    assert campaign(panel).results == (FightResult(began, won),)
    undo(panel)
    assert campaign(panel).results == ()


@pytest.mark.parametrize(
    "touch",
    [
        lambda now: overruled(now, lambda fight: fight.overrule("end", side=0)),
        lambda now: overruled(now, lambda fight: fight.overrule("hurt", "Noctowl", amount=1)),
        lambda now: run_by(now, 0, computer=True),
    ],
    ids=["ended", "helped", "computer"],
)
def test_a_fight_that_people_did_not_settle_alone_is_not(touch):
    start_a_fight(panel := started(TablePanel))
    play_on(finished(panel), moves=1)
    assert campaign(panel).scene.began_at is not None
    change(panel, touch)
    play_on(panel)
    assert (campaign(panel).fight, campaign(panel).results) == (None, ())


@pytest.mark.parametrize("answer", list(Skill))
def test_the_next_skill_is_suggested_once(answer):
    panel = started(TablePanel)
    change(panel, lambda now: replace(now, results=STREAK))
    assert not shows(panel, "Play as experts")
    change(panel, lambda now: replace(now, results=(*STREAK, STREAK[0])))
    assert "You won 6 of your last 6 fights. Newcomers would win about 3." in text(panel)
    press(panel, "Play as experts" if answer is Skill.EXPERT else "No thanks")
    assert campaign(panel).skill is answer
    change(panel, lambda now: replace(now, skill="newcomer", results=STREAK * 2))
    assert not shows(panel, "Play as experts")


def told_to_move_up(wins, groups=300):
    """The share of groups, over 40 fights that each began at 75%."""
    dice, told = Random(0), 0
    empty = Campaign("a", "Us", GAMES["poketopia"].party())
    for _ in range(groups):
        results = [FightResult(75, dice.random() < wins) for _ in range(40)]
        told += any(has_outgrown(replace(empty, results=results[:n][-30:])) for n in range(41))
    return told / groups


def test_lucky_newcomers_are_seldom_told_to_move_up_and_experts_mostly_are():
    assert told_to_move_up(0.75) < 0.07
    assert told_to_move_up(0.95) > 0.8


def test_a_press_that_comes_before_the_foes_are_picked_answers_at_once_and_is_not_lost(monkeypatch):
    monkeypatch.setattr("rules_lib.widgets.table.desk._PATIENCE", 0)
    press(panel := started(poketopia.TablePanel), "Meet them")
    assert not campaign(panel).fight
    assert "One moment…" in text(panel)
    assert select(panel, ".rules-told progress")
    assert campaign(finished(panel)).fight
