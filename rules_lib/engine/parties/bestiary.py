"""How a game turns a species into a foe, and sets it against a party."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from math import exp, log
from typing import Any, ClassVar, Generic

from ..rules.rulings import Ruling, Switches
from ..text.checks import Limits, RulesError, quoted
from ..text.words import listed
from .members import Sheet_co
from .party import Party

TOUGHNESS: Mapping[str, str] = {
    "weak": "Weaker than one of the party",
    "even": "A match for one of the party",
    "tough": "Stronger than one of the party",
    "boss": "A boss, to face the whole party",
}
_TEAMWORK = 0.2  # twice the fighters are a little more than twice the danger


class Bestiary(ABC, Generic[Sheet_co]):
    """A `level` is whatever makes a foe stronger in this game, and `level_label` names it.

    `most` foes fit in one fight. `toughness` has a label for each key, weakest first.
    """

    levels: ClassVar[Limits]
    level_label: ClassVar[str]
    most: ClassVar[int]
    ruling: ClassVar[Ruling]
    toughness: ClassVar[Mapping[str, str]] = TOUGHNESS
    steepness: ClassVar[float] = 6  # how far a unit of `might` moves the logarithm of the odds

    _leads: ClassVar[Mapping[str, float]]  # each toughness's might, less the party's
    _yardstick: ClassVar[str] = "Machop"  # a species of ordinary strength

    @abstractmethod
    def foe(self, species: Any, level: int, rulings: Any) -> Sheet_co:
        """A whole foe, the same each time."""

    @abstractmethod
    def about(self, sheet: Any) -> str:
        """A few words to put after the name of any of the game's sheets."""

    @abstractmethod
    def might(self, sheet: Any, rulings: Any) -> float | None:
        """A rough measure of one fighter, or None for one who can do no harm.

        It is the natural logarithm of how many ordinary fighters it is worth, give or take a
        constant. It only says where to begin: a forecast is what says how a fight will go.
        """

    def usual(self, video_game: Limits) -> Limits:
        """This game's levels for a species that the video games have at those."""
        return video_game

    def par(self, party: Party[Any]) -> int:
        """The level at which an ordinary species is a match for one of the party."""
        return self._level_for(self._yardstick, self._standard(party), party.rulings)

    def tough_foe(self, species: Any, toughness: str, party: Party[Any]) -> Sheet_co:
        """That species at the level which comes nearest to being so tough, for this party."""
        wanted = self._standard(party) + self._leads[self._known(toughness)]
        if toughness == "boss":
            wanted = max(wanted, self._together(party))
        return self.foe(species, self._level_for(species, wanted, party.rulings), party.rulings)

    def _known(self, toughness: object) -> str:
        if not isinstance(toughness, str) or toughness not in self.toughness:
            keys = listed([repr(each) for each in self.toughness], "or")
            raise RulesError("toughness", f"must be {keys}, not {quoted(toughness)}.")
        return toughness

    def _mights(self, party: Party[Any]) -> list[float]:
        """Of those who would fight, as they are when well."""
        found = (self.might(m.sheet, party.rulings) for m in party.members if not m.benched)
        return [each for each in found if each is not None]

    def _standard(self, party: Party[Any]) -> float:
        if mights := self._mights(party):
            return sum(mights) / len(mights)
        first = self.foe(self._yardstick, self.levels.low, party.rulings)
        return self.might(first, party.rulings) or 0

    def _together(self, party: Party[Any]) -> float:
        return danger(self._mights(party) or [self._standard(party)])

    def _level_for(self, species: Any, wanted: float, rulings: Switches) -> int:
        def might(level: int) -> float:
            found = self.might(self.foe(species, level, rulings), rulings)
            return wanted if found is None else found

        return nearest(range(self.levels.low, self.levels.high + 1), might, wanted)


def danger(mights: Sequence[float]) -> float:
    """The might of a whole side."""
    return log(sum(map(exp, mights))) + _TEAMWORK * log(len(mights))


def nearest(steps: range, rising: Callable[[int], float], wanted: float) -> int:
    """The step at which `rising` comes closest to `wanted`.

    >>> nearest(range(10), lambda n: n * n, 27), nearest(range(10), lambda n: n * n, 500)
    (5, 9)
    """
    place = bisect_left(steps, wanted, key=rising)
    return min(steps[max(0, place - 1) : place + 1], key=lambda step: abs(rising(step) - wanted))
