from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.opkrpg import Battle, Fighter, Rulings
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.sheets.fighter import ATTRIBUTES
from tests.fights import keys, play, random_play, random_rulings, seen, told

ASH = Fighter(name="Ash", combat_skill=0, du=10)
BEA = replace(ASH, name="Bea")
EVEN_FACEDOWN = (3,) * 6


def duel(first=ASH, second=BEA, facedown=EVEN_FACEDOWN, **options):
    return play(Battle(first, second, real_dice=True, **options), "start", *facedown)


def test_the_margin_reaches_every_roll_but_damage_and_knockback_and_then_fades():
    fight = duel(facedown=(6, 6, 6, 2, 3, 2))
    fight = play(fight, "normal", "wait", 50, 50, 50, 50, 50, 5, 1, 1)
    for working in (
        "Ash's initiative: die 50 + 30 Combat Score + 30 Agility + 11 Facedown = 121.",
        "Bea's initiative: die 50 + 30 Combat Score + 30 Agility − 11 Facedown = 99.",
        "Die 50 + 30 Agility + 11 Facedown = 91.",
        "Hit 121 is enough against dodge 99.",
        "Damage: dice 5 + 20 for twice the DU = 25.",
        "30 Health + 30 Willpower − Mod(25 + 1) = 54. This round's 25 is below that.",
    ):
        assert working in told(fight)
    assert (seen(fight, "Bea").notes, seen(fight, "Bea").meter) == (("Facedown −6",), "25 damage")


def test_a_declaration_is_hidden_from_the_other_side():
    fights = [play(duel(), choice) for choice in ("overwhelm", "trip")]
    assert [seen(fights[0], "Ash", player).notes for player in (0, 1)] == [
        ("Overwhelm",),
        ("ready",),
    ]
    assert fights[0].pending == fights[1].pending


@pytest.mark.parametrize(
    ("reading", "next_die"), [("stops", "Ash's knockback"), ("damage", "Bea's Normal")]
)
def test_a_trip_stops_a_foe_who_has_not_acted(reading, next_die):
    fight = play(duel(rulings=Rulings(trip=reading)), "trip", "normal", 90, 10, 60, 60, 10, 1, 1)
    assert next_die in fight.pending.question


def test_a_failed_overwhelm_still_opens_the_guard_and_strains():
    fight = play(duel(replace(ASH, agility=10)), "overwhelm", "normal", 90, 10, 5, 50, 10, 90, 4, 1)
    assert "− 60 for its own Overwhelm = 70. Hit 70 is enough against dodge 70." in told(fight)
    assert "Mod(24 + 1) = 54. This round's 34, with 10 for Overwhelm," in told(fight)


def test_both_passing_out_is_a_draw():
    fight = duel(replace(ASH, du=40), replace(BEA, du=40))
    fight = play(fight, "normal", "normal", 60, 40, *(50, 90, 10, 5) * 2, 1, 1)
    assert (fight.ending.winner, fight.pending) == (None, None)
    assert "draw" in fight.ending.text


def test_only_a_duel_has_a_facedown_and_a_trainers_help():
    coached = replace(ASH, trainer_intelligence=25)
    assert "+ 25 trainer's Intelligence" in told(play(duel(coached), "wait", "wait", 5))
    street = play(duel(coached, facedown=(), street_fight=True), "wait", "wait", 5)
    assert told(street).endswith("30 Agility = 65.")


def test_a_friend_wakes_a_minute_later():
    gang = [replace(BEA, health=5, willpower=5), replace(BEA, name="Cy")]
    fight = duel(second=gang, facedown=(), street_fight=True)
    assert keys(fight)[:2] == ["target Bea", "target Cy"]
    fight = play(fight, "wait", "wait", "wait", 3, 2, 1, 1, 40, 1)
    for _ in range(5):
        assert seen(fight, "Bea").out
        fight = play(fight, "wait", "wait", 2, 1, 1, 1)
    assert fight.pending.question == "Roll a d100 for Bea's waking."
    assert not seen(fight.choose(1), "Bea").out


def test_a_fight_that_nobody_can_win_ends():
    ghost = Fighter(agility=500, reflexes=0)
    fight = Battle(ghost, ghost, street_fight=True, seed=1).choose("start")
    while fight.pending:
        fight = fight.choose("normal")
    assert fight.ending.text.startswith("Stalemate")


@pytest.mark.parametrize("seed", range(30))
def test_random_fights_stay_legal_and_end(seed):
    chance, street = Random(seed), seed % 2 == 1
    sides = [
        chance.choices(list(READY_MADE.values()), k=chance.randint(1, 1 + 2 * street))
        for _ in range(2)
    ]
    rulings = random_rulings(Rulings, chance)
    fight = Battle(
        *sides, street_fight=street, wild_die=seed % 3 == 0, flubs=True, seed=seed, rulings=rulings
    )
    for before, after in random_play(fight, chance):
        board = after._now
        for old, new in zip(before._now.fighters, board.fighters, strict=True):
            assert 0 <= new.damage <= new.total >= old.total
            assert old.standing or new.total == old.total
            assert not new.target or board[new.target].side != new.side
        assert sum(each.margin for each in board.fighters) == 0
        assert not after.pending or board.declaring().standing
    assert [bool(board.standing(side)) for side in (0, 1)] == [
        after.ending.winner == s for s in (0, 1)
    ]


def test_the_ready_made_keep_to_the_authors_range():
    numbers = [getattr(each, name) for each in READY_MADE.values() for name in ATTRIBUTES]
    assert (min(numbers), max(numbers)) == (12, 41)


def test_bad_sides():
    with pytest.raises(RulesError, match="second must be one fighter in a duel"):
        Battle(ASH, [BEA, BEA])
    with pytest.raises(RulesError, match="first must be one or more Fighters"):
        Battle([], BEA)
