from rules_lib.engine.adventures.clocks import Clock
from rules_lib.engine.rules.oracle import Oracle

from .journey import Journey
from .party import Party
from .prep.contenders import balance
from .rules.pools import PokemonRoll, TrainerRoll
from .rules.roll import Outcome, Roll
from .rules.stakes import Impact, Position, impact
from .rulings import Rulings
from .sheets.characters import Pokemon, Trainer
from .sheets.things import item

__all__ = [
    "Clock",
    "Impact",
    "Journey",
    "Oracle",
    "Outcome",
    "Party",
    "Pokemon",
    "PokemonRoll",
    "Position",
    "Roll",
    "Rulings",
    "Trainer",
    "TrainerRoll",
    "balance",
    "impact",
    "item",
]
