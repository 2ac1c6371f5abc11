from .fight.battle import Battle
from .fight.exploration import Exploration
from .fight.team import Team
from .journey import Journey
from .party import Party
from .prep.foes import foe
from .rules.attack import Attack
from .rules.checks import Check
from .rules.hands import OpeningHand
from .rules.natures import NatureDraw
from .rules.statuses import Flip, StatusFlip, StatusLength
from .rulings import Rulings
from .sheets.fighter import Fighter
from .sheets.pokemon import Pokemon
from .sheets.things import item
from .sheets.trainer import Trainer, TrainerClass

__all__ = [
    "Attack",
    "Battle",
    "Check",
    "Exploration",
    "Fighter",
    "Flip",
    "Journey",
    "NatureDraw",
    "OpeningHand",
    "Party",
    "Pokemon",
    "Rulings",
    "StatusFlip",
    "StatusLength",
    "Team",
    "Trainer",
    "TrainerClass",
    "foe",
    "item",
]
