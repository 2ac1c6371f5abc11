"""What a paste holds, and what a game makes of each Pokémon in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from ..creatures import Species
from ..moves import Move
from ..natures import Nature

_Sheet = TypeVar("_Sheet")


@dataclass(frozen=True, kw_only=True)
class Set:
    """One Pokémon. `level` is None if the paste gives none, which in Showdown means 100."""

    species: Species
    nickname: str = ""
    level: int | None = None
    nature: Nature | None = None
    moves: Sequence[Move] = ()

    @property
    def name(self) -> str:
        return self.nickname or self.species.name


@dataclass(frozen=True, kw_only=True)
class Team:
    """`notices` say what could not be read. `unused` names the parts that no game here has."""

    sets: Sequence[Set]
    title: str = ""
    notices: Sequence[str] = ()
    unused: Sequence[str] = ()


@dataclass(frozen=True)
class Converted(Generic[_Sheet]):
    """A game's sheet for a set, with a few words `about` it."""

    sheet: _Sheet
    about: str = ""
    remarks: Sequence["Remark"] = ()


class Remark(NamedTuple):
    """Something to say once for a whole team, and the moves of one Pokémon that it is true of."""

    text: str
    moves: Sequence[str] = ()


@dataclass(frozen=True)
class TeamImporter(Generic[_Sheet]):
    """How a game takes a pasted team. Each function is also given the table's rulings.

    A game that `has_levels` asks for one where the paste gives none. `most_foes` is for a game
    that takes more than its bestiary would offer.
    """

    from_set: Callable[[Set, Any], Converted[_Sheet]]
    has_levels: bool = False
    as_foes: Callable[[Sequence[_Sheet], Any], Sequence[object]] = lambda team, _rulings: team
    most_foes: int | None = None


def unused_level(one: Set) -> list[Remark]:
    return [Remark("This game has no levels.")] if one.level else []
