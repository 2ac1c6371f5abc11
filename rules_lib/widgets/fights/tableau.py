"""The stage with no fight on it: who is there, and the last roll."""

from collections.abc import Sequence
from typing import Any

from rules_lib.engine.fights.events import Entry
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.steps import Step
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.places import OUTDOORS
from rules_lib.pokedex.creatures import mentioned
from rules_lib.pokedex.habitats import home_of

from ..kit.sentences import announced
from ..kit.tokens import look_of
from .arena import arena_html, figure_html, line_up
from .news import news_html


def _side(names: Sequence[str], number: int) -> Html:
    """One who is "Puddle the Mudkip" is shown as Puddle."""

    def fighter(name: str) -> Html:
        figure = figure_html(look_of(name), name.partition(" the ")[0])
        return tag("li.rules-fighter", tag("div", figure), data_key=name)

    fighters = line_up([*map(fighter, names)])
    return tag(f"div.rules-side rules-side-{number}", fighters, data_key=f"side-{number}")


def tableau(ours: Sequence[str], theirs: Sequence[str], roll: Result[Any] | None, key: str) -> Html:
    """The dice tumble whenever the `key` changes."""
    news = Html()
    if roll:
        verdict = Step(f"{'✓' if roll.succeeded else '✗'} {roll.headline}")
        news = news_html([Entry("", (*roll.steps, verdict))], key=key)
    sides = _side(theirs, 1), announced("div.rules-between", news), _side(ours, 0)
    place = home_of(each.name for name in theirs for each in mentioned(name)) or OUTDOORS
    arena = arena_html(place, "Who is here", *sides)
    return tag("div.rules-stage.rules-tableau", arena, data_key="stage")
