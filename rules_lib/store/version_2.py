"""Version 2 kept a campaign as one entry, with the full pages of its journal and its undo apart."""

import json
from contextlib import suppress
from datetime import datetime, time
from zlib import crc32

from rules_lib.engine.parties.members import id_from, new_id
from rules_lib.engine.text.checks import LONGEST_NAME

from .keys import CAMPAIGNS, COPIED, MOVED, PARTS
from .layout import UNDO, compact, heading_text, parts_of
from .records import Json, less
from .storage import Storage

_CAMPAIGNS, _JOURNALS, _UNDO, _EXPORTED = "v2/campaigns/", "v2/journals/", "v2/undo/", "v2/exported"
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
_REMARK = " (old tab)"


def _undo(text: str | None, revision: Json) -> dict[str, Json]:
    with suppress(*_DAMAGE):
        if (trail := json.loads(text or ""))["revision"] == revision:
            return {f"{UNDO}{n}": change for n, change in enumerate(trail["changes"], 1)}
    return {}


def _entries(storage: Storage, old: str, new: str) -> dict[str, str]:
    """`old` and `new` are each a game and an id."""
    head, journal = json.loads(storage.get(_CAMPAIGNS + old) or ""), []
    for page in range(head["pages"]):
        # An old tab does not write its full pages again, once they have been moved.
        moved = storage.get(f"{PARTS}{old}/journal/{page}") or ""
        journal += json.loads(storage.get(f"{_JOURNALS}{old}/{page}") or moved)
    campaign = less(head, "revision", "played", "pages", "writer")
    campaign["journal"], writer = journal + head["journal"], head.get("writer")
    if new != old:
        campaign["name"], writer = head["name"][: LONGEST_NAME - len(_REMARK)] + _REMARK, None
    parts = parts_of(campaign) | _undo(storage.get(_UNDO + old), revision := head["revision"])
    heading = heading_text(
        campaign, revision=revision, played=head["played"], writer=writer or new_id()
    )
    entries = {f"{PARTS}{new}/{name}": compact(part) for name, part in parts.items()}
    return entries | {CAMPAIGNS + new: heading}


def _move(storage: Storage, old: str, text: str) -> None:
    """What an old tab has saved since the last move becomes another campaign."""
    mark, keys = f"{crc32(text.encode()):x}", [_CAMPAIGNS + old, _UNDO + old]
    pages = storage.under(f"{_JOURNALS}{old}/")
    if storage.get(MOVED + old) != mark:
        taken = storage.get(CAMPAIGNS + old) is not None
        new = f"{old.partition('/')[0]}/{id_from(text)}" if taken else old
        try:
            entries = _entries(storage, old, new)
        except _DAMAGE:  # it is listed as damaged, and exported as it is
            entries = {f"{PARTS}{new}/{key}": page for key, page in pages.items()}
            entries[CAMPAIGNS + new] = text
        storage.set_all(entries | {MOVED + old: mark})
    storage.set_all(dict.fromkeys([*keys, *pages]))


def move_campaigns(storage: Storage) -> None:
    exported = None
    with suppress(ValueError):
        exported = datetime.combine(datetime.fromisoformat(storage.get(_EXPORTED) or ""), time.min)
    for key, text in storage.under(_CAMPAIGNS).items():
        _move(storage, old := key.removeprefix(_CAMPAIGNS), text)
        if exported:
            storage.set(COPIED + old, exported.astimezone().isoformat())
    storage.set(_EXPORTED, None)
