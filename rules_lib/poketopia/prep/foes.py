"""A wild Pokémon of any species, with any number of ranks bought."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from math import log
from typing import ClassVar

from rules_lib.engine.parties.bestiary import Bestiary
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count, when
from rules_lib.pokedex import Species, Stat, Stats

from ..fight.board import MOST_FIGHTERS
from ..fight.combatant import DEFENCES
from ..rules.ranks import RANK_DICE, sides
from ..rulings import WILD_FOES, Rulings
from ..sheets.experience import Character
from ..sheets.fighter import Fighter, is_special
from ..sheets.pokemon import Pokemon

RANKS = Limits(0, 30)
_LEVELS_A_RANK = 4


def _aims(fighter: Fighter) -> list[Stat]:
    """The stats that it has an attack for."""
    special = {is_special(move) for move in fighter.attacks}
    return [Stat.SPECIAL_ATTACK if each else Stat.ATTACK for each in sorted(special)]


def best_aim(fighter: Fighter) -> Stat:
    return max(_aims(fighter), key=fighter.rank, default=Stat.ATTACK)


def foe(species: Species | str | int, *, ranks: int = 0) -> Pokemon:
    """A whole foe, the same each time. The game has no levels, so it has `ranks` bought.

    >>> foe("Geodude", ranks=3).bought
    Stats(hp=1, attack=1, defense=0, special_attack=0, special_defense=1, speed=0)
    """
    plain, ranks = Pokemon(species=species), RANKS.check("ranks", ranks)
    weaker, stronger = sorted(DEFENCES, key=plain.first_ranks.__getitem__)
    aim = best_aim(plain.fighter)
    return _having_bought(plain, ranks, (Stat.HP, aim, weaker, Stat.HP, stronger, Stat.SPEED))


def fierce_foe(species: str, ranks: int) -> Pokemon:
    """It buys no defences, so that a battle against many of them is soon over.

    >>> fierce_foe("Geodude", 3).bought
    Stats(hp=1, attack=2, defense=0, special_attack=0, special_defense=0, speed=0)
    """
    aim = best_aim((plain := Pokemon(species=species)).fighter)
    return _having_bought(plain, ranks, (aim, Stat.HP, aim, Stat.SPEED))


def _having_bought(plain: Pokemon, ranks: int, stats: Sequence[Stat]) -> Pokemon:
    first, bought, order = plain.first_ranks, Stats(), cycle(stats)
    while sum(bought) < ranks:
        stat = next(order)
        if stat is Stat.HP or first[stat] + bought[stat] < max(RANK_DICE):
            bought = bought.plus(stat, 1)
    return replace(plain, bought=bought)


def _die(rank: int) -> float:
    return log(sides(rank) if rank else 2)


class _Foes(Bestiary[Pokemon]):
    levels, level_label, most, ruling = RANKS, "Ranks bought", MOST_FIGHTERS, WILD_FOES
    _leads: ClassVar[Mapping[str, float]] = {"weak": -0.3, "even": 0, "tough": 0.4, "boss": 0.9}
    _yardstick = "Zigzagoon"

    def foe(self, species: Species | str, level: int, rulings: Rulings) -> Pokemon:
        return foe(species, ranks=level)

    def about(self, sheet: Character | Fighter) -> str:
        if isinstance(sheet, Fighter):
            return f"{sheet.hp} HP"
        bought = sum(sheet.bought)
        return f"{sheet.fighter.hp} HP" + when(bought, f", {count(bought, 'rank')} bought")

    def might(self, sheet: Character | Fighter, rulings: Rulings) -> float | None:
        one = sheet if isinstance(sheet, Fighter) else sheet.fighter
        if not (aim := max(map(one.rank, _aims(one)), default=0)):
            return None
        guard = (_die(one.defense) + _die(one.special_defense)) / 2
        return (log(one.hp) + _die(aim) + guard) / 2

    def usual(self, video_game: Limits) -> Limits:
        """Any species may be met just as its base stats make it."""
        return Limits(0, min((video_game.high - video_game.low) // _LEVELS_A_RANK + 2, RANKS.high))


BESTIARY = _Foes()
