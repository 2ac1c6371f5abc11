"""What one roll of a rule leaves behind: the outcome and the steps that led to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..text.html import Html, join, stack, tag
from ..text.notebook import for_a_notebook
from .drawing import die_svg
from .steps import Step

_Outcome_co = TypeVar("_Outcome_co", covariant=True)


@dataclass(frozen=True)
class Result(Generic[_Outcome_co]):
    """`outcome` is a key of the rule's odds, and `headline` says it in the game's words."""

    outcome: _Outcome_co
    headline: str
    succeeded: bool
    steps: tuple[Step, ...]
    totals: Mapping[str, int]

    @property
    def faces(self) -> tuple[int | str, ...]:
        """The faces, cards and coins, in the order that `replay` takes them."""
        return tuple(die.drawn or die.face for step in self.steps for die in step.dice)

    def __str__(self) -> str:
        return "\n".join([*(step.text for step in self.steps), self.headline])

    def __repr__(self) -> str:
        return f"<Result {self.outcome} from {self.faces}>"

    @for_a_notebook
    def _repr_html_(self) -> str:
        return result_html(self)


def steps_html(steps: Iterable[Step]) -> Html:
    lines = []
    for step in steps:
        dice = join(map(die_svg, step.dice))
        tray = join(tag("span.rules-dice", dice), " ") if dice else Html()
        lines.append(tag("li", tray, tag("span", step.text)))
    return tag("ol.rules-steps", stack("", lines, ""))


def result_html(result: Result[object]) -> Html:
    mood, mark = ("good", "✓") if result.succeeded else ("bad", "✗")
    said = tag("span", mark, aria_hidden=True) + " " + tag("strong", result.headline)
    outcome = tag(f"p.rules-outcome rules-{mood}", said)
    return tag("div.rules-result", steps_html(result.steps), outcome)
