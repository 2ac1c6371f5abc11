"""Dealing afresh every card that an onlooker cannot see, for a blind forecast.

Each pile keeps its size, and each hand is changed in place, since a beat may be holding it. Some
cards are discarded face down, so the discards are dealt again too, but for their Jokers.
"""

from collections.abc import Callable, Sequence
from random import Random

from rules_lib.engine.rules.cards import FULL_DECK, Card
from rules_lib.engine.rules.deck import Deck

from ..rules.checks import value
from ..rulings import BOOK, Rulings
from .board import Board
from .trip import Trip

_Hands = Sequence[list[Card]]


def _redealt(
    deck: Deck, hands: _Hands, exploring: _Hands, chance: Random, rulings: Rulings
) -> Deck:
    jokers = tuple(card for card in deck.discards if not card.suit)
    held = (card for hand in (*hands, *exploring) for card in hand)
    hidden = {*deck.stock, *deck.top, *deck.discards, *held}.difference(jokers)
    pool = [card for card in FULL_DECK if card in hidden]  # so the old order tells nothing

    def dealt(size: int, fits: Callable[[Card], object] = bool) -> list[Card]:
        able = [card for card in pool if fits(card)]
        cards = chance.sample(able if len(able) >= size else pool, size)
        for card in cards:
            pool.remove(card)
        return cards

    for hand in exploring:
        hand[:] = dealt(len(hand), lambda card: value(card, rulings))
    top = dealt(len(deck.top), lambda card: value(card, rulings))
    discards = dealt(len(deck.discards) - len(jokers), lambda card: card.suit)
    for hand in hands:
        hand[:] = dealt(len(hand))
    return Deck(tuple(pool), tuple(top), (*jokers, *discards), deck.held_out)


def redeal_battle(
    board: Board,
    chance: Random,
    aside: Sequence[_Hands] = ((), ()),
    rulings: Rulings = BOOK,
    *,
    knower: str = "",
) -> None:
    """`aside` is each side's exploring hands. A card that lies face down is chosen again.

    The Pokémon `knower` is deciding, so it keeps its hand, and any spare one that it is offered.
    """
    known = [board.hands[seat.hand] for seat in board.seats if seat.active.id == knower]
    known += [board.spare] * bool(known)
    if not board.revealed:
        for place, card in board.laid.items():
            board.hands[board.seats[place].hand].append(card)
        board.laid.clear()
    for side, deck in enumerate(board.decks):
        places = sorted({seat.hand for seat in board.seats if seat.side == side})
        hands = [board.hands[place] for place in places]
        piles = (deck.stock, deck.top, deck.discards, deck.held_out, *hands, *aside[side])
        if board.spare and sum(map(len, piles)) < len(FULL_DECK):  # a Mystic's, from this deck
            hands.append(board.spare)
        hands = [hand for hand in hands if all(hand is not each for each in known)]
        board.decks[side] = _redealt(deck, hands, aside[side], chance, rulings)


def redeal_trip(trip: Trip, chance: Random, rulings: Rulings) -> None:
    aside = [player.hand for player in trip.players], [trip.gm_hand]
    if trip.bout:
        redeal_battle(trip.bout, chance, aside, rulings)
        return
    for side, deck in enumerate(trip.decks):
        trip.decks[side] = _redealt(deck, (), aside[side], chance, rulings)
