import pickle
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.dice import Card, Deck
from rules_lib.engine.rules.cards import FULL_DECK, from_one_deck
from rules_lib.engine.rules.counting import hand_odds
from rules_lib.engine.rules.rolling import GivenDice, RandomDice


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        (
            "10♥",
            ["10h", "10H", " 10 ♥ ", "Th", "ten of hearts", "♥10", "10♥\ufe0f", "\uff11\uff10h"],
        ),
        ("Q♠", ["Q♠", "qs", "queen of spades", "The Queen of Spades", "queen spade", "Q♤"]),
        ("A♦", ["ad", "1d", "ace of diamonds", "A\u00a0diamonds"]),
        ("Black Joker", ["black joker", "BLACK  JOKER"]),
    ],
)
def test_cards_as_people_type_them(card, spellings):
    assert [Card(each) for each in spellings] == [card] * len(spellings)


def test_every_card_reads_back_from_its_own_names():
    assert len(set(FULL_DECK)) == 54
    for card in FULL_DECK:
        assert Card(str(card)) is Card(card.spoken) is pickle.loads(pickle.dumps(card)) is card


@pytest.mark.parametrize(
    "name", ["", "11h", "0s", "queen", "hearts", "10x", "2h 3h", 7, None, "7♥" * 9999]
)
def test_an_unknown_card_is_refused_with_examples(name):
    with pytest.raises(RulesError, match="card must be a card's name, such as “10h”"):
        Card(name)


def test_a_list_names_the_card_at_fault():
    assert from_one_deck("hand", "Q♠K♥; 2c and the ace of spades") == ("Q♠", "K♥", "2♣", "A♠")
    with pytest.raises(RulesError, match="not 'knave of cups'"):
        from_one_deck("hand", "2c, knave of cups, 3c")
    with pytest.raises(RulesError, match="one deck, which has only one 2♣"):
        from_one_deck("hand", ["2c", "two of clubs"])
    with pytest.raises(RulesError, match="only two Jokers"):
        from_one_deck("hand", "joker joker joker")


def test_hands_are_counted_as_listing_them_would():
    deck = FULL_DECK[8:22]

    def make_up(hand):
        return tuple(sorted(card.suit for card in hand))

    listed = Counter(map(make_up, combinations(deck, 4)))
    counted = hand_odds(deck, 4, lambda card: card.suit).map(make_up)
    assert {kind: chance * listed.total() for kind, chance in counted.items()} == listed


def drawn(deck, dice, cards):
    hand = []
    for _ in range(cards):
        card, deck = deck.draw(dice, "you")
        hand.append(card)
    return hand, deck


def test_a_deck_deals_each_card_once_and_then_its_discards():
    dice = RandomDice(Random(1))
    hand, deck = drawn(Deck(), dice, 54)
    assert sorted(hand) == sorted(FULL_DECK)
    assert hand == drawn(Deck(), RandomDice(Random(1)), 54)[0]
    again, deck = drawn(deck.discarding(hand[:3]).holding_out(hand[3:5]), dice, 3)
    assert sorted(again) == sorted(hand[:3])
    with pytest.raises(RulesError, match="deck has no card left"):
        deck.draw(dice, "you")
    assert deck.gathered().stock == tuple(hand[3:5])


def test_a_real_card_cannot_be_drawn_twice():
    with pytest.raises(RulesError, match="the 4♦ has already left it"):
        drawn(Deck(), GivenDice(["4d", "four of diamonds"]), 2)
