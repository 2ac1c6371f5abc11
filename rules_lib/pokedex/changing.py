"""The parts of a species that is made up by changing another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError, quoted
from rules_lib.engine.text.names import Names
from rules_lib.engine.text.words import listed

from .data import entries
from .made_up import identity
from .moves import listed_move
from .spellings import english
from .stats import BASE_STAT, Stat

LEVEL, MOVE_LEVEL = Limits(1, 100), Limits(0, 100)
MOST_EVOLUTIONS, MOST_LATER, MOST_LEARNT, _MOST_ABILITIES = 10, 12, 100, 4
_HEAVIEST = 10_000  # kilograms
_PARTS = ("types", "moves", "evolutions", "evolves_from", "abilities", "weight")
_Find = Callable[[Any], Any]


def _list(field: str, given: object, most: int) -> Sequence[Any]:
    if not isinstance(given, list | tuple):
        raise RulesError(field, f"must be a list, not {quoted(given)}.")
    if len(given) > most:
        raise RulesError(field, f"must be at most {most}, not {len(given)}.")
    return given


def _words(field: str, text: object) -> str:
    if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_NAME:
        raise RulesError(field, f"must be 1 to {LONGEST_NAME} characters, not {quoted(text)}.")
    return text.strip()


@cache
def evolution_items() -> list[str]:
    """Those that some species evolves by, which are all that the games know how to use."""
    items = {item for row in entries().values() for way in row[6] for item in way[2:] if item}
    return sorted(items)


@cache
def _item_names() -> Names:
    return Names("an item that evolves a Pokémon", evolution_items())


def _way(field: str, given: object, find: _Find) -> tuple[Any, int | None, str | None]:
    """A species, alone or before its level and its item."""
    parts: list[Any] = list(given) if isinstance(given, list | tuple) else [given]
    who, level, item = [*parts, None, None, None][:3]
    try:
        found = find(who)
    except RulesError as error:
        raise RulesError(field, error.problem) from None
    level = None if level is None else LEVEL.check("level", level)
    return found, level, None if item is None else _item_names().find("item", item)


def _evolutions(given: object, find: _Find, name: str) -> dict[str, Any]:
    ways = [_way("evolutions", each, find) for each in _list("evolutions", given, MOST_EVOLUTIONS)]
    if len({into.name for into, *_ in ways}) < len(ways):
        raise RulesError("evolutions", "must each be a different species.")
    later = [
        into if into.id else into.changed(name=into.name) for into, *_ in ways if not into.number
    ]
    family = [each for into in later for each in into.family]
    if any(each.name == name for each in family):
        raise RulesError(name, "cannot evolve back into itself.")
    if len(family) > MOST_LATER:
        raise RulesError("evolutions", f"can lead to at most {MOST_LATER} made-up species.")
    return {"evolutions": [(into.name, *how) for into, *how in ways], "later": later}


def _origin(given: object, find: _Find) -> tuple[str, int | None, str | None]:
    young, level, item = _way("evolves_from", given, find)
    if not young.number:
        advice = f"Give {young.name} the evolution instead."
        raise RulesError("evolves_from", f"must be a species in the Pokédex. {advice}")
    return young.name, level, item


def _learnt(old: Any) -> list[tuple[int, Any]]:
    """A made-up species has no earlier stage to learn from, so it gets those moves as its own."""
    own = list(zip(old.move_levels, old.moves, strict=True))
    earlier = _learnt(parent) if old.number and (parent := old.evolves_from) else []
    return [*own, *((level, move) for level, move in earlier if move not in old.moves)]


def _moves(given: object, old: Any) -> dict[str, Any]:
    levels, moves = [], []
    for each in _list("moves", given, MOST_LEARNT):
        level, move = each if isinstance(each, list | tuple) and len(each) == 2 else (1, each)
        levels.append(MOVE_LEVEL.check("level", level))
        move = old.move(move)
        moves.append(move if move == listed_move(move.name) else move.changed(name=move.name))
    return {"moves": moves, "move_levels": levels}


def changed(old: Any, name: object, changes: dict[str, Any]) -> dict[str, Any]:
    parts = identity(old, name, changes.pop("id", ""), english())
    stats = {s.value: BASE_STAT.check(s.value, changes.pop(s)) for s in Stat if s in changes}
    for part in sorted(changes.keys() - set(_PARTS)):
        known = listed([*Stat, *_PARTS], "or")
        raise RulesError(part, f"is no part of a species. You can change {known}.")
    weight = changes.get("weight", old.weight)
    if weight is not None and not (type(weight) in (int, float) and 0 <= weight <= _HEAVIEST):
        raise RulesError("weight", f"must be 0 to {_HEAVIEST} kilograms, not {quoted(weight)}.")
    abilities = _list("abilities", changes.get("abilities", old.abilities), _MOST_ABILITIES)
    origin, ways = changes.get("evolves_from", old.origin), old.evolutions
    if "evolutions" in changes or old.later:
        ways = changes.get("evolutions", ways)
        parts |= _evolutions(ways, old.relative, parts["name"])
    return (
        parts
        | _moves(changes.get("moves", _learnt(old)), old)
        | {
            "number": None,
            "like": old.name if old.number else old.like,
            "types": changes.get("types", old.types),
            "base_stats": replace(old.base_stats, **stats),
            "weight": weight and float(weight),
            "abilities": [_words("abilities", each) for each in abilities],
            "origin": _origin(origin, old.relative) if origin else None,
        }
    )
