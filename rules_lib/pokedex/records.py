"""Species and types as the plain values that a form holds."""

from collections.abc import Sequence

from rules_lib.engine.parties.sheets import Parts

from .creatures import Species, species
from .stats import Stat, Stats
from .types import Type


def types_in(parts: Parts) -> list[str]:
    return [each for each in (parts["type"], parts["second_type"]) if each]


def types_record(types: Sequence[Type | str]) -> dict[str, str | None]:
    """A form always has a first type, so none at all is Normal."""
    first, second = [*map(str, types or [Type.NORMAL]), None][:2]
    return {"type": first, "second_type": second}


def picked(value: str | Parts) -> Species:
    """The species that a picker's value stands for."""
    if isinstance(value, str):
        return species(value)
    stats = Stats.of(*(value[stat] for stat in Stat))
    return Species(
        name=value["name"], types=types_in(value), base_stats=stats, moves=value["moves"]
    )


def species_record(one: Species) -> str | dict[str, object]:
    """The inverse of `picked`: a name, or every part of a made-up species."""
    if one.number is not None:
        return one.name
    moves = [move.name for move in one.moves]
    return {"name": one.name, **types_record(one.types), "moves": moves, **vars(one.base_stats)}
