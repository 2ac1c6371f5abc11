"""The stage with no fight on it: who is there, and the last roll."""

from collections.abc import Sequence
from typing import Any

from rules_lib.engine.fights.events import Entry
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.steps import Step
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when

from ..kit.sentences import announced
from ..kit.tokens import look_of, token
from .news import news_box, news_html


def _side(names: Sequence[str], number: int) -> Html:
    """One who is "Puddle the Mudkip" is shown as Puddle."""

    def figure(name: str) -> Html:
        picture = tag("span.rules-figure", token(look_of(name)))
        short = tag("strong", name.partition(" the ")[0])
        return tag("li.rules-fighter", picture, short, data_key=name)

    side = f"div.rules-side rules-side-{number}{when(names[3:], ' rules-crowd')}"
    return tag(side, when(names, tag("ul", map(figure, names))), data_key=f"side-{number}")


def tableau(ours: Sequence[str], theirs: Sequence[str], roll: Result[Any] | None, key: str) -> Html:
    """The dice tumble whenever the `key` changes."""
    news = Html()
    if roll:
        verdict = Step(f"{'✓' if roll.succeeded else '✗'} {roll.headline}")
        told = news_html([Entry("", (*roll.steps, verdict))])
        news = news_box(told, f"news-{key}", "The roll")
    sides = _side(theirs, 1), announced("div.rules-between", news), _side(ours, 0)
    arena = tag("div.rules-arena", sides, role="group", aria_label="Who is here")
    return tag("div.rules-stage.rules-tableau", arena, data_key="stage")
