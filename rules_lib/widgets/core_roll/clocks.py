"""Starting clocks, and ticking them by hand."""

from collections.abc import Iterator

from rules_lib.core_roll import Clock, Party
from rules_lib.core_roll.rulings import CLOCKS
from rules_lib.engine.adventures.clocks import SLICES
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs

from ..kit.clocks import drawn
from ..kit.controls import Name, Number
from ..table.host import Activity
from ..table.usual import giving, marked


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
