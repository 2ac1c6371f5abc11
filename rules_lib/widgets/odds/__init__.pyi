from .lab import DicePanel

__all__ = ["DicePanel"]
