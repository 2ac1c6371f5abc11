"""A wild Pokémon of any species, as strong as one with so many badges."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle, islice
from math import log
from typing import ClassVar

from rules_lib.engine.parties.bestiary import Bestiary
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count
from rules_lib.pokedex import Species

from ..fight.team import MOST_TEAMS
from ..rulings import BOOK, WILD_FOES, Rulings
from ..sheets.fighter import Fighter
from ..sheets.pokemon import Pokemon
from ..sheets.trainer import BADGES, Trainer

# The cards favour no stat, so a foe takes each in turn. The order keeps every badge worth having.
_ORDER = (
    *("health", "attack", "defense", "special_attack"),
    *("special_defense", "speed", "affect", "resist"),
)


def foe(species: Species | str | int, *, badges: int = 0, rulings: Rulings = BOOK) -> Pokemon:
    """A whole foe, the same each time. The game has no levels, so it has the boosts of `badges`.

    >>> foe("Geodude").fighter().attack, foe("Geodude", badges=4).fighter().attack
    (4, 6)
    """
    cards = BADGES.check("badges", badges) * rulings.level_cards
    return Pokemon(species=species, badges=badges, boosts=Counter(islice(cycle(_ORDER), cards)))


class Foes(Bestiary[Pokemon]):
    levels, level_label, most, ruling = BADGES, "Badges", MOST_TEAMS, WILD_FOES
    _leads: ClassVar[Mapping[str, float]] = {"weak": -0.2, "even": 0, "tough": 0.2, "boss": 0.5}

    def foe(self, species: Species | str, level: int, rulings: Rulings) -> Pokemon:
        return foe(species, badges=level, rulings=rulings)

    def about(self, sheet: Pokemon | Trainer | Fighter) -> str:
        if isinstance(sheet, Fighter):
            return f"Health {sheet.health}"
        return count(sheet.badges, "badge") if sheet.badges else "no badges"

    def might(self, sheet: Pokemon | Trainer | Fighter, rulings: Rulings) -> float | None:
        if isinstance(sheet, Trainer):
            return None
        one = sheet if isinstance(sheet, Fighter) else sheet.fighter(rulings=rulings)
        skill = one.attack + one.special_attack + one.defense + one.special_defense
        return 0.05 * skill + log(one.hp(rulings=rulings)) / 2

    def usual(self, video_game: Limits) -> Limits:
        low, high = (level // BOOK.badge_levels for level in (video_game.low, video_game.high))
        return Limits(min(max(low - 1, 0), BADGES.high), min(high, BADGES.high))


BESTIARY = Foes()
