"""Bringing what an earlier edition stored up to date, one version at a time.

A step works on an overlay, and moves its entries on by one version. It touches only keys of its
own version, so it can run on every visit. What it cannot read, it leaves where it is.
"""

from collections.abc import Callable, Mapping, Sequence

from .keys import CURRENT, PANELS
from .storage import Overlay, Storage

Migration = Callable[[Storage], None]


def _free(storage: Storage, key: str, text: str) -> str:
    """Another key, if an old tab has saved its work again since the last move."""
    while storage.get(key) not in (None, text):
        key += "_"
    return key


def _to_version_2(storage: Storage) -> None:
    for key, text in storage.under(old := "v1/panels/").items():
        storage.set_all({_free(storage, PANELS + key.removeprefix(old), text): text, key: None})
    if characters := storage.under("v1/characters/"):
        from .version_1 import move_characters  # a page needs it at most once

        _to_version_3(storage)  # they may have a campaign to join already
        move_characters(characters, storage)


def _to_version_3(storage: Storage) -> None:
    if storage.keys("v2/campaigns/") or storage.keys("v2/exported"):
        from .version_2 import move_campaigns

        move_campaigns(storage)


STEPS: tuple[Migration, ...] = (_to_version_2, _to_version_3)
VERSION = len(STEPS) + 1


def migrated(storage: Storage, steps: Sequence[Migration] = STEPS) -> Overlay:
    """An overlay of it, as this edition would have stored it."""
    overlay = Overlay(storage)
    for step in steps:
        step(overlay)
    return overlay


def migrate(storage: Storage, steps: Sequence[Migration] = STEPS) -> None:
    """All of it is moved on, or it holds for now and what is stored stays as it was."""
    if changes := migrated(storage, steps).changes:
        storage.hold(changes, over={key: storage.get(key) for key in changes})


def take_over(storage: Storage, old: Mapping[str, str]) -> None:
    """Bring in what versions 1 and 2 left in a browser's `localStorage`.

    An old tab that saves there later does not change which campaign is open.
    """
    overlay = Overlay(storage)
    for key, text in old.items():
        if key.startswith(PANELS):
            overlay.set(_free(overlay, key, text), text)
        elif not (key.startswith(CURRENT) and storage.get(key)):
            overlay.set(key, text)
    if changes := overlay.changes | migrated(overlay).changes:
        storage.hold(changes)
