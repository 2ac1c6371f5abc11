"""A campaign's latest changes, each as the way back from it."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import reduce
from itertools import takewhile
from typing import NamedTuple, Self

from .diffs import Edit, gone_back, way_back
from .records import Json

MOST_STEPS = 100  # a whole fight is one
MOST_MOVES = 500  # past this, the moves of a fight so far become one step
WHOLE_FIGHT = "The whole fight"


def _keyed(campaign: Json) -> Json:
    """With its members by id, so that a change to one says which."""
    members = {each["id"]: each for each in campaign["members"]}
    return {"stamps": {}} | campaign | {"members": members, "order": list(members)}


class Change(NamedTuple):
    """`lines` is how long the journal was before it. A run of changes with one `run` is one.

    One that is a part of a fight, from its start to putting it away, has the `fight`'s key.
    """

    label: str
    lines: int
    run: str
    edits: list[Edit]
    fight: str = ""

    @classmethod
    def between(
        cls, then: Json, now: Json, *, label: str, lines: int, run: str = "", fight: str = ""
    ) -> Self:
        return cls(label, lines, run, list(way_back(_keyed(now), _keyed(then))), fight)

    def undone(self, campaign: Json) -> Json:
        then = gone_back(_keyed(campaign), self.edits)
        members = then["members"]
        # Someone may have joined or left since, in a change that is not being undone.
        order = [id for id in dict.fromkeys([*then.pop("order"), *members]) if id in members]
        return then | {"members": [members[id] for id in order]}

    def touches(self, member: str) -> bool:
        return any(path[:2] == ["members", member] for path, *_ in self.edits)

    def touches_only(self, member: str) -> bool:
        paths = (path for path, *_ in self.edits if path[:2] != ["stamps", f"member/{member}"])
        return all(path[:2] == ["members", member] and path[2:] for path in paths)


class Trail:
    """Each change is stored under its number, so a new one costs no more as they add up."""

    def __init__(self, changes: Iterable[tuple[int, Change]] = ()) -> None:
        self._changes = dict(changes)

    @classmethod
    def read(cls, texts: Mapping[str, str]) -> Self:
        """One with any damage is no use."""
        with suppress(ValueError, TypeError, RecursionError):
            return cls((int(n), Change(*json.loads(texts[n]))) for n in sorted(texts, key=int))
        return cls()

    def changes_since(self, earlier: "Trail") -> dict[int, Change | None]:
        old, new = earlier._changes, self._changes
        gone: dict[int, Change | None] = dict.fromkeys(old.keys() - new.keys())
        return gone | {n: each for n, each in new.items() if old.get(n) is not each}

    def last(self, member: str | None = None) -> Change | None:
        """The latest change, or the latest to a member if nothing else was part of it."""
        found = (c for c in reversed(self._changes.values()) if not member or c.touches(member))
        change = next(found, None)
        return change if change and (not member or change.touches_only(member)) else None

    def moves(self) -> list[Change]:
        """Those of the latest fight, until they are folded."""
        return [each for each in self._changes.values() if each.fight]

    def without(self, *changes: Change) -> Self:
        gone = set(map(id, changes))
        return type(self)(each for each in self._changes.items() if id(each[1]) not in gone)

    def then(self, change: Change) -> Self:
        changes = self._changes | {next(reversed(self._changes), 0) + 1: change}
        steps = [number for number, each in changes.items() if not each.fight]
        oldest = steps[-MOST_STEPS - 1] if len(steps) > MOST_STEPS else 0
        return type(self)((n, each) for n, each in changes.items() if n > oldest or each.fight)

    def folded(self, now: Json, lines: int, *, fight: str = "") -> Self:
        """With a fight's moves as one change, which leaves alone whatever was done between them.

        `now` is the campaign, and `lines` the length of its journal.
        """
        if not (moves := self.moves()):
            return self
        then = reduce(lambda campaign, move: move.undone(campaign), reversed(moves), now)
        latest = takewhile(lambda each: each.fight, reversed(self._changes.values()))
        lines = min([lines, *(each.lines for each in latest)])
        whole = Change.between(then, now, label=WHOLE_FIGHT, lines=lines, fight=fight)
        return self.without(*moves).then(whole)
