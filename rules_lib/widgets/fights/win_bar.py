"""The live chance to win, and afterwards a chart of it."""

from collections.abc import Mapping, Sequence
from math import ceil

from rules_lib.engine.fights.coach.luck import Point
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.chances import RUNS, Chances
from rules_lib.play.commands import Command

from ..kit.buttons import button

_WIDE, _HIGH = 300, 88
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 282, 11, 62  # of the line
_ROOM = 22  # for a round's number


class ToggleOdds(Command):
    pass


def about(win: float) -> str:
    return (
        "nearly 0%"
        if win < 0.025
        else "nearly 100%"
        if win > 0.975
        else f"about {5 * round(20 * win)}%"
    )


def win_bar(chances: Chances, *, hidden: bool, can_hide: bool) -> Html:
    """It keeps the last figure while the next is worked out, and is empty until there is one."""
    if hidden:
        return when(can_hide, button(ToggleOdds(), "Show the odds", style="rules-plain"))
    bar = when(chances.job and not chances.job.done, tag("progress", hidden=True))
    if (win := chances.latest) is None:
        return bar
    players = chances.skill.players
    meter = tag("span.rules-health", tag("i", style=f"width:{round(100 * win)}%"))
    said = tag("b", f"{players.title()} win {about(win)}")
    how = f"Estimated from {RUNS} fights, with the computer playing your side as {players} do"
    hide = when(can_hide, button(ToggleOdds(), "Hide", style="rules-plain"))
    return tag("span.rules-chance", meter, said, bar, data_key="chance", title=how) + hide


def win_chart(points: Sequence[Point], marks: Mapping[int, str], period: str) -> Html:
    """The chance in each round, and at the end. A round in `marks` has a shape for its kind."""
    if not points[1:]:
        return Html()
    step, tall = (_RIGHT - _LEFT) / (len(points) - 1), _BOTTOM - _TOP
    places = [
        (round(_LEFT + n * step), round(_BOTTOM - p.win * tall)) for n, p in enumerate(points)
    ]
    parts = [
        tag("path", d=f"M{_LEFT} {_TOP + tall // 2}H{_RIGHT}"),
        tag("text", "Win", x=6, y=_TOP + 4) + tag("text", "Lose", x=6, y=_BOTTOM + 3),
        tag("polyline", points=" ".join(f"{x},{y}" for x, y in places)),
        tag("text", period, x=6, y=_HIGH - 5),
        tag("text", "End", x=_RIGHT, y=_HIGH - 5, text_anchor="middle"),
    ]
    every = ceil(_ROOM / step)
    for n, (point, (x, y)) in enumerate(zip(points[:-1], places, strict=False)):
        if n % every == 0 and _RIGHT - x >= _ROOM:
            parts.append(tag("text", str(point.round), x=x, y=_HIGH - 5, text_anchor="middle"))
        if marks.get(point.round) == "choice":
            parts.append(tag("rect", x=x - 6, y=y - 6, width=12, height=12, rx=2))
        elif point.round in marks:  # luck is the way to the next point
            across, down = ((a + b) // 2 for a, b in zip((x, y), places[n + 1], strict=True))
            parts.append(tag("circle", cx=across, cy=down, r=6.5))
    said = f"The chance to win began at {about(points[0].win)}"
    return tag("svg", parts, viewBox=f"0 0 {_WIDE} {_HIGH}", role="img", aria_label=said)
