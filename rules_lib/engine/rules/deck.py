"""A deck of cards in play."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..text.checks import RulesError
from .cards import FULL_DECK, Card
from .source import Dice


@dataclass(unsafe_hash=True, slots=True)  # every draw makes one, and a frozen one is slow to make
class Deck:
    """The cards that are in nobody's hand. It never changes: each method returns a new one.

    The `stock` has no order, because a draw takes any one of it at random. So no state holds a
    secret to peek at. `top` is cards that were put back, to be drawn first. `held_out` cards
    miss every shuffle until `gathered`.
    """

    stock: tuple[Card, ...] = FULL_DECK
    top: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    held_out: tuple[Card, ...] = ()

    @property
    def can_draw(self) -> bool:
        return bool(self.top or self.stock or self.discards)

    def draw(self, dice: Dice, name: str) -> tuple[Card, "Deck"]:
        """The next card, and the deck without it. An empty deck takes its discards back."""
        stock, discards = self.stock, self.discards
        if self.top:
            return self.top[0], Deck(stock, self.top[1:], discards, self.held_out)
        if not stock:
            stock, discards = discards, ()
            if not stock:
                raise RulesError("deck", "has no card left to draw.")
        (card,) = dice.draw(name, stock)
        place = stock.index(card)
        return card, Deck(stock[:place] + stock[place + 1 :], (), discards, self.held_out)

    def discarding(self, cards: Iterable[Card]) -> "Deck":
        return Deck(self.stock, self.top, (*self.discards, *cards), self.held_out)

    def holding_out(self, cards: Iterable[Card]) -> "Deck":
        return Deck(self.stock, self.top, self.discards, (*self.held_out, *cards))

    def topped_with(self, cards: Iterable[Card]) -> "Deck":
        return Deck(self.stock, (*cards, *self.top), self.discards, self.held_out)

    def shuffled_with(self, cards: Iterable[Card]) -> "Deck":
        return Deck((*self.stock, *self.top, *cards), (), self.discards, self.held_out)

    def gathered(self) -> "Deck":
        """Every pile shuffled together."""
        return Deck((*self.stock, *self.top, *self.discards, *self.held_out))
