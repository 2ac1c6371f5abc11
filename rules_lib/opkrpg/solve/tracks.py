"""One fighter's damage, round by round, as Normal attacks come in."""

from bisect import bisect
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from rules_lib.engine.solvers.duel import sumprod

from ..rules.attack import Strike
from ..rules.chances import plain_chance
from ..rules.knockback import Knockback
from ..rules.manoeuvres import Manoeuvre, Stance, stance_of
from ..rules.rolls import CombatRoll, goes_wild
from ..rulings import Rulings
from ..sheets.fighter import Fighter

_NEGLIGIBLE = 1e-17


class Conditions(NamedTuple):
    wild_die: bool
    rulings: Rulings

    def stance(self, fighter: Fighter, margin: int) -> Stance:
        return stance_of(fighter, Manoeuvre.NORMAL, margin, self.wild_die, self.rulings)


def landing_chance(attacker: Stance, defender: Stance) -> float:
    """`Strike.chance()`. Plain D100s need no counting, and a duel asks this some seventy times."""
    if attacker.wild_die:
        return float(Strike(attacker, defender).chance())
    return plain_chance(attacker, defender)


class Grit:
    """A fighter's chance to stay up, by a round's damage and the total that includes it."""

    def __init__(self, fighter: Fighter, conditions: Conditions) -> None:
        self._fighter, self._conditions = fighter, conditions
        odds = CombatRoll("knockback", (), goes_wild(*conditions)).odds()
        self._faces = list(odds)
        self._at_most = [
            0.0,
            *(each / odds.denominator for each in accumulate(odds.weights.values())),
        ]
        self._checks: dict[int, int | None] = {}

    def safe_die(self, damage: int) -> int | None:
        """The highest die that it survives, before the total is taken off. None is no check."""
        if damage not in self._checks:
            check = Knockback(
                health=self._fighter.health,
                willpower=self._fighter.willpower,
                damage=damage,
                total=damage,
                rulings=self._conditions.rulings,
            )
            self._checks[damage] = None if check.skipped else check.worst_safe_die + damage
        return self._checks[damage]

    def stays_up(self, damage: int, total: int) -> float:
        safe = self.safe_die(damage)
        return 1.0 if safe is None else self._at_most[bisect(self._faces, safe - total)]


class Track:
    """A *state* lists the chance of being up with each total of damage."""

    def __init__(self, attacker: Fighter, victim: Fighter, conditions: Conditions) -> None:
        self._attacker, self._victim, self._conditions = attacker, victim, conditions
        self._damage = conditions.stance(attacker, 0).damage(victim).odds()
        self._least, self._most = min(self._damage), max(self._damage)
        self._grit = Grit(victim, conditions)
        self._size = max(1, (self._grit.safe_die(self._least) or 0))
        self._chances: dict[tuple[int, int], float] = {}

    @cached_property
    def _idle(self) -> list[float]:
        return [self._grit.stays_up(0, total) for total in range(self._size)]

    @cached_property
    def _struck(self) -> list[list[float]]:
        """From each total: the chance of each amount of damage, and of staying up after it."""
        amounts = [(n, float(self._damage.get(n, 0))) for n in range(self._least, self._most + 1)]
        stays_up = self._grit.stays_up
        return [[p * stays_up(n, total + n) for n, p in amounts] for total in range(self._size)]

    def hit_chance(self, margins: tuple[int, int]) -> float:
        """`margins` are the attacker's and the victim's."""
        if margins not in self._chances:
            stances = map(self._conditions.stance, (self._attacker, self._victim), margins)
            self._chances[margins] = landing_chance(*stances)
        return self._chances[margins]

    def after(self, state: dict[int, float], hit: float) -> dict[int, float]:
        """The state one round later."""
        later = {total: p * (1 - hit) * self._idle[total] for total, p in state.items()}
        for total, chance in state.items():
            chance *= hit
            for reached, up in enumerate(self._struck[total], total + self._least):
                if up:
                    later[reached] = later.get(reached, 0) + chance * up
        return later

    def lasting(self) -> list[float]:
        """From each total, the chance to last no more rounds at all."""
        return [1.0] * self._size

    def longer(self, lasting: list[float], hit: float) -> list[float]:
        """From each total, the chance to last one round more than in `lasting`."""
        padded, low, high = lasting + [0.0] * self._most, self._least, self._most + 1
        miss = 1 - hit
        longer = [
            miss * idle * now + hit * sumprod(struck, padded[total + low : total + high])
            for total, (now, idle, struck) in enumerate(
                zip(lasting, self._idle, self._struck, strict=False)
            )
        ]
        while longer and longer[-1] < _NEGLIGIBLE:
            longer.pop()
        return longer
