"""What a pack would change on this device, worked out before the reader is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules_lib.engine.text.names import folded
from rules_lib.engine.text.words import listed
from rules_lib.games import GAMES, Game
from rules_lib.pokedex.packs import Pack, Thing
from rules_lib.store.pack_records import mark_of
from rules_lib.store.packs import keeping
from rules_lib.store.ruling_records import ruling_from, ruling_label
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import Changes, Storage

from .receiving import Age


class RulingChange(NamedTuple):
    """`now` and `then` are in the reader's words. `key` and `text` are for storage."""

    label: str
    now: str
    then: str
    key: str
    text: str | None


def slot_of(thing: Thing) -> tuple[str, str]:
    """Two things with the same slot cannot both go by their name."""
    return getattr(thing, "game", type(thing).__name__), folded(thing.name)


def _reading(game: Game, name: str, value: Any) -> str:
    switch = game.rulings.switches().get(name)
    return str(switch.readings[value] if switch else value)


def ruling_changes(pack: Pack, storage: Storage) -> list[RulingChange]:
    """Only those that the pack names, and that this table plays another way."""
    found = []
    for game in (GAMES[slug] for slug in pack.rulings if slug in GAMES):
        for name, value in pack.rulings[game.slug].items():
            setting = ruling_from(game.slug, name, value)
            if storage.get(setting.key) != setting.text:
                now = getattr(RulingsStore(game, storage).rulings, name)
                was, then = (_reading(game, name, each) for each in (now, value))
                found.append(
                    RulingChange(ruling_label(game, name), was, then, setting.key, setting.text)
                )
    return found


def hidden_by(pack: Pack, earlier: Sequence[Pack]) -> dict[tuple[str, str], Pack]:
    """For each of its things whose name means something else, the pack that has that."""
    taken = {slot_of(each): (each, other) for other in earlier[::-1] for each in other.things}
    slots = ((slot_of(each), each) for each in pack.things)
    return {slot: taken[slot][1] for slot, own in slots if slot in taken and taken[slot][0] != own}


class Offer:
    """`packs` are all that are in use, in their order."""

    def __init__(self, pack: Pack, packs: Sequence[Pack], storage: Storage) -> None:
        self.pack, self._storage = pack, storage
        ids = [each.id for each in packs]
        place = ids.index(pack.id) if pack.id in ids else len(packs)
        self.mine = packs[place] if pack.id in ids else None
        self._earlier, self._later = packs[:place], packs[place + 1 :]
        self.rulings = ruling_changes(pack, storage)

    @property
    def age(self) -> Age:
        if not self.mine:
            return Age.NEW
        if (mine := mark_of(self.mine)) == (theirs := mark_of(self.pack)):
            return Age.SAME
        is_newer, is_older = mine in self.pack.earlier, theirs in self.mine.earlier
        if is_newer and is_older:  # something was changed, and changed back
            is_newer = len(self.pack.earlier) > len(self.mine.earlier)
        return Age.NEWER if is_newer else Age.OLDER if is_older else Age.FORKED

    def changes(self) -> Iterator[str]:
        """To the reader's own version of it, and to what names mean."""
        if mine := self.mine:
            old, new = ({slot_of(e): e for e in each.things} for each in (mine, self.pack))
            news = {
                "adds": [each for slot, each in new.items() if slot not in old],
                "changes": [each for slot, each in new.items() if old.get(slot, each) != each],
                "takes out": [each for slot, each in old.items() if slot not in new],
            }
            for verb, things in news.items():
                if things:
                    yield f"It {verb} {listed([each.name for each in things])}."
            if mine.name != self.pack.name:
                yield f"Yours is called “{mine.name}”."
        names = {slot_of(each): each.name for each in self.pack.things}
        for slot, other in hidden_by(self.pack, self._earlier).items():
            yield (
                f"Your pack “{other.name}” has another {names[slot]}, which stays in use. "
                "Rename one of them to use both."
            )
        for other in self._later:
            for slot in hidden_by(other, [self.pack]):
                yield f"Its {names[slot]} is used in place of the one in “{other.name}”."

    def taking(self, *, rulings: bool) -> Changes:
        """What to write. Raises RulesError if there is no room."""
        chosen = {each.key: each.text for each in self.rulings if rulings}
        if self.age is Age.SAME:
            return chosen
        return {**keeping(self._storage, replace(self.pack, rulings={})), **chosen}
