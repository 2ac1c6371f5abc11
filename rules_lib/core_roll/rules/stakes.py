"""Position and impact: how much a roll can cost, and how much it can win."""

from enum import StrEnum
from fractions import Fraction
from numbers import Real

from rules_lib.engine.text.checks import Limits, RulesError, quoted

BOOSTS = Limits(0, 10)


class Position(StrEnum):
    """How much danger there is before the roll."""

    CONTROLLED = "controlled"
    RISKY = "risky"
    DESPERATE = "desperate"


class Impact(StrEnum):
    """How much a success achieves."""

    NONE = "none"
    LIMITED = "limited"
    STANDARD = "standard"
    GREAT = "great"


TROUBLE = {
    Position.CONTROLLED: "a little trouble",
    Position.RISKY: "real trouble",
    Position.DESPERATE: "serious trouble",
}
REWARD = {
    Impact.NONE: "it has no effect",
    Impact.LIMITED: "it does less than you hoped",
    Impact.STANDARD: "it does what you hoped",
    Impact.GREAT: "it does more than you hoped",
}


def impact_name(level: Impact) -> str:
    return "No effect" if level is Impact.NONE else level.title()


def impact(*, effectiveness: float | Fraction = 1, boosts: int = 0) -> Impact:
    """The impact of an action, from its type matchup (0 is immune or impossible) and any boosts.

    >>> impact(effectiveness=2).value
    'great'
    >>> impact(effectiveness=0, boosts=3).value
    'standard'
    """
    number = isinstance(effectiveness, Real) and not isinstance(effectiveness, bool)
    if not (number and 0 <= effectiveness <= 4):
        raise RulesError(
            "effectiveness", f"must be a number from 0 to 4, not {quoted(effectiveness)}."
        )
    if effectiveness == 0:
        ladder = [Impact.NONE, Impact.LIMITED, Impact.STANDARD]
    elif effectiveness < 1:
        ladder = [Impact.LIMITED, Impact.STANDARD, Impact.GREAT]
    elif effectiveness == 1:
        ladder = [Impact.STANDARD, Impact.GREAT]
    else:
        ladder = [Impact.GREAT]
    return ladder[min(BOOSTS.check("boosts", boosts), len(ladder) - 1)]
