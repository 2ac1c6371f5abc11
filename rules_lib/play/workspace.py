"""The reader's workspace: their storage, and each game's rulings and campaigns."""

import os
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from rules_lib.engine.parties.packs import Homebrew
from rules_lib.engine.rules.house import HouseRule
from rules_lib.games import GAMES, Game, Topic
from rules_lib.store.keys import PACKS
from rules_lib.store.lasting import FileStorage
from rules_lib.store.migrations import migrate
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import StaleError, Storage, StorageError

from .campaigns import Campaigns

APP = "tall-grass"
STORAGE_VARIABLE = "RULEBOOK_STORAGE"  # a file, or IN_MEMORY
IN_MEMORY = ":memory:"


class Workspace:
    """What all of a reader's panels share.

    Unless it `waits`, a panel opens before its long work is done, and finishes it in slices.
    Its campaigns are played by the `house_rules`, which must then all be one game's.
    """

    def __init__(
        self, storage: Storage, *, waits: bool = True, house_rules: Sequence[HouseRule] = ()
    ) -> None:
        self.storage, self.waits, self._house_rules = storage, waits, house_rules
        self._campaigns: dict[str, Campaigns] = {}
        with suppress(StorageError, StaleError):  # the next visit tries again
            migrate(storage)

    def campaigns(self, game: Game) -> Campaigns:
        if game.slug not in self._campaigns:
            self._campaigns[game.slug] = Campaigns(game, self.storage, self._house_rules)
        return self._campaigns[game.slug]

    @property
    def packs(self) -> tuple[Homebrew, ...]:
        """The reader's homebrew. One who has none never loads what reads it."""
        if not self.storage.keys(PACKS):
            return ()
        from rules_lib.store.packs import stored_packs

        return stored_packs(self.storage)

    def store(self, game: Topic) -> RulingsStore:
        return RulingsStore(game, self.storage)


_current: Workspace | None = None


def use_workspace(workspace: Workspace | None) -> None:
    """Choose the workspace that new panels use. In the browser, each page has its own."""
    global _current
    _current = workspace


_book = APP
_games: Collection[str] | None = None


def use_book(name: str, *, games: Collection[str]) -> None:
    """Each page of an author's book begins so. It has those games, and a file of its own."""
    global _book, _games
    _book, _games = name, games


def book_lacks(slug: str) -> bool:
    """Whether that is a game whose pages are not in this book."""
    return _games is not None and slug in GAMES and slug not in _games


def _in_a_notebook() -> bool:
    """A notebook has loaded its own package already. IPython in a terminal has no kernel."""
    ipython, marimo = sys.modules.get("IPython"), sys.modules.get("marimo")
    in_jupyter = ipython and getattr(ipython.get_ipython(), "kernel", None)
    return bool(in_jupyter or (marimo and marimo.running_in_notebook()))


def _default_storage() -> Storage:
    chosen = os.environ.get(STORAGE_VARIABLE)
    if chosen == IN_MEMORY or not (chosen or _in_a_notebook()):
        return Storage()
    import platformdirs  # the browser has no such package, and no use for it

    return FileStorage(Path(chosen or platformdirs.user_data_path(_book) / "table.json"))


def current_workspace() -> Workspace:
    """Unless one was chosen, a notebook's is kept in the reader's file, and a script's is not."""
    global _current
    if _current is None:
        _current = Workspace(_default_storage())
    return _current
