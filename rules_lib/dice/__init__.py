"""What every game shares: rules, the dice and cards that they ask for, and their odds."""

from .cards import Card, Suit
from .deck import Deck
from .fight import Decision, Ending, Entry, Fight, Option
from .notation import parse
from .odds import Odds
from .result import Die, Result, Step
from .rule import Rule
from .solution import Kind, Solution

__all__ = [
    "Card",
    "Decision",
    "Deck",
    "Die",
    "Ending",
    "Entry",
    "Fight",
    "Kind",
    "Odds",
    "Option",
    "Result",
    "Rule",
    "Solution",
    "Step",
    "Suit",
    "parse",
]
