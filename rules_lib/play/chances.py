"""The chance to win, followed from one turn of a fight to the next."""

from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from rules_lib.engine.fights.events import Entry, Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.solution import Solution

from .job import Job

RUNS = 160  # enough for ±8 points, in a fraction of a second
_FEWEST_RUNS = 40


class Point(NamedTuple):
    """The chance when the log was `at` that length. An entry after the first `whole` may go on."""

    at: int
    whole: int
    round: int
    win: float


class Turning(NamedTuple):
    """The step that moved the chance furthest towards how it ended, and its biggest deed."""

    before: Point
    after: Point
    deed: str


def _weight(entry: Entry) -> tuple[bool, int]:
    ends = any(each.kind in (Fact.OUT, Fact.CATCH) for each in entry.events)
    return ends, sum(each.amount for each in entry.events if each.kind is Fact.DAMAGE)


class Chances:
    """Its forecasts are blind, so that none gives away a hidden hand."""

    def __init__(self) -> None:
        self.job: Job[Solution] | None = None
        self._points: dict[int, Point] = {}
        self._fight: Fight[Any, Switches] | None = None
        self.skill = Skill.NEWCOMER

    def _note(self) -> None:
        odds = self.job and (self.job.result if self.job.done else self.job.so_far)
        if self._fight and odds and odds.runs >= _FEWEST_RUNS:
            at = len(self._fight.log)
            self._points[at] = Point(
                at, len(self._fight.position.log), self._fight.view().round, float(odds.win)
            )

    def follow(self, fight: Fight[Any, Switches], skill: Skill) -> None:
        """It only sets the work up. The page asks for it, a slice at a time."""
        self._note()
        old, at = self._fight, len(fight.log)
        same_fight = old and old.position.seed == fight.position.seed and skill is self.skill
        if old and same_fight and old.log == fight.log and old.ending == fight.ending:
            return
        self._fight, self.job, self.skill = fight, None, skill
        self._points = {n: point for n, point in self._points.items() if same_fight and n < at}
        if fight.ending:
            self._points[at] = Point(at, at, fight.view().round, float(fight.ending.winner == 0))
        else:
            self.job = Job.in_drafts(partial(fight.forecasting, RUNS, 0, blind=True, skill=skill))

    @property
    def points(self) -> list[Point]:
        self._note()
        return sorted(self._points.values())

    def turning(self) -> Turning | None:
        points = self.points
        if not (self._fight and self._fight.ending and points[1:]):
            return None
        towards = 1 if points[-1].win else -1
        before, after = max(pairwise(points), key=lambda p: towards * (p[1].win - p[0].win))
        return Turning(
            before, after, max(self._fight.log[before.whole : after.at], key=_weight).title
        )
