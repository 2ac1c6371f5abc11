"""OPKRPG: roll a D100, add an attribute, and meet the difficulty."""

from .facedown import Facedown, faded
from .fighter import Fighter
from .rulings import Rulings
from .tests import AttributeTest, GroupTest, Outcome, SkillTest

__all__ = [
    "AttributeTest",
    "Facedown",
    "Fighter",
    "GroupTest",
    "Outcome",
    "Rulings",
    "SkillTest",
    "faded",
]
