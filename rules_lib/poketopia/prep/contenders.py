"""What "Is it balanced?" ranks, and how each is made into a fighter."""

from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.balance.fighters import STARTERS, Fighters
from rules_lib.balance.question import Subject
from rules_lib.pokedex import Move, Stat

from ..fight.battle import Battle
from ..fight.board import Team, fighter_of
from ..party import Party
from ..rulings import Rulings
from ..sheets.experience import Character
from ..sheets.fighter import Fighter
from .foes import BESTIARY, foe

_STRIKE = Move(name="Strike", type=None)


class _Contenders(Fighters):
    party = Party
    rulings, sheets, point = Rulings, (Character, Fighter), "rank"
    levels, level, level_label = BESTIARY.levels, 0, BESTIARY.level_label
    stats: ClassVar = {stat.value: stat.label for stat in Stat}
    usual: ClassVar = {
        Subject.SPECIES: STARTERS,
        Subject.MOVES: ("Ember", "Water Gun", "Vine Whip", "Spore", "Toxic", "Thunder Wave"),
        Subject.STATS: tuple(stats),
    }

    def sheet(self, species: Any, level: int, rulings: Rulings) -> Fighter:
        return fighter_of(
            species if isinstance(species, self.sheets) else foe(species, ranks=level)
        )

    def knowing(self, sheet: Fighter, move: Move | None, rulings: Rulings) -> Fighter:
        return replace(sheet, moves=[_STRIKE, move] if move else [_STRIKE])

    def fight(self, first: Fighter, second: Fighter, rulings: Rulings) -> Battle:
        return Battle(Team(members=[first]), Team(members=[second]), seed=0, rulings=rulings)


CONTENDERS = _Contenders()
balance = CONTENDERS.balance
