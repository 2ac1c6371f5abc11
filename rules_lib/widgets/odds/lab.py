"""Any dice, typed in."""

import re
from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from rules_lib.engine.notation.counted import Counted, counting
from rules_lib.engine.notation.cursor import LARGEST
from rules_lib.engine.notation.expression import Expression
from rules_lib.engine.notation.parser import parse
from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.rules.result import Result, result_html
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.html import Html, exact, join, stack, table, tag
from rules_lib.engine.text.words import decimal, listed, percent, when
from rules_lib.games import Topic
from rules_lib.play.commands import Command
from rules_lib.play.job import Job

from ..kit.buttons import actions, button, fold, progress_bar
from ..kit.commands import Roll
from ..kit.composites import Rows
from ..kit.controls import Choice, Errors, MaybeNumber, Scope, Text
from ..kit.lines import MOST_LINES, Lines
from ..kit.own_dice import OwnDice, Wanted
from ..kit.panel import Panel
from ..kit.part import Part
from ..kit.real_dice import DICE
from ..kit.sentences import announced, sentence
from ..kit.share import roll_text
from .limits import check_limits

GAME = Topic("odds", "Odds")
_VIEWS = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}
MOST_POINTS = 61
_EXTRA_DICE = "Put any dice that those call for after them, in the order that they come."
# Each entry is read several times over. These are never counted, so they stay small.
_parsed = lru_cache(2 * MOST_LINES)(parse)


@dataclass(frozen=True)
class Notation(Text):
    def read(self, entry: object) -> str:
        try:
            _parsed(text := super().read(entry))
        except RulesError as error:
            raise RulesError(self.name, error.problem) from None
        return str(text)

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        """How the dice were read is said just under them."""
        notes = ""
        with suppress(RulesError):
            notes = " ".join(_parsed(shown).notes)
        return Text.html(replace(self, hint=notes), panel, shown, errors)


