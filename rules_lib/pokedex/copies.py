"""The copies of made-up species and moves that go with anything which names them.

So a campaign, some saved work or a link opens whole, whatever becomes of the pack.
"""

from collections.abc import Sequence
from functools import lru_cache

from rules_lib.engine.parties.packs import in_use

from .creatures import Species
from .made_up import all_made_up
from .moves import Move
from .packs import Pack


class Copies(Pack):
    """They are kept as they are, since versions from different times need not fit together."""

    is_a_copy = True

    def __post_init__(self) -> None:
        pass


@lru_cache(maxsize=8)  # a campaign asks at every change
def copies(species: tuple[Species, ...], moves: tuple[Move, ...]) -> Copies:
    return Copies("Copies", species=species, moves=moves)


def _version_to_keep(versions: Sequence[Species], text: str) -> Species | None:
    """The newest, unless only an older one is still an evolution of something in `text`."""
    gained = (each for each in versions if each.origin and f'"{each.origin.species}"' in text)
    return next(gained, versions[0] if versions[0].name in text else None)


def used_in(text: str) -> tuple[Copies, ...]:
    """One pack of the species and moves in use that some JSON names, or none if it names none."""
    versions: dict[str, list[Species]] = {}
    for pack in in_use():
        for key, each in pack.index["species"].items():
            versions.setdefault(key, []).append(each)
    species = tuple(filter(None, (_version_to_keep(each, text) for each in versions.values())))
    moves = tuple(each for each in all_made_up("moves").values() if each.name in text)
    return (copies(species, moves),) if species or moves else ()
