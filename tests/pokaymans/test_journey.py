"""The house rules that keep a story short, and make its losses and catches count."""

from dataclasses import replace

import pytest

from rules_lib.engine.adventures.adventure import Challenge, Loot
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.engine.parties.teams import with_player
from rules_lib.engine.solvers.work import finish
from rules_lib.pokaymans import Battle, Party, Pokemon, Team
from rules_lib.pokaymans.journey import STORIES
from rules_lib.pokaymans.prep.guide import GUIDE
from rules_lib.pokaymans.prep.matchmaker import MATCHMAKER
from rules_lib.pokaymans.ready_made import TRAINERS
from tests.fights import keys

SIX = ["Charmander", "Pidgey", "Oddish", "Zubat", "Paras", "Ekans"]
TRIP = Challenge(species=["Weedle", "Oddish"], style="trip")


def roll(rule):
    return rule.roll(seed=1)


def party_of(*teams, badges=0):
    party = Party()
    for trainer, team in zip(TRAINERS.values(), teams, strict=False):
        party = with_player(party, [trainer, *(Pokemon(species=each) for each in team)])
    for _ in range(badges):
        party = GUIDE.looted(party, Loot(rewards={"badges": 1}), roll)
    return party


def met(party, challenge, seed=1):
    foes = finish(MATCHMAKER.sizing(party, challenge, Skill.NEWCOMER, seed)).foes
    return MATCHMAKER.meet(party, challenge, foes, seed)


def result(fight):
    return Walk("story", "scene", fighting=fight.position.stakes.key).after(fight).progress.fight


@pytest.mark.parametrize(
    ("style", "ours"), [("", ["Pidgey", "Eevee"]), ("pairs", ["Pidgey", "Oddish", "Eevee"])]
)
def test_each_trainer_brings_the_first_one_or_two_that_are_fit(style, ours):
    party = party_of(SIX, ["Eevee"])
    party = party.hurt(party.members[1], 999)
    battle = met(party, Challenge(species=["Spinda", "Bidoof"], trainer="Rex", style=style))
    assert [each.name for each in battle.view().sides[0].fighters] == ours
    assert [seat.name for seat in battle.board.seats if seat.side] == ["Rex", "Helper"]


def test_a_trip_is_won_by_arriving():
    trip = met(party_of(["Eevee"], ["Mareep"]), TRIP).play_out(skill="newcomer")
    assert trip.ending.text.startswith("You reach the next town")
    assert (trip.ending.winner, result(trip)) == (0, "over")


def test_a_trip_is_lost_when_its_four_days_run_out():
    trip = met(party_of(["Eevee"]), TRIP)
    while trip.pending:
        trip = trip.choose("care Eevee" if "care Eevee" in keys(trip) else trip.pending.advice)
    assert (trip.ending.winner, trip.view().round, result(trip)) == (1, 4, "lost")


def test_staying_in_the_city_is_not_arriving():
    trip = met(party_of(["Eevee"]), TRIP)
    assert "difficulty 8. Get there by day 4." in trip.view().sides[1].note
    while trip.pending:
        homeward = [each for each in keys(trip) if each in ("explore", "city", "stop")]
        trip = trip.choose(homeward[0] if homeward else trip.pending.advice)
    assert (trip.ending.text.startswith("You stay"), result(trip)) == (True, "lost")


@pytest.mark.parametrize("style", ["", "trip"])
def test_a_catch_joins_as_strong_as_the_partys_badges_and_not_as_it_was_sized(style):
    party, wild = party_of(["Eevee"], badges=2), Challenge(species=["Rattata"], style=style)
    afters = (party.after(met(party, wild, seed).play_out()) for seed in range(20))
    catch = next(each.members[2].sheet for each in afters if each.members[2:])
    # Two badges are six cards, and a foe takes them in the order of its ruling.
    grown = ("health", "attack", "defense", "special_attack", "special_defense", "speed")
    assert catch == Pokemon(species="Rattata", badges=2, boosts=dict.fromkeys(grown, 1))


def test_a_badge_reaches_a_fainted_lead_and_the_reserve():
    party = party_of([*SIX, "Eevee"])
    party = GUIDE.looted(party.hurt(party.members[1], 999), Loot(rewards={"badges": 1}), roll)
    assert party.members[-1].benched
    assert {each.sheet.badges for each in party.members} == {1}


def test_a_loss_costs_the_lead_affection_that_care_gives_back_and_a_rest_does_not():
    party = GUIDE.after_a_loss(party_of(["Eevee", "Pidgey"]))
    _, lead, second = party.members
    assert (party.affection(lead), party.affection(second)) == (2, 3)
    assert party.cheered(lead, -2).rested().affection(lead) == 2
    assert party.cared_for(lead, 5).cheered(lead, -4).rested().affection(lead) == 3


def test_the_book_evolves_a_starter_at_three_badges_and_again_at_five():
    party, forms = party_of(["Charmander"]), []
    for _ in range(5):
        party = GUIDE.looted(party, Loot(rewards={"badges": 1}), roll)
        for each in (m for m in party.members if GUIDE.can_grow(party, m)):
            party = GUIDE.grown(party, each, roll)
        forms.append(party.name(party.members[1]))
    assert forms == ["Charmander", "Charmander", "Charmeleon", "Charmeleon", "Charizard"]
    assert party.members[0].sheet.points_left["badges"] == 0


def test_the_computer_gives_up_a_catch_when_waiting_could_cost_it_the_battle():
    def advice(hp):
        juno = Team(trainer=TRAINERS["Juno"], pokemon=["Eevee"])
        battle = Battle(juno, Team(pokemon=["Weedle"]), real_cards=True).choose("start")
        for card in ["5c", "2s", "3s", "4s", "2h", "3h", "4h", "5h"]:
            battle = battle.choose(card)
        board = battle.board.copy()
        # The 5 does 8 × 5 as Eevee's attack, and only 5 × 5 as Juno's.
        board.seats[0].active.hp, board.seats[1].active.hp = hp, 40
        return battle.at(replace(battle.position, board=board)).pending.advice

    assert (advice(100), advice(10)) == ("throw 5♣", "play 5♣")


def test_a_lone_player_can_meet_everyone_in_the_collection():
    """Alone, a battle has only the first of its species."""
    chapters, meets = [STORIES.chapter(number) for number in CHAPTERS], set()
    for scene in (each for chapter in chapters for each in chapter.scenes):
        meets |= {*scene.loot.joins, *(scene.trial.prize.joins if scene.trial else ())}
        if (wild := scene.challenge) and not wild.trainer:
            meets |= set(wild.species if wild.style == "trip" else wild.species[:1])
    assert meets == {name for each in chapters for name in STORIES.collectable(each)}
    assert 25 <= len(meets) <= 40
