"""What an opening battle hand holds."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules_lib.engine.rules.cards import FULL_DECK, Card, Suit, from_one_deck
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import count

from ..sheets.trainer import TrainerClass, battle_hand


class Counting(StrEnum):
    ATTACKS = "attacks"
    NUMBERS = "numbers"
    SPECIALS = "specials"
    SUIT = "suit"


def is_attack(card: Card) -> bool:
    return card.is_number and card.suit is not Suit.SPADES


def _attacking_suit(card: Card) -> tuple[Suit, bool] | None:
    return (card.suit, card.is_number) if card.suit and card.suit is not Suit.SPADES else None


_KINDS: dict[str, Callable[[Card], object]] = {
    Counting.ATTACKS: is_attack,
    Counting.NUMBERS: lambda card: card.is_number,
    Counting.SPECIALS: lambda card: not card.is_number,
    Counting.SUIT: _attacking_suit,
}
COUNTED: dict[str, tuple[str, str]] = {
    Counting.ATTACKS: ("attack card", "attack cards"),
    Counting.NUMBERS: ("number card", "number cards"),
    Counting.SPECIALS: ("face card, Ace or Joker", "face cards, Aces or Jokers"),
    Counting.SUIT: ("card to mill behind an attack", "cards to mill behind an attack"),
}


@dataclass(frozen=True, kw_only=True)
class OpeningHand(Rule[int]):
    """How many cards of one kind a battle begins with. Any at all is a success.

    `counting="suit"` is the most that one attack could mill. A Mystic keeps the hand with more.
    `seen` cards are out of the deck.

    >>> OpeningHand().chance(0)
    Fraction(50, 901)
    """

    trainer_class: TrainerClass | str | None = None
    counting: Counting | str = Counting.ATTACKS
    seen: Sequence[str] = ()

    def __post_init__(self) -> None:
        self._member(TrainerClass, "trainer_class", optional=True)
        self._member(Counting, "counting")
        self._set("seen", from_one_deck("seen", self.seen))
        needed = battle_hand(self.trainer_class) * (1 + (self.trainer_class == "mystic"))
        if len(FULL_DECK) - len(self.seen) < needed:
            raise RulesError("seen", f"must leave at least {needed} cards to draw.")

    def _count(self, hand: Sequence[Card]) -> int:
        if self.counting != Counting.SUIT:
            return sum(bool(_KINDS[self.counting](card)) for card in hand)
        suits = Counter(card.suit for card in hand)
        return max((suits[card.suit] - 1 for card in hand if is_attack(card)), default=0)

    def _play(self, dice: Dice) -> int:
        deck, found = [card for card in FULL_DECK if card not in self.seen], []
        hands = ["the first hand", "the second hand"] if self.trainer_class == "mystic" else []
        for name in hands or ["your hand"]:
            size = battle_hand(self.trainer_class)
            hand = dice.draw(name, deck, size, alike=_KINDS[self.counting])
            found.append(self._count(hand))
            dice.tell(f"{name.capitalize()} has {count(found[-1], *COUNTED[self.counting])}.")
            deck = [card for card in deck if card not in hand] if hands else deck
        return max(found)

    def _headline(self, outcome: int) -> str:
        return f"You hold {count(outcome, *COUNTED[self.counting])}."
