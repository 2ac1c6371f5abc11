"""Bringing what an earlier edition stored up to date, one version at a time.

A step takes stored entries and gives the changes that move them on by one version. It touches only
keys of its own version, so it can run on every visit, and on a saved file's entries too. What it
cannot read, it leaves where it is.
"""

from collections.abc import Callable, Mapping, Sequence

from .storage import Changes, Storage

Step = Callable[[Mapping[str, str]], Changes]

STEPS: tuple[Step, ...] = ()  # the first goes from version 1 to version 2
VERSION = len(STEPS) + 1


def migrated(entries: Changes, steps: Sequence[Step] = STEPS) -> dict[str, str | None]:
    """The entries as this edition would have stored them."""
    now = dict(entries)
    for step in steps:
        changes = step({key: text for key, text in now.items() if text is not None})
        now = {k: text for k, text in (now | dict(changes)).items() if text or k not in changes}
    return now


def migrate(storage: Storage, steps: Sequence[Step] = STEPS) -> None:
    """All of it is moved on, or none of it is."""
    before = storage.under("")
    after = dict.fromkeys(before) | migrated(before, steps)
    if changes := {key: text for key, text in after.items() if text != before.get(key)}:
        storage.set_all(changes)
