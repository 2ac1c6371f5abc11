from .party import Party
from .rules.clocks import Clock
from .rules.pools import PokemonRoll, TrainerRoll
from .rules.roll import Outcome, Roll
from .rules.stakes import Impact, Position, impact
from .rulings import Rulings
from .sheets.characters import Pokemon, Trainer

__all__ = [
    "Clock",
    "Impact",
    "Outcome",
    "Party",
    "Pokemon",
    "PokemonRoll",
    "Position",
    "Roll",
    "Rulings",
    "Trainer",
    "TrainerRoll",
    "impact",
]
