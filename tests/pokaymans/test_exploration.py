from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.pokaymans import Exploration, Fighter, Rulings, Team, Trainer
from rules_lib.pokaymans.ready_made import TRAINERS
from tests.fights import keys, play, random_play, random_rulings, seen, told
from tests.pokaymans.table import assert_every_card_is_in_one_place, hand

HARE = Fighter(name="Hare", health=14, speed=5, attack=3, defense=3)
MOLE = replace(HARE, name="Mole")
GNAT = Fighter(name="Gnat", health=2, attack=3, defense=2)


def set_out(mine, gms, trainer_class="battler", team=(HARE, MOLE), wild=GNAT, **rulings):
    """All of Ann's skills are 1, as is a plain difficulty, so the higher card wins."""
    ann = Team(trainer=Trainer(name="Ann", trainer_class=trainer_class), pokemon=team)
    trip = Exploration(ann, wild=[wild], real_cards=True, rulings=Rulings(**rulings))
    return play(trip, "start", *mine.split(), *gms.split())


def affection(trip):
    return [int(each.sheet[-1].split()[-1]) for each in trip.view().sides[0].fighters]


def in_battle(mine="9c 2c 3c 4c", theirs="Js Qs Ks 6c", **more):
    more.setdefault("trainer_class", "breeder")
    trip = play(set_out("Kc 2d 3d 10d", "5h 6h", **more), "track", "Kc", "pick 1")
    if "send Hare" in keys(trip):
        trip = trip.choose("send Hare")
    return play(trip, *mine.split(), *theirs.split())


def test_the_gms_hand_is_hidden_and_is_refilled():
    trip = set_out("Kc Qd 3d 4d", "5h joker 6h")
    assert (trip.view(0).sides[1].piles[0].cards, hand(trip, 1)) == ((None, None), "5♥ 6♥")
    trip = play(trip, "care Hare", "Kc", "pick 2", "care Mole", "Qd", "care Hare")
    assert trip.pending.question == "Draw a card for the GM's hand."
    assert affection(trip) == [5, 5]


def test_the_odds_on_a_card_count_the_gms_discards_and_not_the_hand():
    trip = play(set_out("Kc 2d 3d 4d", "Ah As"), "care Hare", "Kc", "pick 1", "explore")
    assert trip.pending.options[0].detail == "wins 6%"  # three Aces among 51 cards


def test_a_track_leads_to_a_capture():
    trip = in_battle()
    assert hand(trip, 0) == "9♣ 2♣ 3♣ 4♣"
    trip = play(trip, "throw 9c", "discard Js", "take")
    assert "Gnat is caught!" in told(trip)
    assert (hand(trip, 0), seen(trip, "Gnat").left) == ("2♦ 3♦ 10♦", 0)
    assert "difficulty 13" in trip.view().sides[1].note
    assert seen(play(trip, "care Gnat", "10d"), "Gnat").left == 40


def test_a_missed_throw_costs_affection_and_a_plain_knockout_catches_nothing():
    trip = play(in_battle(), "throw 2c", "discard Js", "6c", "play 9c", "discard Qs", "done")
    assert (affection(trip), "caught" in told(trip)) == ([2, 3], False)


def test_failing_to_track_or_care_costs_affection():
    trip = play(set_out("2c 3c 4c 5c", "Kh Qh"), "track", "2c", "pick 1", "care Mole", "3c")
    assert affection(trip) == [2, 2]


def test_care_heals_five_times_the_card():
    trip = play(in_battle(theirs="10c Js Qs Ks"), "discard 2c", "10c", "take")
    trip = play(trip, "throw 9c", "discard Js")
    assert seen(trip, "Hare").left == 55
    assert seen(play(trip, "care Hare", "10d"), "Hare").left == 100


def test_the_lost_must_navigate_or_spend_the_night():
    lost = play(set_out("2c 3c 4c Kc", "9h 8h"), "explore", "2c", "pick 1")
    assert lost.pending.question.startswith("Navigate 1 against difficulty 1")
    assert lost.choose("Kc").pending.question == "What will Ann do?"
    night = play(lost, "3c", "Kd", "Kh", "4c", "pick 1", "Kc")
    assert "spends the night lost" in told(night)
    assert (affection(night), keys(night)) == ([2, 2], ["tomorrow", "city"])


def roadblocked(*coins):
    return play(set_out("Kc Qc 2c 3c", "5h 6h"), "explore", "Kc", "pick 1", *coins)


def test_a_discovery_brings_the_town_nearer():
    assert (
        roadblocked("heads")
        .view()
        .sides[1]
        .note.endswith("Old Oak. The next town is difficulty 13.")
    )


def test_a_hazard_is_unlocked_or_waits_for_tomorrow_and_the_city_forgets_it():
    hazard = roadblocked("tails", "tails", "tails", "heads").choose("face")
    assert "Old Oak is unlocked" in told(hazard.choose("Qc"))
    failed = hazard.choose("2c")
    assert "return Old Oak" not in keys(failed)
    night = play(failed, "care Hare", "2h", "2s", "Qc", "pick 1", "care Hare", "3c")
    deal = ["Kc", "Qc", "Jc", "10c", "2h", "3h"]
    again = play(night, "tomorrow", *deal, "return Old Oak", "Kc", "pick 1", "face", "Qc")
    assert "Old Oak is unlocked" in told(again)
    home = night.choose("city")
    assert "You forget the way to Old Oak" in told(home)
    assert home.view().sides[1].note == "The next town is difficulty 14."
    assert home.choose("stop").ending.winner is None


