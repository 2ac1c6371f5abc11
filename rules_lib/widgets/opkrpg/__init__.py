"""OPKRPG's panels."""

from .facedown import FacedownPanel, FadingPanel
from .tests import AttributePanel, GroupPanel, SkillPanel, WildDiePanel

__all__ = [
    "AttributePanel",
    "FacedownPanel",
    "FadingPanel",
    "GroupPanel",
    "SkillPanel",
    "WildDiePanel",
]
