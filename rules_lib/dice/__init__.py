"""What every game shares: rules, the dice that they ask for, and their odds. It knows no game."""

from .odds import Odds
from .result import Die, Result, Step
from .rule import Rule

__all__ = ["Die", "Odds", "Result", "Rule", "Step"]
