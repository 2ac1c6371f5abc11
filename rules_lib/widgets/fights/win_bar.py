"""The live chance to win, and afterwards a chart of it."""

from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import when
from rules_lib.play.chances import RUNS, Chances

from ..kit.buttons import button

TOGGLE = "win-bar"
_WIDE, _HIGH, _EDGE = 300, 56, 6


def _about(win: float) -> str:
    return (
        "nearly 0%"
        if win < 0.025
        else "nearly 100%"
        if win > 0.975
        else f"about {5 * round(20 * win)}%"
    )


def win_bar(chances: Chances, *, hidden: bool) -> str:
    """It keeps the last figure while the next is worked out, and is empty until there is one."""
    if hidden:
        return button(TOGGLE, "Show the odds", style="rules-plain")
    bar = when(chances.job and not chances.job.done, "<progress hidden></progress>")
    if not (last := next(reversed(chances.points), None)):
        return bar
    return (
        f'<span class="rules-chance" data-key="chance" title="Estimated from {RUNS} fights, '
        f'with the computer playing your side as {chances.skill.players} do">'
        f'<span class="rules-health"><i style="width:{round(100 * last.win)}%"></i></span>'
        f"<b>{chances.skill.players.title()} win {_about(last.win)}</b>{bar}</span>"
        + button(TOGGLE, "Hide", style="rules-plain")
    )


def win_chart(chances: Chances) -> str:
    if not (turning := chances.turning()):
        return ""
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
    return (
        f'<figure class="rules-turning"><svg viewBox="0 0 {_WIDE} {_HIGH}" aria-hidden="true">'
        f'<path d="M0 {_HIGH // 2}H{_WIDE}"/><polyline points="{" ".join(places.values())}"/>'
        f'<polyline class="rules-decider" points="{places[before]} {places[after]}"/></svg>'
        f"<figcaption>{markup(said)}</figcaption></figure>"
    )
