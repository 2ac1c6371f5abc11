"""The panel for one rule: its answer, Roll, Roll 100, Use my dice, a chart and the exact odds."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from inspect import signature
from typing import Any, ClassVar, Generic, TypeVar

from rules_lib.engine.rules.result import Result, result_html
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, exact, stack, tag
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job

from .buttons import button, fold, progress_bar
from .chart import Bar, Chart
from .commands import Roll
from .own_dice import OwnDice, Wanted
from .panel import Panel
from .part import Part
from .real_dice import DICE
from .sentences import announced, sentence
from .share import chat_row, roll_text
from .why_fold import WhyFold

_Rule = TypeVar("_Rule", bound=Rule[Any])
BATCH = 100
_AT_ONCE = 0.05  # seconds, in which most batches are done


class Batch(Command):
    """Roll many times."""


class OddsPanel(Panel, Generic[_Rule]):
    """A kind of panel says how its inputs make a rule, and how to say and chart the answer."""

    _rule_type: Callable[..., _Rule]  # if the inputs are its arguments, `_make_rule` is not needed
    _batch = "You succeeded in {wins} of {rolls} {tries}."  # it may name the {losses} too
    _shared, _props = True, DICE
    _why: ClassVar[str] = ""  # the name of the formula behind its numbers
    _asked: object = None
    _rolled = 0
    _extra_dice = ""  # how to type in dice that only some rolls call for

    def _make_parts(self) -> list[Part]:
        self._own_dice = OwnDice(self._props, self._wanted, self._show)
        self._why_fold = WhyFold(self._why) if self._why else None
        return [*super()._make_parts(), self._own_dice, *filter(None, [self._why_fold])]

    @property
    def rule(self) -> _Rule:
        """The rule that the controls now describe, with the table's rulings."""
        return self._rule

    def _make_rule(self, **inputs: Any) -> _Rule:
        """The inputs, and `rulings`, arrive as keyword arguments."""
        if "rulings" not in signature(self._rule_type).parameters:
            del inputs["rulings"]
        return self._rule_type(**inputs)

    @abstractmethod
    def _say(self, rule: _Rule) -> tuple[str, str]:
        """The answer in one sentence, and a line of detail."""

    @abstractmethod
    def _make_chart(self, rule: _Rule) -> Chart: ...

    def _work_out(self, inputs: Inputs) -> None:
        asked = inputs, self._rulings
        if asked == self._asked:
            return
        self._rule = self._make_rule(**inputs, rulings=self._rulings)
        self._asked = asked
        # Rolls made for other inputs would mislead beside the new answer.
        self._result: Result[Any] | None = None
        self._tally: dict[Rule[Any], Counter[Any]] = {}
        self._rolls, self._job = 0, None
        self._own_dice.error = ""
        self._chart: Chart | None = None

    def _charted(self) -> Chart:
        tries = f"{self._props.verb.lower()}s"
        self._chart = self._chart or replace(self._make_chart(self._rule), tries=tries)
        return self._chart

    def _catch_up(self) -> None:
        self._charted()

    def _press(self, command: Command) -> None:
        if isinstance(command, Roll):
            self._show(self._rule.roll())
        elif isinstance(command, Batch):
            self._job = Job(self._rolling(self._rolls // BATCH * BATCH + BATCH))
            self._job.advance(_AT_ONCE)

    def _rolling(self, until: int) -> Work[None]:
        """Some rules roll hundreds of dice, and every bar has a rule of its own."""
        rules: set[Rule[Any]] = {self._rule, *(bar.rule for bar in self._charted().bars)}
        while self._rolls < until:
            for rule in rules:
                self._tally.setdefault(rule, Counter())[rule.roll().outcome] += 1
            self._rolls += 1
            yield self._rolls % BATCH / BATCH

    def _show(self, result: Result[Any]) -> None:
        self._result, self._own_dice.error = result, ""
        self._rolled += 1

    def _roll_text(self) -> str:
        return roll_text(f"{self._game.name}: {self._title}", self._result) if self._result else ""

    def _lead(self) -> Html:
        answer, detail = now = self._say(self._rule)
        lines = [sentence(answer), sentence(detail, "rules-detail")]
        if self._board.rulings.before is not None:
            try:
                then = self._say(
                    self._make_rule(**self._inputs, rulings=self._board.rulings.before)
                )
            except RulesError:
                then = "This was not allowed.", ""
            changed = " ".join(old for old, new in zip(then, now, strict=True) if old != new)
            text = changed or "The answer is the same for this roll."
            lines.append(sentence(f"{self._board.rulings.comparison}: {text}", "rules-before"))
        return stack(lines)

    def _wanted(self) -> Wanted:
        return Wanted(self._rule, f"What did you {self._props.verb.lower()}?", self._extra_dice)

    def _body(self) -> Html:
        result, batch, verb = "", "", self._props.verb
        if self._result:
            which = tag("p.rules-hint", f"{verb} {self._rolled}")
            told = which, result_html(self._result), chat_row(self._roll_text())
            result = tag("div.rules-tray", told, data_key=f"roll-{self._rolled}")
        if self._rolls:
            wins = Bar("", self._rule).rolled(self._tally)
            batch = tag(
                "p.rules-batch",
                self._say_batch(wins),
                f" The diamonds show your {verb.lower()}s. Keep going, and they will settle on "
                "the bars.",
            )
        if self._job and not self._job.done:
            batch = progress_bar(self._job.progress)
        rolls = button(Roll(), verb, style="rules-primary"), button(Batch(), f"{verb} {BATCH}")
        return stack(
            tag("div.rules-actions", stack("", rolls, self._own_dice.button(), ""))
            + self._own_dice.box(self._scope),
            announced("div", result, batch),
            self._charted().html(self._tally, self._rolls),
        )

    def _say_batch(self, wins: int) -> str:
        rolls, tries = self._rolls, self._charted().tries
        return self._batch.format(wins=wins, losses=rolls - wins, rolls=rolls, tries=tries)

    def _chance(self) -> Fraction:
        """The chance that the answer gives."""
        return self._rule.chance()

    def _small_print(self) -> Html:
        chance = tag("p", "The chance in the answer is exactly ", exact(self._chance()), ".")
        table = self._charted().table(self._tally, self._rolls)
        why = self._why_fold.fold() if self._why_fold else Html()
        return fold("Exact odds", chance + table, key="exact") + why
