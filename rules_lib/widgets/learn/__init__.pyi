from .cards import CardsPanel
from .drills import DrillPanel
from .lessons import LessonPanel

__all__ = ["CardsPanel", "DrillPanel", "LessonPanel"]
