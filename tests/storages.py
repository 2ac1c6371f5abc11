"""A device's storage as its tabs see it: a notebook's file, or a stand-in for a browser."""

import json
from contextlib import contextmanager

from rules_lib.play.workspace import Workspace
from rules_lib.store.browser import BrowserStorage
from rules_lib.store.lasting import FileStorage
from rules_lib.store.storage import Storage


class Notebooks:
    """No tab is told of another's writes."""

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.path = folder / "table.json"

    def tab(self):
        return Workspace(FileStorage(self.path), waits=False)

    def settle(self, tab):
        pass

    def look(self, tab):
        tab.storage.poll()

    @contextmanager
    def full(self):
        (blocker := self.path.with_suffix(".draft")).mkdir()
        yield
        blocker.rmdir()

    def clear(self):
        self.path.unlink()


class Browser:
    """It does what book/_live/exchange.js does, when it is told to `settle` a tab."""

    def __init__(self, _folder=None):
        self.database, self._is_full = Storage(), False

    def tab(self, held=None):
        storage = BrowserStorage(Storage(self.database.under("")))
        if held:
            storage.carry_on(json.loads(json.dumps(held)))
        self.settle(tab := Workspace(storage, waits=False))
        return tab

    def look(self, tab):
        tab.storage.receive(dict.fromkeys(tab.storage.below.keys("")) | self.database.under(""))

    def settle(self, tab):
        storage = tab.storage
        while changes := storage.next_write():
            if storage.below.under("") != self.database.under(""):
                self.look(tab)
            elif self._is_full and any(changes.values()):
                storage.refused("It is full.")
            else:
                self.database.set_all(changes)
                storage.written()

    @contextmanager
    def full(self):
        self._is_full = True
        yield
        self._is_full = False

    def clear(self):
        self.database = Storage()
