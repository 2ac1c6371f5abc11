"""Core Roll's journey: The Thunder on Mount Nod."""

from collections.abc import Sequence

from rules_lib.engine.journeys import journey
from rules_lib.engine.journeys.stories import Stories

from .party import Party
from .prep.guide import GUIDE
from .ready_made import partners
from .rulings import Rulings

STORIES = Stories(
    __package__, GUIDE, title="The Thunder on Mount Nod", badge="bell", collected="Befriended"
)


class Journey(journey.Journey):
    """It has no `fights`. Its battles and chases are races of two clocks.

    >>> Journey(players=2, seed=1)
    <Journey: 2 players, 0 of 6 chapters>
    """

    STORIES, _PARTY = STORIES, Party

    def _teams(self, rulings: Rulings) -> Sequence[Sequence[object]]:
        return partners()
