"""Expected values are worked out here by listing cards, or are known fractions."""

from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest

from rules_lib import RulesError
from rules_lib.engine.rules.cards import FULL_DECK
from rules_lib.pokaymans import (
    Attack,
    Check,
    NatureDraw,
    OpeningHand,
    Rulings,
    StatusFlip,
    StatusLength,
)
from rules_lib.pokaymans.rules.attack import multiplier

NUMBERS = range(2, 11)
VALUES = {
    "ranks": [1, *NUMBERS, 11, 12, 13],
    "tens": [1, *NUMBERS, 10, 10, 10],
    "ace_high": [*NUMBERS, 11, 12, 13, 14],
    "nothing": NUMBERS,
}


@pytest.mark.parametrize("reading", VALUES)
def test_a_check_against_every_card(reading):
    values, rulings = VALUES[reading], Rulings(card_values=reading)
    for skill, card, difficulty in product((1, 3), (1, 7, 13), (0, 2, 8)):
        wins = sum(skill + card > difficulty + theirs for theirs in values)
        check = Check(skill=skill, card=card, difficulty=difficulty, rulings=rulings)
        assert check.chance() == Fraction(wins, len(values))


def test_difficulty_bites_quickly():
    def chance(skill, difficulty, reading="nothing"):
        rulings = Rulings(card_values=reading)
        return Check(skill=skill, card=None, difficulty=difficulty, rulings=rulings).chance()

    assert [chance(3, n) * 81 for n in (0, 3, 5, 11)] == [60, 36, 21, 0]
    assert [chance(1, n) * 81 for n in (0, 9)] == [45, 0]
    assert chance(3, 14, "ranks") > chance(3, 15, "ranks") == 0


def test_seen_cards_change_the_odds_and_cannot_come_up():
    check = Check(skill=1, card=3, difficulty=1, seen="As Ah Ad 2c Kc joker")
    assert check.chance() == Fraction(4, 47)
    with pytest.raises(RulesError, match="the A♠ has already left it"):
        check.replay("as")
    with pytest.raises(RulesError, match="seen must leave the GM a card"):
        Check(skill=1, card=3, difficulty=1, seen=FULL_DECK[:52])


def test_a_joker_is_drawn_again_and_a_tie_loses():
    result = Check(skill=2, card="7d", difficulty=2).replay("joker", "7s")
    assert (result.outcome, dict(result.totals)) == (False, {"player": 9, "gm": 9})
    with pytest.raises(RulesError, match="card must have a value"):
        Check(skill=2, card="joker", difficulty=2)


def test_hands_without_an_attack():
    assert OpeningHand().chance(0) == Fraction(50, 901)
    assert OpeningHand(trainer_class="battler").chance(0) == Fraction(comb(27, 5), comb(54, 5))
    assert OpeningHand(trainer_class="mystic").chance(0) == Fraction(comb(27, 8), comb(54, 8))
    assert OpeningHand(counting="numbers").chance(0) == Fraction(comb(18, 4), comb(54, 4))
    assert OpeningHand(counting="specials").chance() == 1 - Fraction(comb(36, 4), comb(54, 4))


def test_hands_that_can_mill_three():
    assert OpeningHand(counting="suit").chance(3) == Fraction(14, 2067)
    assert (
        round(float(OpeningHand(trainer_class="battler", counting="suit").chance(3, 4)), 3) == 0.029
    )


def test_a_hand_from_a_part_used_deck():
    left = FULL_DECK[32:]
    held = [sum(1 < c.rank < 11 and c.suit != "spades" for c in h) for h in combinations(left, 4)]
    odds = OpeningHand(seen=FULL_DECK[:32]).odds()
    assert odds == {n: Fraction(held.count(n), len(held)) for n in set(held)}


def test_attacks_between_equals():
    met, open_ = Attack(attack=4, defense=4), Attack(attack=4, defense=4, foe_card=None)
    assert (met.chance(), met.odds().mean()) == (Fraction(4, 9), Fraction(200, 27))
    assert (open_.chance(), open_.odds().mean()) == (1, 30)
    for foe_card, chance in ((None, Fraction(5, 9)), ("blind", Fraction(2, 27))):
        attack = Attack(attack=4, defense=4, foe_card=foe_card, effectiveness=2)
        assert attack.odds().where(lambda lost: lost >= 55) == chance


def test_a_lead_that_cannot_be_hit():
    assert Attack(attack=1, defense=8).chance() > Attack(attack=1, defense=9).chance() == 0
    assert Attack(attack=1, defense=11, foe_card=None).chance() == 0


def test_each_skill_is_rounded_down_and_types_come_last():
    attack = Attack(attack=10, defense=4, card=3, foe_card=8, milled=2, foe_milled=1)
    assert (attack.damage_value, attack.replay().outcome) == (3, 10)
    assert Attack(attack=4, defense=4, card=3, foe_card=2, effectiveness=0.5).replay().outcome == 2
    with pytest.raises(RulesError, match="only a side that played a card can mill"):
        Attack(attack=1, defense=1, foe_card=None, foe_milled=1)


@pytest.mark.parametrize(
    ("reading", "ends"),
    [("clamped", [5, 15]), ("harmless", [0, 15]), ("growing", [5, 25]), ("open", [0, 25])],
)
def test_the_ends_of_the_damage_table(reading, ends):
    rulings = Rulings(damage_ends=reading)
    assert [multiplier(value, rulings) for value in range(7)] == [5, 5, 5, 10, 10, 15, 15]
    assert [multiplier(value, rulings) for value in (-1, 9)] == ends


def test_how_long_a_status_lasts():
    assert StatusLength().odds()[3] == Fraction(9, 64)
    assert StatusLength().odds()[8] == Fraction(3, 4) ** 7
    assert StatusLength(harm_only=True).odds()[2] == Fraction(1, 8)
    assert (StatusLength().mean(), StatusLength(harm_only=True).mean()) == (4, 1)
    assert StatusLength(harm_only=True, rulings=Rulings(mixed_coins="suffer")).mean() == 3
    assert StatusLength().replay(*"HTTTHH").outcome == 3
    with pytest.raises(RulesError, match="must be heads or tails for a coin, not 'edge'"):
        StatusFlip().replay("h", "edge")


def test_natures_by_card():
    cards = ["Ah", "Qd", "Ac", "Qs"]
    assert [NatureDraw().replay(c).outcome for c in cards] == [
        "Hardy",
        "Hasty",
        "Serious",
        "Careful",
    ]
    assert list(NatureDraw().odds().values()) == [Fraction(1, 24)] * 24


@pytest.mark.parametrize(
    "rule",
    [
        Check(skill=2, card=None, difficulty=3, seen="2c 3c"),
        OpeningHand(trainer_class="mystic"),
        Attack(attack=5, defense=3),
        StatusLength(harm_only=True),
        NatureDraw(),
    ],
    ids=lambda rule: type(rule).__name__,
)
def test_draws_follow_the_odds_and_replay(rule):
    draws = [rule.roll(seed=seed) for seed in range(1000)]
    assert all(rule.replay(*map(str, each.faces)) == each for each in draws[:100])
    for outcome, chance in rule.odds().items():
        seen = sum(each.outcome == outcome for each in draws)
        assert abs(seen - 1000 * chance) <= 4 * (1000 * chance * (1 - chance)) ** 0.5 + 1
    with pytest.raises(RulesError, match=r"too few: (card|coin) \d+, for"):
        rule.replay(*draws[0].faces[:-1])
