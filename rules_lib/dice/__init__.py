"""What every game shares: rules, the dice and cards that they ask for, and their odds."""

from .cards import Card, Suit
from .deck import Deck
from .fight import Decision, Ending, Entry, Fight, Option
from .odds import Odds
from .result import Die, Result, Step
from .rule import Rule

__all__ = [
    "Card",
    "Decision",
    "Deck",
    "Die",
    "Ending",
    "Entry",
    "Fight",
    "Odds",
    "Option",
    "Result",
    "Rule",
    "Step",
    "Suit",
]
