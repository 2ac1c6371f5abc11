from .fight.battle import Battle
from .journey import Journey
from .party import Party
from .prep.contenders import balance
from .prep.foes import foe
from .rules.attack import Attack, Landing
from .rules.breaking import Breaking
from .rules.facedown import Facedown, faded
from .rules.initiative import Initiative, Order
from .rules.knockback import Beating, Daze, Knockback, Waking
from .rules.manoeuvres import Manoeuvre
from .rules.tests import AttributeTest, GroupTest, Outcome, SkillTest
from .rulings import Rulings
from .sheets.fighter import Fighter
from .sheets.things import item
from .solve.duel import Duel

__all__ = [
    "Attack",
    "AttributeTest",
    "Battle",
    "Beating",
    "Breaking",
    "Daze",
    "Duel",
    "Facedown",
    "Fighter",
    "GroupTest",
    "Initiative",
    "Journey",
    "Knockback",
    "Landing",
    "Manoeuvre",
    "Order",
    "Outcome",
    "Party",
    "Rulings",
    "SkillTest",
    "Waking",
    "balance",
    "faded",
    "foe",
    "item",
]
