"""Core Roll: roll a pool of six-sided dice and read the highest."""

from .pools import PokemonRoll, TrainerRoll
from .roll import Outcome, Roll
from .rulings import Rulings
from .stakes import Impact, Position, impact

__all__ = [
    "Impact",
    "Outcome",
    "PokemonRoll",
    "Position",
    "Roll",
    "Rulings",
    "TrainerRoll",
    "impact",
]
