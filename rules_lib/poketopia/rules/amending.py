"""What house rules make of a clash. They change what it achieves, and never a backfire."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules_lib.engine.rules.house import Amending, HouseRule
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice

from ..rulings import Rulings
from .attack import Attack
from .clash import Blows, Clash
from .contests import Verdict


def amended_blows(blows: Blows, rule: Rule[Any], amended: Callable[[Any, Rule[Any]], Any]) -> Blows:
    """`rule` is the attack, status attack or contest that they were rolled for."""
    if isinstance(rule, Attack):
        return blows._replace(damage=amended(blows.damage, rule))
    return blows._replace(damage=int(amended(Verdict.of(blows.damage), rule) is Verdict.WON))


@dataclass(frozen=True)
class _AmendedClash(Rule[Blows]):
    clash: Clash
    rule: Rule[Any]
    house_rules: tuple[HouseRule, ...]

    def _play(self, dice: Dice) -> Blows:
        def amended(outcome: object, rule: Rule[Any]) -> object:
            return dice.follow(Amending(self.house_rules, rule, outcome))

        return amended_blows(dice.follow(self.clash), self.rule, amended)


def clash_odds(clash: Clash, rule: Rule[Any], rulings: Rulings) -> Odds[Blows]:
    house_rules = rulings.house_rules
    return (_AmendedClash(clash, rule, house_rules) if house_rules else clash).odds()
