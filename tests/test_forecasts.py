"""A forecast is of the fight that is played, by a computer that is worth playing.

In `tests/<game>/spread.py`, `SPREAD` maps the name of each fight to a function of a seed.
"""

import gc
from importlib import import_module
from math import sqrt
from random import Random
from statistics import mean, pstdev

import pytest

from rules_lib import RulesError
from rules_lib.engine.fights.views import Glance
from rules_lib.games import GAMES
from rules_lib.widgets.fights.fight_panel import FightPanel
from tests.backstage import game_for, glance_at, moment_in, slug_of
from tests.driver import press
from tests.panels import every_panel

SPREADS = {
    slug: import_module(f"{game.package}.spread".replace("rules_lib", "tests"))
    for slug, game in GAMES.items()
    if game.has("fights")
}
FIGHTS = {f"{slug}: {name}": make for slug, s in SPREADS.items() for name, make in s.SPREAD.items()}
OPENINGS = [
    kind
    for kind in every_panel()
    if issubclass(kind, FightPanel) and slug_of(kind) != "exploration"
]
PLAYED, RUNS = 24, 150  # for each fight. The test adds the fights of a game together.
every_game = pytest.mark.parametrize("game", SPREADS)


def measures(fight):
    view = fight.view()
    return fight.ending.winner == 0, view.round, sum(each.left for each in view.sides[0].fighters)


@every_game
def test_a_forecast_agrees_with_fights_that_are_played_out(game):
    gaps, variances = [0, 0, 0], [0, 0, 0]
    for number, make in enumerate(SPREADS[game].SPREAD.values()):
        played = [measures(make(1000 * number + seed).play_out()) for seed in range(PLAYED)]
        odds = make(0).forecast(runs=RUNS, seed=number)
        expected = odds.win, odds.rounds, sum(each.left for each in odds.fighters)
        for place, found in enumerate(zip(*played, strict=True)):
            spread = max(pstdev(found), 0.2)
            gaps[place] += (gap := (mean(found) - expected[place]) / spread)
            variances[place] += (variance := 1 / PLAYED + 1 / RUNS)
            assert abs(gap) < 4.5 * sqrt(variance), (number, place)
    assert all(abs(gap) < 3.5 * sqrt(each) for gap, each in zip(gaps, variances, strict=True))


@every_game
def test_a_forecast_knows_nothing_of_the_dice_to_come(game):
    make = next(iter(SPREADS[game].SPREAD.values()))
    assert make(1).forecast(runs=30, seed=5) == make(2).forecast(runs=30, seed=5)
    assert make(1).forecast(runs=30, seed=5) != make(1).forecast(runs=30, seed=6)
    with pytest.raises(RulesError, match="runs must be a whole number from 1"):
        make(1).forecast(runs=0)


@every_game
def test_a_forecast_starts_from_this_moment_even_in_mid_beat(game):
    """With real dice, the last answer that a fight needs comes after most of its last beat."""
    for number, make in enumerate(SPREADS[game].SPREAD.values()):
        fight, chance = make(number), Random(number)
        fight = fight.played_with(rulings=fight.position.rulings, real_dice=True)
        while fight.pending:
            if chance.random() < 0.05:
                odds = fight.forecast(runs=2)
                gone = {each.name for each in fight.view().sides[0].fighters if each.out}
                assert min(odds.lengths) >= fight.view().round
                assert all(each.drops == 1 for each in odds.fighters if each.name in gone)
            fight = fight.choose(fight.pending.advice)
        odds = fight.forecast(runs=3)
        assert (odds.win, odds.rounds) == measures(fight)[:2]
        assert [each.left for each in odds.fighters] == [
            f.left for f in fight.view().sides[0].fighters
        ]


@pytest.mark.parametrize(
    "kind", OPENINGS, ids=lambda kind: f"{game_for(kind).slug}.{slug_of(kind)}"
)
def test_a_newcomer_can_fairly_win_every_opening_example(kind):
    fight = kind().fight
    odds = fight.forecast(runs=300, skill="newcomer")
    assert 0.5 <= odds.win <= 0.9
    assert fight.forecast(runs=100).rounds >= 3


@pytest.mark.parametrize(
    "kind",
    [each for each in OPENINGS if slug_of(each) == "forecast"],
    ids=lambda k: game_for(k).slug,
)
def test_a_checker_describes_the_fight_that_it_plays(kind):
    panel = kind()
    fight = panel.fight
    assert (fight.log, panel.solution) == ((), fight.forecast())
    press(panel, "Play this fight")
    assert moment_in(panel).fight.log[0] == fight.choose(fight.pending.advice).log[0]
    assert (moment_in(kind()).fight.log, panel.fight) == (moment_in(panel).fight.log, fight)


@pytest.mark.parametrize("game", SPREADS)
def test_a_forecast_counts_what_the_view_shows_and_leaves_its_fight_as_it_was(game):
    for make in SPREADS[game].SPREAD.values():
        fight = make(2)
        for _ in range(2):
            fight = fight.choose(fight.pending.advice)
        boards = repr((fight.board, fight.position.board))
        for blind in (False, True):
            fight.forecast(runs=2, blind=blind)
        over = fight.play_out()
        assert repr((fight.board, fight.position.board)) == boards
        assert glance_at(over) == Glance.of(over.view())


@pytest.mark.parametrize("name", FIGHTS)
def test_a_run_is_freed_as_it_ends_and_not_left_for_the_collector(name):
    fight = FIGHTS[name](0)
    fight.forecast(runs=20)
    gc.disable()
    try:
        gc.collect(0)
        fight.forecast(runs=20)
        assert gc.collect(0) == 0
    finally:
        gc.enable()