class DicePanel(Panel):
    """The odds of any dice, beside up to three others."""

    _game, _slug, _title = GAME, "dice", "The odds lab"
    _shared = True
    _layout = (
        Notation("dice", "Your dice", "2d20kh1", enter=Roll()),
        Rows(
            "others",
            "comparison",
            [],
            [Notation("dice", "Compare with", "1d20+3", enter=Roll())],
            limits=Limits(0, MOST_LINES - 1),
        ),
        Choice("view", "Show the chance of", "at_least", _VIEWS),
        MaybeNumber(
            "target", "This total", None, Limits(-LARGEST, LARGEST), hint="Empty is the average."
        ),
    )

    def __init__(self, **arguments: Any) -> None:
        self._typed: list[Expression] = []
        self._known: dict[Expression, Counted] = {}
        self._rolled: list[tuple[Expression, Result[int]]] = []
        self._rolls = 0
        super().__init__(**arguments)

    def _make_parts(self) -> list[Part]:
        self._own_dice = OwnDice(DICE, self._wanted, self._show)
        return [*super()._make_parts(), self._own_dice]

    def _work_out(self, inputs: Parts) -> None:
        typed = list(dict.fromkeys(_parsed(each["dice"]) for each in (inputs, *inputs["others"])))
        if typed != self._typed:
            check_limits(typed)
            self._known = {dice: each for dice, each in self._known.items() if dice in typed}
            self._typed, self._rolled, self._own_dice.error = typed, [], ""
            self._job = Job(counting(typed, self._known)).begun()

    @property
    def _counted(self) -> list[Counted]:
        """Nothing, until every roll is counted."""
        return [self._known[dice] for dice in self._typed] if self._job and self._job.done else []

    @property
    def _first(self) -> Counted:
        return self._counted[0]

    def _press(self, command: Command) -> None:
        if isinstance(command, Roll):
            self._show_all([(dice, dice.roll()) for dice in self._typed])

    def _show(self, result: Result[Any]) -> None:
        self._show_all([(self._typed[0], result)])

    def _show_all(self, rolled: list[tuple[Expression, Result[int]]]) -> None:
        self._rolled, self._rolls, self._own_dice.error = rolled, self._rolls + 1, ""

    def _wanted(self) -> Wanted:
        dice = self._typed[0]
        extra = when(re.search(r"!|r|\)d", str(dice)), _EXTRA_DICE)
        return Wanted(dice, f"What did you roll for {dice}?", extra)

    def _roll_text(self) -> str:
        return "\n".join(roll_text(f"Rolled {dice}", result) for dice, result in self._rolled)

    @property
    def _target(self) -> int:
        first = self._first
        usual = first.totals[min(bisect_left(first.totals, first.mean), len(first.totals) - 1)]
        target: int | None = self._inputs["target"]
        return usual if target is None else target

    def _lead(self) -> Html:
        if self._job and not self._job.done:
            return sentence("Counting every way that the dice can land…") + progress_bar(
                self._job.progress
            )
        (first, *others), view = self._counted, self._inputs["view"]
        chance = percent(first.chance(view, self._target))
        compared = [
            f"{percent(each.chance(view, self._target))} for {each.dice}" for each in others
        ]
        against, subject = (f", against {listed(compared)}", first.dice) if others else ("", "It")
        return sentence(
            f"{first.dice} makes {_VIEWS[view].lower()} {decimal(self._target)}, "
            f"{chance} of the time{against}."
        ) + sentence(
            f"{subject} runs from {first.span}, and averages {first.average}.", "rules-detail"
        )

    def _lines(self) -> tuple[Lines, str]:
        """The chart, and a word on any totals that it leaves out."""
        view, counted = self._inputs["view"], self._counted
        totals = sorted({total for each in counted for total in each.likely(MOST_POINTS)})
        points = totals[:: -(-len(totals) // MOST_POINTS)]
        series = {str(each.dice): [each.chance(view, n) for n in points] for each in counted}
        wanted = (e.likely(MOST_POINTS) if e.tail else e.totals[: MOST_POINTS + 1] for e in counted)
        if any(not set(each) <= set(points) for each in wanted):
            note = "There are too many totals to draw, so this is a sample."
        else:
            endless = any(each.tail for each in counted)
            note = when(endless, "Exploding dice go on past the chart. The odds count all of it.")
        return Lines(points, series, "Total", f"Chance of {_VIEWS[view].lower()} that"), note

    def _body(self) -> Html:
        rolled = join(
            tag(
                "div.rules-tray",
                tag("p.rules-hint", f"Roll {self._rolls}: ", dice),
                result_html(result),
                data_key=f"roll-{self._rolls}-{place}",
            )
            for place, (dice, result) in enumerate(self._rolled)
        )
        return stack(
            actions(button(Roll(), "Roll", style="rules-primary"), self._own_dice.button())
            + self._own_dice.box(self._scope),
            announced("div.rules-trays", rolled),
            self._chart_and_table() if self._counted else "",
        )

    def _chart_and_table(self) -> Html:
        target, counted, (lines, note) = self._target, self._counted, self._lines()
        rows = [
            ("Average", *(each.average for each in counted)),
            ("Range", *(each.span for each in counted)),
            *(
                (
                    f"{label} {decimal(target)}",
                    *(percent(e.chance(view, target), 1) for e in counted),
                )
                for view, label in _VIEWS.items()
            ),
        ]
        return stack(
            lines.html(),
            when(note, tag("p.rules-hint", note)),
            table(
                "Side by side" if len(counted) > 1 else "In short", ["Dice", *lines.series], rows
            ),
        )

    def _small_print(self) -> Html:
        if not self._counted:
            return fold("Exact odds", Html(), key="exact")
        if (chance := self._first.exact_chance(self._inputs["view"], self._target)) is None:
            words = "That total is too far out to count exactly. At most one roll in a billion "
            words += "gets there."
        else:
            words = join("The chance in the answer is exactly ", exact(chance), ".")
        return fold("Exact odds", join(tag("p", words), self._lines()[0].table()), key="exact")
