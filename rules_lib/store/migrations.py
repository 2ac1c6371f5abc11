"""Bringing what an earlier edition stored up to date, one version at a time.

A step works on a scratch copy, and moves its entries on by one version. It touches only keys of its
own version, so it can run on every visit. What it cannot read, it leaves where it is.
"""

from collections.abc import Callable, Sequence

from .keys import PANELS
from .storage import Storage

Migration = Callable[[Storage], None]


def _to_version_2(storage: Storage) -> None:
    for key, text in storage.under(old := "v1/panels/").items():
        new = PANELS + key.removeprefix(old)
        while storage.get(new) not in (None, text):  # an old tab has saved since the last move
            new += "_"
        storage.set_all({new: text, key: None})
    if characters := storage.under("v1/characters/"):
        from .version_1 import move_characters  # a page needs it at most once

        move_characters(characters, storage)


STEPS: tuple[Migration, ...] = (_to_version_2,)
VERSION = len(STEPS) + 1


def migrated(storage: Storage, steps: Sequence[Migration] = STEPS) -> Storage:
    """A scratch copy, as this edition would have stored it."""
    scratch = Storage(storage.under(""))
    for step in steps:
        step(scratch)
    return scratch


def migrate(storage: Storage, steps: Sequence[Migration] = STEPS) -> None:
    """All of it is moved on, or it holds for now and what is stored stays as it was."""
    if changes := migrated(storage, steps).changes_since(storage):
        storage.hold(changes, over={key: storage.get(key) for key in changes})
