"""The chance to win, followed from one turn of a fight to the next."""

from functools import partial
from typing import Any

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.solution import Solution

from .job import Job

RUNS = 160  # enough for ±8 points, in a fraction of a second
_FEWEST_RUNS = 40


class Chances:
    """Its forecasts are blind, so that none gives away a hidden hand."""

    def __init__(self) -> None:
        self.job: Job[Solution] | None = None
        self._fight: Fight[Any, Switches] | None = None
        self._earlier: float | None = None
        self.skill = Skill.NEWCOMER

    @property
    def latest(self) -> float | None:
        """That of the turn before, until this turn's is known."""
        odds = self.job and (self.job.result if self.job.done else self.job.so_far)
        return float(odds.win) if odds and odds.runs >= _FEWEST_RUNS else self._earlier

    def follow(self, fight: Fight[Any, Switches], skill: Skill) -> None:
        """It only sets the work up. The page asks for it, a slice at a time."""
        old = self._fight
        same_fight = old and old.position.seed == fight.position.seed and skill is self.skill
        if old and same_fight and old.log == fight.log and old.ending == fight.ending:
            return
        self._earlier = self.latest if same_fight else None
        self._fight, self.job, self.skill = fight, None, skill
        if not fight.ending:
            self.job = Job.in_drafts(partial(fight.forecasting, RUNS, 0, blind=True, skill=skill))
