"""Keeps a panel's work from one visit to the next."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import when
from rules_lib.store.storage import StorageError

from .controls import button, fold

if TYPE_CHECKING:
    from .panel import Panel

PANELS = "v1/panels/"
_AFRESH, _OPEN, _FORGET = "start-afresh", "open-copy", "forget-copy"


def saved_at(text: str) -> datetime | None:
    with suppress(ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return datetime.fromisoformat(json.loads(text)["saved"]).astimezone()
    return None


class Keeper:
    """A panel writes only over the copy that it last read or wrote. If another tab has changed
    that, it starts a copy of its own. So two tabs never undo each other's work.
    """

    def __init__(self, panel: "Panel") -> None:
        self._panel, self._storage = panel, panel._table.storage
        self._prefix = f"{PANELS}{panel._id}/"
        self._opening, self._trouble = panel._snapshot(), ""
        self._key, self._text, self._work = "", "", json.dumps(self._opening)
        if copies := self._storage.under(self._prefix):
            dated = {key: moment for key, text in copies.items() if (moment := saved_at(text))}
            self._open(max(dated, key=dated.__getitem__, default=min(copies)))

    def _open(self, key: str) -> None:
        text, before = self._storage.get(key) or "", self._panel._snapshot()
        try:
            self._panel._restore(json.loads(text))
            self._panel._check_drawing()
        except Exception as error:  # whatever was stored, the page must still open
            self._panel._restore(before)
            cause = when(isinstance(error, ValueError), f" ({error})")
            self._trouble = f"Some saved work could not be opened{cause}. It has been kept."
        else:
            self._key, self._text, self._trouble = key, text, ""
        self._work = json.dumps(self._panel._snapshot())

    def save(self) -> None:
        if (work := json.dumps(self._panel._snapshot())) == self._work:
            return
        if not self._key or self._storage.get(self._key) != self._text:
            self._key = self._prefix + os.urandom(4).hex()
        heading = {"kind": self._panel._kind(), "saved": datetime.now(UTC).isoformat()}
        self._work, self._text = work, f"{json.dumps(heading)[:-1]}, {work[1:]}"
        try:
            self._storage.set(self._key, self._text)
        except StorageError as error:
            self._trouble = f"Your work holds for now, but was not saved. {error}"

    def handle(self, event: Mapping[str, Any]) -> bool:
        verb, _, copy = event.get("press", "").partition(" ")
        if verb == _AFRESH:
            self._key = ""  # the old work stays, as another copy
            self._panel._restore(self._opening)
        elif verb == _OPEN:
            self._open(self._prefix + copy)
            self._work = "" if self._key == self._prefix + copy else self._work  # now the newest
        elif verb == _FORGET:
            with suppress(StorageError):
                self._storage.set(self._prefix + copy, None)
        return verb in (_AFRESH, _OPEN, _FORGET)

    def trouble(self) -> str:
        return self._trouble and f'<p class="rules-error">{markup(self._trouble)}</p>'

    def html(self) -> str:
        parts = [
            "<p>Your work here is saved as you go, on this device. To keep it safe, export it from "
            "the Reference page “Your saved games”.</p>"
        ]
        for key, text in sorted(self._storage.under(self._prefix).items()):
            if key != self._key:
                moment, copy = saved_at(text), key.removeprefix(self._prefix)
                label = f"Other work, from {moment:%d %b at %H:%M}" if moment else "Damaged work"
                parts.append(
                    f'<div class="rules-roster" role="group" aria-label="{label}"><p>{label}</p>'
                    f"{button(f'{_OPEN} {copy}', 'Open it', style='rules-small')}"
                    f"{button(f'{_FORGET} {copy}', 'Delete it', style='rules-small')}</div>"
                )
        if self._key:
            parts.append(button(_AFRESH, "Put it aside, and start afresh", style="rules-small"))
        return fold(
            "Saved work", (f'<div class="rules-switches">{"".join(parts)}</div>'), key="saved"
        )
