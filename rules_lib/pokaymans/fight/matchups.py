"""What one card would do to one foe, before any defence card."""

from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from functools import lru_cache

from rules_lib import pokedex
from rules_lib.engine.rules.cards import Card, Suit
from rules_lib.engine.rules.house import Amending
from rules_lib.pokedex import Category, Type

from ..rules.attack import (
    STEP,
    Attack,
    Landing,
    Throw,
    Total,
    attack_of,
    damage_value,
    multiplier,
    typed,
)
from ..rules.moves import POSES, Shift, does_damage, shift_of
from ..rulings import Rulings
from .board import Seat
from .plays import Play, Verb
from .team import ATTACK_STEP, DEFENCE_STEP, copies

_NEUTRAL = Fraction(1)
_MOST_KEPT = 2048
_THROW = Verb.THROW


@dataclass(slots=True)
class Matchup:
    """Neither total has a card yet. `effect` is a status, a step, or healing.

    The attack is `lead` ahead, and with no milling the gap is multiplied by `times`.
    `losses` keeps each damage that has been worked out.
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
    losses: dict[int, int] = field(default_factory=dict, compare=False, repr=False)

    def value(self) -> int:
        return damage_value(self.attack.pokemon, 0, self.defence.pokemon, 0)

    def dodged(self, bonus: int) -> "Matchup":
        defence = self.defence._replace(bonus=bonus, command="Dodge")
        return replace(self, defence=defence, lead=self.lead - bonus, losses={})

    def lands(self, card: int, shield: int = 0) -> float:
        """The chance that it does, when the two sides play cards of those values."""
        return self.lead + card > shield

    def damage(self, card: int, shield: int = 0) -> float:
        """With no milling, when the two sides play cards of those values."""
        if (lost := self.losses.get(ahead := card - shield)) is None:
            margin = max(0, self.lead + ahead) * self.damaging
            lost = self.losses[ahead] = typed(margin * self.times, self.effectiveness)
        return lost


@dataclass(slots=True)
class _Amended(Matchup):
    """Under house rules, which may roll. Its `damage` is an average."""

    rulings: Rulings = field(kw_only=True)
    is_a_throw: bool = False
    _known: dict[tuple[int, int], tuple[float, float]] = field(default_factory=dict, init=False)

    def _rule(self, card: int, shield: int) -> Attack | Landing | Throw:
        if self.is_a_throw:
            return Throw(margin=max(0, self.lead + card - shield))
        totals = self.attack.with_card(card), self.defence.with_card(shield)
        attack = attack_of(*totals, (0, 0), self.effectiveness, self.rulings)
        return attack if self.damaging else Landing(attack)

    def _figures(self, card: int, shield: int) -> tuple[float, float]:
        if (known := self._known.get((card, shield))) is None:
            book = (Matchup.damage if self.damaging else Matchup.lands)(self, card, shield)
            odds = Amending(self.rulings.house_rules, self._rule(card, shield), book).odds()
            known = float(odds.where(bool)), float(odds.mean()) * self.damaging
            self._known[card, shield] = known
        return known

    def lands(self, card: int, shield: int = 0) -> float:
        return self._figures(card, shield)[0]

    def damage(self, card: int, shield: int = 0) -> float:
        return self._figures(card, shield)[1]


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
        effect = move.status or shift_of(move.usual_name)
        return Matchup(move.name, attack, defence, hits, False, effect)
    special = move.category is Category.SPECIAL
    attack, defence = _attacking(seat, foe, special, rulings)
    damaging = not move.status or rulings.effect_attacks != "on_hit"
    return Matchup(move.name, attack, defence, hits, damaging, move.status, True)


def _throw(seat: Seat, foe: Seat, rulings: Rulings) -> Matchup:
    attack = Total(seat.skill("attack"), 0, 0)
    defence = Total(0, foe.active.defence(rulings, special=False), 0)
    return Matchup("Catch it", attack, defence, _NEUTRAL, True, lead=attack.value - defence.value)


class _Unblocked(dict[Card, float]):
    """The damage that each card does when no card is played against it."""

    def __init__(self, moves: "Blows", rulings: Rulings) -> None:
        self._moves, self._rulings = moves, rulings

    def __missing__(self, card: Card) -> float:
        self[card] = lost = self._moves[card.suit].damage(attack_value(card, self._rulings))
        return lost


class Blows(dict[Suit | Verb | None, Matchup]):
    """One Pokémon's moves at another, by suit. None is its pose, and THROW its trainer's attack."""

    def __init__(self, seat: Seat, foe: Seat, rulings: Rulings) -> None:
        self._seat, self._foe, self._rulings = _as_it_stands(seat), _as_it_stands(foe), rulings
        self.unblocked = _Unblocked(self, rulings)

    def __missing__(self, use: Suit | Verb | None) -> Matchup:
        seat, foe, rulings = self._seat, self._foe, self._rulings
        if isinstance(use, Verb):
            found = _throw(seat, foe, rulings)
        else:
            found = _move(seat, foe, use, rulings) if use else _pose(seat, foe, rulings)
            found.lead = found.attack.value - found.defence.value
            found.times = multiplier(found.value(), rulings)
        if rulings.house_rules and found.effectiveness:
            parts = {each.name: getattr(found, each.name) for each in fields(found)}
            found = _Amended(**parts, rulings=rulings, is_a_throw=use is _THROW)
        self[use] = found
        return found


def _as_it_stands(seat: Seat) -> Seat:
    return Seat(seat.name, seat.side, seat.trainer, copies([seat.active]), seat.hand)


# Sheets are slow to hash, so they go by identity. Each is held here, so no id is used again.
_known: dict[tuple[int, ...], Blows] = {}


def blows(seat: Seat, foe: Seat, rulings: Rulings) -> Blows:
    mine, theirs = seat.team[seat.leading], foe.team[foe.leading]
    key = (
        id(mine.sheet),
        id(theirs.sheet),
        id(seat.trainer),
        id(foe.trainer),
        id(rulings),
        mine.steps[ATTACK_STEP],
        theirs.steps[DEFENCE_STEP],
        mine.encouraged,
    )
    if (known := _known.get(key)) is None:
        if len(_known) >= _MOST_KEPT:
            _known.clear()
        known = _known[key] = Blows(seat, foe, rulings)
    return known


def matchup(seat: Seat, foe: Seat, play: Play, rulings: Rulings) -> Matchup:
    return blows(seat, foe, rulings)[_THROW if play.verb is _THROW else play.card.suit]


def attack_value(card: Card, rulings: Rulings) -> int:
    return card.rank if card.suit else rulings.pose
