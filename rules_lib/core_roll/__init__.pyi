from .rules.pools import PokemonRoll, TrainerRoll
from .rules.roll import Outcome, Roll
from .rules.stakes import Impact, Position, impact
from .rulings import Rulings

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
