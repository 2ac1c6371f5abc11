"""The 25 natures."""

from dataclasses import dataclass
from functools import cache

from rules_lib.engine.text.names import Names

from .data import tables
from .stats import Stat


@dataclass(frozen=True, kw_only=True)
class Nature:
    """A personality. Five raise and lower nothing."""

    name: str
    raises: Stat | None
    lowers: Stat | None


@cache
def all_natures() -> tuple[Nature, ...]:
    """Every nature."""
    return tuple(
        Nature(name=name, raises=up and Stat(up), lowers=down and Stat(down))
        for name, up, down in tables()["natures"]
    )


@cache
def _names() -> Names:
    return Names("a nature", (each.name for each in all_natures()), lambda n: [f"{n} nature"])


def nature(name: Nature | str) -> Nature:
    """The nature with that name.

    >>> nature("naïve").raises
    <Stat.SPEED: 'speed'>
    """
    if isinstance(name, Nature):
        return name
    found = _names().find("nature", name)
    return next(each for each in all_natures() if each.name == found)


def known_nature(text: str) -> Nature | None:
    name = _names().known(text)
    return nature(name) if name else None
