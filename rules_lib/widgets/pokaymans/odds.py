"""Panels for the chances of a check, a hand, an attack and a status."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, ClassVar

from rules_lib.engine.rules.cards import Card
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import count, decimal, percent, when
from rules_lib.pokaymans import Attack, Check, OpeningHand, StatusLength
from rules_lib.pokaymans.rules.attack import ATTACK_CARD, BLIND, MILLED, multiplier
from rules_lib.pokaymans.rules.checks import SKILL, value
from rules_lib.pokaymans.rules.hands import COUNTED, Counting
from rules_lib.pokaymans.rules.statuses import LONG
from rules_lib.pokaymans.rulings import DIFFICULTY
from rules_lib.pokaymans.sheets.trainer import battle_hand
from rules_lib.pokedex.types import MATCHUPS

from ..kit.chart import Bar, Chart, outcome_bars
from ..kit.controls import Choice, Group, Number, Select
from ..kit.odds_panel import OddsPanel
from ..kit.real_dice import CARDS, COINS
from . import roles
from .parts import GAME, Cards

_REDRAWN = "If a card has to be drawn again, type both."
_MOST_HELD = 8


class CheckPanel(OddsPanel[Check]):
    """Each card in a hand, against one check. `rule` plays the lowest of the best."""

    _game, _slug, _title = GAME, "check", "Which card should I play?"
    _roles = roles.CHECK
    _switches = ("card_values",)
    _props, _extra_dice = CARDS, _REDRAWN
    _layout = (
        Cards("hand", "Your hand", "3♣ 7♥ 10♠ Q♦", hint="Type them like 10h or queen of spades."),
        Number("skill", "Your skill", 2, SKILL),
        Number("difficulty", "Difficulty", 1, DIFFICULTY),
        Group("Count the cards", [Cards("seen", "The GM's discards", "")], folded=True),
    )

    def _make_rule(self, **inputs: Any) -> Check:
        hand = inputs.pop("hand")
        if not 0 < len(hand) <= _MOST_HELD:
            raise RulesError("hand", f"must have 1 to {_MOST_HELD} cards.")
        checks = self._checks(Check(card=None, **inputs), hand)
        return max(checks.values(), key=Check.chance) if checks else Check(card=None, **inputs)

    @staticmethod
    def _checks(rule: Check, hand: list[str]) -> dict[str, Check]:
        """From the lowest card to the highest, without those that are drawn again."""
        values = {name: value(Card(name), rule.rulings) for name in hand}
        cards = sorted(filter(values.get, values), key=values.__getitem__)
        return {name: replace(rule, card=values[name]) for name in cards}

    def _say(self, rule: Check) -> tuple[str, str]:
        odds = {name: c.chance() for name, c in self._checks(rule, self._inputs["hand"]).items()}
        if not odds:
            return f"Draw again. A fresh card wins {percent(rule.chance())} of the time.", ""
        best = max(odds, key=odds.__getitem__)
        if not odds[best]:
            return "No card in this hand can win.", "Try something else, or play your lowest."
        thrifty = next((name for name in odds if odds[name] > Fraction(1, 2)), None)
        if thrifty is None:
            detail = "None of your cards wins more often than it loses."
        elif thrifty == best:
            detail = "No lower card wins more often than it loses."
        else:
            detail = (
                f"To save it for later, play the {thrifty}, which wins {percent(odds[thrifty])}."
            )
        return f"Your {best} wins {percent(odds[best])} of the time.", detail

    def _make_chart(self, rule: Check) -> Chart:
        checks = self._checks(rule, self._inputs["hand"]) or {"A fresh card": rule}
        bars = [Bar(name, each, strong=each == rule) for name, each in checks.items()]
        return Chart(bars, "Your card", "Chance to win")


class HandPanel(OddsPanel[OpeningHand]):
    """What a battle's first hand holds."""

    _game, _slug, _title = GAME, "hand", "What will I be dealt?"
    _rule_type = OpeningHand
    _batch = "{wins} of your {rolls} hands had at least one."
    _roles = roles.HAND
    _why = "hands"
    _props = CARDS
    _layout = (
        Choice(
            "trainer_class",
            "Class",
            None,
            {None: "Any other", "battler": "Battler", "mystic": "Mystic"},
        ),
        Choice(
            "counting",
            "Count the",
            Counting.ATTACKS,
            {"attacks": "Attacks", "numbers": "Numbers", "specials": "Special cards"},
        ),
        Group("Count the cards", [Cards("seen", "Cards out of the deck", "")], folded=True),
    )

    def _say(self, rule: OpeningHand) -> tuple[str, str]:
        one, many = COUNTED[rule.counting]
        return (
            f"You hold at least one {one} {percent(rule.chance())} of the time.",
            f"On average you hold {decimal(rule.odds().mean())} {many}.",
        )

    def _make_chart(self, rule: OpeningHand) -> Chart:
        most = battle_hand(rule.trainer_class)
        bars = outcome_bars(rule, {n: str(n) for n in range(most + 1)})
        return Chart(bars, "How many")


