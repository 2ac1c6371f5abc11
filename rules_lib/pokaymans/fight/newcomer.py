"""How a newcomer plays: the card that hits hardest, or a ball if that could make a catch.

It keeps every card for attacking, so it never defends or mills. It turns to its face cards only
when nothing else is left.
"""

from collections.abc import Sequence

from rules_lib.engine.rules.cards import Card

from ..rulings import Rulings
from . import menu, tactics
from .board import Seat
from .matchups import blows
from .plays import Play, Verb


def opening(seat: Seat, hand: Sequence[Card], foes: Sequence[Seat], rulings: Rulings) -> Play:
    attacks = [card for card in hand if card not in menu.USES]
    if not attacks:
        return tactics.opening(seat, hand, foes, rulings)
    most, best = -1.0, (attacks[0], foes[0])
    for foe in foes:
        moves, catchable = blows(seat, foe, rulings), menu.can_catch(seat, foe)
        for card in attacks:
            if catchable and card.suit and moves[Verb.THROW].damage(card.rank) >= foe.active.hp:
                return menu.throw(card, foe, foes)
            if (damage := moves.unblocked[card]) > most:
                most, best = damage, (card, foe)
    return menu.move(seat, *best, foes)
