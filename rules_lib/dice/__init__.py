"""What every game shares: rules, the dice that they ask for, and their odds. It knows no game."""

from .fight import Decision, Ending, Entry, Fight, Option
from .odds import Odds
from .result import Die, Result, Step
from .rule import Rule

__all__ = [
    "Decision",
    "Die",
    "Ending",
    "Entry",
    "Fight",
    "Odds",
    "Option",
    "Result",
    "Rule",
    "Step",
]
