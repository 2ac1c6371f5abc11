"""Panels for a new player, each of which serves all five games."""

from .drills import DrillPanel
from .lessons import LessonPanel
from .printouts import CardsPanel

__all__ = ["CardsPanel", "DrillPanel", "LessonPanel"]
