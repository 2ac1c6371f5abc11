"""The odds of a fight, from letting the computer play it on many times."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..solvers.solution import Kind, Prospect, Solution
from .skill import Skill
from .views import Ending, View

USUAL_RUNS = 1100  # enough for ±3 points
FIRST_RUNS = 10


class Aftermath(NamedTuple):
    """How one run left things. `supplies` counts what the first side still has, by name."""

    ending: Ending
    view: View
    fallen: Collection[str | None]
    supplies: Mapping[str, int]


class Tally:
    """`began` is how things stand before any run."""

    def __init__(self, began: View, supplies: Mapping[str, int], skill: Skill) -> None:
        self.runs = self._endless = self._dropped = 0
        self._began, self._had, self._skill = began, supplies, skill
        self._winners, self._lengths = Counter[int | None](), Counter[int]()
        self._drops, self._left, self._supplies = Counter[str](), Counter[str](), Counter[str]()

    def add(self, run: Aftermath) -> None:
        ours = run.view.sides[0].fighters
        dropped = [each.id for each in ours if each.out or each.id in run.fallen]
        standing = all(any(not each.out for each in side.fighters) for side in run.view.sides)
        self.runs += 1
        self._winners[run.ending.winner] += 1
        self._lengths[run.view.round] += 1
        self._endless += run.ending.winner is None and standing
        self._dropped += bool(dropped)
        self._drops.update(dropped)
        self._left.update({each.id: each.left for each in ours})
        self._supplies.update(run.supplies)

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
