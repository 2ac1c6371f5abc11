"""The live chance to win, and afterwards a chart of it."""

from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.chances import RUNS, Chances
from rules_lib.play.commands import Command

from ..kit.buttons import button

_WIDE, _HIGH, _EDGE = 300, 56, 6


class ToggleOdds(Command):
    pass


def _about(win: float) -> str:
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
    if not (last := next(reversed(chances.points), None)):
        return bar
    players = chances.skill.players
    meter = tag("span.rules-health", tag("i", style=f"width:{round(100 * last.win)}%"))
    said = tag("b", f"{players.title()} win {_about(last.win)}")
    how = f"Estimated from {RUNS} fights, with the computer playing your side as {players} do"
    hide = when(can_hide, button(ToggleOdds(), "Hide", style="rules-plain"))
    return tag("span.rules-chance", meter, said, bar, data_key="chance", title=how) + hide


def win_chart(chances: Chances) -> Html:
    if not (turning := chances.turning()):
        return Html()
    points, (before, after, deed) = chances.points, turning
    step = (_WIDE - 2 * _EDGE) / (len(points) - 1)
    places = {
        each: f"{_EDGE + n * step:.0f},{_EDGE + (1 - each.win) * (_HIGH - 2 * _EDGE):.0f}"
        for n, each in enumerate(points)
    }
    then = when(after != points[-1], f", and {_about(after.win)} after")
    said = (
        f"The fight turned in round {max(1, before.round)}: {deed} "
        f"For {chances.skill.players}, the estimated chance to win was "
        f"{_about(before.win)} before that{then}."
    )
    lines = tag("path", d=f"M0 {_HIGH // 2}H{_WIDE}")
    lines += tag("polyline", points=" ".join(places.values()))
    lines += tag("polyline.rules-decider", points=f"{places[before]} {places[after]}")
    chart = tag("svg", lines, viewBox=f"0 0 {_WIDE} {_HIGH}", aria_hidden=True)
    return tag("figure.rules-turning", chart, tag("figcaption", said))
