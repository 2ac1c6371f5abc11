"""How a newcomer plays: the manoeuvre that does most on average, at the foe on offer.

It gives no thought to what the foe will do, or to what the manoeuvre leaves it open to.
"""

from functools import lru_cache

from ..rules.attack import figures, is_amended
from ..rules.chances import plain_chance, usual_damage
from ..rules.manoeuvres import Manoeuvre, Stance, stance_of
from ..rulings import Rulings
from .board import Board, Combatant

_DOUBT = 5  # points of damage, by which the gap between two rough figures may be out


def plain_attack(board: Board, fighter: Combatant, foe: Combatant, rulings: Rulings) -> Manoeuvre:
    normal = Manoeuvre.NORMAL
    return _hardest(board.stance(fighter, normal, rulings), board.stance(foe, normal, rulings))


@lru_cache(maxsize=4096)
def _hardest(mine: Stance, theirs: Stance) -> Manoeuvre:
    stances = {
        each: stance_of(mine.fighter, each, mine.margin, mine.wild_die, mine.rulings)
        for each in Manoeuvre
    }
    # Counting is slow, so it is only for those that a rough figure cannot tell apart.
    rough = {k: plain_chance(s, theirs) * usual_damage(s, theirs) for k, s in stances.items()}
    close = [each for each in Manoeuvre if rough[each] + _DOUBT >= max(rough.values())]
    if is_amended(mine):  # the rough figures are the book's
        close = list(Manoeuvre)
    if len(close) == 1:
        return close[0]
    return max(close, key=lambda each: figures(stances[each], theirs)[1])
