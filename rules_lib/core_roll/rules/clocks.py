"""How rolls fill clocks, which are a house rule."""

from .roll import Outcome, PoolRoll
from .stakes import Impact, Position

MOST_CLOCKS = 20
PROGRESS = {Impact.NONE: 0, Impact.LIMITED: 1, Impact.STANDARD: 2, Impact.GREAT: 3}
DANGER = {Position.CONTROLLED: 1, Position.RISKY: 2, Position.DESPERATE: 3}


def progress_from(roll: PoolRoll, outcome: Outcome) -> int:
    """Slices for a clock that the players want to fill."""
    slices = PROGRESS[Impact(roll.impact)] if roll.succeeds(outcome) else 0
    return slices and slices + (outcome is Outcome.CRITICAL)


def danger_from(roll: PoolRoll, outcome: Outcome) -> int:
    """Slices for a clock that they dread."""
    return DANGER[Position(roll.position)] if outcome in (Outcome.FAILURE, Outcome.MIXED) else 0
