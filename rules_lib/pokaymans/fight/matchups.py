"""What one card would do to one foe, before any defence card."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules_lib import pokedex
from rules_lib.engine.rules.cards import Card, Suit
from rules_lib.pokedex import Category, Type

from ..rules.attack import STEP, Total, damage_value, multiplier, typed
from ..rules.moves import POSES, SHIFTS, Shift, does_damage
from ..rulings import Rulings
from .board import Seat
from .plays import Play, Verb
from .team import ATTACK_STEP, DEFENCE_STEP

_NEUTRAL = Fraction(1)
_MOST_KEPT = 4096


class Matchup(NamedTuple):
    """Neither total has a card yet. `effect` is a status, a step, or healing.

    The attack is `lead` ahead, and with no milling the gap is multiplied by `times`.
    """

    name: str
    attack: Total
    defence: Total
    effectiveness: Fraction
    damaging: bool
    effect: str | Shift | None = None
    millable: bool = False
    lead: int = 0
    times: int = STEP

    def value(self, milled: int = 0, foe_milled: int = 0) -> int:
        return damage_value(self.attack.pokemon, milled, self.defence.pokemon, foe_milled)

    def damage(self, ahead: int) -> int:
        """With no milling, when the attacker's card is that far `ahead` of the defender's."""
        margin = self.lead + ahead
        return typed(margin * self.times, self.effectiveness) if margin > 0 and self.damaging else 0


@lru_cache(1024)
def effectiveness(kind: Type | None, types: tuple[Type, ...]) -> Fraction:
    return pokedex.effectiveness(kind, types) if kind else _NEUTRAL


def _attacking(seat: Seat, foe: Seat, special: bool, rulings: Rulings) -> list[Total]:
    mine, bonus = seat.active, seat.active.encouraged * rulings.encourage
    return [
        Total(seat.skill("attack"), mine.attack(rulings, special=special), 0, bonus, "Encourage"),
        Total(foe.skill("defend"), foe.active.defence(rulings, special=special), 0),
    ]


def _pose(seat: Seat, foe: Seat, rulings: Rulings) -> Matchup:
    sheet, types = seat.active.sheet, foe.active.sheet.types
    kind = max(sheet.types or [Type.NORMAL], key=lambda each: effectiveness(each, types))
    name, effect = POSES[Type(kind)]
    special = sheet.special_attack > sheet.attack
    attack, defence = _attacking(seat, foe, special, rulings)
    return Matchup(name, attack, defence, effectiveness(kind, types), True, effect)


def _move(seat: Seat, foe: Seat, suit: Suit, rulings: Rulings) -> Matchup:
    mine, theirs = seat.active.sheet, foe.active.sheet
    move = mine.moves[suit]
    hits = effectiveness(move.type, theirs.types)
    if not does_damage(move):
        attack = Total(seat.skill("affect"), mine.affect, 0)
        defence = Total(foe.skill("resist"), theirs.resist, 0)
        effect = move.status or SHIFTS[move.name]
        return Matchup(move.name, attack, defence, hits, False, effect)
    special = move.category is Category.SPECIAL
    attack, defence = _attacking(seat, foe, special, rulings)
    damaging = not move.status or rulings.effect_attacks != "on_hit"
    return Matchup(move.name, attack, defence, hits, damaging, move.status, True)


def _throw(seat: Seat, foe: Seat, rulings: Rulings) -> Matchup:
    attack = Total(seat.skill("attack"), 0, 0)
    defence = Total(0, foe.active.defence(rulings, special=False), 0)
    lead = attack.value - defence.value
    return Matchup("Catch it", attack, defence, _NEUTRAL, True, lead=lead)


def _worked_out(seat: Seat, foe: Seat, suit: Suit | None, rulings: Rulings) -> Matchup:
    found = _move(seat, foe, suit, rulings) if suit else _pose(seat, foe, rulings)
    lead = found.attack.value - found.defence.value
    return Matchup(*found[:-2], lead, multiplier(found.value(), rulings))  # type: ignore[arg-type, call-arg]


# Sheets are slow to hash, so they go by identity. Each is held here, so that no id is used again.
_known: dict[tuple[object, ...], tuple[Matchup, tuple[object, ...]]] = {}


def blow(seat: Seat, foe: Seat, suit: Suit | None, rulings: Rulings) -> Matchup:
    """That suit's move, or with no suit a pose."""
    mine, theirs = seat.team[seat.leading], foe.team[foe.leading]
    key = (
        suit,
        id(mine.sheet),
        id(theirs.sheet),
        id(seat.trainer),
        id(foe.trainer),
        id(rulings),
        mine.steps[ATTACK_STEP],
        theirs.steps[DEFENCE_STEP],
        mine.encouraged,
    )
    if not (known := _known.get(key)):
        if len(_known) >= _MOST_KEPT:
            _known.clear()
        held = mine.sheet, theirs.sheet, seat.trainer, foe.trainer, rulings
        known = _known[key] = _worked_out(seat, foe, suit, rulings), held
    return known[0]


def matchup(seat: Seat, foe: Seat, play: Play, rulings: Rulings) -> Matchup:
    if play.verb is Verb.THROW:
        return _throw(seat, foe, rulings)
    return blow(seat, foe, play.card.suit, rulings)


def attack_value(card: Card, rulings: Rulings) -> int:
    return card.rank if card.suit else rulings.pose
