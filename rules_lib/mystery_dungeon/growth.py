"""Levels, new moves, evolution and story points. Each function returns the changed explorer."""

from .sheets.growth import (
    award,
    buy_attribute,
    buy_bonuses,
    buy_skills,
    evolutions,
    evolve,
    learn,
    level_up,
    new_moves,
    refuse_evolution,
    use,
)

__all__ = [
    "award",
    "buy_attribute",
    "buy_bonuses",
    "buy_skills",
    "evolutions",
    "evolve",
    "learn",
    "level_up",
    "new_moves",
    "refuse_evolution",
    "use",
]
