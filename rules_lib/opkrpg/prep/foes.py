"""A wild Pokémon of any species, at any level."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rules_lib import pokedex
from rules_lib.engine.parties.bestiary import Bestiary
from rules_lib.engine.text.checks import Limits
from rules_lib.pokedex import Species

from ..fight.board import MOST_FIGHTERS
from ..rulings import WILD_FOES, Rulings
from ..sheets.fighter import Fighter

LEVEL = Limits(1, 100)
# At level 10. Half a point a level then keeps levels 1 to 20 within the author's 12 to 41.
_LEAST, _MOST = 17, 36
_LEVELS_A_SKILL = 4


def foe(species: Species | str | int, *, level: int = 10) -> Fighter:
    """A whole foe, the same each time. Everyone in this game has the same three manoeuvres.

    >>> geodude = foe("Geodude", level=10)
    >>> geodude.strength, geodude.agility, geodude.combat_skill
    (31, 19, 2)
    """
    entry, level = pokedex.species(species), LEVEL.check("level", level)
    base = entry.base_stats
    force = max(base.attack, base.special_attack)
    talents = {
        "combat_score": sum(base) // 6,
        "agility": base.speed,
        "reflexes": (base.speed + force) // 2,
        "strength": force,
        "health": (base.hp + base.defense) // 2,
        "willpower": (base.hp + base.special_defense) // 2,
        "perception": (base.speed + base.special_defense) // 2,
        "empathy": base.special_defense,
        "intelligence": base.special_attack,
    }
    # Half of them rise at odd levels and half at even ones, so that every level counts.
    attributes: dict[str, Any] = {
        name: max(_LEAST, min(15 + talent // 5, _MOST)) + (level - 10 + place % 2) // 2
        for place, (name, talent) in enumerate(talents.items())
    }
    skill = level // _LEVELS_A_SKILL or None
    own = None if entry.number else entry
    return Fighter(name=entry.name, species=own, level=level, combat_skill=skill, **attributes)


class _Foes(Bestiary[Fighter]):
    levels, level_label, most, ruling = LEVEL, "Level", MOST_FIGHTERS, WILD_FOES
    _leads: ClassVar[Mapping[str, float]] = {"weak": -0.3, "even": 0, "tough": 0.3, "boss": 0.8}

    def foe(self, species: pokedex.Species | str, level: int, rulings: Rulings) -> Fighter:
        return foe(species, level=level)

    def about(self, sheet: Fighter) -> str:
        return f"level {sheet.level}" if sheet.level else f"Combat Score {sheet.combat_score}"

    def might(self, sheet: Fighter, rulings: Rulings) -> float:
        skill = 2 * sheet.combat_score + sheet.agility + sheet.reflexes
        grit = sheet.health + sheet.willpower
        return 0.008 * skill + 0.018 * grit + 0.06 * sheet.damage_unit(rulings)


BESTIARY = _Foes()
