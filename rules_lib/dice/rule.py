"""A rule is written once, and then rolled, replayed or counted."""

from abc import ABC, abstractmethod
from enum import StrEnum
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Generic

from . import display
from .checks import Checked, RulesError, one_of, quoted
from .counting import rule_odds
from .odds import Odds, Outcome
from .result import Result
from .rolling import GivenDice, RandomDice
from .source import Dice


class Rule(Checked, ABC, Generic[Outcome]):
    """The base of every rule. Each is a frozen dataclass whose `_play` reads like the rulebook.

    All three uses run that one method, so the roller and the odds cannot disagree.
    """

    _named_outcomes: ClassVar[type[StrEnum] | None] = None

    @abstractmethod
    def _play(self, dice: Dice) -> Outcome:
        """Follow the rule, asking `dice` for what it needs and telling each step."""

    def _shortcut(self) -> Odds[Outcome] | None:
        """The odds by a quicker way, for a hot rule. A test holds them equal to `_play`'s."""
        return None

    def _succeeds(self, outcome: Outcome) -> bool:
        return bool(outcome)

    def _headline(self, outcome: Outcome) -> str:
        return display.outcome_name(outcome)

    def roll(self, *, seed: int | None = None) -> Result[Outcome]:
        """Roll random dice. The same seed always gives the same faces."""
        if seed is not None and (isinstance(seed, bool) or not hasattr(seed, "__index__")):
            raise RulesError("seed", f"must be a whole number or None, not {quoted(seed)}.")
        return RandomDice(Random(None if seed is None else int(seed))).play(self)

    def replay(self, *faces: int | str) -> Result[Outcome]:
        """Use a real table's dice, cards or coins, in the order that the steps ask for them."""
        return GivenDice(faces).play(self)

    def odds(self) -> Odds[Outcome]:
        """Every outcome that can happen, with its exact chance."""
        return rule_odds(self)

    def chance(self, *outcomes: Any) -> Fraction:
        """The exact chance of success, or of any of the outcomes given."""
        if not outcomes:
            return self.odds().where(self._succeeds)
        wanted = [self._known(outcome) for outcome in outcomes]
        return self.odds().where(wanted.__contains__)

    def _known(self, outcome: object) -> object:
        """A misspelt outcome must be an error, not a chance of 0."""
        if self._named_outcomes:
            return one_of("outcome", outcome, self._named_outcomes)
        if not hasattr(outcome, "__index__"):
            raise RulesError("outcome", f"must be a whole number, not {quoted(outcome)}.")
        return outcome

    def _repr_html_(self) -> str:
        return display.rule_html(self)