_VALUES = {n: str(n) for n in range(ATTACK_CARD.low, ATTACK_CARD.high + 1)}


class DamagePanel(OddsPanel[Attack]):
    """One attack, by its cards and by what is milled."""

    _game, _slug, _title = GAME, "damage", "How much will it hurt?"
    _rule_type = Attack
    _batch = "{wins} of your {rolls} attacks did damage."
    _roles = roles.DAMAGE
    _switches = ("damage_ends", "card_values")
    _props, _extra_dice = CARDS, _REDRAWN
    _layout = (
        Group(
            "The attacker",
            [
                Select("card", "Card", 8, {BLIND: "Any"} | _VALUES),
                Number("trainer", "Trainer's Attack", 2, SKILL),
                Number("attack", "Pokémon's skill", 4, SKILL),
                Number("milled", "Cards milled", 0, MILLED),
            ],
        ),
        Group(
            "The defender",
            [
                Select("foe_card", "Card", BLIND, {None: "None", BLIND: "Any"} | _VALUES),
                Number("foe_trainer", "Trainer's Defend", 2, SKILL),
                Number("defense", "Pokémon's skill", 3, SKILL),
                Number("foe_milled", "Cards milled", 0, MILLED),
            ],
        ),
        Choice("effectiveness", "Types", 1.0, {float(n): text for n, text in MATCHUPS.items()}),
    )
    _subjects: ClassVar = {"foe_milled": "The defender's milling"}

    def _say(self, rule: Attack) -> tuple[str, str]:
        times = multiplier(rule.damage_value, rule.rulings)
        more = (n for n in range(1, 5) if multiplier(rule.damage_value + n, rule.rulings) > times)
        step = next(more, None)
        return (
            f"It hurts {percent(rule.chance())} of the time, for {decimal(rule.odds().mean())} HP "
            "an attack on average.",
            f"The Damage Value is {decimal(rule.damage_value)}, which is ×{times}."
            + (f" To raise that, mill {count(step, 'more card')}." if step else ""),
        )

    def _make_chart(self, rule: Attack) -> Chart:
        odds = rule.odds()
        labels: dict[int, str | int] = {n: n if len(odds) > LONG else str(n) for n in odds}
        return Chart(outcome_bars(rule, labels), "Damage")


class StatusPanel(OddsPanel[StatusLength]):
    """How long a status lasts, and how often it bites."""

    _game, _slug, _title = GAME, "status", "How long will it last?"
    _rule_type = StatusLength
    _switches = ("mixed_coins",)
    _props, _extra_dice = COINS, "Flip two at a time, until you get two heads."
    _layout = (
        Choice("harm_only", "Count", False, {False: "Every turn", True: "Turns that do harm"}),
    )

    def _say(self, rule: StatusLength) -> tuple[str, str]:
        turns = f"{decimal(rule.mean())} turn{when(rule.mean() != 1, 's')}"
        if rule.harm_only:
            return (
                f"A status does harm {percent(rule.chance())} of the time.",
                f"On average it does harm on {turns}.",
            )
        return (
            f"A status outlasts its first flip {percent(rule.chance())} of the time.",
            f"On average it takes {turns} to shake off.",
        )

    def _say_batch(self, wins: int) -> str:
        what = "did harm" if self.rule.harm_only else "outlasted the first flip"
        return f"{wins} of your {self._rolls} statuses {what}."

    def _make_chart(self, rule: StatusLength) -> Chart:
        labels = {n: f"{n}{when(n == LONG, '+')}" for n in rule.odds()}
        return Chart(outcome_bars(rule, labels), "Turns")
