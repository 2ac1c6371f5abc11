"""An attack: two totals, the Damage Value, and types."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rules_lib.engine.rules.cards import FULL_DECK, Card, from_one_deck
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.words import decimal, when
from rules_lib.pokedex.types import MATCHUPS, matchup

from ..rulings import BOOK, Rulings
from ..sheets.fighter import MOD
from .checks import CARD_VALUE, SKILL, defence_value

STEP = 5
TOP_ROW = 6
MILLED = Limits(0, 12)
ATTACK_CARD = Limits(2, 10)
BLIND, POSE = "blind", "joker"


class Total(NamedTuple):
    """One side's sum. `bonus` is from the command that `command` names."""

    trainer: int
    pokemon: int
    card: int
    bonus: int = 0
    command: str = ""

    @property
    def value(self) -> int:
        return self.trainer + self.pokemon + self.card + self.bonus

    def with_card(self, card: int) -> "Total":
        return Total(self.trainer, self.pokemon, card, self.bonus, self.command)

    def __str__(self) -> str:
        parts = zip(("trainer", "Pokémon", "card", self.command), self, strict=False)
        terms = [f"{name} {amount}" for name, amount in parts if amount]
        return f"{' + '.join(terms)} = {self.value}" if terms else "0"


def gap(dice: Dice | None, attack: Total, defence: Total) -> int:
    """How far the attack is above the defence, or 0 for a miss. Any `dice` are told of it."""
    margin = attack.value - defence.value
    if dice:
        dice.tally("attack", attack.value)
        dice.tally("defence", defence.value)
        verdict = f"It hits by {margin}." if margin > 0 else "It is blocked."
        dice.tell(
            f"Attack: {attack}. Defence: {defence}. {when(not margin, 'A tie defends. ')}{verdict}"
        )
    return margin if margin > 0 else 0


def damage_value(attack: int, milled: int, defence: int, foe_milled: int) -> int:
    return attack // STEP + milled - (defence // STEP + foe_milled)


