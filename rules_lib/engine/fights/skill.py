"""How well the first side plays, when the computer plays it for a forecast."""

from enum import StrEnum


class Skill(StrEnum):
    """From the least to the most. Each game's `fight/newcomer.py` says what a newcomer does."""

    NEWCOMER = "newcomer"
    EXPERT = "expert"
