"""Panels for rolls that are won or lost."""

from dataclasses import replace
from typing import Any

from rules_lib.engine.text.words import percent
from rules_lib.poketopia import Check, Contest, Initiative
from rules_lib.poketopia.rules.contests import TARGET
from rules_lib.poketopia.rules.ranks import RANK, RANK_DICE, die_name

from ..kit.chart import Bar, Chart
from ..kit.controls import Choice, Number
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import CRITICAL_DICE, GAME


def _by_rank(rule: Any, field: str, across: str, up: str) -> Chart:
    own = min(getattr(rule, field), max(RANK_DICE))
    bars = [
        Bar(f"{rank}\n{die_name(rank)}", replace(rule, **{field: rank}), strong=rank == own)
        for rank in RANK_DICE
    ]
    return Chart(bars, across, up)


class ContestPanel(OddsPanel[Contest]):
    """A stat attack or a grapple."""

    _game, _slug, _title = GAME, "contest", "Lower a stat, or grapple"
    _roles = roles.CONTEST
    _switches = ("ties",)
    _extra_dice = CRITICAL_DICE
    _layout = (
        Choice("trick", "You try to", "lower", {"lower": "Lower a stat", "grapple": "Grapple"}),
        Number("rank", "Your Attack rank", 3, RANK),
        Number("against", "Foe's rank", 2, RANK),
    )

    def _make_rule(self, **inputs: Any) -> Contest:
        del inputs["trick"]
        return Contest(**inputs)

    def _say(self, rule: Contest) -> tuple[str, str]:
        chance = percent(rule.chance())
        if self._inputs["trick"] == "grapple":
            again = "The foe resists with its Attack. Make the same roll each turn to hold on."
            return f"You get a hold {chance} of the time.", again
        after = (
            f"The foe resists with that stat, which then falls to rank {max(rule.against - 1, 0)}."
        )
        return f"You lower the stat {chance} of the time.", after

    def _make_chart(self, rule: Contest) -> Chart:
        return _by_rank(rule, "against", "Foe's rank", "Chance it works")


class SocialPanel(OddsPanel[Check | Contest]):
    """A social stat, against another or against the GM's number."""

    _game, _slug, _title = GAME, "social", "Use a social stat"
    _roles = roles.SOCIAL
    _switches = ("ties",)
    _extra_dice = CRITICAL_DICE
    _layout = (
        Choice("versus", "Against", "number", {"number": "The GM's number", "person": "A person"}),
        Number("rank", "Your rank", 4, RANK),
        Number("target", "Number to beat", 4, TARGET, hint="Our house value."),
        Number("against", "Their rank", 2, RANK),
    )

    def _shows(self, name: str) -> bool:
        return name != ("against" if self._inputs["versus"] == "number" else "target")

    def _make_rule(self, **inputs: Any) -> Check | Contest:
        if inputs["versus"] == "number":
            return Check(rank=inputs["rank"], target=inputs["target"], rulings=inputs["rulings"])
        return Contest(rank=inputs["rank"], against=inputs["against"], rulings=inputs["rulings"])

    def _say(self, rule: Check | Contest) -> tuple[str, str]:
        return f"At rank {rule.rank} you manage it {percent(rule.chance())} of the time.", ""

    def _make_chart(self, rule: Check | Contest) -> Chart:
        return _by_rank(rule, "rank", "Your rank", "Chance it works")


class InitiativePanel(OddsPanel[Initiative]):
    """Who goes first."""

    _game, _slug, _title = GAME, "initiative", "Who goes first?"
    _rule_type = Initiative
    _batch = "You went first in {wins} of {rolls} battles."
    _roles = roles.INITIATIVE
    _extra_dice = f"{CRITICAL_DICE} After a tie between equal ranks, type both again."
    _layout = (Number("speed", "Your Speed", 3, RANK), Number("foe_speed", "Foe's Speed", 2, RANK))

    def _say(self, rule: Initiative) -> tuple[str, str]:
        return f"You go first {percent(rule.chance())} of the time.", ""

    def _make_chart(self, rule: Initiative) -> Chart:
        return _by_rank(rule, "speed", "Your Speed", "Chance to go first")
