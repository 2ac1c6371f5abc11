"""How a newcomer plays: the manoeuvre that does most on average, at the foe on offer.

It gives no thought to what the foe will do, or to what the manoeuvre leaves it open to.
"""

from functools import lru_cache

from ..rules.attack import strike_of
from ..rules.manoeuvres import Manoeuvre, Stance, stance_of
from ..rulings import Rulings
from .board import Board, Combatant


def plain_attack(board: Board, fighter: Combatant, foe: Combatant, rulings: Rulings) -> Manoeuvre:
    normal = Manoeuvre.NORMAL
    return _hardest(board.stance(fighter, normal, rulings), board.stance(foe, normal, rulings))


@lru_cache(maxsize=4096)
def _hardest(mine: Stance, theirs: Stance) -> Manoeuvre:
    def damage(manoeuvre: Manoeuvre) -> float:
        stance = stance_of(mine.fighter, manoeuvre, mine.margin, mine.wild_die, mine.rulings)
        return float(strike_of(stance, theirs).damage().mean())

    return max(Manoeuvre, key=damage)
