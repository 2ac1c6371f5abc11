"""Characters of our own, with attributes in the range of the author's examples."""

from dataclasses import replace
from typing import Any

from .sheets.fighter import ATTRIBUTES, Fighter


def _sheet(name: str, *attributes: int, **more: Any) -> Fighter:
    more |= zip(ATTRIBUTES, attributes, strict=True)
    return Fighter(name=name, **more)


# Combat Score, Agility, Reflexes, Strength, Health, Willpower, Perception
PEOPLE = (
    _sheet("Juniper", 22, 33, 30, 20, 24, 30, 28, combat_skill=2, acrobatics=4),
    _sheet("Bo", 26, 24, 22, 32, 30, 22, 16, combat_skill=3),
    _sheet("Vex", 27, 28, 27, 24, 22, 18, 22, combat_skill=2, acrobatics=2),
    _sheet("Moss", 21, 16, 18, 38, 34, 16, 12),
)
POKEMON = (
    _sheet(
        "Aipom",
        28,
        38,
        33,
        24,
        20,
        24,
        30,
        level=12,
        combat_skill=3,
        acrobatics=5,
        trainer_intelligence=30,
    ),
    _sheet(
        "Snubbull", 31, 24, 29, 37, 29, 20, 20, level=10, combat_skill=4, trainer_intelligence=24
    ),
    _sheet("Geodude", 27, 14, 22, 41, 40, 28, 14, level=9, trainer_intelligence=30),
)
# They hit lightly, and are hard to hit or to knock out, so a fight with them lasts.
SPARRING_PARTNERS = (
    _sheet("Meowth", 27, 39, 28, 20, 25, 28, 30, level=6),
    _sheet("Wobbuffet", 24, 24, 28, 16, 41, 41, 20, level=8),
    _sheet("Chansey", 25, 28, 26, 16, 41, 36, 24, level=10),
    _sheet("Shuckle", 28, 18, 24, 16, 41, 40, 18, level=6),
)
READY_MADE = {str(each.name): each for each in (*PEOPLE, *POKEMON, *SPARRING_PARTNERS)}


def _player(name: str, empathy: int, intelligence: int, **skills: int) -> Fighter:
    """With what a campaign needs, and a lone fight does not."""
    known = tuple(skills.items())
    return replace(READY_MADE[name], empathy=empathy, intelligence=intelligence, skills=known)


TEAMS = (
    (_player("Juniper", 34, 30, Tracking=3), _player("Aipom", 26, 20)),
    (_player("Bo", 28, 24, Cooking=4), _player("Snubbull", 30, 16)),
    (_player("Vex", 16, 30, Computers=4), _player("Geodude", 14, 12)),
)
