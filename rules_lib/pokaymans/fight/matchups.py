"""What one card would do to one foe, before any defence card."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules_lib import pokedex
from rules_lib.engine.rules.cards import Card
from rules_lib.pokedex import Category, Type

from ..rules.attack import STEP, Total, damage_value, multiplier, typed
from ..rules.moves import POSES, SHIFTS, Shift, does_damage
from ..rulings import Rulings
from .board import Seat
from .plays import Play, Verb

_NEUTRAL = Fraction(1)


class Matchup(NamedTuple):
    """`defence` has no card yet. `effect` is a status, a step, or healing."""

    name: str
    attack: Total
    defence: Total
    effectiveness: Fraction
    damaging: bool
    effect: str | Shift | None = None
    millable: bool = False
    thrown: bool = False

    def value(self, milled: int = 0, foe_milled: int = 0) -> int:
        return damage_value(self.attack.pokemon, milled, self.defence.pokemon, foe_milled)

    def damage(self, rulings: Rulings, against: int = 0) -> int:
        """With no milling, against a defence card of that value."""
        margin = max(0, self.attack.value - self.defence.value - against)
        times = STEP if self.thrown else multiplier(self.value(), rulings)
        return typed(margin * times, self.effectiveness) * self.damaging


@lru_cache(1024)
def _effectiveness(kind: Type | None, types: tuple[Type, ...]) -> Fraction:
    return pokedex.effectiveness(kind, types) if kind else _NEUTRAL


def _attacking(seat: Seat, foe: Seat, value: int, special: bool, rulings: Rulings) -> list[Total]:
    mine, bonus = seat.active, seat.active.encouraged * rulings.encourage
    return [
        Total(
            seat.skill("attack"), mine.attack(rulings, special=special), value, bonus, "Encourage"
        ),
        Total(foe.skill("defend"), foe.active.defence(rulings, special=special), 0),
    ]


def _pose(seat: Seat, foe: Seat, rulings: Rulings) -> Matchup:
    sheet, types = seat.active.sheet, foe.active.sheet.types
    kind = max(sheet.types or [Type.NORMAL], key=lambda each: _effectiveness(each, types))
    name, effect = POSES[Type(kind)]
    special = sheet.special_attack > sheet.attack
    attack, defence = _attacking(seat, foe, rulings.pose, special, rulings)
    return Matchup(name, attack, defence, _effectiveness(kind, types), True, effect)


def _move(seat: Seat, foe: Seat, card: Card, rulings: Rulings) -> Matchup:
    if not card.suit:
        return _pose(seat, foe, rulings)
    mine, theirs = seat.active.sheet, foe.active.sheet
    move = mine.moves[card.suit]
    effectiveness = _effectiveness(move.type, theirs.types)
    if not does_damage(move):
        attack = Total(seat.skill("affect"), mine.affect, card.rank)
        defence = Total(foe.skill("resist"), theirs.resist, 0)
        effect = move.status or SHIFTS[move.name]
        return Matchup(move.name, attack, defence, effectiveness, False, effect)
    special = move.category is Category.SPECIAL
    attack, defence = _attacking(seat, foe, card.rank, special, rulings)
    damaging = not move.status or rulings.effect_attacks != "on_hit"
    return Matchup(move.name, attack, defence, effectiveness, damaging, move.status, True)


def matchup(seat: Seat, foe: Seat, play: Play, rulings: Rulings) -> Matchup:
    if play.verb is not Verb.THROW:
        return _move(seat, foe, play.card, rulings)
    attack = Total(seat.skill("attack"), 0, play.card.rank)
    defence = Total(0, foe.active.defence(rulings, special=False), 0)
    return Matchup("Catch it", attack, defence, _NEUTRAL, True, thrown=True)
