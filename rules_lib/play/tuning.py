"""Trying so many of one species against a party, until a fight has the odds that were asked for.

Each batch of forecast runs goes to the rung that is likeliest to be accepted soon. Runs on other
rungs help to make that guess, but a rung is accepted only on its own.
"""

from collections.abc import Callable, Generator, Sequence
from math import erf, sqrt
from random import Random
from typing import Any

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.bestiary import Bestiary, danger
from rules_lib.engine.parties.gauging import (
    OTHER_RUNG,
    UNTRIED,
    Gauge,
    Guess,
    Rung,
    blended,
    log_odds,
)
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.pooling import pooled
from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.text.checks import Limits

from .ladders import Ladder

# The promise is 10 points. The whole 95% interval must lie within less, because the search looks
# at it after every batch, and so gives luck many tries.
_BAND = 0.07
_NEAR = 0.04
_LEAST_RUNS, _MOST_RUNS = 80, 800  # for one rung, and for one ladder
_FIRST_BATCH, _BATCH = 8, 16
_SURE_RUNS, _LAST_EFFORT = 160, 200_000  # for the nearest, when none was accepted
_WARM_UP = 60  # a new fight is slow until the computer has its plans, by about so many runs
_STEP = 8  # the effort of one step of a forecast, before 1 is added for each fighter
_HOPELESS = 0.2  # a rung's chance of being near enough
# How far apart the log odds of two fights may be, beyond what their dangers explain
_OTHER_SPECIES, _OTHER_NUMBER = 0.9, 0.8
Steps = Generator[None, None, tuple[Rung, Solution] | None]
Meeting = Callable[[Sequence[object]], Fight[Any, Switches]]  # the party against some foes


def _near(asked: float) -> float:
    """The most that the estimate itself may be off. A long shot must not become a lost cause."""
    return min(_NEAR, asked / 2, (1 - asked) / 2)


def _accepted(odds: Solution, asked: float) -> bool:
    low, high = odds.interval
    inside = asked - _BAND <= low and high <= asked + _BAND
    return inside and odds.runs >= _LEAST_RUNS and abs(odds.win - asked) <= _near(asked)


class _Climb(Gauge):
    """The search of one ladder, for the chance that was asked for."""

    def __init__(self, ladder: Ladder, asked: float, first: Guess, steepness: float) -> None:
        super().__init__(ladder.danger, first, steepness)
        self._ladder, self._asked = ladder, asked

    def hope(self, rung: Rung) -> float:
        """The chance that its odds are near enough, as a share of the most that it could be."""
        if rung in self.odds:
            least, most = self.odds[rung].interval
            if not least - _near(self._asked) <= self._asked <= most + _near(self._asked):
                return 0
        strength, doubt = self.guess(rung)
        low, high = (log_odds(self._asked + side * 0.8 * _near(self._asked)) for side in (-1, 1))

        def inside(middle: float) -> float:
            return erf((high - middle) / sqrt(2 * doubt)) - erf((low - middle) / sqrt(2 * doubt))

        return inside(strength - self._steepness * self._ladder.danger(rung)) / inside(
            (low + high) / 2
        )

    def promise(self, rung: Rung) -> float:
        """Its hope, for each run that it would still need."""
        needed = max(4 * self._asked * (1 - self._asked) / (_BAND - _NEAR / 2) ** 2, _LEAST_RUNS)
        done = self.odds[rung].runs if rung in self.odds else -_WARM_UP
        return self.hope(rung) / max(needed - done, needed / 2)


class Tuner:
    """It remembers how strong the party has proved, so each ladder starts from a better guess.

    `effort` counts the work done, in steps that take about the same time in any fight.
    """

    def __init__(
        self,
        mights: list[float],
        bestiary: Bestiary[object],
        seed: int,
        skill: Skill,
        meet: Meeting,
    ) -> None:
        self._skill, self._meet = skill, meet
        self._steepness, self._dice = bestiary.steepness, Random(seed)
        self.tried: dict[tuple[Ladder, Rung], Solution] = {}
        mights = mights or [0]
        self._untried = Guess(self._steepness * danger(mights), UNTRIED**2)
        self._proved: dict[tuple[str, int], Guess] = {}
        self.size, self.effort = len(mights), 0

    def _expected(self, species: str, number: int) -> Guess:
        guesses, floors = [self._untried], [UNTRIED**2]
        for (other, so_many), (strength, doubt) in self._proved.items():
            apart = _OTHER_SPECIES**2 * (other != species) + _OTHER_NUMBER**2 * (so_many != number)
            guesses.append(Guess(strength, doubt + apart))
            floors.append(doubt + apart)
        return Guess(blended(guesses).strength, min(floors))

    def danger_for(self, chance: float, species: str, number: int) -> float:
        return (self._expected(species, number).strength - log_odds(chance)) / self._steepness

    def know(self, species: str, mights: list[float], chance: float) -> None:
        """Start from a fight whose odds are known."""
        strength = self._steepness * danger(mights) + log_odds(chance)
        self._proved[species, len(mights)] = Guess(strength, (3 * OTHER_RUNG) ** 2)

    def _batch(
        self, fight: Fight[Any, Switches], runs: int, fighters: int
    ) -> Generator[None, None, Solution]:
        work = fight.forecasting(runs, self._dice.getrandbits(48), skill=self._skill)
        try:
            while True:
                next(work)
                self.effort += _STEP + fighters
                yield
        except StopIteration as end:
            odds: Solution = end.value
            return odds

    def settling(self, ladder: Ladder, asked: float, levels: Limits, number: int) -> Steps:
        """A rung of so many foes on which the party wins so often, if there is one."""
        guess = self._expected(ladder.species, number)
        climb = _Climb(ladder, asked, guess, self._steepness)
        fights: dict[Rung, Fight[Any, Switches]] = {}
        while climb.runs < _MOST_RUNS:
            aim = (guess.strength - log_odds(asked)) / self._steepness
            rungs = [*climb.odds, *ladder.around(aim, levels, number)]
            if climb.odds and max(map(climb.hope, rungs)) < _HOPELESS:
                break
            rung = max(rungs, key=climb.promise)
            yield
            if rung not in fights:
                fights[rung] = self._meet(ladder.foes(rung))
            runs = _FIRST_BATCH if climb.runs < 4 * _FIRST_BATCH else _BATCH
            odds = yield from self._batch(fights[rung], runs, self.size + number)
            odds = climb.odds[rung] = pooled(climb.odds[rung], odds) if rung in climb.odds else odds
            self.tried[ladder, rung] = odds
            guess = self._proved[ladder.species, number] = climb.guess(rung)
            if _accepted(odds, asked):
                return rung, odds
        return None

    def nearest(self, asked: float) -> Generator[None, None, tuple[Ladder, Rung, Solution]]:
        """Of all that it has tried. A few lucky runs must not decide, so the best gets more."""
        tried = self.tried

        def miss(key: tuple[Ladder, Rung]) -> tuple[float, float]:
            """Between two that are never won, or never lost, their danger decides."""
            gap = float(tried[key].win) - asked
            return abs(gap), key[0].danger(key[1]) * (-1 if gap > 0 else 1)

        limit = self.effort + _LAST_EFFORT
        while tried[best := min(tried, key=miss)].runs < _SURE_RUNS:
            ladder, rung = best
            fight = self._meet(ladder.foes(rung))
            more = yield from self._batch(fight, _BATCH, self.size + rung.number)
            tried[best] = pooled(tried[best], more)
            if self.effort > limit:
                break
        return *best, tried[best]
