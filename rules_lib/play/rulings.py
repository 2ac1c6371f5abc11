"""The rulings that one panel plays by."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.games import Topic
from rules_lib.store.storage import StorageError

from .workspace import Workspace


class RulingsInPlay:
    """Only the switches in `names` follow the table. The rest stay the book's.

    `now` is what it plays by, and `before` what it compares with: the readings before the last
    switch, or the book's when the page opened with others.
    """

    def __init__(self, workspace: Workspace, game: Topic, names: Sequence[str]) -> None:
        self._store, self.names = workspace.store(game), names
        self.game, self.book = game, game.rulings()
        self.trouble = ""
        self.now = self._stored()
        self.before: Switches | None = None if self.now == self.book else self.book

    def _stored(self) -> Switches:
        if not self.names:
            return self.book
        stored = self._store.rulings
        return replace(self.book, **self.readings(stored))

    def readings(self, rulings: Switches) -> dict[str, str | int]:
        return {name: getattr(rulings, name) for name in self.names}

    @property
    def comparison(self) -> str:
        return "By the book" if self.before == self.book else "Before the switch"

    def catch_up(self) -> bool:
        """Take up the table's readings, and say whether any of these changed."""
        if (stored := self._stored()) == self.now:
            return False
        self.before, self.now = self.now, stored
        return True

    def choose(self, readings: Mapping[str, str | int]) -> None:
        for name in readings.keys() - set(self.names):
            raise RulesError(quoted(name), "is not one of this panel's rulings.")
        before, self.trouble = self.now, ""
        for name, reading in readings.items():
            try:
                self._store.choose(name, reading)
            except StorageError as error:
                self.trouble = f"This ruling holds for now, but was not saved. {error}"
        if self.now != before:
            self.before = before  # a reset is one change, however many switches it moves

    @property
    def any_changed(self) -> bool:
        """Whether the table has left the book anywhere in this game, even on another panel."""
        return bool(self._store.changed())

    def reset(self) -> None:
        """Every one of the game's rulings goes back to the book's."""
        self.trouble = ""
        try:
            self._store.reset()
        except StorageError as error:
            self.trouble = f"The book's rulings hold for now, but that was not saved. {error}"
