"""Panels for the Facedown and for its fading margin."""

from dataclasses import replace
from typing import Any

from rules_lib.engine.text.words import percent, signed
from rules_lib.opkrpg import AttributeTest, Facedown, Fighter, faded
from rules_lib.opkrpg.rules.facedown import ROUND
from rules_lib.opkrpg.rules.tests import MODIFIER
from rules_lib.opkrpg.sheets.fighter import STAT

from ..kit.chart import Bar, Chart, outcome_bars, window
from ..kit.controls import Group, Number
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import DIFFICULTY_TABLE, GAME
from .tests import ATTRIBUTE, DIFFICULTY_CONTROL, AnyTestPanel

_STATS = {"combat_score": "Combat Score", "willpower": "Willpower", "level": "Level"}
_ROUNDS_CHARTED = 6


def _fighter(side: str, *defaults: int) -> Group:
    controls = [
        Number(f"{side}_{stat}", label, default, STAT)
        for (stat, label), default in zip(_STATS.items(), defaults, strict=True)
    ]
    return Group(f"{side.title()} fighter", controls)


class FacedownPanel(OddsPanel[Facedown]):
    """Two fighters' Facedown."""

    _game, _slug, _title = GAME, "facedown", "A Facedown"
    _batch = "The first fighter won {wins} of {rolls} Facedowns."
    _roles = roles.FACEDOWN
    _why = "facedown"
    _layout = (_fighter("first", 28, 24, 12), _fighter("second", 31, 20, 10))

    def _make_rule(self, **inputs: Any) -> Facedown:
        first, second = (
            Fighter(**{stat: inputs[f"{side}_{stat}"] for stat in _STATS})
            for side in ("first", "second")
        )
        return Facedown(first, second, rulings=inputs["rulings"])

    def _say(self, rule: Facedown) -> tuple[str, str]:
        odds = rule.odds()
        return (
            f"The first fighter wins the Facedown {percent(rule.chance())} of the time.",
            f"The second wins {percent(odds.where(lambda margin: margin < 0))}, and they tie "
            f"{percent(rule.chance(0))}. The likeliest margin is "
            f"{signed(max(odds, key=odds.__getitem__))}.",
        )

    def _make_chart(self, rule: Facedown) -> Chart:
        margins = {margin: margin for margin in rule.odds()}
        return Chart(outcome_bars(rule, margins), "The first fighter's margin")


class FadingPanel(AnyTestPanel[AttributeTest]):
    """A test made during a duel, with what is left of the Facedown's margin."""

    _slug, _title = "fading", "Watch the margin fade"
    _rule_type, _extra_dice = AttributeTest, ""
    _roles = roles.TEST
    _switches = ("fading_penalty", *DIFFICULTY_TABLE)
    _layout = (
        Number("margin", "Your margin", 20, MODIFIER, hint="Negative if you lost."),
        Number("round", "Round", 2, ROUND),
        Group("The test that you make", (ATTRIBUTE, DIFFICULTY_CONTROL), folded=True),
    )

    def _make_rule(self, **inputs: Any) -> AttributeTest:
        margin, round = inputs.pop("margin"), inputs.pop("round")
        left = faded(margin=margin, round=round, rulings=inputs["rulings"])
        return super()._make_rule(modifier=left, **inputs)

    def _say(self, rule: AttributeTest) -> tuple[str, str]:
        plain = percent(replace(rule, modifier=0).chance())
        return (
            f"In round {self._inputs['round']} your margin is {signed(rule.modifier)}, so you "
            f"pass a test {percent(rule.chance())} of the time.",
            f"With no margin you would pass {plain} of the time. That is for attribute "
            f"{rule.attribute} against difficulty {rule.difficulty}.",
        )

    def _make_chart(self, rule: AttributeTest) -> Chart:
        now = self._inputs["round"]
        bars = []
        for round in window(now, ROUND, _ROUNDS_CHARTED):
            test = self._make_rule(**self._inputs | {"round": round}, rulings=rule.rulings)
            bars.append(Bar(f"{round}\n({signed(test.modifier)})", test, strong=round == now))
        return Chart(bars, "Round (and margin)", "Chance to pass")
