"""Panels for throwing a ball."""

from typing import Any, ClassVar

from rules_lib.engine.text.words import decimal, percent, when
from rules_lib.pokedex.records import picked
from rules_lib.poketopia import Ball, Capture, Pokemon
from rules_lib.poketopia.rules.capture import BALL_NAMES, HP_LIMIT, a_ball, ball_name
from rules_lib.poketopia.rules.ranks import RANK
from rules_lib.poketopia.solve.figures import wild_ranks

from ..kit.chart import Chart, bars_by
from ..kit.controls import Choice, Layout, Number, Toggle
from ..kit.odds_panel import OddsPanel
from ..kit.picker import SpeciesPicker
from ..kit.roles import Roles
from . import roles
from .parts import CRITICAL_DICE, GAME, STATUSES


def short_name(ball: Ball) -> str:
    return BALL_NAMES[ball].removesuffix(" Ball")


def _ranks_of(species: str) -> dict[str, int]:
    return wild_ranks(Pokemon(species=picked(species))) if species else {}


_BALL = Choice("ball", "Ball", "great", {ball: short_name(ball) for ball in Ball})


class CapturePanel(OddsPanel[Capture]):
    """One throw, with all six balls side by side."""

    _game, _slug, _title = GAME, "capture", "Throw a ball"
    _roles: ClassVar[Roles] = roles.CAPTURE
    _why: ClassVar[str] = "throws"
    _switches = ("ties", "capture_dice", "capture_fumble", "master_ball")
    _extra_dice = CRITICAL_DICE
    _layout: ClassVar[Layout] = (
        _BALL,
        SpeciesPicker("species", "Wild Pokémon", "", optional=True, implies=_ranks_of),
        Number("hp", "HP left", 2, RANK),
        Number("defense", "Best Defense rank", 3, RANK),
        Toggle("dark", "It is dark (night, or a cave)", False),
        Choice("status", "Status", None, STATUSES),
    )

    def _make_rule(self, **inputs: Any) -> Capture:
        del inputs["species"]
        return Capture(**inputs)

    def _target(self) -> str:
        return picked(species).name if (species := self._inputs["species"]) else "Pokémon"

    def _say(self, rule: Capture) -> tuple[str, str]:
        ball = a_ball(rule.thrown)
        answer = f"A{ball[1:]} catches this {self._target()} {percent(rule.chance())} of the time"
        if foregone := rule.foregone():
            return f"{answer}.", foregone[1]
        throws = rule.expected_throws()
        if throws is None:
            return f"{answer}.", "Even this ball's best roll is not enough."
        about = decimal(throws, 0)
        return (
            f"{answer}, about {about} throw{when(about != '1', 's')}.",
            f"On average a catch takes {decimal(throws)} throws. Some take many more.",
        )

    def _say_batch(self, wins: int) -> str:
        return f"Your {ball_name(self.rule.thrown)} caught it in {wins} of {self._rolls} throws."

    def _make_chart(self, rule: Capture) -> Chart:
        bars = bars_by(rule, "ball", Ball, short_name)
        return Chart(bars, "Ball", "Chance to catch")


class WeakenPanel(CapturePanel):
    """The same throw at each amount of HP."""

    _slug, _title = "weaken", "Weaken it first"

    def _make_chart(self, rule: Capture) -> Chart:
        bars = bars_by(rule, "hp", range(HP_LIMIT + 1, -1, -1))
        return Chart(bars, "HP left", "Chance to catch")


class FirstThrowPanel(CapturePanel):
    """The front page's throw, with nothing to choose but the ball."""

    _slug, _title = "first-throw", "Catch a Pidgey at night"
    _roles: ClassVar[Roles] = {}
    _layout, _why = (_BALL,), ""

    def _make_rule(self, **inputs: Any) -> Capture:
        return Capture(hp=2, defense=2, dark=True, **inputs)

    def _target(self) -> str:
        return "Pidgey"
