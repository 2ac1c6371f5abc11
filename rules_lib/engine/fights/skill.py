"""How well the first side plays, when the computer plays it for a forecast."""

from enum import StrEnum


class Skill(StrEnum):
    """From the least to the most. Each game's `fight/newcomer.py` says what a newcomer does."""

    NEWCOMER = "newcomer"
    EXPERT = "expert"

    @property
    def players(self) -> str:
        """Those who play so, as in "newcomers win"."""
        return f"{self}s"
