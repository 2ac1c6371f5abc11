"""Po kay mans: playing cards in place of dice. Its author left it unfinished."""

from .attack import Attack
from .battle import Battle
from .checks import Check
from .exploration import Exploration
from .fighter import Fighter
from .forecast import Forecast
from .hands import OpeningHand
from .natures import NatureDraw
from .pokemon import Pokemon
from .rulings import Rulings
from .statuses import Flip, StatusFlip, StatusLength
from .team import Team
from .trainer import Trainer, TrainerClass

__all__ = [
    "Attack",
    "Battle",
    "Check",
    "Exploration",
    "Fighter",
    "Flip",
    "Forecast",
    "NatureDraw",
    "OpeningHand",
    "Pokemon",
    "Rulings",
    "StatusFlip",
    "StatusLength",
    "Team",
    "Trainer",
    "TrainerClass",
]