def multiplier(value: int, rulings: Rulings = BOOK) -> int:
    """
    >>> [multiplier(value) for value in range(-1, 8)]
    [5, 5, 5, 5, 10, 10, 15, 15, 15]
    """
    if value < 0 and rulings.damage_ends in ("harmless", "open"):
        return 0
    if rulings.damage_ends not in ("growing", "open"):
        value = min(value, TOP_ROW)
    return STEP * max(1, (value + 1) // 2)


def typed(amount: int, effectiveness: Fraction) -> int:
    return amount * effectiveness.numerator // effectiveness.denominator


def damage(
    dice: Dice | None, margin: int, value: int, effectiveness: Fraction, rulings: Rulings
) -> int:
    times = multiplier(value, rulings)
    dealt = typed(margin * times, effectiveness)
    if not dice:
        return dealt
    types = "" if effectiveness == 1 else f" Types make it {MATCHUPS[effectiveness]}, so {dealt}."
    dice.tell(
        f"Damage Value {decimal(value)} is ×{times}: {margin} × {times} = {margin * times}.{types}"
    )
    return dealt


@dataclass(frozen=True, kw_only=True)
class Attack(Rule[int]):
    """The HP that one attack costs. `attack` and `defense` are the Pokémon's skills.

    Each card is a value, or "blind" for any one that can be played, from a deck of its own.
    `card="joker"` is a pose, and `foe_card=None` is no defence card.
    `seen` cards are out of the foe's deck.

    >>> Attack(attack=4, defense=4).odds().mean()
    Fraction(200, 27)
    >>> Attack(attack=4, defense=3, card=9, effectiveness=2).replay("6s").outcome
    40
    """

    attack: int
    defense: int
    trainer: int = 0
    foe_trainer: int = 0
    card: int | str = BLIND
    foe_card: int | str | None = BLIND
    milled: int = 0
    foe_milled: int = 0
    effectiveness: Fraction | float = 1
    seen: tuple[str, ...] | str = ()
    rulings: Rulings = BOOK

    _is_damage = True

    def __post_init__(self) -> None:
        self._instance(Rulings, "rulings")
        self._whole(MOD, "attack", "defense")
        self._whole(SKILL, "trainer", "foe_trainer")
        self._whole(MILLED, "milled", "foe_milled")
        if self.card not in (BLIND, POSE):
            self._whole(ATTACK_CARD, "card")
        if self.foe_card not in (BLIND, None):
            self._whole(CARD_VALUE, "foe_card")
        if self.foe_milled and self.foe_card is None:
            raise RulesError("foe_milled", "must be 0: only a side that played a card can mill.")
        self._set("effectiveness", matchup(self.effectiveness, MATCHUPS))
        self._set("seen", from_one_deck("seen", self.seen))
        if not any(defence_value(card, self.rulings) for card in self._unseen):
            raise RulesError("seen", "must leave the foe a card to defend with.")

    @property
    def damage_value(self) -> int:
        return damage_value(self.attack, self.milled, self.defense, self.foe_milled)

    @cached_property
    def _unseen(self) -> list[Card]:
        return [card for card in FULL_DECK if card not in self.seen]

    def _margin(self, dice: Dice) -> int:
        mine, card = self.rulings.pose if self.card == POSE else self.card, self.foe_card or 0
        if isinstance(mine, str):
            mine = dice.turn_up("the attacker", FULL_DECK, lambda c: c.rank * c.is_number)
        if isinstance(card, str):
            card = dice.turn_up(
                "the defender", self._unseen, lambda c: defence_value(c, self.rulings)
            )
        attack = Total(self.trainer, self.attack, mine)
        return gap(dice, attack, Total(self.foe_trainer, self.defense, card))

    def _play(self, dice: Dice) -> int:
        if not (margin := self._margin(dice)):
            return 0
        return damage(dice, margin, self.damage_value, Fraction(self.effectiveness), self.rulings)

    def _headline(self, outcome: int) -> str:
        return f"{outcome} damage!" if outcome else "No damage."


def attack_of(
    mine: Total, theirs: Total, milled: tuple[int, int], effectiveness: Fraction, rulings: Rulings
) -> Attack:
    """A battle's attack, as the rule that a reader knows. A command adds to its trainer's skill."""
    return Attack(
        attack=mine.pokemon,
        defense=theirs.pokemon,
        trainer=mine.trainer + mine.bonus,
        foe_trainer=theirs.trainer + theirs.bonus,
        card=mine.card if ATTACK_CARD.low <= mine.card <= ATTACK_CARD.high else POSE,
        foe_card=theirs.card or None,
        milled=milled[0],
        foe_milled=milled[1],
        effectiveness=effectiveness,
        rulings=rulings,
    )


@dataclass(frozen=True)
class Landing(Rule[bool]):
    """Whether a move that does no damage lands. Its `attack` holds Affect and Resist."""

    attack: Attack

    def _play(self, dice: Dice) -> bool:
        return bool(self.attack._margin(dice))

    def _headline(self, outcome: bool) -> str:
        return "It lands!" if outcome else "It is resisted."


@dataclass(frozen=True, kw_only=True)
class Throw(Rule[int]):
    """The HP that "Catch it" takes from a wild Pokémon, which is caught if that is all it has.

    `margin` is how far the trainer's total is above its defence.

    >>> Throw(margin=3).roll().outcome
    15
    """

    margin: int

    _is_damage = True

    def __post_init__(self) -> None:
        self._whole(Limits(0, 10**6), "margin")

    def _play(self, dice: Dice) -> int:
        if self.margin:
            dice.tell(f"{self.margin} × {STEP} = {self.margin * STEP}.")
        return self.margin * STEP

    def _headline(self, outcome: int) -> str:
        return f"{outcome} damage!" if outcome else "No damage."