def test_a_rival_cannot_be_caught_and_guards_a_place():
    trip = play(roadblocked("tails", "heads"), "face", "send Mole")
    trip = play(trip, "10c", "2s", "3s", "4s", "5s", "Js", "Qs", "Ks", "Jh")
    assert not any(key.startswith("throw") for key in keys(trip))
    assert "Old Oak is unlocked" in told(play(trip, "10c", "discard Js"))


def test_navigating_to_the_next_town_ends_the_trip():
    trip = play(set_out("Kc 2c 3c 4c", "5h 6h", next_town=8), "town", "Kc")
    assert trip.choose("pick 2").ending is None
    assert trip.choose("pick 1").ending.text == "You reach the next town on day 1!"


def test_affection_at_zero_ends_the_scene_and_a_whole_team_of_it_forces_a_return():
    bored = ["track", "2c", "pick 1"]
    one = play(set_out("2c 3c 4c 5c", "Kh Qh", affection=1), *bored)
    assert ("affection has hit 0" in told(one), keys(one)) == (True, ["tomorrow", "city"])
    tomorrow = play(one, "tomorrow", "2c", "3c", "4c", "5c", "Kh", "Qh", *bored)
    assert (affection(tomorrow), tomorrow.pending.question) == ([0, 1], "What will Ann do?")
    every = play(set_out("2c 3c 4c 5c", "Kh Qh", team=[HARE], affection=1), *bored)
    assert ("everyone must go back" in told(every), affection(every)) == (True, [1])


@pytest.mark.parametrize(("trainer_class", "camps"), [("battler", False), ("breeder", True)])
def test_a_fainted_team_ends_the_scene_unless_a_breeder_heals_it(trainer_class, camps):
    cards = "Js Qs Ks Jh" + " Qh" * (trainer_class == "battler")
    giant = replace(GNAT, attack=40)
    trip = in_battle(cards, "10c 2s 3s 4s", team=[HARE], wild=giant, trainer_class=trainer_class)
    trip = play(trip, "discard Js", "10c")
    assert "scene is over. Every Pokémon has fainted" in told(trip)
    assert ("tomorrow" in keys(trip), seen(trip, "Hare").left) == (camps, 100)


def test_an_academic_discards_two_or_stacks_them_for_the_next_battle():
    trip = set_out("Kc 2c 3c 4c 9h 10h", "", "academic")
    assert hand(play(trip, "away", "2c", "3c"), 0) == "K♣ 4♣ 9♥ 10♥"
    trip = play(trip, "top", "9h", "10h", "2s", "3s", "track", "Kc", "pick 1", "send Hare")
    assert hand(play(trip, "2d", "3d", "5c", "6c", "7c", "8c"), 0) == "10♥ 9♥ 2♦ 3♦"


def test_players_choose_their_order():
    teams = [Team(trainer=TRAINERS[name], pokemon=[HARE]) for name in ("Juno", "Kit")]
    trip = Exploration(teams, wild=[GNAT], seed=1).choose("start")
    assert [len(pile.cards) for side in trip.view().sides for pile in side.piles] == [5, 4, 4]
    trip = play(trip, "turn Kit", "care Hare 2")
    assert play(trip, trip.pending.advice, "pick 4").pending.question == "What will Juno do?"


def test_a_trip_that_cannot_arrive_is_called_off():
    juno = Team(trainer=TRAINERS["Juno"], pokemon=[HARE])
    trip = Exploration(juno, wild=[GNAT], seed=1)
    while trip.pending:
        trip = trip.choose("care Hare" if "care Hare" in keys(trip) else trip.pending.advice)
    assert trip.ending.text.startswith("Stalemate. After 30 days")


def test_a_bad_trip_is_refused():
    with pytest.raises(RulesError, match="players must each have a trainer"):
        Exploration(Team(pokemon=[HARE]), wild=[GNAT])
    with pytest.raises(RulesError, match="wild must list 1 to 20"):
        Exploration(Team(trainer=TRAINERS["Kit"], pokemon=[HARE]), wild="Zubat")


@pytest.mark.parametrize("seed", range(20))
def test_in_random_play_every_card_is_in_one_place(seed):
    chance = Random(seed)
    trainers = chance.choices(list(TRAINERS.values()), k=chance.choice([1, 1, 2, 6]))
    trip = Exploration(
        [Team(trainer=each, pokemon=["Eevee", "Zubat"]) for each in trainers],
        wild=["Zubat", "Oddish"],
        real_cards=seed % 4 == 0,
        rulings=random_rulings(Rulings, chance),
        seed=seed,
    )
    for _, after in random_play(trip, chance, moves=150):
        assert_every_card_is_in_one_place(after)
        assert after.view().sides[0].fighters
