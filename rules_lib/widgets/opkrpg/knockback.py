"""Panels for passing out and waking up."""

from dataclasses import replace
from fractions import Fraction

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count, percent, when
from rules_lib.opkrpg import Beating, Daze, Knockback, Waking
from rules_lib.opkrpg.rules.knockback import HIT, MINUTES, ROUNDS
from rules_lib.opkrpg.rulings import MOD
from rules_lib.opkrpg.sheets.fighter import STAT

from ..kit.chart import Bar, Chart, bars_by, window
from ..kit.controls import Group, Number, Toggle
from ..kit.odds_panel import OddsPanel
from . import roles
from .parts import GAME, WILD_DICE, WILD_DIE

_DAMAGE = Limits(0, 10_000)
_HEALTH = Number("health", "Health", 30, STAT)
_WILLPOWER = Number("willpower", "Willpower", 30, STAT)
_TOTAL = Number("total", "Total damage", 100, _DAMAGE)
_STEP = 20


class KnockbackPanel(OddsPanel[Knockback]):
    """The chance to pass out, by this round's damage and the total."""

    _game, _slug, _title = GAME, "knockback", "Check knockback"
    _rule_type = Knockback
    _batch = "You passed out in {losses} of {rolls} checks."
    _roles = roles.FIGHTER
    _switches = ("mod", "knockback", "wild_rolls")
    _extra_dice = WILD_DICE
    _layout = (
        Number("damage", "This round", 20, _DAMAGE),
        _TOTAL,
        _HEALTH,
        _WILLPOWER,
        Group(
            "More options",
            (Toggle("overwhelmed", "You used Overwhelm", False), WILD_DIE),
            folded=True,
        ),
    )

    def _chance(self) -> Fraction:
        return self.rule.chance(Daze.OUT)

    def _say(self, rule: Knockback) -> tuple[str, str]:
        out = rule.chance(Daze.OUT)
        if rule.skipped:
            detail = "Nothing hurt you this round, so you do not check."
        elif out in (0, 1):
            detail = "No roll can save you." if out else "No roll can knock you out yet."
        else:
            detail = f"You stay up on a roll of {rule.worst_safe_die} or less."
        return f"You pass out {percent(out)} of the time.", detail

    def _make_chart(self, rule: Knockback) -> Chart:
        below = min(2, (rule.total - rule.damage) // _STEP)
        totals = (rule.total + _STEP * step for step in range(-below, 5 - below))
        bars = [
            Bar(str(n), replace(rule, total=n), Daze.OUT.__eq__, strong=n == rule.total)
            for n in totals
        ]
        return Chart(bars, "Total damage", "Chance to pass out")


class LengthPanel(OddsPanel[Beating]):
    """What each reading of Mod() does to the length of a fight."""

    _game, _slug, _title = GAME, "length", "How long can you last?"
    _rule_type = Beating
    _batch = "{wins} of {rolls} fighters were knocked out."
    _roles = roles.FIGHTER
    _switches = ("mod",)
    _extra_dice = "Stop when the fighter passes out."
    _layout = (
        Number("damage", "Damage a round", 15, HIT),
        Number("rounds", "Rounds", 10, ROUNDS),
        _HEALTH,
        _WILLPOWER,
    )

    def _say(self, rule: Beating) -> tuple[str, str]:
        first, last = rule.span()
        return (
            f"This fighter is out within {count(rule.rounds, 'round')} "
            f"{percent(rule.chance())} of the time.",
            f"With Mod as ÷{rule.rulings.divisor}, a knockout is possible from round {first}, "
            f"and certain by round {last}.",
        )

    def _make_chart(self, rule: Beating) -> Chart:
        tables = (replace(rule.rulings, mod=reading) for reading in MOD.readings)
        bars = bars_by(rule, "rulings", tables, lambda each: f"÷{each.divisor}")
        return Chart(bars, "Mod()", "Chance of a knockout")


class WakingPanel(OddsPanel[Waking]):
    """The chance to be awake, minute by minute."""

    _game, _slug, _title = GAME, "waking", "Wake up"
    _rule_type = Waking
    _batch = "{wins} of {rolls} fighters woke in time."
    _roles = roles.FIGHTER
    _extra_dice = f"Type one die a minute, and stop on waking. {WILD_DICE}"
    _layout = (
        replace(_TOTAL, default=110),
        _HEALTH,
        Number("minutes", "Minutes", 3, MINUTES),
        WILD_DIE,
    )

    def _say(self, rule: Waking) -> tuple[str, str]:
        first = rule.first_chance()
        wait = when(first > 1, f"Without a wild roll, nothing can wake you before minute {first}.")
        within = count(rule.minutes, "minute")
        return f"You wake within {within} {percent(rule.chance())} of the time.", wait

    def _make_chart(self, rule: Waking) -> Chart:
        bars = bars_by(rule, "minutes", window(rule.minutes, MINUTES, 6))
        return Chart(bars, "Minutes", "Chance to be awake")
