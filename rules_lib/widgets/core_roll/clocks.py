"""Progress clocks: how they are drawn, and ticking them by hand."""

from collections.abc import Iterable, Iterator
from math import cos, sin, tau

from rules_lib.core_roll import Clock, Party
from rules_lib.core_roll.rules.clocks import SLICES
from rules_lib.core_roll.rulings import CLOCKS
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs

from ..kit.controls import Name, Number
from ..table.host import Activity
from ..table.usual import giving, marked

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


def clocks(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        clock = Clock(name=asked["name"], slices=asked["slices"])
        yield Deed("Start the clock", giving(party.with_clock, clock), primary=True)
        for each in party.clocks:
            name = each.name
            yield Deed("Fill a slice", giving(party.ticked, name), group=name)
            yield Deed("Clear a slice", giving(party.ticked, name, -1), group=name)
            yield Deed("Put it away", giving(party.without_clock, name), group=name)

    asks = (
        Name("name", "What happens when it is full?", "The guards arrive"),
        Number("slices", "Slices", 4, SLICES),
    )
    about = marked(CLOCKS.evidence, "A clock counts the way to a goal, or to a danger.")
    return Activity("Clocks", deeds, asks, about + drawn(party.clocks))
