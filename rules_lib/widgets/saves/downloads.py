"""Saved files for a page to download. Each campaign in one is noted, for the table's reminder."""

import re
from contextlib import suppress
from datetime import date

from rules_lib.engine.solvers.work import Work, finish
from rules_lib.engine.text.words import when
from rules_lib.games import GAMES
from rules_lib.store.campaigns import CampaignStore
from rules_lib.store.file import written
from rules_lib.store.keys import COPIED
from rules_lib.store.rebasing import at_stake
from rules_lib.store.storage import Storage, StorageError
from rules_lib.store.uploads import LARGEST_FILE

from .catalogue import CATALOGUE

Download = dict[str, str]  # a file's name and its text


def _files(source: Storage, storage: Storage, about: str) -> Work[list[Download]]:
    copied = {
        f"{COPIED}{game.slug}/{each.id}": each.played.isoformat()
        for game in GAMES.values()
        for each in CampaignStore(game, source).headings()
        if each.played
    }
    texts = yield from written(source, CATALOGUE, largest=LARGEST_FILE)
    with suppress(StorageError):
        storage.hold(copied)
    name = "-".join(["tall-grass", *re.findall(r"\w+", about.lower()), str(date.today())])
    return [
        {"name": f"{name}{when(texts[1:], f'-part-{part}-of-{len(texts)}')}.json", "text": text}
        for part, text in enumerate(texts, 1)
    ]


def everything(storage: Storage) -> Work[list[Download]]:
    return _files(storage, storage, "")


def this_pages_play(storage: Storage, about: str) -> list[Download]:
    """The campaign that is open with its rulings, and anything else that is not saved."""
    return finish(_files(Storage(at_stake(storage, storage)), storage, about))
