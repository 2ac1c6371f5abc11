"""How the computer plays. It is handed its own cards and what is public, and nothing else."""

from collections.abc import Sequence

from rules_lib.engine.rules.cards import Card, Suit

from ..rules.attack import multiplier
from ..rules.checks import defence_value
from ..rules.hands import is_attack
from ..rules.moves import Shift
from ..rulings import Rulings
from .board import Seat
from .matchups import Matchup, matchup
from .menu import ITEMS, plays, target
from .plays import Play, Verb

# Worth, in HP. Anything that hurts the foe comes before these.
_AN_EFFECT = 4
_WORTH = {Verb.ENCOURAGE: 3, Verb.DODGE: 2, Verb.HURRY: 1, Verb.TAG: -2}
_FREE, _A_CATCH = 10**6, 10**5


def _item_worth(play: Play, seat: Seat, rulings: Rulings) -> int:
    if play.verb is Verb.POTION and seat.active.full - seat.active.hp < rulings.potion:
        return 0
    return _FREE - list(ITEMS).index(play.verb)


def _worth(play: Play, seat: Seat, foes: Sequence[Seat], rulings: Rulings) -> float:
    if play.verb in ITEMS:
        return _item_worth(play, seat, rulings)
    if play.verb in _WORTH:
        return _WORTH[play.verb]
    foe = target(play, foes)
    found = matchup(seat, foe, play, rulings)
    damage, hp = found.damage(rulings), foe.active.hp
    if seat.trainer and foe.is_wild and damage >= hp:
        # A knockout by anything but the trainer loses the catch.
        return _A_CATCH + damage if play.verb is Verb.THROW else -1.5
    if play.verb is Verb.THROW:
        return damage / 2
    useful = isinstance(found.effect, Shift) or (found.effect and not foe.active.status)
    # Of two like blows, the one at the weaker foe.
    return damage + _AN_EFFECT * bool(useful) + 1 / (2 + hp)


def opening(seat: Seat, hand: Sequence[Card], foes: Sequence[Seat], rulings: Rulings) -> Play:
    """Items first, then the hardest blow, then a command."""
    best, most = Play(Verb.DISCARD, min(hand, key=lambda card: card.rank)), -1.0
    for card in hand:
        for play in plays(seat, card, foes):
            if (worth := _worth(play, seat, foes, rulings)) > most:
                best, most = play, worth
    return best


def wants_new_cards(hand: Sequence[Card]) -> bool:
    return not any(is_attack(card) or not card.suit for card in hand)


def strength(hand: Sequence[Card], rulings: Rulings) -> int:
    return sum(card.rank * card.is_number if card.suit else rulings.pose for card in hand)


def defence(found: Matchup, cards: Sequence[Card], hp: int, rulings: Rulings) -> Card | None:
    """The lowest card that blocks a blow. Failing that, one to survive it, or a spare Spade."""
    if not found.damage(rulings):
        return None
    cards = sorted(cards, key=lambda card: defence_value(card, rulings))
    left = [found.damage(rulings, defence_value(card, rulings)) for card in cards]
    if 0 in left:
        return cards[left.index(0)]
    if found.damage(rulings) >= hp:
        return cards[-1]
    return next((card for card in reversed(cards) if card.suit is Suit.SPADES), None)


def mills(value: int, change: int, rulings: Rulings) -> bool:
    """Whether milling all that it could, which moves the Damage Value by `change`, would tell."""
    return multiplier(value + change, rulings) != multiplier(value, rulings)
