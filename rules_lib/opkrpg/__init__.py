"""OPKRPG: roll a D100, add an attribute, and meet the difficulty."""

from .attack import Attack, Landing
from .battle import Battle
from .breaking import Breaking
from .duel import Duel, Forecast
from .facedown import Facedown, faded
from .fighter import Fighter
from .initiative import Initiative, Order
from .knockback import Beating, Daze, Knockback, Waking
from .manoeuvres import Manoeuvre
from .rulings import Rulings
from .tests import AttributeTest, GroupTest, Outcome, SkillTest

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
    "Forecast",
    "GroupTest",
    "Initiative",
    "Knockback",
    "Landing",
    "Manoeuvre",
    "Order",
    "Outcome",
    "Rulings",
    "SkillTest",
    "Waking",
    "faded",
]
