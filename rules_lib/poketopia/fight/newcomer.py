"""How a newcomer plays: the attack or split that does most on average, at the foe on offer.

It takes no stance, causes no status, cures nothing, and throws a ball only at a fainted Pokémon.
"""

from ..rulings import Rulings
from .blows import blows
from .combatant import Combatant, Stance
from .computer import Plan
from .facing import facing


def plain_attack(fighter: Combatant, foe: Combatant, rulings: Rulings) -> Plan | None:
    """None if no plain attack can hurt that foe."""
    if fighter.stance is not Stance.PLAIN:
        fighter = fighter.changed(stance=Stance.PLAIN)
    best = max(blows(facing(fighter, foe, rulings)), key=lambda blow: blow.mean, default=None)
    return Plan(best.key, move=best.move) if best else None
