"""A pack as a file or a link, and back."""

import json
from collections.abc import Mapping

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.pokedex.packs import Pack

from .codes import VERSION
from .pack_checks import checked
from .pack_records import pack_from, pack_record
from .parcels import FORMAT, PACK, heading_of
from .records import Json
from .uploads import check_size, handed_over

LARGEST_PACK_FILE = 5_000_000  # bytes


def handing_over(pack: Pack) -> dict[str, Json]:
    """What its link or its file holds."""
    return {"kind": PACK, "thing": pack_record(pack)}


def handed_pack(parts: Mapping[str, Json]) -> Pack:
    """The inverse of `handing_over`."""
    if "thing" not in parts:
        raise RulesError("it", "is not a pack.")
    if parts.get("kind") != PACK:
        game, noun = heading_of(parts)
        raise RulesError("it", f"is {noun}, and not a pack. Open it at the {game.name} table.")
    return checked(pack_from(parts["thing"]))


def write_pack(pack: Pack) -> str:
    """The text of a pack's file, which the book's homebrew page opens."""
    if not isinstance(pack, Pack):
        raise RulesError("pack", f"must be a Pack, not {quoted(pack)}.")
    parts = {"format": FORMAT, "version": VERSION, **handing_over(checked(pack))}
    return json.dumps(parts, indent=1, ensure_ascii=False) + "\n"


def read_pack(data: bytes | str) -> Pack:
    """The pack in a file's bytes or text, or in a link."""
    if not isinstance(data, bytes | str):
        raise RulesError("data", f"must be a pack's bytes or text, not {quoted(data)}.")
    check_size(len(data), LARGEST_PACK_FILE)
    return handed_pack(handed_over(data, "a pack"))
