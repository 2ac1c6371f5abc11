"""The house rules of The Lantern Cup. Juniper has Empathy 34, and her Aipom is level 12."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rules_lib import RulesError
from rules_lib.engine.adventures.adventure import Challenge, Loot, Trial
from rules_lib.engine.parties.members import Member
from rules_lib.opkrpg import Fighter, Journey, foe
from rules_lib.opkrpg.prep import training
from rules_lib.opkrpg.prep.catching import after_trying
from rules_lib.opkrpg.prep.guide import GUIDE


def party_of(players=1):
    return Journey(players=players, seed=0).party


def lead(party):
    return party.members[1]


def trained(party, days):
    return GUIDE.looted(party, Loot(rewards={"training": days}), None)


def met(party, style, number):
    challenge, matches = Challenge(species=["Zubat"], style=style), GUIDE.matchmaker
    foes = [matches.foe(party, challenge, "Zubat", 5)] * number
    return matches.meet(party, challenge, foes, 1)


def test_training_reaches_the_fainted_and_the_reserve_but_only_a_lead_has_points():
    party = GUIDE.looted(party_of(), Loot(joins=["Zubat"]), None)
    party = trained(party.left_with(lead(party), wounds=90, statuses=["passed out"]), 3).rested()
    assert [each.sheet.level for each in party.members] == [0, 18, 18]
    assert [each.sheet.agility for each in party.members[:2]] == [33 + 3, 38 + 3]
    assert [GUIDE.can_grow(party, each) for each in party.members] == ["", "can train", ""]
    party = GUIDE.grown(party, lead(party), None)
    assert (lead(party).sheet.health, GUIDE.can_grow(party, lead(party))) == (20 + 3 + 6, "")


@pytest.mark.parametrize(("name", "after"), [("Charmander", "Charmeleon"), ("Toast", "Toast")])
def test_a_pokemon_evolves_at_20_and_30_and_keeps_a_nickname(name, after):
    party = party_of()
    for each in ("Charmander", name):
        party = party.changed(lead(party), sheet=Fighter(name=each, level=18))
    with pytest.raises(RulesError, match="nothing yet"):
        training.evolved(party, lead(party), "Charmeleon")
    party = trained(party, 1)
    party = training.evolved(party, lead(party), "Charmeleon")
    assert (party.name(lead(party)), lead(party).sheet.reflexes) == (after, 30 + 1 + 3)
    # A form knows nothing of species, and must not lose it.
    party = party.changed(lead(party), sheet=replace(lead(party).sheet, species=None))
    assert [training.ready_for(lead(trained(party, n))) for n in (4, 5)] == [[], ["Charizard"]]


@pytest.mark.parametrize(
    ("ball", "face", "joins"),
    [(True, 21, True), (True, 20, False), (False, 51, True), (False, 50, False)],
)
def test_a_catch_needs_85_and_catches_up_with_the_lead(ball, face, joins):
    party, wild = party_of().stocked("Poké Ball", 1), Member("wild", foe("Zubat", level=2))
    party = after_trying(
        party, party.players[0], wild, lambda rule: rule.replay(face), ball="Poké Ball" * ball
    )
    assert [(m.sheet.level, m.sheet.combat_skill) for m in party.members[2:]] == [(12, 1)] * joins
    assert ("Poké Ball" in party.bag) != ball


def test_a_loss_costs_money_or_else_willpower():
    rich, poor = (GUIDE.after_a_loss(replace(party_of(), money=n)) for n in (200, 0))
    assert (rich.money, lead(rich).sheet.willpower, lead(poor).sheet.willpower) == (150, 24, 23)


@pytest.mark.parametrize(
    ("skill", "chance"),
    [("Acrobatics", 88), ("Disguise", 36), ("Group Agility", 87)],  # 33 + 4; 34, halved; 36
)
def test_skill_and_group_tests(skill, chance):
    party = party_of()
    rule = GUIDE.rule(party, party.members[0], Trial(skill=skill, difficulty=50))
    assert rule.chance() == Fraction(chance, 100)


def test_everyone_duels_and_they_take_turns_at_the_first_foe():
    party, first = party_of(3), []
    for _ in range(3):
        fight = met(party, "duel", 3)
        assert {a.name for a, _ in fight.board.duels()} == {"Aipom", "Snubbull", "Geodude"}
        first.append(fight.board.fighters[0].name)
        party = party.after(fight.play_out()).rested()
    assert first == ["Aipom", "Snubbull", "Geodude"]


def test_a_trainer_duels_for_a_lead_who_cannot():
    party = party_of()
    party = party.left_with(lead(party), statuses=["passed out"])
    assert met(party, "duel", 1).board.fighters[0].name == "Juniper"


def test_fighting_spirit_lasts_only_for_the_fight():
    party, plain = party_of(), foe("Zubat", level=5).willpower
    duel, street = met(party, "duel", 1), met(party, "", 1)
    assert [each.sheet.willpower for each in duel.board.fighters] == [24 + 50, plain + 50]
    assert [each.sheet.willpower for each in street.board.fighters] == [30 + 50, 24 + 50, plain]
    assert lead(party.after(duel.play_out())).sheet.willpower == 24


def test_a_dazed_foe_first_rolls_to_wake_after_round_one():
    fight = met(party_of(), "dazed", 3).choose("start")
    while fight.board.round < 2:
        assert not any(each.title.endswith("stirs.") for each in fight.log)
        fight = fight.choose("wait")
    assert sum(each.title.endswith("stirs.") for each in fight.log) == 1
