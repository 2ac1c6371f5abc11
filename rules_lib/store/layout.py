"""How a campaign's JSON is cut into entries, so that a change writes only the parts it touches."""

import json
from collections.abc import Mapping, Sequence

from rules_lib.engine.parties.members import new_id

from .records import Json, less

# How many of each list go on one page
PAGE_SIZES = {"members": 20, "encounters": 10, "adventures": 1, "journal": 100}
STATE, UNDO = "state", "undo/"


def compact(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parts_of(campaign: Mapping[str, Json]) -> dict[str, Json]:
    """By name. The state is all that is not on a page.

    >>> parts_of({"name": "Ours", "adventures": ["Cave", "Mill"]})
    {'state': {'name': 'Ours'}, 'adventures/0': ['Cave'], 'adventures/1': ['Mill']}
    """
    parts: dict[str, Json] = {STATE: less(campaign, *PAGE_SIZES)}
    for name, size in PAGE_SIZES.items():
        things: Sequence[Json] = campaign.get(name, ())
        starts = enumerate(range(0, len(things), size))
        parts |= {f"{name}/{page}": things[at : at + size] for page, at in starts}
    return parts


def heading_text(campaign: Mapping[str, Json], *, revision: int, played: str, writer: str) -> str:
    """What a list shows of it, and how many pages it has. Each change writes this anew."""
    scene = campaign.get("scene")
    return compact(
        {
            "name": campaign["name"],
            "played": played,
            "revision": revision,
            "writer": writer,
            "nonce": new_id(),  # two tabs can make the same revision in the same millisecond
            "in_play": bool(scene and not scene.get("summary")),
            "deleted": bool(campaign.get("deleted")),
            "lengths": {name: len(campaign.get(name, ())) for name in PAGE_SIZES},
        }
    )
