"""A panel's work in storage. A panel may have several copies, each under a key of its own."""

import json
from contextlib import suppress
from datetime import UTC, datetime


def write_work(kind: str, work: str) -> str:
    """`work` is a JSON object's text, which is long enough to be worth writing only once."""
    heading = {"kind": kind, "saved": datetime.now(UTC).isoformat()}
    return f"{json.dumps(heading)[:-1]}, {work[1:]}"


def saved_at(text: str) -> datetime | None:
    with suppress(ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return datetime.fromisoformat(json.loads(text)["saved"]).astimezone()
    return None


def has_begun(text: str) -> bool:
    """Whether the work is a fight with a move made, or a lesson past its first scene."""
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        state = json.loads(text)["state"]
        return bool(state[1:] if isinstance(state, list) else state)
    return False
