"""How the computer plays. It is handed its own cards and what is public, and nothing else."""

from collections.abc import Sequence

from rules_lib.engine.rules.cards import Card, Suit

from ..rules.attack import ATTACK_CARD, multiplier
from ..rules.checks import shields
from ..rules.hands import is_attack
from ..rules.moves import HEAL, Shift
from ..rulings import Rulings
from . import menu
from .board import Seat
from .matchups import Matchup, attack_value, blows, effectiveness
from .menu import DETAILS, USES
from .plays import Play, Verb, play_of
from .team import Combatant

# Worth, in HP. Anything that hurts the foe comes before these.
_AN_EFFECT = 4
_WORTH = {Verb.ENCOURAGE: 3, Verb.DODGE: 2, Verb.HURRY: 1, Verb.TAG: -2}
_FREE, _A_CATCH, _A_LIFE = 10**6, 10**5, 100
_WORTH |= {verb: _FREE - place for place, verb in enumerate(menu.ITEMS)}
_POTION = Verb.POTION


def _effect_worth(found: Matchup, ahead: int, seat: Seat, foe: Seat) -> int:
    if isinstance(effect := found.effect, Shift):
        if effect.up:
            return _AN_EFFECT * seat.active.can_shift(effect.edge, up=True)
        useful = foe.active.can_shift(effect.edge, up=False)
    else:
        useful = effect == HEAL or not foe.active.status
    return _AN_EFFECT * bool(useful and (found.damaging or found.lands(ahead) > 0))


def _is_in_danger(seat: Seat, foe: Seat, rulings: Rulings) -> bool:
    """Whether that foe's highest card could knock it out."""
    moves = blows(foe, seat, rulings)
    return any(moves[suit].damage(ATTACK_CARD.high) >= seat.active.hp for suit in Suit)


def opening(seat: Seat, hand: Sequence[Card], foes: Sequence[Seat], rulings: Rulings) -> Play:
    """Items first, then the hardest blow, then a command."""
    best: Play | tuple[Card, Seat] | None = None
    most, attacks, mine = -1.0, [], seat.team[seat.leading]
    for card in hand:
        if card not in USES:
            attacks.append(card)
            continue
        for verb in USES[card]:
            wasteful = verb is _POTION and mine.full - mine.hp < rulings.potion
            worth: float = 0 if wasteful else _WORTH[verb]
            if worth > most and (ways := DETAILS[verb](seat, mine)):
                best, most = play_of(verb, card, ways[0]), worth
    if most > _A_CATCH and isinstance(best, Play):
        return best
    for foe in foes if attacks else ():
        hp, moves = foe.team[foe.leading].hp, blows(seat, foe, rulings)
        catchable, unblocked = not foe.trainer and menu.can_catch(seat, foe), moves.unblocked
        weakness = 1 / (2 + hp)  # of two like blows, the one at the weaker foe
        for card in attacks:
            worth = (damage := unblocked[card]) + weakness
            if damage >= hp:
                # A knockout by anything but the trainer loses the catch.
                can_wait = catchable and not _is_in_danger(seat, foe, rulings)
                worth = -1.5 if can_wait else worth + _A_LIFE
            elif worth + _AN_EFFECT > most and (found := moves[card.suit]).effect:
                worth += _effect_worth(found, attack_value(card, rulings), seat, foe)
            if worth > most:
                best, most = (card, foe), worth
            if catchable and card.suit:
                damage = moves[Verb.THROW].damage(card.rank)
                # A miss costs affection.
                worth = _A_CATCH + damage if damage >= hp else damage / 2 or -2
                if worth > most:
                    best, most = menu.throw(card, foe, foes), worth
    if not best:
        return Play(Verb.DISCARD, min(hand, key=lambda card: card.rank))
    return best if isinstance(best, Play) else menu.move(seat, *best, foes)


def wants_new_cards(hand: Sequence[Card]) -> bool:
    return not any(is_attack(card) or not card.suit for card in hand)


def strength(hand: Sequence[Card], rulings: Rulings) -> int:
    return sum(card.rank * card.is_number if card.suit else rulings.pose for card in hand)


def replacement(bench: Sequence[Combatant], foes: Sequence[Seat]) -> Combatant:
    """The one with the most HP, allowing for how its type and the foes' hit each other."""

    def edge(one: Combatant, other: Combatant) -> float:
        return 1 + float(effectiveness(one.sheet.moves[Suit.HEARTS].type, other.sheet.types))

    return max(bench, key=lambda p: p.hp * sum(edge(p, f.active) / edge(f.active, p) for f in foes))


def _cost(card: Card, seat: Seat, foe: Seat, rulings: Rulings) -> float:
    """What is lost by not keeping a card to play against that foe."""
    if card in USES:
        return rulings.potion
    return blows(seat, foe, rulings)[card.suit].damage(card.rank)


def defence(
    found: Matchup, ahead: int, hand: Sequence[Card], seat: Seat, foe: Seat, rulings: Rulings
) -> Card | None:
    """The card that saves `seat` the most beyond what it costs, if any does."""
    best, most, hp = None, 0.0, seat.active.hp
    if not (threat := found.damage(ahead)):
        return None
    threat += _A_LIFE * (threat >= hp)
    values = shields(rulings.card_values)
    for card in hand:
        if shield := values.get(card):
            lost = found.damage(ahead, shield)
            saved = threat - lost - _A_LIFE * (lost >= hp)
            if saved > most and (gain := saved - _cost(card, seat, foe, rulings)) > most:
                best, most = card, gain
    return best


def mill(
    cards: Sequence[Card],
    value: int,
    by: int,
    stake: float,
    seat: Seat,
    foe: Seat,
    rulings: Rulings,
) -> Card | None:
    """The cheapest card, if milling some would change the damage by more than they cost.

    Each moves the Damage Value `by` 1 or −1, and the damage is `stake` times the multiplier.
    """
    times = multiplier(value, rulings)
    if multiplier(value + by * len(cards), rulings) == times:
        return None
    priced, spent = sorted((_cost(card, seat, foe, rulings), card) for card in cards), 0.0
    for milled, (cost, _) in enumerate(priced, 1):
        spent += cost
        if abs(multiplier(value + by * milled, rulings) - times) * stake > spent:
            return priced[0][1]
    return None
