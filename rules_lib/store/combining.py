"""Two copies of one thing that were changed apart, made into one.

A part that only one side changed is as that side has it. A tally that both changed gains both
changes. Any other part that both changed, in different ways, is a clash.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rules_lib.engine.parties.journal import Line
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError

from .campaign import Campaign, FightScene
from .parts import (
    ABSENT,
    ORDER,
    Moved,
    Path,
    Scales,
    count_at,
    is_tally,
    paired,
    parts_of,
    rebuilt,
    scale_at,
    shared_order,
)
from .stamps import Stamp

_Value = TypeVar("_Value")
# The parts of a sheet that nothing is paid for
LABELS = ("name", "player", "sex", "job", "attitude", "nature")


class Clash(NamedTuple):
    """A part that cannot be as both sides have it. A side that has dropped it has ABSENT."""

    path: Path
    mine: Any
    theirs: Any


class Combined(NamedTuple, Generic[_Value]):
    """Where there is a clash, `value` has my part, unless theirs was chosen."""

    value: _Value
    clashes: tuple[Clash, ...] = ()


class Past(Protocol):
    """What each side has done since the two copies parted. My answer comes first."""

    def changed(self, path: Path, mine: Any, theirs: Any) -> tuple[bool, bool]: ...

    def moved(self, path: Path, mine: int, theirs: int) -> tuple[Moved, Moved]: ...


class _Base:
    """The past, as told by the copy that both sides began from."""

    def __init__(self, base: object, scales: Scales) -> None:
        self._scales = scales
        self._known: dict[Path, tuple[object, bool]] = {(): (base, False)}

    def _at(self, path: Path) -> tuple[object, bool]:
        """That part, and whether it is a tally."""
        if path not in self._known:
            holder, tally = self._at(path[:-1])
            for name, part in (parts_of(holder, tally=tally) or {}).items():
                self._known[*path[:-1], name] = part, is_tally(holder, name, within=tally)
        return self._known.get(path, (ABSENT, False))

    def changed(self, path: Path, mine: Any, theirs: Any) -> tuple[bool, bool]:
        if path[-1:] == (ORDER,):
            was: object = shared_order(parts_of(self._at(path[:-1])[0]) or {}, dict.fromkeys(mine))
        else:
            was = self._at(path)[0]
        return mine != was, theirs != was

    def moved(self, path: Path, mine: int, theirs: int) -> tuple[Moved, Moved]:
        was = count_at(path, self._at(path)[0], self._scales)
        ours, others = (Moved(max(now - was, 0), max(was - now, 0)) for now in (mine, theirs))
        return ours, others


def _wounds(now: int, own: Moved, other: Moved) -> int:
    """A wound that both sides have healed is healed only once.

    >>> _wounds(3, Moved(gained=3, lost=5), Moved(lost=5))
    3
    """
    shared = now - own.net
    twice = max(0, min(own.lost, shared) + min(other.lost, shared) - shared)
    return max(0, now + other.net + twice)


class _Combiner:
    def __init__(self, past: Past, chosen: Collection[Path], party: Party[Any] | None) -> None:
        self._past, self._chosen = past, chosen
        self._scales = party.scales if party else {}
        self._one_status = getattr(party, "ONE_STATUS", False)
        self.clashes: list[Clash] = []
        self._tallied = self._overlaps = False  # what both sides changed in the present sheet

    def _clash(self, path: Path, mine: object, theirs: object) -> object:
        if mine != theirs:
            self.clashes.append(Clash(path, mine, theirs))
        return theirs if path in self._chosen else mine

    def part(self, path: Path, mine: Any, theirs: Any, *, tally: bool = False) -> Any:
        ours, others = self._past.changed(path, mine, theirs)
        if ours != others:
            return mine if ours else theirs
        if not ours and mine == theirs:
            return mine
        if not (pair := paired(mine, theirs, tally=tally)):
            if tally:
                return self._sum(path, *(count_at(path, n, self._scales) for n in (mine, theirs)))
            self._overlaps |= path[-1:] not in [(each,) for each in LABELS]
            return self._clash(path, mine, theirs)
        if path[-1:] == ("sheet",):
            return self._sheet(path, mine, theirs, *pair)
        try:
            return self._whole(path, mine, theirs, *pair, tally=tally)
        except RulesError:
            if "sheet" in path:
                raise
            return self._clash(path, mine, theirs)

    def _sum(self, path: Path, mine: int, theirs: int) -> object:
        self._tallied = True
        ours, others = self._past.moved(path, mine, theirs)
        if path[-1] == "wounds" and (ours.lost > 0 or others.lost > 0):
            return max(_wounds(mine, ours, others), _wounds(theirs, others, ours))
        if (total := mine + others.net) != theirs + ours.net:  # the past does not account for it
            return self._clash(path, mine, theirs)
        if scale := scale_at(path, self._scales):
            return max(0, min(total, scale.most))
        if total < 0:
            raise RulesError(path[-1], "was spent on both sides.")
        return total

    def _whole(
        self,
        path: Path,
        mine: Any,
        theirs: Any,
        ours: Mapping[str, object],
        others: Mapping[str, object],
        *,
        tally: bool = False,
    ) -> object:
        in_order = type(mine) is tuple and not tally
        parts = {
            name: self.part(
                (*path, name),
                ours.get(name, ABSENT),
                others.get(name, ABSENT),
                tally=is_tally(mine, name, within=tally),
            )
            for name in (self._order(path, ours, others) if in_order else {**ours, **others})
        }
        parts = {name: part for name, part in parts.items() if part is not ABSENT}
        if self._one_status and path[-1:] == ("statuses",) and len(parts) > 1:
            raise RulesError("statuses", "come one at a time.")
        return rebuilt(mine, theirs, parts, tally=tally)

    def _order(self, path: Path, ours: Collection[str], others: Collection[str]) -> list[str]:
        """What only one side has stays after whatever it followed there."""
        order = shared_order(ours, others)
        if path[-1:] != ("statuses",) and order != (their_order := shared_order(others, ours)):
            order = list(self.part((*path, ORDER), order, their_order))
        for side in (ours, others):
            place = 0
            for name in side:
                if name not in order:
                    order.insert(place, name)
                place = order.index(name) + 1
        return order

    def _sheet(
        self,
        path: Path,
        mine: Any,
        theirs: Any,
        ours: Mapping[str, object],
        others: Mapping[str, object],
    ) -> object:
        """What was paid and what it bought go together, or not at all."""
        before, self._tallied, self._overlaps = len(self.clashes), False, False
        try:
            sheet = self._whole(path, mine, theirs, ours, others)
            if not (self._tallied and self._overlaps):
                return sheet
        except RulesError:
            pass
        del self.clashes[before:]
        labels = {n: self.part((*path, n), ours[n], others[n]) for n in LABELS if n in ours}
        return self._clash(path, replace(mine, **labels), replace(theirs, **labels))


def combined_after(
    past: Past,
    mine: _Value,
    theirs: _Value,
    *,
    chosen: Collection[Path] = (),
    party: Party[Any] | None = None,
) -> Combined[_Value]:
    """`chosen` are the clashes that go their way. Members follow the rules of that `party`."""
    combiner = _Combiner(past, chosen, party)
    return Combined(combiner.part((), mine, theirs), tuple(combiner.clashes))


def combined(base: _Value, mine: _Value, theirs: _Value) -> Combined[_Value]:
    """For two copies of `base`, which may be a whole campaign.

    >>> from rules_lib.engine.parties.members import Member
    >>> combined(*(Member("a", None, wounds=n) for n in (1, 3, 4))).value.wounds
    6
    """
    if isinstance(base, Campaign) and isinstance(mine, Campaign) and isinstance(theirs, Campaign):
        campaign: Combined[Any] = _campaign(base, mine, theirs)
        return campaign
    return combined_after(_Base(base, {}), mine, theirs)


def _shared_lines(base: Sequence[Line], lines: Sequence[Line]) -> int:
    differing = (n for n, (old, new) in enumerate(zip(base, lines, strict=False)) if old != new)
    return next(differing, min(len(base), len(lines)))


def _journal(base: Sequence[Line], mine: Sequence[Line], theirs: Sequence[Line]) -> list[Line]:
    """A line that either side has undone stays undone."""
    ours, others = _shared_lines(base, mine), _shared_lines(base, theirs)
    lines = list(base[: min(ours, others)])
    day = next((each for each in reversed(lines) if each.kind == "day"), None)
    for line in (*theirs[others:], *mine[ours:]):
        if line != day:
            lines.append(line)
        day = line if line.kind == "day" else day
    return lines


def _moment(scene: FightScene | None) -> object:
    return scene and (scene.moment, scene.computer, scene.summary)


def _holds_what_changed(fighting: Campaign, base: Campaign, other: Campaign) -> bool:
    """Whether its fight has a member that the other side changed, or things that it used."""
    if not (stakes := fighting.fight and fighting.fight.position.stakes):
        return False
    then, now = ({m.id: m for m in each.party.members} for each in (base, other))
    used = any(other.party.bag.get(thing, 0) < had for thing, had in base.party.bag.items())
    return used or any(then.get(m.id) != now.get(m.id) for m in stakes.cast.values())


def _stamps(base: Campaign, mine: Campaign, theirs: Campaign) -> Combined[dict[str, Stamp]]:
    stamps, clashes = {}, list[Clash]()
    for key in {**mine.stamps, **theirs.stamps}:
        was, ours, others = (each.stamps.get(key, Stamp()) for each in (base, mine, theirs))
        if stamp := others if ours == was else ours if others == was else ours.beside(others, was):
            stamps[key] = stamp
        else:
            clashes.append(Clash(("stamps", key), ours, others))
    return Combined(stamps, tuple(clashes))


def _campaign(base: Campaign, mine: Campaign, theirs: Campaign) -> Combined[Campaign]:
    """If anything clashes, the value is `mine` as it is."""
    sides = base, mine, theirs
    # Even the same step, taken twice, would give its loot or its wounds twice.
    fought, walked = (
        [part(each) != part(base) for each in (mine, theirs)]
        for part in (lambda c: _moment(c.scene), lambda c: c.walk)
    )
    clashes = [Clash(("walk",), mine.walk, theirs.walk)] * all(walked)
    if (
        all(fought)
        or (fought[0] and (walked[1] or _holds_what_changed(mine, base, theirs)))
        or (fought[1] and (walked[0] or _holds_what_changed(theirs, base, mine)))
    ):
        clashes.append(Clash(("scene",), mine.scene, theirs.scene))
    packs = tuple(dict.fromkeys((*mine.party.packs, *theirs.party.packs)))  # their copies
    was, ours, others = (
        replace(c, scene=None, stamps={}, party=replace(c.party, journal=(), packs=packs))
        for c in sides
    )
    rest = combined_after(_Base(was, mine.party.scales), ours, others, party=mine.party)
    stamps = _stamps(*sides)
    if clashes := [*clashes, *rest.clashes, *stamps.clashes]:
        return Combined(mine, tuple(clashes))
    journal = tuple(_journal(*(each.party.journal for each in sides)))
    party = replace(rest.value.party, journal=journal)
    scene = theirs.scene if fought[1] else mine.scene
    return Combined(replace(rest.value, party=party, scene=scene, stamps=stamps.value))
