"""A rule is written once, and then rolled, replayed or counted."""

from collections.abc import Iterable
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import StrEnum
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from ..text.checks import Checked, Limits, RulesError, one_of, quoted
from ..text.notebook import for_a_notebook
from ..text.words import listed
from .counting import rule_odds
from .odds import Odds, Outcome, odds_html, outcome_name
from .result import Result
from .rolling import GivenDice, RandomDice, RolledDice
from .source import Playable
from .sweep import Sweep


class Rule(Checked, Playable[Outcome]):
    """The base of every rule. Each is a frozen dataclass whose `_play` reads like the rulebook.

    All three uses run that one method, so the roller and the odds cannot disagree.
    """

    _named_outcomes: ClassVar[type[StrEnum] | None] = None
    _is_damage: ClassVar[bool] = False  # or another amount that stops at 0
    _range: ClassVar[Limits] = Limits(-1_000_000, 1_000_000)  # of a house rule's numbers

    def succeeds(self, outcome: Outcome) -> bool:
        """Whether `chance()` counts this outcome."""
        return bool(outcome)

    def _headline(self, outcome: Outcome) -> str:
        return outcome_name(outcome)

    def _result(self, dice: RolledDice) -> Result[Outcome]:
        outcome = self._play(dice)
        headline, succeeded = self._headline(outcome), self.succeeds(outcome)
        return Result(outcome, headline, succeeded, dice.working(), dice.totals)

    def roll(self, *, seed: int | None = None) -> Result[Outcome]:
        """Roll random dice. The same seed always gives the same faces."""
        if seed is not None and (isinstance(seed, bool) or not hasattr(seed, "__index__")):
            raise RulesError("seed", f"must be a whole number or None, not {quoted(seed)}.")
        return self._result(RandomDice(Random(None if seed is None else int(seed))))

    def replay(self, *faces: int | str) -> Result[Outcome]:
        """Use a real table's dice, cards or coins, in the order that the steps ask for them."""
        dice = GivenDice(faces)
        result = self._result(dice)
        dice.check_all_used()
        return result

    def odds(self) -> Odds[Outcome]:
        """Every outcome that can happen, with its exact chance."""
        return rule_odds(self)

    def chance(self, *outcomes: object) -> Fraction:
        """The exact chance of success, or of any of the outcomes given."""
        if not outcomes:
            return self.odds().where(self.succeeds)
        wanted = [self._known(outcome) for outcome in outcomes]
        return self.odds().where(wanted.__contains__)

    def sweep(self, name: str, values: Iterable[object], *, mean: bool = False) -> Sweep:
        """The chance of success, or the `mean` outcome, for each value of one input.

        >>> from rules_lib import core_roll
        >>> core_roll.Roll(pool=1).sweep("pool", [1, 2, 3]).floats()
        {1: 0.5, 2: 0.75, 3: 0.875}
        """
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise RulesError("values", f"must be a list or a range, not {quoted(values)}.")
        rules: dict[object, Rule[Any]] = {value: self._with(name, value) for value in values}
        found = {v: rule.odds().mean() if mean else rule.chance() for v, rule in rules.items()}
        return Sweep(name, "mean" if mean else "chance", found)

    def _with(self, name: str, value: object) -> "Rule[Outcome]":
        rule: Any = self
        if name not in (inputs := [each.name for each in fields(rule)]):
            known = listed([repr(each) for each in inputs], "or")
            raise RulesError("name", f"must be {known}, not {quoted(name)}.")
        changed: Rule[Outcome] = replace(rule, **{name: value})
        return changed

    def _open_to_change(self) -> "Rule[Any]":
        """The roll whose outcome a house rule is given."""
        return self

    def _as_written(self) -> "Rule[Any]":
        """The rule that a house rule is shown, if this one only puts names to it."""
        return self

    def _is_a(self, kind: type) -> bool:
        """Whether a house rule for that kind is for this roll."""
        return isinstance(self._as_written(), kind)

    def _allowed(self, outcome: Any, book: object) -> object:
        """An outcome that a house rule has made of the `book`'s."""
        if isinstance(book, bool):
            if not isinstance(outcome, int) or outcome not in (0, 1):
                raise RulesError("outcome", f"must be True or False, not {quoted(outcome)}.")
            return bool(outcome)
        known: Any = self._known(outcome)
        if isinstance(known, str):
            return known
        number = int(known) if int(known) == book else self._range.check("outcome", int(known))
        return max(0, number) if self._is_damage else number

    def _known(self, outcome: object) -> object:
        """A misspelt outcome must be an error, not a chance of 0."""
        if self._named_outcomes:
            return one_of("outcome", outcome, self._named_outcomes)
        if not hasattr(outcome, "__index__"):
            raise RulesError("outcome", f"must be a whole number, not {quoted(outcome)}.")
        return outcome

    def _caption(self) -> str:
        return call(self)

    @for_a_notebook
    def _repr_html_(self) -> str:
        return odds_html(self.odds(), self._caption())


def call(value: object) -> str:
    """How to make `value` again, leaving out the arguments that keep their defaults."""
    if not is_dataclass(value):
        return repr(str(value) if isinstance(value, str) else value)
    arguments = [
        f"{field.name}={call(given)}"
        for field in fields(value)
        if (given := getattr(value, field.name)) != field.default or field.default is MISSING
    ]
    return f"{type(value).__name__}({', '.join(arguments)})"
