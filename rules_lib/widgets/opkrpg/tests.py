"""Panels for OPKRPG's tests."""

from dataclasses import replace
from typing import Any, TypeVar

from ...dice.words import percent
from ...opkrpg import AttributeTest, GroupTest, Outcome, Rulings, SkillTest
from ...opkrpg.fighter import STAT
from ...opkrpg.rulings import DIFFICULTIES
from ...opkrpg.tests import DIFFICULTY, MODIFIER, SKILL, Test, flub_limit
from ..chart import Bar, Chart, outcome_bars
from ..controls import Group, Number, Numbers, Toggle
from ..odds_panel import OddsPanel
from ..table import Game

_Test = TypeVar("_Test", bound=Test)
GAME = Game("opkrpg", "OPKRPG", Rulings)

ATTRIBUTE = Number("attribute", "Attribute", 30, STAT)
DIFFICULTY_CONTROL = Number(
    "difficulty",
    "Difficulty",
    DIFFICULTIES["Average"],
    DIFFICULTY,
    DIFFICULTIES,
    hint="The named difficulties are our house rule. Type any number.",
)
_MODIFIER = Number("modifier", "Modifier", 0, MODIFIER)
_FLUBS = Toggle("flubs", "Play with flubs", False)
_OPTIONS = Group(
    "More options", (_MODIFIER, _FLUBS, Toggle("wild_die", "Play with the Wild Die", False)), True
)


def _die_needed(test: Test) -> str:
    """What to hope for, in faces of the D100."""
    if test.wild_die:
        plain = percent(replace(test, wild_die=False).chance())
        return f"Without the Wild Die it would be {plain}."
    passing = int(test.chance() * 100)
    if passing in (0, 100):
        return "Even a 1 is enough." if passing else "Even a 100 is not enough."
    return f"You need {101 - passing}{' or more' * (passing > 1)} on the D100."


class _TestPanel(OddsPanel[_Test]):
    _game = GAME
    _extra_dice = "If the Wild Die calls for more dice, type them after it."

    def _who(self, rule: _Test) -> str:
        return "You pass this test"

    def _say(self, rule: _Test) -> tuple[str, str]:
        detail = _die_needed(rule)
        if rule.flubs:
            detail += (
                f" You flub {percent(rule.chance('flub'))} of the time: on a failure with a die "
                f"below {flub_limit(rule.difficulty)}."
            )
        return f"{self._who(rule)} {percent(rule.chance())} of the time.", detail

    def _make_chart(self, rule: _Test) -> Chart:
        shown = [each for each in Outcome if rule.flubs or each is not Outcome.FLUB]
        return Chart(outcome_bars(rule, {each: each.title() for each in shown}), "Outcome")


class AttributePanel(_TestPanel[AttributeTest]):
    """An attribute test."""

    _slug, _title = "attribute", "An attribute test"
    _layout = (ATTRIBUTE, DIFFICULTY_CONTROL, _OPTIONS)

    def _make_rule(self, **inputs: Any) -> AttributeTest:
        return AttributeTest(**inputs)


class SkillPanel(_TestPanel[SkillTest]):
    """A skill test, with the skill or without it."""

    _slug, _title = "skill", "A skill test"
    _layout = (
        ATTRIBUTE,
        Number("skill", "Skill bonus", 3, SKILL),
        Toggle("unskilled", "I don't have this skill", False),
        DIFFICULTY_CONTROL,
        _OPTIONS,
    )

    def _shows(self, name: str) -> bool:
        return name != "skill" or not self._inputs["unskilled"]

    def _make_rule(self, **inputs: Any) -> SkillTest:
        skill = inputs.pop("skill")
        return SkillTest(skill=None if inputs.pop("unskilled") else skill, **inputs)

    def _who(self, rule: SkillTest) -> str:
        return f"{'Without' if rule.skill is None else 'With'} the skill, you pass"


class GroupPanel(_TestPanel[GroupTest]):
    """One test for a whole group."""

    _slug, _title = "group", "A group test"
    _layout = (
        Numbers(
            "attributes",
            "Each attribute",
            [22, 35, 18],
            limits=STAT,
            hint="One number for each character, with commas or spaces between.",
        ),
        DIFFICULTY_CONTROL,
        _OPTIONS,
    )

    def _make_rule(self, **inputs: Any) -> GroupTest:
        return GroupTest(**inputs)

    def _who(self, rule: GroupTest) -> str:
        return f"With an average of {rule.average}, the group passes"


class WildDiePanel(_TestPanel[AttributeTest]):
    """An attribute test with the Wild Die, beside the same test without it."""

    _slug, _title = "wild-die", "A test with the Wild Die"
    _layout = (
        ATTRIBUTE,
        replace(DIFFICULTY_CONTROL, default=140),
        Group("More options", (_MODIFIER, _FLUBS), folded=True),
    )

    def _make_rule(self, **inputs: Any) -> AttributeTest:
        return AttributeTest(wild_die=True, **inputs)

    def _who(self, rule: AttributeTest) -> str:
        return "With the Wild Die, you pass"

    def _make_chart(self, rule: AttributeTest) -> Chart:
        plain = Bar("Plain D100", replace(rule, wild_die=False), strong=False)
        return Chart([plain, Bar("Wild Die", rule)], "How you roll", "Chance to pass")
