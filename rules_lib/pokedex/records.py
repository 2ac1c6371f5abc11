"""Species, moves and types as plain values, which forms and pack files hold."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import RulesError, quoted

from .creatures import Species, species
from .moves import PARTS, Move, listed_move
from .stats import Stat, Stats
from .types import Type


def types_in(parts: Parts) -> list[str]:
    return [each for each in (parts["type"], parts["second_type"]) if each]


def types_record(types: Sequence[Type | str]) -> dict[str, str | None]:
    """A form always has a first type, so none at all is Normal."""
    first, second = [*map(str, types or [Type.NORMAL]), None][:2]
    return {"type": first, "second_type": second}


def _changes_in(record: object, what: str) -> tuple[Any, dict[str, Any]]:
    """What it is like, and the rest."""
    if not isinstance(record, Mapping) or not {"name", "like"} <= record.keys():
        raise RulesError(what, f"must have a “name” and a “like”, not {quoted(record)}.")
    if not isinstance(record["like"], str) or "self" in record:
        raise RulesError(what, f"cannot be {quoted(record)}.")
    return record["like"], {name: part for name, part in record.items() if name != "like"}


def _usual(like: str) -> Move:
    blank = Move(name="Move", type=None, like=like)  # which refuses an unknown one
    return listed_move(blank.like) or blank


def move_from(record: object) -> Move:
    """The inverse of `move_record`."""
    like, changes = _changes_in(record, "a move")
    return _usual(like).changed(**changes)


def move_record(one: Move) -> dict[str, object]:
    """A made-up move, less the parts that it shares with the one that it is like."""
    usual = _usual(one.like)
    own = {p: getattr(one, p) for p in PARTS if getattr(one, p) != getattr(usual, p)}
    plain = {name: str(part) if isinstance(part, str) else part for name, part in own.items()}
    return {"name": one.name, "like": one.like, "id": one.id, **plain}


def _model(like: str) -> Species:
    blank = Species(name="Species", types=[Type.NORMAL], base_stats=Stats.of(*[50] * len(Stat)))
    return replace(blank, like=like).original


def _rows(field: str, rows: object, place: int, read: Any) -> list[Any]:
    """With any record at that place in a row read as a made-up thing."""
    if not isinstance(rows, list):
        raise RulesError(field, f"must be a list, not {quoted(rows)}.")
    return [
        [read(x) if n == place and isinstance(x, Mapping) else x for n, x in enumerate(row)]
        if isinstance(row, list)
        else row
        for row in rows
    ]


def species_from(record: object) -> Species:
    """The inverse of `changes_record`."""
    like, changes = _changes_in(record, "a species")
    for field, place, read in (("moves", 1, move_from), ("evolutions", 0, species_from)):
        if field in changes:
            changes[field] = _rows(field, changes[field], place, read)
    return _model(like).changed(**changes)


def _all_parts(one: Species) -> dict[str, object]:
    later = {each.name: changes_record(each) for each in one.later}
    moves = (move_record(each) if each.id else each.name for each in one.moves)
    return {
        "types": list(map(str, one.types)),
        **vars(one.base_stats),
        "moves": [[level, move] for level, move in zip(one.move_levels, moves, strict=True)],
        "evolutions": [[later.get(into, into), *how] for into, *how in one.evolutions],
        "evolves_from": one.origin and list(one.origin),
        "abilities": list(one.abilities),
        "weight": one.weight,
    }


def changes_record(one: Species) -> dict[str, object]:
    """A species that was made by `changed`, as its changes. It needs no pack to be read again."""
    usual = _all_parts(_model(one.like).changed(name="Unchanged"))
    own = {name: part for name, part in _all_parts(one).items() if part != usual[name]}
    return {"name": one.name, "like": one.like, "id": one.id, **own}


def picked(value: str | Parts) -> Species:
    """The species that a picker's value stands for."""
    if isinstance(value, str):
        return species(value)
    if "like" in value:
        return species_from(value)
    stats = Stats.of(*(value[stat] for stat in Stat))
    return Species(
        name=value["name"], types=types_in(value), base_stats=stats, moves=value["moves"]
    )


def species_record(one: Species) -> str | dict[str, object]:
    """The inverse of `picked`: a name, or the parts of a made-up species."""
    if one.number is not None:
        return one.name
    if one.id:
        return changes_record(one)
    moves = [move.name for move in one.moves]
    return {"name": one.name, **types_record(one.types), "moves": moves, **vars(one.base_stats)}
