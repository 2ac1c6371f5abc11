"""The odds of a fight, from letting the computer play it on many times."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from ..solvers.solution import Kind, Prospect, Solution, is_sharp, wilson
from .skill import Skill
from .views import Glance, View

USUAL_RUNS = 1100  # enough for ±3 points, even in a toss-up
FIRST_RUNS = 10


class Tally:
    """`began` is how things stand before any run."""

    def __init__(self, began: View, supplies: Mapping[str, int], skill: Skill) -> None:
        self.runs = self._endless = self._dropped = 0
        self._draft_at, self._was_sharp = FIRST_RUNS, False
        self._began, self._had, self._skill = began, supplies, skill
        self._winners, self._lengths = defaultdict[int | None, int](int), defaultdict[int, int](int)
        self._drops, self._left, self._supplies = (defaultdict[str, int](int) for _ in range(3))

    def add(
        self,
        winner: int | None,
        end: Glance,
        fallen: Collection[str | None],
        supplies: Mapping[str, int],
    ) -> None:
        """One run. `supplies` counts what the first side still has, by name."""
        self.runs += 1
        self._winners[winner] += 1
        self._lengths[end.round] += 1
        if winner is None:
            standing = {side for side, _, _, out in end.meters if not out}
            self._endless += len(standing) == len(self._began.sides)
        someone_dropped = False
        for side, id, left, out in end.meters:
            if not side:
                self._left[id] += left
                if out or id in fallen:
                    self._drops[id] += 1
                    someone_dropped = True
        self._dropped += someone_dropped
        for name, left in supplies.items():
            self._supplies[name] += left

    def is_worth_showing(self) -> bool:
        """Each time that the runs have grown fourfold, and once they are enough for ±3 points."""
        if (runs := self.runs) % FIRST_RUNS:
            return False
        has_grown = runs == self._draft_at
        sharpened = not self._was_sharp and is_sharp(wilson(self._winners[0] / runs, runs))
        self._draft_at *= 4 if has_grown else 1
        self._was_sharp |= sharpened
        return has_grown or sharpened

    def solution(self) -> Solution:
        runs = self.runs
        mean = sum(length * times for length, times in self._lengths.items()) / runs
        return Solution(
            win=self._winners[0] / runs,
            loss=self._winners[1] / runs,
            draw=self._winners[None] / runs,
            endless=self._endless / runs,
            someone_drops=self._dropped / runs,
            kind=Kind.ESTIMATED,
            runs=runs,
            lengths={length: times / runs for length, times in sorted(self._lengths.items())},
            fighters=tuple(
                Prospect(
                    each.name, self._drops[each.id] / runs, self._left[each.id] / runs, each.full
                )
                for each in self._began.sides[0].fighters
            ),
            supplies={
                name: (self._supplies[name] / runs, had) for name, had in self._had.items() if had
            },
            skill=self._skill,
            _rounds=lambda: mean,
        )
