"""The panel for a table's own rule: any roll, with it and without it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_lib.engine.rules.house import Amended, HouseRule
from rules_lib.engine.rules.odds import outcome_name
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.words import decimal, percent
from rules_lib.games import Topic

from ..kit.chart import Bar, Chart
from ..kit.controls import Number
from ..kit.odds_panel import OddsPanel

_MOST_BARS = 4  # of each kind, or their labels collide on a phone


def _number(rule: Rule[Any], name: str, values: object) -> Number:
    if not isinstance(values, range) or values.step != 1 or not values:
        raise RulesError(name, f"must be a range such as range(1, 9), not {quoted(values)}.")
    rule._with(name, values[0])
    now = getattr(rule, name)
    label = "HP" if name == "hp" else name.replace("_", " ").capitalize()
    return Number(name, label, now if now in values else values[0], Limits(values[0], values[-1]))


class HouseRulePanel(OddsPanel[Amended]):
    """A `rule` under a `house_rule`, beside the book's. `vary` gives some inputs a control each.

    >>> from rules_lib import HouseRule, poketopia
    >>> graze = HouseRule("Graze", poketopia.Attack, lambda damage, rule, dice: damage or 1)
    >>> attack = poketopia.Attack(attack=3, defense=3)
    >>> HouseRulePanel(graze, attack, vary={"attack": range(1, 9)}).rule.chance()
    Fraction(1, 1)
    """

    _game, _slug = Topic("odds", "Odds"), "house-rule"
    _badge = "Your house rule"
    _shared = False  # a link cannot carry the rule's code

    def __init__(
        self,
        house_rule: HouseRule,
        rule: Rule[Any],
        *,
        vary: Mapping[str, range] | None = None,
        **arguments: Any,
    ) -> None:
        if not isinstance(house_rule, HouseRule):
            raise RulesError("house_rule", f"must be a HouseRule, not {quoted(house_rule)}.")
        house_rule.of(rule)
        self._given, self._title = Amended((house_rule,), rule), house_rule.name
        layout = tuple(_number(rule, name, values) for name, values in (vary or {}).items())
        self.__dict__["_layout"] = layout  # other panels have one layout for their whole class
        super().__init__(**arguments)

    def _make_rule(self, **inputs: Any) -> Amended:
        del inputs["rulings"]  # the rule came with its own
        rule: Any = self._given.rule
        return replace(self._given, rule=replace(rule, **inputs))

    def _say(self, rule: Amended) -> tuple[str, str]:
        ours, books = rule.odds(), rule.book.odds()
        answer = (
            f"With “{self._title}” this succeeds {percent(rule.chance())} of the time. "
            f"By the book it is {percent(rule.book.chance())}."
        )
        if not all(type(outcome) is int for outcome in (*ours, *books)):
            return answer, "Both chances are exact."
        return answer, (
            f"It comes to {decimal(ours.mean(), 2)} on average, and {decimal(books.mean(), 2)} "
            "by the book. All of these are exact."
        )

    def _make_chart(self, rule: Amended) -> Chart:
        outcomes = list(dict.fromkeys([*rule.book.odds(), *rule.odds()]))
        if len(outcomes) <= _MOST_BARS and not all(type(each) is int for each in outcomes):
            tests = {outcome_name(each): frozenset([each]).__contains__ for each in outcomes}
        else:
            tests = {"Success": rule.succeeds}
        bars = [
            Bar(f"{label}\n{whose}", each, test, strong=each is rule)
            for label, test in tests.items()
            for whose, each in (("book", rule.book), ("yours", rule))
        ]
        return Chart(bars, "Outcome")
