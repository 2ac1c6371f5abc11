"""How a newcomer plays: the attack or split that does most on average, at the foe on offer.

It takes no stance, causes no status, cures nothing, and throws a ball only at a fainted Pokémon.
A shy one is different, as every newcomer is told: it is worn down gently, and then thrown at.
"""

from ..rules.capture import ball_key
from ..rulings import Rulings
from .blows import Blow, blows, hardest_blow
from .board import Board
from .combatant import Combatant, Stance
from .computer import Plan
from .facing import facing

_GENTLE = 0.1  # the most chance of a knock-out that it will risk


def plain_attack(fighter: Combatant, foe: Combatant, rulings: Rulings) -> Plan | None:
    """None if no plain attack can hurt that foe."""
    best = hardest_blow(facing(fighter.undecided, foe, rulings))
    return Plan(best.key, move=best.move) if best else None


def _is_gentle(blow: Blow, foe: Combatant) -> bool:
    return sum(chance for hp, chance in blow.damage if hp >= foe.hp) <= _GENTLE


def coaxing(board: Board, foe: Combatant, rulings: Rulings) -> Plan | None:
    """For a shy foe. None once there is nobody who could still catch it."""
    fighter = board.acting.changed(stance=Stance.PLAIN)
    if not (
        board.balls(fighter.side) and any(map(board.has_the_bag, board.standing(fighter.side)))
    ):
        return None
    throws = board.throws(fighter, foe, rulings)
    gentle = [each for each in blows(facing(fighter, foe, rulings)) if _is_gentle(each, foe)]
    if gentle and 1 not in throws.values():
        best = max(gentle, key=lambda blow: blow.mean)
        return Plan(best.key, move=best.move)
    return Plan(f"throw {ball_key(max(throws, key=throws.__getitem__))}" if throws else "defend")
