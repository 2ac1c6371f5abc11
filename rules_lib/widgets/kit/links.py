"""A link that carries one panel's inputs and rulings. front/share.js puts it in the address."""

import base64
import json
from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Any

from rules_lib.engine.text.checks import RulesError

if TYPE_CHECKING:
    from .panel import Panel

VERSION = 1
LONGEST_LINK = 200_000


def share_buttons(panel: "Panel") -> str:
    rulings = {name: getattr(panel._board.rulings, name) for name in panel._switches}
    link = {"v": VERSION, "panel": panel._id, "inputs": panel._inputs, "rulings": rulings}
    text = escape(json.dumps(link, separators=(",", ":")), quote=False).replace("'", "&#39;")
    look = 'type="button" class="rules-button rules-small"'
    return (
        '<div class="rules-roster rules-share" data-key="share">'
        f"<button {look} data-copy=\"link\" data-link='{text}'>Copy link</button>"
        f'<button {look} data-copy="result" data-game="{escape(panel._game.name)}">Copy result'
        '</button><span role="status" data-copied></span></div>'
    )


def _read(code: str) -> dict[str, Any]:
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
    return link


def open_link(code: str, panels: Iterable["Panel"]) -> tuple[str, str]:
    """The id of the panel that now shows the link, or else a sentence on what went wrong."""
    try:
        link = _read(code)
        panel = next((each for each in panels if each._id == link["panel"] and each._shared), None)
        if not panel:
            raise RulesError("it", "is for a panel that is not on this page")
        panel._show_link(link["inputs"], link["rulings"])
    except RulesError as error:
        cause = str(error).rstrip(".")
        return "", f"That link could not be opened ({cause}), so this is the page as usual."
    return panel._id, ""
