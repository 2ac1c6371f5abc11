"""The fights that one species can make, and a guess at how dangerous each one is."""

from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

from rules_lib.engine.parties.bestiary import Bestiary, danger, nearest
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import Limits
from rules_lib.pokedex.habitats import usual_levels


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


class Ladder:
    """A foe takes a while to make, so each level is made once, and only when it is needed."""

    def __init__(self, species: str, bestiary: Bestiary[object], rulings: Switches) -> None:
        self.species, self._bestiary, self._rulings = species, bestiary, rulings
        self._usual = bestiary.usual(usual_levels(species))
        self._made: dict[int, tuple[object, float | None]] = {}

    def _foe(self, level: int) -> tuple[object, float | None]:
        if level not in self._made:
            sheet = self._bestiary.foe(self.species, level, self._rulings)
            self._made[level] = sheet, self._bestiary.might(sheet, self._rulings)
        return self._made[level]

    @property
    def harmless(self) -> bool:
        return self._foe(self._usual.low)[1] is None

    def foes(self, rung: Rung) -> tuple[object, ...]:
        return tuple(self._foe(level)[0] for level in rung.levels)

    def danger(self, rung: Rung) -> float:
        return danger([self._foe(level)[1] or 0 for level in rung.levels])

    def levels(self, stretch: float) -> Limits:
        """Its usual levels, and that share of the game's whole range on each side."""
        every = self._bestiary.levels
        more = round(stretch * (every.high - every.low))
        return Limits(
            max(every.low, self._usual.low - more), min(every.high, self._usual.high + more)
        )

    def gap(self, wanted: float, levels: Limits, number: int) -> float:
        """How far that danger lies beyond what so many foes can be."""
        if (over := self.danger(Rung(number, number * levels.low)) - wanted) > 0:
            return over
        return max(wanted - self.danger(Rung(number, number * levels.high)), 0)

    def around(self, wanted: float, levels: Limits, number: int) -> list[Rung]:
        """The rungs of so many foes that come nearest to that danger."""
        totals = range(number * levels.low, number * levels.high + 1)
        best = nearest(totals, lambda total: self.danger(Rung(number, total)), wanted)
        return [Rung(number, total) for total in (best, best - 1, best + 1) if total in totals]
