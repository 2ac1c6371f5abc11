"""The two layouts that Showdown writes for programs: packed on one line, and JSON."""

import json
from collections.abc import Mapping
from typing import Any

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.names import folded

from ..types import Type
from .details import not_used
from .reader import Reader

_FIELDS = (
    *("name", "species", "item", "ability", "moves", "nature"),
    *("evs", "gender", "ivs", "shiny", "level"),
)
_READ = ("name", "species", "item", "nature", "gender", "level", "hpType")
_UNUSED = {
    **{"ability": "abilities", "evs": "EVs", "ivs": "IVs", "shiny": "shininess"},
    **{"teraType": "Tera types", "happiness": "happiness", "pokeball": "a Pokémon's own ball"},
    **dict.fromkeys(("gigantamax", "dynamaxLevel"), "Dynamax"),
}
_REST = ("happiness", "hpType", "pokeball", "gigantamax", "dynamaxLevel", "teraType")


def is_packed(line: str) -> bool:
    return line.count("|") >= len(_FIELDS) - 1 and bool(line.strip("|-: "))


def _add(reader: Reader, parts: Mapping[str, Any]) -> None:
    if reader.is_done:
        return

    def text(key: str) -> str:
        value = parts.get(key)
        return " ".join(str(value).split()) if isinstance(value, str | int | float) else ""

    reader.begin_named(text("species") or text("name"), text("species") and text("name"))
    moves = parts.get("moves")
    for move in moves if isinstance(moves, list) else text("moves").split(","):
        reader.move(move if isinstance(move, str) else json.dumps(move))
    reader.gender(text("gender"))
    reader.nature(text("nature"))
    reader.level(text("level"))
    reader.hidden_power(text("hpType"))
    if text("item"):
        not_used("item", text("item"), reader)
    for key, value in parts.items():
        if key in _UNUSED and value:
            reader.unused(_UNUSED[key])
        elif value and key not in ("moves", *_UNUSED) and not (key in _READ and text(key)):
            reader.passed_over(f"{key}: {json.dumps(value)}", "was not understood")


def _unpacked(piece: str) -> dict[str, str]:
    *fields, last = piece.split("|", len(_FIELDS))
    if len(fields) < len(_FIELDS):
        return dict(zip(_FIELDS, [*fields, last], strict=False))
    last, _, extra = last.partition("|")
    rest = dict(zip(_REST, last.split(",", len(_REST) - 1), strict=False))
    # This field's order differs between Showdown's guide and its code.
    if folded(rest.get("pokeball", "")) in tuple(Type) or "ball" in folded(rest.get("hpType", "")):
        rest["hpType"], rest["pokeball"] = rest.get("pokeball", ""), rest["hpType"]
    return dict(zip(_FIELDS, fields, strict=True)) | rest | {"extra": extra.strip("| ")}


def read_packed(reader: Reader, line: str) -> None:
    pieces = line.split("]")
    if len(pieces) > 1 and "|" not in pieces[0]:  # a backup begins "format]folder/title|"
        title, _, pieces[1] = pieces[1].partition("|")
        reader.titled(title.rpartition("/")[2])
        del pieces[0]
    for piece in filter(str.strip, pieces):
        _add(reader, _unpacked(piece))


def is_json(text: str) -> bool:
    return "".join(text.split()).removeprefix("[").startswith('{"')


def read_json(reader: Reader, text: str) -> None:
    try:
        # An escape may stand for half a character, which could not be stored.
        found = json.loads(
            json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
        )
    except (ValueError, RecursionError):
        raise RulesError("team", "looks like JSON, but is damaged or cut short.") from None
    for each in found if isinstance(found, list) else [found]:
        if isinstance(each, dict):
            _add(reader, each)
        elif not reader.is_done:
            reader.notice(f"{quoted(json.dumps(each))} is not a set, so it was left out.")
