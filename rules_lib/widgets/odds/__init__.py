"""The odds lab's panels, which belong to no one game."""

from .lab import DicePanel

__all__ = ["DicePanel"]
