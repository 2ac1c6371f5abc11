from .fight.encounter import Encounter
from .journey import Journey
from .party import Party
from .prep.contenders import balance
from .prep.foes import foe
from .rules.attack import Attack, Landing
from .rules.effect_rolls import EffectChance, Healing, SaveContest, Sting, Swimming
from .rules.initiative import Initiative
from .rules.items import Bag, Item, item
from .rules.moves import Move
from .rules.skills import Outcome, Skill, SkillTest
from .rulings import Rulings
from .sheets.explorer import Explorer
from .sheets.fighter import Fighter
from .sheets.town import Juice
from .solve.duel import Duel

__all__ = [
    "Attack",
    "Bag",
    "Duel",
    "EffectChance",
    "Encounter",
    "Explorer",
    "Fighter",
    "Healing",
    "Initiative",
    "Item",
    "Journey",
    "Juice",
    "Landing",
    "Move",
    "Outcome",
    "Party",
    "Rulings",
    "SaveContest",
    "Skill",
    "SkillTest",
    "Sting",
    "Swimming",
    "balance",
    "foe",
    "item",
]
