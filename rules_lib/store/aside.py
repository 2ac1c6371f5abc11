"""What is said at a table, and is not play yet: votes, and choices that lie face down."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from .layout import compact
from .records import Writer, read


@dataclass(frozen=True)
class Aside:
    """It is kept beside its campaign, so it is no step of Undo, and never leaves the device.

    `ways` counts those that the party has taken. The `votes`, by player, and the `town` being open
    hold for one `place`. The keys that are `held`, by fighter, hold for one `round` of a fight.
    """

    ways: int = 0
    place: str = ""
    votes: Mapping[str, str] = field(default_factory=dict, hash=False)
    town: bool = False
    round: str = ""
    held: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)


NOTHING_SAID = Aside()


def write_aside(aside: Aside) -> str | None:
    return None if aside == NOTHING_SAID else compact(Writer()(aside))


@lru_cache(maxsize=8)
def read_aside(text: str | None) -> Aside:
    """One that is damaged is forgotten, as the players can say it again."""
    with suppress(ValueError):
        aside: Aside = read(Aside, json.loads(text or ""), "aside")
        return aside
    return NOTHING_SAID
