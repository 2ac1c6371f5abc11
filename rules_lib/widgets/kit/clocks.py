"""Clocks, drawn as pies."""

from collections.abc import Iterable
from math import cos, sin, tau

from rules_lib.engine.adventures.clocks import Clock
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when

_RADIUS = 18


def _pie(clock: Clock) -> Html:
    def rim(place: int) -> str:
        angle = tau * place / clock.slices
        return f"{round(20 + _RADIUS * sin(angle), 1)} {round(20 - _RADIUS * cos(angle), 1)}"

    slices = join(
        tag(
            "path",
            d=f"M20 20L{rim(n)}A{_RADIUS} {_RADIUS} 0 0 1 {rim(n + 1)}Z",
            fill_opacity=0.6 if n < clock.filled else 0,
        )
        for n in range(clock.slices)
    )
    size = {"viewBox": "0 0 40 40", "width": 40, "height": 40}
    pen = {"stroke": "currentColor", "stroke_width": 1.5, "stroke_linejoin": "round"}
    return tag("svg.rules-pie", slices, **size, aria_hidden=True, fill="currentColor", **pen)


def drawn(clocks: Iterable[Clock]) -> Html:
    """Each as a pie, beside the same in words."""
    full = " " + tag("strong", "Full!")
    return stack(
        tag("span.rules-clock", _pie(each), tag("span", each, when(each.full, full)))
        for each in clocks
    )


def race_html(clocks: Iterable[Clock]) -> Html:
    """The goal's and the danger's, side by side."""
    sides = (
        tag(
            f"span.rules-race-{side.lower()}",
            _pie(each),
            tag("span", tag("small", side, f" {each.filled}/{each.slices}"), " ", each.name),
        )
        for side, each in zip(("Goal", "Danger"), clocks, strict=False)
    )
    return when(drawn := join(sides, by=" "), tag("span.rules-race", drawn))
