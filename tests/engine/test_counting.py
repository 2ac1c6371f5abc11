from dataclasses import dataclass
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_lib.dice import Odds, Rule
from rules_lib.engine.rules.counting import chain_odds, keep_odds, total_odds
from rules_lib.engine.rules.source import Link
from tests.oracles import brute_force, every_replay, from_icepool


@given(st.integers(0, 12), st.integers(1, 20))
def test_a_sum_agrees_with_icepool(count, sides):
    assert total_odds(count, sides) == from_icepool(count @ icepool.d(sides))


@given(st.integers(1, 4), st.integers(1, 6), st.integers(1, 5), st.booleans())
def test_kept_dice_agree_with_brute_force(count, sides, best, lowest):
    def hand(*faces):
        return tuple(sorted(faces, reverse=not lowest)[:best])

    assert keep_odds(count, sides, best, lowest) == brute_force(hand, *[sides] * count)


@dataclass(frozen=True)
class Lopsided(Rule):
    """Its paths use different numbers of dice, and so have different denominators."""

    def _play(self, dice):
        first = dice.die("first", 3)
        if first == 1:
            return 0
        return dice.total("more", first, 4) + sum(dice.keep("pool", 2, 5, best=1))


def test_paths_of_different_lengths_keep_their_weights():
    assert Lopsided().odds() == every_replay(Lopsided())
    assert Lopsided().odds()[0] == Fraction(1, 3)


@dataclass(frozen=True)
class Exploding(Rule):
    def _play(self, dice):
        face = dice.die("link", 6)
        return Link(face, again=face == 6)


@pytest.mark.parametrize("enough", [1, 5, 6, 7, 20])
def test_an_endless_chain_is_counted_exactly(enough):
    expected = icepool.d6.explode(depth=6).clip(max_outcome=enough)
    assert chain_odds(Exploding(), enough) == from_icepool(expected)


@dataclass(frozen=True)
class NoFours(Rule):
    def _play(self, dice):
        face = dice.die("try", 4)
        return None if face == 4 else face


@dataclass(frozen=True)
class Settled(Rule):
    def _play(self, dice):
        return dice.settle(NoFours())


def test_rolling_again_shares_out_the_lost_face():
    assert Settled().odds() == dict.fromkeys([1, 2, 3], Fraction(1, 3))
    assert Settled().replay(4, 4, 2).outcome == 2


def test_odds_leave_out_what_cannot_happen():
    odds = Odds({3: 2, 1: 0, 2: 6})
    assert list(odds.items()) == [(2, Fraction(3, 4)), (3, Fraction(1, 4))]
    assert odds.map(lambda n: n > 0) == {True: 1}
