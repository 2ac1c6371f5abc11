"""The computer's play, and the rulings on throwing and experience."""

import re
from random import Random

import pytest

from rules_lib.poketopia import Battle, Fighter, Party, Pokemon, Rulings
from rules_lib.poketopia.ready_made import NIA
from rules_lib.widgets.poketopia import CheckerPanel
from tests.driver import fill, press, shows, tick, within
from tests.fights import play
from tests.players import at_random, computer_s_share
from tests.poketopia.spread import SPREAD, best_attack, team
from tests.poketopia.test_battle import duel, fighter


@pytest.mark.parametrize(
    ("player", "seeds", "least"), [(at_random, 4, 0.7), (best_attack, 15, 0.55)]
)
def test_it_beats_simple_players(player, seeds, least):
    assert computer_s_share(SPREAD, player, range(seeds))[0] >= least


def test_it_keeps_its_last_ball_for_a_fainted_pokemon():
    battle = Battle(team("Eevee", balls={"poke": 1}), team("Rattata", wild=True))
    boards = [battle.rehearse(Random(seed)) for seed in range(100)]
    assert all(b["Rattata"].caught == (b.ending.winner == 0) for b in boards)
    assert not any(b["Rattata"].caught and b["Rattata"].hp for b in boards)


def test_it_cures_poison_that_would_cost_it_the_battle():
    weak = fighter("Bea", hp=5, attack=1, special_attack=1, moves=["Tackle"])
    poisoned = duel(second=weak, antidotes=1).overrule("status", "Ash", what="poison")
    assert poisoned.pending.advice == "antidote Ash"


def test_it_poisons_a_foe_that_it_can_hardly_hit():
    wall = fighter("Bea", hp=4, defense=6, special_defense=1, attack=1, moves=["Tackle"])
    assert duel(second=wall).pending.advice == "cause poison"


def test_it_goes_all_out_only_when_it_has_little_to_lose():
    plain = fighter("Ash", moves=["Tackle"])
    assert duel(plain, fighter("Bea", moves=["Tackle"])).pending.advice == "split 2"
    assert duel(plain, fighter("Bea", moves=[])).pending.advice == "stance total attack"


def test_a_fainted_trainer_cannot_throw_and_the_battle_says_why():
    battle = Battle(team(NIA, "Eevee", balls={"poke": 1}), team("Rattata", wild=True), seed=1)
    battle = battle.overrule("hurt", "Nia", amount=2)
    assert battle.view().sides[0].note.endswith("Nia has fainted, so nobody can use it.")
    ending = battle.overrule("hurt", "Rattata", amount=9).play_out().ending
    assert ending.text == "Team 1 won! Nia has fainted, so nobody can throw a ball."


@pytest.mark.parametrize(("reading", "xp"), [("none", 0), ("catches", 2), ("knock-outs", 1)])
def test_a_switch_says_whether_a_catch_earns_experience(reading, xp):
    """Metapod is caught on its feet. Kakuna faints, and is then caught and healed."""
    bag, rulings = {"Master Ball": 1, "Heal Ball": 1}, Rulings(battle_xp=reading)
    party = Party([Pokemon(species="Eevee")], bag=bag, rulings=rulings)
    battle = party.fight([Pokemon(species=each) for each in ("Metapod", "Kakuna")], real_dice=True)
    battle = play(battle.overrule("hurt", "Kakuna", amount=9), "start", 5, 2, 3)
    battle = play(battle, "throw master", "throw heal Kakuna")
    after = party.after(battle)
    assert [each.sheet.xp for each in after.members] == [xp, 0, 0]
    assert after.after(battle) == after


def test_a_lost_battle_earns_nothing():
    party = Party([Pokemon(species="Eevee")], rulings=Rulings(battle_xp="catches"))
    battle = party.fight([Fighter(name=name, hp=1) for name in "AB"], seed=1)
    battle = battle.overrule("hurt", "A", amount=1).overrule("hurt", "Eevee", amount=9).play_out()
    assert party.after(battle).members[0].sheet.xp == 0


DARK = "It is dark (night, or a cave)"


def test_the_checker_offers_only_what_its_battle_uses():
    panel = CheckerPanel()
    assert not shows(panel, DARK)
    fill(panel, "Dusk Balls", "2"), tick(panel, DARK), fill(panel, "Antidotes", "1")
    board = panel.fight.board
    assert (board.teams[0].balls, board.dark, board.teams[1].wild) == ({"dusk": 2}, True, True)
    assert panel.fight.forecast(runs=5).supplies.keys() == {"Dusk Balls", "Antidotes"}
    press(within(panel, "The foes"), "+ Add a trainer")
    fill(panel, "Their antidotes", "3")
    ours, theirs = panel.fight.board.teams
    assert (ours.balls, theirs.wild, theirs.antidotes, len(theirs.members)) == ({}, False, 3, 3)
    assert not any(shows(panel, each) for each in ("Dusk Balls", DARK, re.compile("(?i)are wild")))
