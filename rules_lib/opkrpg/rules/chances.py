"""Quick odds for an attack. Plain D100s need no counting, so these leave out the Wild Die."""

from .manoeuvres import Stance
from .tests import halve

_D100 = 100


def _at_least(face: int) -> float:
    return min(max(_D100 + 1 - face, 0), _D100) / _D100


def _passing_face(attacker: Stance) -> int:
    """The lowest die that passes the manoeuvre's own roll."""
    test = attacker.own_roll().test
    if test.difficulty <= 1:
        return 1
    roll = test.percentile
    return max(1, (2 * test.difficulty - 1 if roll.unskilled else test.difficulty) - roll.bonus)


def plain_chance(attacker: Stance, defender: Stance) -> float:
    """`Strike.chance()`, with no Wild Die."""
    hit, dodge = attacker.hit().bonus, defender.dodge(attacker).bonus
    passes = _at_least(_passing_face(attacker))
    if defender.fighter.paralysed:
        dodges = (halve(face + dodge) for face in range(1, _D100 + 1))
        return passes * sum(_at_least(each - hit) for each in dodges) / _D100
    # The pairs of faces in the smaller corner of the square: the dodges when ahead, else the hits
    lead = hit - dodge
    side = max(0, _D100 - 1 - lead if lead >= 0 else _D100 + lead)
    corner = side * (side + 1) / 2 / _D100**2
    return passes * (1 - corner if lead >= 0 else corner)


def usual_damage(attacker: Stance, defender: Stance) -> int:
    """About what it does when it lands, taking a middling pass of its own roll."""
    own = attacker.own_roll()
    roll = own.test.percentile
    total = (_passing_face(attacker) + _D100) // 2 + roll.bonus
    bonus = max(0, own.bonus(halve(total) if roll.unskilled else total))
    return attacker.damage(defender.fighter, bonus).middling
