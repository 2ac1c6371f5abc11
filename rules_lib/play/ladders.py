"""The fights that one species can make, and a guess at how dangerous each one is."""

from rules_lib.engine.parties.bestiary import Bestiary, danger, nearest
from rules_lib.engine.parties.gauging import Rung
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import Limits
from rules_lib.pokedex.habitats import usual_levels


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
