"""What "Is it balanced?" ranks, and how each is made into a fighter."""

from typing import Any, ClassVar

from rules_lib.balance.fighters import STARTERS, Fighters
from rules_lib.balance.question import Subject

from ..fight.battle import Battle
from ..party import Party
from ..rulings import Rulings
from ..sheets.fighter import ATTRIBUTES, Fighter
from .foes import LEVEL, foe


class _Contenders(Fighters):
    party = Party
    rulings, sheets, levels, level = Rulings, (Fighter,), LEVEL, 10
    stats, points = ATTRIBUTES, 4  # by the book, that is one more Mod for anyone
    usual: ClassVar = {Subject.SPECIES: STARTERS, Subject.STATS: tuple(ATTRIBUTES)}
    lacks: ClassVar = {Subject.MOVES: "everyone in OPKRPG has the same three manoeuvres."}

    def sheet(self, species: Any, level: int, rulings: Rulings) -> Fighter:
        return species if isinstance(species, Fighter) else foe(species, level=level)

    def fight(self, first: Fighter, second: Fighter, rulings: Rulings) -> Battle:
        return Battle(first, second, seed=0, rulings=rulings)


CONTENDERS = _Contenders()
balance = CONTENDERS.balance
