"""A table's rulings in storage."""

from contextlib import suppress

from rules_lib.engine.rules.rulings import Switches
from rules_lib.games import Topic

from .keys import HOUSE, RULINGS
from .storage import Storage


class RulingsStore:
    """One game's switches and house values, each under its own key so that tabs cannot clash."""

    def __init__(self, game: Topic, storage: Storage) -> None:
        self._game, self._storage = game, storage

    def key(self, name: str) -> str:
        kind = HOUSE if name in self._game.rulings.house_values() else RULINGS
        return f"{kind}{self._game.slug}/{name}"

    @property
    def rulings(self) -> Switches:
        """A stored value that this edition cannot use is passed over, and left in place."""
        kind = self._game.rulings
        values: dict[str, object] = {
            switch: reading
            for switch, ruling in kind.switches().items()
            if (reading := self._storage.get(self.key(switch))) in ruling.readings
        }
        for name, house in kind.house_values().items():
            text = self._storage.get(self.key(name)) or ""
            with suppress(ValueError):
                values[name] = house.check(name, int(text) if house.limits else text)
        return kind(**values)

    def choose(self, name: str, value: str | int) -> None:
        chosen = self._game.rulings(**{name: value})
        self._storage.set(self.key(name), None if chosen == self._game.rulings() else str(value))

    def changed(self) -> dict[str, str]:
        """Each stored entry, by its key."""
        under = self._storage.under
        return under(f"{RULINGS}{self._game.slug}/") | under(f"{HOUSE}{self._game.slug}/")

    def reset(self) -> None:
        self._storage.hold(dict.fromkeys(self.changed()))
