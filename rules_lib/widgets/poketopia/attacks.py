"""Panels for one attack, given as ranks."""

from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.words import count, decimal, percent, when
from rules_lib.poketopia import Attack, Counter, Countered, Rulings, Status, Waking
from rules_lib.poketopia.rules.attack import ACTIONS, MATCHUPS, Grip, most_actions
from rules_lib.poketopia.rules.ranks import RANK, die_name
from rules_lib.poketopia.rules.statuses import TURNS

from ..kit.chart import Chart, bars_by, outcome_bars, window
from ..kit.controls import Choice, Group, Layout, Number, Select, Toggle
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import CRITICAL_DICE, GAME, STATUSES

_ATTACK = Number("attack", "Your Attack rank", 3, RANK)
_DEFENSE = Number("defense", "Foe's Defense rank", 3, RANK)
_MATCHUP = Choice("effectiveness", "Type matchup", 1, {float(k): v for k, v in MATCHUPS.items()})
_STANCES = (
    Toggle("prepped", "You prepped last turn", False),
    Toggle("total_attack", "You make a total attack", False),
    Toggle("total_defense", "The foe is in total defense", False),
    Toggle("undefended", "The foe made a total attack", False),
)
_GRIP = Choice(
    "grip", "Grappling", None, {None: "No", Grip.HOLDING: "You hold it", Grip.HELD: "You are held"}
)


def damage_chart(attack: Attack) -> Chart:
    amounts = range(max(*attack.odds(), 2) + 1)
    return Chart(outcome_bars(attack, {hp: str(hp) for hp in amounts}), "HP that the foe loses")


def _average(attack: Attack) -> str:
    return f"{decimal(attack.odds().mean(), 2)} HP"


class AttackPanel(OddsPanel[Attack]):
    """One attack, with its type matchup."""

    _game, _slug, _title = GAME, "attack", "Make an attack"
    _rule_type = Attack
    _batch = "You hit in {wins} of {rolls} turns."
    _roles = roles.ATTACK
    _switches: ClassVar[tuple[str, ...]] = ("ties", "quarter")
    _extra_dice = CRITICAL_DICE
    _layout: ClassVar[Layout] = (_ATTACK, _DEFENSE, _MATCHUP)

    def _answer(self, rule: Attack) -> str:
        if not rule.rank:
            return "At rank 0 you have no die, so you cannot hit."
        verb = "hit at least once" if rule.actions > 1 else "hits"
        return f"Your {rule.dice} {verb} {percent(rule.chance())} of the time."

    def _say(self, rule: Attack) -> tuple[str, str]:
        double = percent(rule.odds().where(lambda hp: hp > 1))
        return self._answer(rule), f"It does double damage {double} of the time."

    def _make_chart(self, rule: Attack) -> Chart:
        return damage_chart(rule)


def _few_enough(inputs: Parts, rulings: Rulings) -> dict[str, int]:
    return {"actions": min(inputs["actions"], most_actions(inputs["attack"], rulings))}


class SplitPanel(AttackPanel):
    """Several small attacks in place of one big one."""

    _slug, _title = "split", "Split an attack"
    _roles: ClassVar = {
        key: replace(role, to_suit=_few_enough) for key, role in roles.ATTACK.items()
    }
    _switches = ("split_cost", "ties", "quarter")
    _layout = (
        replace(_ATTACK, default=5),
        Number("actions", "Attacks", 3, ACTIONS),
        _DEFENSE,
        Group("Type matchup", [_MATCHUP], folded=True),
    )

    def _say(self, rule: Attack) -> tuple[str, str]:
        whole = replace(rule, actions=1)
        other = when(rule.actions > 1, f" One whole attack would do {_average(whole)}.")
        return self._answer(rule), f"On average the foe loses {_average(rule)}.{other}"


class StancePanel(AttackPanel):
    """Prepping, total attack and total defense, and attacking in a grapple."""

    _slug, _title = "stances", "Take a stance"
    _switches = ("ties",)
    _layout = (_ATTACK, _DEFENSE, *_STANCES, _GRIP)

    def _say(self, rule: Attack) -> tuple[str, str]:
        plain = Attack(attack=rule.attack, defense=rule.defense, rulings=rule.rulings)
        return self._answer(rule), f"With none of these you would hit {percent(plain.chance())}."


class StatusPanel(AttackPanel):
    """An attack by or on someone with a status."""

    _slug, _title = "status", "Fight with a status"
    _switches = ("ties",)
    _layout = (
        Select("status", "Your status", "confusion", STATUSES),
        Select("foe_status", "Foe's status", None, STATUSES),
        _ATTACK,
        _DEFENSE,
    )

    def _say(self, rule: Attack) -> tuple[str, str]:
        healthy = percent(replace(rule, status=None, foe_status=None).chance())
        notes = [f"With no statuses you would hit {healthy}."]
        if rule.status is Status.CONFUSION:
            notes.append(f"You hurt yourself {percent(rule.backfire_chance())} of the time.")
        for who, status in (("You lose", rule.status), ("The foe loses", rule.foe_status)):
            if status in (Status.BURN, Status.POISON):
                notes.append(f"{who} 1 HP a turn to {status}, with no roll.")
        return self._answer(rule), " ".join(notes)


class CounterPanel(OddsPanel[Counter]):
    """Defending, and then hitting back."""

    _game, _slug, _title = GAME, "counter", "Counter an attack"
    _roles = roles.COUNTER
    _switches = ("split_cost", "ties")
    _extra_dice = f"If you are not hit, go on with your Attack and their Defense. {CRITICAL_DICE}"
    _layout = (
        Group("You", [Number("attack", "Attack", 4, RANK), Number("defense", "Defense", 5, RANK)]),
        Group(
            "The attacker",
            [
                Number("foe_attack", "Their Attack", 5, RANK),
                Number("foe_defense", "Their Defense", 3, RANK),
            ],
        ),
    )

    def _make_rule(self, **inputs: Any) -> Counter:
        rulings = inputs["rulings"]
        return Counter(
            attack=Attack(attack=inputs["foe_attack"], defense=inputs["defense"], rulings=rulings),
            reply=Attack(attack=inputs["attack"], defense=inputs["foe_defense"], rulings=rulings),
        )

    def _say(self, rule: Counter) -> tuple[str, str]:
        return (
            f"Your counter lands {percent(rule.chance())} of the time.",
            f"You are hit {percent(rule.chance('hit'))} of the time, with a "
            f"{die_name(rule.paid_for()[0].defense)}. If you just defended, it would be "
            f"{percent(rule.attack.chance())}.",
        )

    def _make_chart(self, rule: Counter) -> Chart:
        labels = dict(
            zip(Countered, ["You are\nhit", "Nobody\nis hit", "You hit\nback"], strict=True)
        )
        return Chart(outcome_bars(rule, labels), "What happens")


class SleepPanel(OddsPanel[Waking]):
    """How long sleep lasts."""

    _game, _slug, _title = GAME, "sleep", "Wake up"
    _rule_type = Waking
    _batch = "{wins} of {rolls} sleepers woke in time."
    _extra_dice = "If it sleeps on, type the next turn's die too."
    _layout = (Number("turns", "Turns", 2, TURNS),)

    def _say(self, rule: Waking) -> tuple[str, str]:
        within = count(rule.turns, "turn")
        return f"A sleeper wakes within {within} {percent(rule.chance())} of the time.", ""

    def _make_chart(self, rule: Waking) -> Chart:
        bars = bars_by(rule, "turns", window(rule.turns, TURNS, 5))
        return Chart(bars, "Turns", "Chance to be awake")
