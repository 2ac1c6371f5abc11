"""What "Is it balanced?" ranks, and how each is made into a fighter."""

from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.balance.fighters import STARTERS, Fighters
from rules_lib.balance.question import Subject
from rules_lib.pokedex import Move

from ..fight.battle import Battle
from ..fight.team import Team, sheet_of
from ..party import Party
from ..rules.moves import GROWL, STRIKE, does_damage, shift_of
from ..rulings import Rulings
from ..sheets.fighter import STATS, Fighter
from ..sheets.pokemon import Pokemon
from .foes import BESTIARY, foe


class _Contenders(Fighters):
    party = Party
    rulings, sheets, stats, points = Rulings, (Pokemon, Fighter), STATS, 2
    levels, level, level_label = BESTIARY.levels, 0, BESTIARY.level_label
    plain_moves = "plain attacks and Growl"
    usual: ClassVar = {
        Subject.SPECIES: STARTERS,
        Subject.MOVES: ("Ember", "Water Gun", "Sleep Powder", "Toxic", "Thunder Wave", "Harden"),
        Subject.STATS: tuple(STATS),
    }

    def sheet(self, species: Any, level: int, rulings: Rulings) -> Fighter:
        if not isinstance(species, Pokemon | Fighter):
            species = foe(species, badges=level, rulings=rulings)
        return sheet_of(species, rulings)

    def knowing(self, sheet: Fighter, move: Move | None, rulings: Rulings) -> Fighter:
        """A move that raises or lowers a stat takes Spades, and any other takes Diamonds."""
        plain = replace(sheet, clubs=STRIKE, hearts=STRIKE, diamonds=STRIKE, spades=GROWL)
        if move and not does_damage(move) and shift_of(move.name):
            return replace(plain, spades=move)
        return replace(plain, diamonds=move or STRIKE)

    def fight(self, first: Fighter, second: Fighter, rulings: Rulings) -> Battle:
        return Battle(Team(pokemon=[first]), Team(pokemon=[second]), seed=0, rulings=rulings)


CONTENDERS = _Contenders()
balance = CONTENDERS.balance
