"""Long work, done in slices that the page asks for one at a time.

The browser's Python cannot be interrupted, and every tab shares it. Between slices it is free, and
work that nobody asks for again simply stops. That holds in a notebook's kernel too.
"""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Generic, Self, TypeVar

from rules_lib.engine.solvers.work import Work

_Result_co = TypeVar("_Result_co", covariant=True)
SLICE = 0.015  # seconds. A press may have to wait this long.


class Job(Generic[_Result_co]):
    def __init__(self, work: Work[_Result_co]) -> None:
        self._work = work
        self.progress, self.done, self.slice = 0.0, False, SLICE
        self.so_far: _Result_co | None = None  # a rougher result to show meanwhile

    @classmethod
    def in_drafts(cls, work: Callable[[Callable[[_Result_co], None]], Work[_Result_co]]) -> Self:
        """For work that is given a function to call with each rougher result."""
        job = cls(work(lambda draft: setattr(job, "so_far", draft)))
        return job

    def begun(self) -> Self:
        """With a first slice done, which is all that short work needs."""
        self.advance(SLICE / 2)
        return self

    def advance(self, seconds: float) -> None:
        until = perf_counter() + seconds
        try:
            while not self.done and perf_counter() < until:
                self.progress = max(self.progress, next(self._work))
        except StopIteration as end:
            self._result: _Result_co = end.value
            self.progress, self.done = 1.0, True

    @property
    def result(self) -> _Result_co:
        """It finishes the work, if need be."""
        self.advance(inf)
        return self._result
