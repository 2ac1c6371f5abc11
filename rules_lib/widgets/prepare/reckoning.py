"""Odds that follow whatever is being prepared, and sharpen between presses."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from rules_lib.engine.parties.party import Party
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import capitalised
from rules_lib.play.job import Job

from ..kit.buttons import progress_bar
from ..kit.sentences import sentence

_Odds = TypeVar("_Odds")
Forecasting = Callable[[Callable[[_Odds], None]], Work[_Odds]]


def condition_of(party: Party[Any]) -> object:
    """All of a party that its odds depend on."""
    return {name: part for name, part in vars(party).items() if name in _MATTERS}


_MATTERS = ("members", "bag", "rulings", "wild_die", "flubs")


def problem(error: RulesError) -> str:
    return capitalised(str(error)).replace("_", " ")


class Reckoning(Generic[_Odds]):
    def __init__(self) -> None:
        self.job: Job[_Odds | None] | None = None
        self._asked: object = None
        self._trouble = ""

    def _work(
        self, start: Forecasting[_Odds], draft: Callable[[_Odds], None]
    ) -> Work[_Odds | None]:
        try:
            return (yield from start(draft))
        except RulesError as error:
            self._trouble = problem(error)
            return None

    def follow(self, question: object, start: Forecasting[_Odds]) -> None:
        """The work begins again only when the `question` changes."""
        if not self.job or question != self._asked:
            self._asked, self._trouble = question, ""
            self.job = Job.in_drafts(lambda draft: self._work(start, draft))

    def html(self, draw: Callable[[_Odds], Html], meanwhile: str = "Working out the odds…") -> Html:
        if not self.job:
            return Html()
        odds = self.job.result if self.job.done else self.job.so_far
        said = draw(odds) if odds else sentence(self._trouble or meanwhile, "rules-hint")
        bar = Html() if self.job.done else progress_bar(self.job.progress)
        return tag("div.rules-reckoning", said, tag("div.rules-sharpening", bar), data_key="odds")
