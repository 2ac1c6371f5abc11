from dataclasses import replace
from itertools import product

import pytest

from rules_lib.opkrpg import Battle, Fighter, Manoeuvre, Rulings
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.rules.attack import Strike
from rules_lib.opkrpg.rules.chances import plain_chance
from rules_lib.opkrpg.rules.manoeuvres import Stance
from rules_lib.widgets.opkrpg import CheckerPanel, findings, quick
from tests.fights import play
from tests.opkrpg.spread import SPREAD, best_attack
from tests.players import at_random, computer_s_share


@pytest.mark.parametrize(("player", "least"), [(at_random, 0.7), (best_attack, 0.55)])
def test_the_computer_beats_simple_players(player, least):
    assert computer_s_share(SPREAD, player, range(8))[0] > least


def test_it_does_not_overwhelm_when_the_strain_would_knock_it_out():
    def advice(grit):
        fighter = Fighter(health=grit, willpower=grit, combat_skill=3)
        return Battle(fighter, Fighter(du=1), street_fight=True).choose("start").pending.advice

    assert (advice(40), advice(12)) == ("overwhelm", "normal")


def test_hard_hitters_seldom_drop_together():
    odds = Battle(READY_MADE["Aipom"], READY_MADE["Snubbull"]).forecast(runs=300)
    assert odds.draw < 0.2
    assert odds.rounds > 3


def test_it_knows_nothing_of_the_other_sides_orders():
    fight = SPREAD["two against two"](0).choose("start")
    orders = product(("target Vex", "target Chansey"), ("normal", "overwhelm", "trip", "wait"))
    assert len({play(fight, *each, *each).pending for each in orders}) == 1


@pytest.mark.parametrize("manoeuvre", Manoeuvre)
def test_the_quick_chance_is_the_counted_one(manoeuvre):
    foes = READY_MADE["Meowth"], replace(READY_MADE["Vex"], paralysed=True)
    for name, foe, margin, reply in product(("Moss", "Aipom"), foes, (-45, 7), Manoeuvre):
        mine = Stance(READY_MADE[name], manoeuvre, margin, False, Rulings())
        theirs = Stance(foe, reply, -margin, False, Rulings())
        assert plain_chance(mine, theirs) == pytest.approx(Strike(mine, theirs).chance())


def test_the_checker_sets_up_the_fight_that_it_is_given():
    duel = CheckerPanel(party=[{"sheet": "Bo"}], foes=[{"sheet": "Vex"}], flubs=True).fight.board
    assert (duel.street_fight, duel.flubs) == (False, True)
    assert CheckerPanel().fight.board.street_fight


def test_the_advice_on_manoeuvres_holds():
    plain, bold, both, sly = findings.habits().values()
    assert bold.win > plain.win > sly.win
    assert both.draw > 0.5 > plain.win > both.win


def test_the_sheet_says_what_a_flub_limit_is():
    assert "85 has a limit of 8" in "".join(quick.blocks())
