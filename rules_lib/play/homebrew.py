"""Each change to a reader's packs, and the way back from it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from rules_lib.engine.text.checks import RulesError
from rules_lib.games import GAMES
from rules_lib.pokedex.packs import MOST_EARLIER, Pack
from rules_lib.store.keys import PACK_UNDO, PACKS
from rules_lib.store.pack_records import mark_of
from rules_lib.store.packs import keeping, stored_packs
from rules_lib.store.records import read
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import Changes, Storage, StorageError

MOST_STEPS = 20


class Step(NamedTuple):
    """For each key that it changed: the text `before`, and a checksum of the text `after`."""

    number: int
    label: str
    run: str
    before: Changes
    after: Mapping[str, int]


def _checksum(text: str | None) -> int:
    return crc32(ascii(text).encode())


class Shelf:
    """The packs on this device. A change raises RulesError, and then nothing is changed."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    @property
    def packs(self) -> tuple[Pack, ...]:
        return stored_packs(self.storage)

    @property
    def unread(self) -> int:
        """How many more are stored, that this edition cannot open."""
        return len(self.storage.keys(PACKS)) - len(self.packs)

    def get(self, id: str) -> Pack | None:
        return next((each for each in self.packs if each.id == id), None)

    def table_rulings(self) -> dict[str, dict[str, str | int]]:
        """Wherever this table has left the book, as a pack holds it."""
        found = {}
        for game in GAMES.values():
            if (store := RulingsStore(game, self.storage)).changed():
                ours, book = vars(store.rulings), vars(game.rulings())
                names = (*game.rulings.switches(), *game.rulings.house_values())
                found[game.slug] = {name: ours[name] for name in names if ours[name] != book[name]}
        return {slug: choices for slug, choices in found.items() if choices}

    def edit(self, pack: Pack, label: str, *, run: str = "") -> None:
        """Keep a new version. Edits in a row with the same `run` make one version, and one step."""
        if (old := self.get(pack.id)) and not self._goes_on(run):
            pack = replace(pack, earlier=(*old.earlier, mark_of(old))[-MOST_EARLIER:])
        self.change(keeping(self.storage, pack), label, run=run)

    def remove(self, pack: Pack) -> None:
        self.change({PACKS + pack.id: None}, f"Removing the pack “{pack.name}”")

    def _goes_on(self, run: str) -> Step | None:
        return last if run and (last := self.last_step) and last.run == run else None

    def change(self, changes: Changes, label: str, *, run: str = "") -> None:
        if not (changes := {k: v for k, v in changes.items() if v != self.storage.get(k)}):
            return
        numbers, same = self._numbers(), self._goes_on(run)
        step = Step(
            same.number if same else max(numbers, default=0) + 1,
            label,
            run,
            {key: self.storage.get(key) for key in changes} | dict(same.before if same else {}),
            {key: _checksum(text) for key, text in changes.items()},
        )
        too_old = {f"{PACK_UNDO}{n}": None for n in numbers if n <= step.number - MOST_STEPS}
        self._write({**changes, **too_old, f"{PACK_UNDO}{step.number}": json.dumps(step[1:])})

    def _write(self, changes: Changes) -> None:
        with suppress(StorageError):  # it holds for now, and the storage says so
            self.storage.hold(changes)

    def _numbers(self) -> list[int]:
        numbers = (key.removeprefix(PACK_UNDO) for key in self.storage.keys(PACK_UNDO))
        return [int(each) for each in numbers if each.isascii() and each.isdigit()]

    @property
    def last_step(self) -> Step | None:
        number = max(self._numbers(), default=0)
        with suppress(ValueError):
            parts = json.loads(self.storage.get(f"{PACK_UNDO}{number}") or "")
            shape = tuple[str, str, dict[str, str | None], dict[str, int]]
            return Step(number, *read(shape, parts, "step"))
        return None

    def undo(self, number: int) -> str:
        """Gives the label of what it took back. What has since changed some other way stays."""
        if not (step := self.last_step) or step.number != number:
            return ""  # a second tap
        back = {
            key: text
            for key, text in step.before.items()
            if _checksum(self.storage.get(key)) == step.after.get(key)
        }
        self._write({**back, f"{PACK_UNDO}{number}": None})
        if not back:
            raise RulesError("that", "has been changed again since, so it was left as it is.")
        return step.label
