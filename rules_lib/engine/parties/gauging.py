"""How strong a party is, as far as its forecasts against harder and easier foes have shown."""

from collections.abc import Callable, Iterable, Sequence
from math import log
from typing import Any, NamedTuple

from ..solvers.solution import Solution
from .bestiary import Bestiary
from .members import Member
from .party import Party

# How far apart the log odds of two fights may be, beyond what their dangers explain
UNTRIED, OTHER_RUNG, _SLOPE_DOUBT = 1.5, 0.15, 0.5


class Rung(NamedTuple):
    """So many foes, whose levels add up to `total` and differ by one at most."""

    number: int
    total: int

    @property
    def levels(self) -> list[int]:
        """
        >>> Rung(3, 20).levels
        [7, 7, 6]
        """
        level, higher = divmod(self.total, self.number)
        return [level + 1] * higher + [level] * (self.number - higher)


def present_mights(
    party: Party[Any], going: Sequence[Member[object]], bestiary: Bestiary[object]
) -> list[float]:
    """Of those who can fight, less what their wounds have taken."""
    found = []
    for member in going:
        might, meter = bestiary.might(member.sheet, party.rulings), party.meter(member)
        if might is not None and meter and meter.left:
            found.append(might + log(meter.left / meter.full) / 2)
    return found


class Guess(NamedTuple):
    """The party's strength, which is its log odds against a danger of 0, and the variance."""

    strength: float
    doubt: float


def log_odds(chance: float) -> float:
    chance = min(max(chance, 0.005), 0.995)
    return log(chance / (1 - chance))


def blended(guesses: Iterable[Guess]) -> Guess:
    weights = [(1 / each.doubt, each.strength) for each in guesses]
    total = sum(weight for weight, _ in weights)
    return Guess(sum(weight * strength for weight, strength in weights) / total, 1 / total)


class Gauge:
    """What is known of one ladder of fights. `danger` is a rough measure of each rung."""

    def __init__(self, danger: Callable[[Rung], float], first: Guess, steepness: float) -> None:
        self._danger, self._first, self._steepness = danger, first, steepness
        self.odds: dict[Rung, Solution] = {}

    @property
    def runs(self) -> int:
        return sum(each.runs for each in self.odds.values())

    def _reading(self, rung: Rung) -> Guess:
        odds = self.odds[rung]
        wins, losses = (float(share * odds.runs) + 0.5 for share in (odds.win, 1 - odds.win))
        strength = self._steepness * self._danger(rung) + log(wins / losses)
        return Guess(strength, 1 / wins + 1 / losses)

    def guess(self, rung: Rung) -> Guess:
        others, at = [self._first], self._danger(rung)
        for other in (each for each in self.odds if each != rung):
            strength, doubt = self._reading(other)
            apart = _SLOPE_DOUBT * self._steepness * (self._danger(other) - at)
            others.append(Guess(strength, doubt + apart**2 + OTHER_RUNG**2))
        strength, doubt = blended(others)
        if rung not in self.odds:
            return Guess(strength, doubt + OTHER_RUNG**2)
        # One level can bring a new move or a new plan, so a rung that surprises is believed.
        own = self._reading(rung)
        surprise = 2 * (own.strength - strength) ** 2 - own.doubt
        return blended([own, Guess(strength, max(doubt + OTHER_RUNG**2, surprise))])

    def log_odds(self, rung: Rung) -> float:
        """Its best guess at the party's, on that rung."""
        return self.guess(rung).strength - self._steepness * self._danger(rung)
