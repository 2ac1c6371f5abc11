"""A link that carries one panel's inputs and rulings. front/share.js puts it in the address."""

import base64
import json
from typing import NamedTuple

from rules_lib.engine.text.checks import RulesError

from .records import Json

VERSION = 1
LONGEST_LINK = 200_000


class SharedPanel(NamedTuple):
    panel: str
    inputs: dict[str, Json]
    rulings: dict[str, Json]


def write_link(link: SharedPanel) -> str:
    """Its JSON, which the page turns into base64."""
    return json.dumps({"v": VERSION, **link._asdict()}, separators=(",", ":"))


def read_link(code: str) -> SharedPanel:
    if len(code) > LONGEST_LINK:
        raise RulesError("it", "is too long")
    try:
        link = json.loads(base64.urlsafe_b64decode(code + "=="))
    except (ValueError, RecursionError):
        raise RulesError("it", "is cut short or damaged") from None
    if isinstance(link, dict) and isinstance(link.get("v"), int) and link["v"] > VERSION:
        raise RulesError("it", "comes from a newer edition of the book")
    shape = {"v": int, "panel": str, "inputs": dict, "rulings": dict}
    if not isinstance(link, dict) or not all(isinstance(link.get(k), v) for k, v in shape.items()):
        raise RulesError("it", "is damaged")
    return SharedPanel(link["panel"], link["inputs"], link["rulings"])
