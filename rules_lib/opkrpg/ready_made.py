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


_LARK = _sheet(
    "Lark", 24, 28, 32, 20, 22, 24, 34, combat_skill=2, empathy=22, skills={"Climbing": 4}
)
_ODA = _sheet(
    "Oda", 22, 24, 24, 24, 28, 36, 24, combat_skill=2, empathy=36, skills={"First Aid": 4}
)
_FINN = _sheet(
    "Finn", 25, 30, 26, 28, 28, 22, 20, combat_skill=2, empathy=26, skills={"Swimming": 4}
)


def _partner(name: str, *attributes: int) -> Fighter:
    """For a trainer whose Intelligence is 30."""
    mind = {"empathy": 24, "intelligence": 18, "trainer_intelligence": 30}
    return _sheet(name, *attributes, level=10, combat_skill=3, **mind)


TEAMS = (
    (_player("Juniper", 34, 30, Tracking=3), _player("Aipom", 26, 20)),
    (_player("Bo", 28, 24, Cooking=4), _player("Snubbull", 30, 16)),
    (_player("Vex", 16, 30, Computers=4), _player("Geodude", 14, 12)),
    (_LARK, _partner("Buizel", 28, 39, 33, 24, 21, 22, 34)),
    (_ODA, _partner("Cubone", 29, 24, 27, 33, 33, 30, 20)),
    (_FINN, _partner("Poliwag", 28, 35, 31, 27, 26, 26, 24)),
)
# What a new player may choose, and the trainer whose numbers come with it
STARTERS = (
    (TEAMS[0][0], _partner("Bulbasaur", 28, 26, 27, 29, 30, 36, 26)),
    (_LARK, _partner("Charmander", 33, 30, 29, 30, 24, 26, 25)),
    (_FINN, _partner("Squirtle", 28, 25, 26, 28, 37, 30, 24)),
    (TEAMS[0][0], _partner("Pikachu", 28, 39, 32, 26, 22, 24, 28)),
    (_ODA, _partner("Eevee", 28, 30, 29, 27, 27, 28, 37)),
    (_FINN, _partner("Machop", 29, 24, 27, 39, 29, 26, 20)),
    (_LARK, _partner("Mankey", 28, 31, 38, 31, 23, 22, 24)),
    (_ODA, _partner("Jigglypuff", 27, 24, 26, 26, 35, 38, 24)),
)
