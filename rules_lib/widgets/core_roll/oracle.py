"""The oracle's panel and tables."""

from rules_lib.engine.rules.oracle import NEEDS, Answer, Likelihood, Oracle, twists
from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import percent

from ..kit.chart import Chart, outcome_bars
from ..kit.controls import Choice
from ..kit.odds_panel import OddsPanel
from .parts import GAME

_TWISTS = Answer.YES_WITH_A_TWIST, Answer.NO_WITH_A_TWIST


class OraclePanel(OddsPanel[Oracle]):
    """A yes or a no, and sometimes a twist."""

    _game, _slug, _title = GAME, "oracle", "Ask the oracle"
    _rule_type = Oracle
    _batch = "It said yes in {wins} of {rolls} {tries}."
    _extra_dice = "After doubles, add two more dice for the twist."
    _layout = (
        Choice(
            "likelihood",
            "How likely is a yes?",
            "even",
            {each: each.capitalize() for each in Likelihood},
        ),
    )

    def _say(self, rule: Oracle) -> tuple[str, str]:
        return (
            f"The oracle says yes {percent(rule.chance())} of the time.",
            f"Yes or no, it adds a twist {percent(rule.chance(*_TWISTS))} of the time.",
        )

    def _make_chart(self, rule: Oracle) -> Chart:
        labels = {each: each.capitalize().replace("with a ", "") for each in Answer}
        return Chart(outcome_bars(rule, labels), "Answer")


def likelihoods() -> Html:
    rows = [
        (each.capitalize(), face, percent(Oracle(likelihood=each).chance()))
        for each, face in NEEDS.items()
    ]
    return table("What the first die needs", ["A yes is", "Yes on at least", "Chance"], rows)


def twist_table() -> Html:
    rows = [(f"{first}, {second}", words) for (first, second), words in twists().items()]
    return table("The twists", ["Dice", "Twist"], rows)
