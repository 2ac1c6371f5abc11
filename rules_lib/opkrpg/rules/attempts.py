"""Tests that are made from a sheet, and say whose they are."""

from dataclasses import dataclass, replace
from typing import Any

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice

from ..sheets.fighter import EVERY_ATTRIBUTE, Fighter, skills_of
from .tests import AttributeTest, Outcome, Percentile, SkillTest, Test

VERBS = {Outcome.SUCCESS: "passes", Outcome.FAILURE: "fails", Outcome.FLUB: "flubs"}


@dataclass(frozen=True)
class Attempt(Rule[Outcome]):
    """Someone's `test`, whose `die` is the test's own under the names on their sheet."""

    name: str
    test: Test
    die: Percentile

    _named_outcomes = Outcome

    def _play(self, dice: Dice) -> Outcome:
        return self.test.judge(dice, *dice.follow(self.die))

    def _as_written(self) -> Test:
        return self.test

    def succeeds(self, outcome: Outcome) -> bool:
        return outcome is Outcome.SUCCESS

    def _headline(self, outcome: Outcome) -> str:
        return f"{self.name} {VERBS[outcome]}"


def attempt(name: str, sheet: Fighter, attribute: str, skill: str = "", **terms: Any) -> Attempt:
    """A skill test if a `skill` is named, which the sheet may lack. `terms` are any test's.

    >>> backflip = attempt("Tyler", Fighter(agility=14), "agility", "Acrobatics", difficulty=30)
    >>> print(backflip.replay(13))
    Die 13 + 14 Agility = 27.
    Without the skill, halve 27 and round up: 14.
    14 falls short of the difficulty of 30.
    Tyler fails
    """
    terms["attribute"] = getattr(sheet, attribute)
    bonus = {known.casefold(): n for known, n in skills_of(sheet).items()}.get(skill.casefold())
    test = SkillTest(skill=bonus, **terms) if skill else AttributeTest(**terms)
    labels = {"attribute": EVERY_ATTRIBUTE[attribute], "skill": skill}
    named = tuple((labels.get(label, label), n) for label, n in test.percentile.terms)
    return Attempt(name, test, replace(test.percentile, terms=named, name=name))


@dataclass(frozen=True)
class Hidden(Rule[int]):
    """Only the total of an attempt, as the Narrator is keeping the difficulty back."""

    attempt: Attempt

    def _play(self, dice: Dice) -> int:
        return dice.follow(self.attempt.die).total

    def _headline(self, outcome: int) -> str:
        return f"{self.attempt.name} gets {outcome}"


@dataclass(frozen=True)
class Contest(Rule[int]):
    """One attempt's total against another's. The outcome is the first's lead."""

    first: Attempt
    second: Attempt

    def _play(self, dice: Dice) -> int:
        return dice.follow(Hidden(self.first)) - dice.follow(Hidden(self.second))

    def succeeds(self, outcome: int) -> bool:
        return outcome > 0

    def _headline(self, outcome: int) -> str:
        winner = self.first if outcome > 0 else self.second
        return f"{winner.name} wins by {abs(outcome)}" if outcome else "It is a tie"
