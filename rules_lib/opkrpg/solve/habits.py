"""Real fights in which each side keeps to one manoeuvre, to see what that manoeuvre is worth."""

from rules_lib.engine.solvers.solution import Solution

from ..fight.battle import Battle
from ..fight.board import Board, Combatant
from ..rules.manoeuvres import Manoeuvre
from ..rulings import BOOK, Rulings
from ..sheets.fighter import Fighter


def by_habit(
    fighter: Fighter, ours: Manoeuvre, theirs: Manoeuvre, *, runs: int, rulings: Rulings = BOOK
) -> Solution:
    """A forecast of its duel with its own twin."""

    def plan(board: Board, actor: Combatant, _rulings: Rulings) -> tuple[Combatant, Manoeuvre]:
        return board.standing(1 - actor.side)[0], (ours, theirs)[actor.side]

    return Battle(fighter, fighter, rulings=rulings).advised_by(plan).forecast(runs=runs)
