"""What "Is it balanced?" ranks, and how each is made into a fighter."""

from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.balance.fighters import STARTERS, Fighters
from rules_lib.balance.question import Subject
from rules_lib.engine.text.checks import RulesError

from ..fight.encounter import Encounter
from ..party import Party
from ..rules.moves import Move, needs_dice
from ..rules.points import label
from ..rulings import Rulings
from ..sheets.explorer import LEVEL, TOTALS, Explorer
from ..sheets.fighter import Fighter

_STRIKE = Move(name="Plain strike", damage_dice=1, effects="Contact")


class _Contenders(Fighters):
    party = Party
    rulings, sheets, levels, level = Rulings, (Explorer, Fighter), LEVEL, 8
    stats: ClassVar = {stat: label(stat) for stat in TOTALS}
    points = 2  # as a new level brings
    usual: ClassVar = {
        Subject.SPECIES: STARTERS,
        Subject.MOVES: ("Quick Attack", "Ember", "Bite", "Take Down", "Growl", "Sleep Powder"),
        Subject.STATS: TOTALS,
    }

    def read(self, subject: Subject, given: Any) -> tuple[str, Any]:
        is_own_move = subject is Subject.MOVES and isinstance(given, Move)
        return (given.name, given) if is_own_move else super().read(subject, given)

    def sheet(self, species: Any, level: int, rulings: Rulings) -> Fighter:
        if isinstance(species, Fighter):
            return species
        if isinstance(species, Explorer):
            return replace(species, rulings=rulings).fighter
        return Explorer.quick(species, level=level, rulings=rulings).fighter

    def knowing(self, sheet: Fighter, move: Any, rulings: Rulings) -> Fighter:
        if move and not isinstance(move, Move):
            if needs_dice(move):
                raise RulesError("it", "has no fixed power, so the DM chooses its dice.")
            move = Move.converted(move, rulings=rulings)
        return replace(sheet, moves=[_STRIKE, move] if move else [_STRIKE], links=())

    def fight(self, first: Fighter, second: Fighter, rulings: Rulings) -> Encounter:
        return Encounter([first], [second], seed=0, rulings=rulings)


CONTENDERS = _Contenders()
balance = CONTENDERS.balance
