"""Panels for OPKRPG's tests."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import percent, when
from rules_lib.opkrpg import AttributeTest, GroupTest, Outcome, Rulings, SkillTest
from rules_lib.opkrpg.rules.tests import MODIFIER, Test, flub_limit
from rules_lib.opkrpg.rulings import DIFFICULTIES, DIFFICULTY
from rules_lib.opkrpg.sheets.fighter import SKILL, STAT

from ..kit.chart import Bar, Chart, outcome_bars
from ..kit.controls import Errors, Group, Number, Numbers, Scope, Toggle
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import DIFFICULTY_TABLE, GAME, WILD_DICE, WILD_DIE

_Test = TypeVar("_Test", bound=Test)

ATTRIBUTE = Number("attribute", "Attribute", 30, STAT)


@dataclass(frozen=True)
class _Difficulty(Number):
    """A number, or the name of one in the table's own list, which it then follows."""

    def read(self, entry: object) -> Any:
        return entry if isinstance(entry, str) and entry in DIFFICULTIES else super().read(entry)

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        named = (panel.rulings() or Rulings()).difficulties
        return Number.html(replace(self, presets=named), panel, named.get(shown, shown), errors)


DIFFICULTY_CONTROL = _Difficulty(
    "difficulty",
    "Difficulty",
    "Average",
    DIFFICULTY,
    hint="The named ones are our house rule. Change them under Rulings.",
)
_MODIFIER = Number("modifier", "Modifier", 0, MODIFIER)
_FLUBS = Toggle("flubs", "Play with flubs", False)
_OPTIONS = Group("More options", (_MODIFIER, _FLUBS, WILD_DIE), True)


def _die_needed(test: Test) -> str:
    """What to hope for, in faces of the D100."""
    if test.wild_die:
        plain = percent(replace(test, wild_die=False).chance())
        return f"Without the Wild Die it would be {plain}."
    passing = int(test.chance() * 100)
    if passing in (0, 100):
        return "Even a 1 is enough." if passing else "Even a 100 is not enough."
    return f"You need {101 - passing}{when(passing > 1, ' or more')} on the D100."


def difficulty_in(inputs: Parts) -> int:
    difficulty: int = inputs["rulings"].difficulties.get(inputs["difficulty"], inputs["difficulty"])
    return difficulty


def by_name(path: str, entry: object, rulings: Rulings) -> object:
    """A difficulty that is in the table's list is kept by its name."""
    names = {str(number): name for name, number in rulings.difficulties.items()}
    return names.get(str(entry), entry) if path == "difficulty" else entry


class AnyTestPanel(OddsPanel[_Test]):
    _game, _extra_dice = GAME, WILD_DICE
    _switches: ClassVar[tuple[str, ...]] = DIFFICULTY_TABLE

    def _enter(self, path: str, entry: object) -> None:
        super()._enter(path, by_name(path, entry, self._rulings))

    def _make_rule(self, **inputs: Any) -> _Test:
        return super()._make_rule(**inputs | {"difficulty": difficulty_in(inputs)})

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


class AttributePanel(AnyTestPanel[AttributeTest]):
    """An attribute test."""

    _slug, _title = "attribute", "An attribute test"
    _rule_type = AttributeTest
    _roles = roles.TEST
    _layout = (ATTRIBUTE, DIFFICULTY_CONTROL, _OPTIONS)


class SkillPanel(AnyTestPanel[SkillTest]):
    """A skill test, with the skill or without it."""

    _slug, _title = "skill", "A skill test"
    _rule_type = SkillTest
    _roles = roles.SKILL_TEST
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
        return super()._make_rule(skill=None if inputs.pop("unskilled") else skill, **inputs)

    def _who(self, rule: SkillTest) -> str:
        return f"{'Without' if rule.skill is None else 'With'} the skill, you pass"


class GroupPanel(AnyTestPanel[GroupTest]):
    """One test for a whole group."""

    _slug, _title = "group", "A group test"
    _rule_type = GroupTest
    _roles = roles.GROUP_TEST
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

    def _who(self, rule: GroupTest) -> str:
        return f"With an average of {rule.average}, the group passes"


class WildDiePanel(AnyTestPanel[AttributeTest]):
    """An attribute test with the Wild Die, beside the same test without it."""

    _slug, _title = "wild-die", "A test with the Wild Die"
    _rule_type = AttributeTest
    _roles = roles.TEST
    _why = "penalty"
    _layout = (
        ATTRIBUTE,
        replace(DIFFICULTY_CONTROL, default=140),
        Group("More options", (_MODIFIER, _FLUBS), folded=True),
    )

    def _make_rule(self, **inputs: Any) -> AttributeTest:
        return super()._make_rule(wild_die=True, **inputs)

    def _who(self, rule: AttributeTest) -> str:
        return "With the Wild Die, you pass"

    def _make_chart(self, rule: AttributeTest) -> Chart:
        plain = Bar("Plain D100", replace(rule, wild_die=False), strong=False)
        return Chart([plain, Bar("Wild Die", rule)], "How you roll", "Chance to pass")


class DifficultyPanel(AnyTestPanel[AttributeTest]):
    """The Narrator's own table of difficulties, with what each asks of an attribute."""

    _slug, _title = "difficulties", "Your difficulty table"
    _rule_type = AttributeTest
    _roles = roles.TEST
    _layout = (ATTRIBUTE, DIFFICULTY_CONTROL, _OPTIONS)

    def __init__(self, *, show_rulings: bool = True, **arguments: Any) -> None:
        super().__init__(show_rulings=show_rulings, **arguments)

    def _make_chart(self, rule: AttributeTest) -> Chart:
        bars = [
            Bar(
                f"{name.split()[-1]}\n{n}", replace(rule, difficulty=n), strong=n == rule.difficulty
            )
            for name, n in rule.rulings.difficulties.items()
        ]
        return Chart(bars, "Difficulty", "Chance to pass")
