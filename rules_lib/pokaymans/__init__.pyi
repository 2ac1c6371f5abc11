from .fight.battle import Battle
from .fight.exploration import Exploration
from .fight.team import Team
from .journey import Journey
from .party import Party
from .prep.contenders import balance
from .prep.foes import foe
from .rules.attack import Attack, Landing, Throw
from .rules.checks import Check
from .rules.finds import Find, Found, Pick
from .rules.hands import OpeningHand
from .rules.initiative import Initiative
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
    "Find",
    "Flip",
    "Found",
    "Initiative",
    "Journey",
    "Landing",
    "NatureDraw",
    "OpeningHand",
    "Party",
    "Pick",
    "Pokemon",
    "Rulings",
    "StatusFlip",
    "StatusLength",
    "Team",
    "Throw",
    "Trainer",
    "TrainerClass",
    "balance",
    "foe",
    "item",
]
