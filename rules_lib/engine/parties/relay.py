"""Fights in a row, played quickly: each begins as the last one left the party.

Settling a real party takes longer than a whole fight does. So a run keeps only each member's
`Wear`, and puts it on the board of a fight that the real party has set up, once, for those fit.
"""

from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from ..fights.fight import Fight
from ..fights.skill import Skill
from ..rules.rulings import Switches
from ..solvers.solution import Kind, Prospect, Room, Solution
from ..text.checks import one_of
from .members import Member, Meter, Wear, id_from
from .party import Party

SHARED = ""  # in place of an id, for the wear on a bag that everyone shares
_MOST_SET_UPS = 500
RunSoFar = tuple[dict[str, Wear], int, dict[str, Member[object]], set[str]]


class Carrying(NamedTuple):
    """How a game's wear comes off a board and goes on one. It is by `Standing.id`.

    `off` is also given the opening board, and the wear that went on that. It covers the first side,
    and any catch.
    """

    off: Callable[[Any, Any, Mapping[str, Wear]], Mapping[str, Wear]]
    on: Callable[[Any, Mapping[str, Wear], Any], Any]


class _SetUp(NamedTuple):
    fight: Fight[Any, Switches]
    ids: Mapping[str, str]  # of each fighter as a member, or as the member that it would become
    foes: Mapping[str, Member[object]]  # as each would be if it were caught


def _with(party: Any, members: Sequence[Member[object]]) -> Any:
    return replace(party, members=members, journal=())


class Relay:
    """Call `begin`, then `fought` for each fight, then `end`, once for each run.

    A party that a method is given is the first one, with any loot and rests since, but no fights.
    """

    def __init__(
        self,
        party: Party[Any],
        rooms: Sequence[str],
        seed: int,
        *,
        skill: Skill | str = Skill.EXPERT,
    ) -> None:
        self.chance, self.runs = Random(seed), 0
        self.skill = one_of("skill", skill, Skill)
        self._party, self._rooms = party, rooms
        self._first = {m.id: Wear(m.wounds, m.statuses, m.marks) for m in party.members}
        self._set_ups: dict[object, _SetUp] = {}
        self._meters: dict[object, Meter | None] = {}
        self._rests: dict[object, Wear] = {}
        self._ends, self._lengths = Counter[int | None](), Counter[int]()
        self._reached, self._falls = Counter[int](), Counter[int | None]()
        self._drops, self._left = Counter[str | None](), Counter[str]()

    def begin(self) -> None:
        self.wear, self._rounds = dict(self._first), 0
        self._caught: dict[str, Member[object]] = {}
        self._dropped: set[str] = set()

    def paused(self) -> RunSoFar:
        """This run so far, which `resume` can take up any number of times."""
        return dict(self.wear), self._rounds, dict(self._caught), set(self._dropped)

    def resume(self, paused: RunSoFar) -> None:
        wear, self._rounds, caught, dropped = paused
        self.wear, self._caught, self._dropped = dict(wear), dict(caught), set(dropped)

    @property
    def has_nobody_left(self) -> bool:
        def is_standing(member: Member[object]) -> bool:
            meter = self.meter(self._party, member.id)
            return bool(meter and meter.left and not self.wear[member.id].out)

        return not self._party.line_up(is_standing)

    def reach(self, room: int) -> None:
        self._reached[room] += 1

    def _alone(self, party: Any, who: str) -> Any:
        member, wear = self._caught.get(who) or party.member(who), self.wear[who]
        condition = {"wounds": wear.wounds, "statuses": wear.statuses, "marks": wear.marks}
        return _with(party, [replace(member, **condition)])

    def meter(self, party: Party[Any], who: str) -> Meter | None:
        key = id(party), who, *self.wear[who][:2]
        if key not in self._meters:
            self._meters[key] = self._alone(party, who).meter(who)
        return self._meters[key]

    def rest(self, party: Party[Any]) -> None:
        for who, wear in list(self.wear.items()):
            if who != SHARED:
                if (key := (who, wear.statuses, *wear.marks.items())) not in self._rests:
                    alone = self._alone(party, who).rested()
                    (well,), meter = alone.members, alone.meter(who)
                    out = bool(meter and not meter.left)
                    self._rests[key] = Wear(well.wounds, well.statuses, well.marks, out=out)
                self.wear[who] = self._rests[key]._replace(used=wear.used)

    def _set_up(self, party: Any, room: int, foes: Sequence[object]) -> _SetUp:
        fit = tuple([who for who, each in self.wear.items() if not each.out and who != SHARED])
        if not (known := self._set_ups.get(key := (id(party), room, fit))):
            everyone = (*party.members, *(m for m in self._caught.values() if m.id in fit))
            band = _with(party, everyone)
            ours = {m.id for m in band.line_up(lambda m: m.id in fit and band.can_fight(m))}
            going = _with(party, [replace(m, benched=m.id not in ours) for m in everyone])
            fight = going.fight(foes, seed=0)
            cast = fight.position.stakes.cast
            theirs = {f: m for f, m in cast.items() if m.id not in going.names}
            ids = {f: id_from(room, f) if f in theirs else m.id for f, m in cast.items()}
            reserve = bool(party.players) and party.TEAM == 1
            theirs = {f: replace(m, id=ids[f], benched=reserve) for f, m in theirs.items()}
            if len(self._set_ups) == _MOST_SET_UPS:
                self._set_ups.clear()
            known = self._set_ups[key] = _SetUp(fight, ids | {SHARED: SHARED}, theirs)
        return known

    def fought(
        self, party: Any, room: int, foes: Sequence[object]
    ) -> Generator[None, None, int | None]:
        """The winning side, if any. It pauses after each beat."""
        fight, ids, theirs = self._set_up(party, room, foes)
        carrying, wear = party.CARRYING, self.wear
        brought = {fighter: wear[who] for fighter, who in ids.items() if who in wear}
        board = carrying.on(fight.position.board, brought, party.rulings)
        run = fight.rehearsing(self.chance, board, self.skill)
        board, ending, fallen = yield from run
        for fighter, left in carrying.off(board, fight.position.board, brought).items():
            wear[who := ids[fighter]] = left
            if fighter in theirs:
                self._caught[who] = theirs[fighter]
            elif left.out or fighter in fallen:
                self._dropped.add(who)
        self._rounds += board.round
        return ending.winner

    def end(self, party: Party[Any], winner: int | None, room: int | None) -> None:
        """Unless it has won, `room` is where it fell."""
        self.runs += 1
        self._ends[winner] += 1
        self._falls[room] += winner != 0
        self._lengths[self._rounds] += 1
        self._drops.update([*self._dropped, None] if self._dropped else ())
        for who in self._first:
            if meter := self.meter(party, who):
                self._left[who] += meter.left

    def solution(self) -> Solution:
        runs, party = self.runs, self._party
        mean = sum(length * times for length, times in self._lengths.items()) / runs
        return Solution(
            win=self._ends[0] / runs,
            loss=self._ends[1] / runs,
            draw=self._ends[None] / runs,
            endless=0.0,
            someone_drops=self._drops[None] / runs,
            kind=Kind.ESTIMATED,
            runs=runs,
            lengths={length: times / runs for length, times in sorted(self._lengths.items())},
            fighters=tuple(
                Prospect(party.names[m.id], self._drops[m.id] / runs, self._left[m.id] / runs, full)
                for m in party.members
                if not m.benched and (meter := party.meter(m)) and (full := meter.full)
            ),
            rooms=tuple(
                Room(name, self._reached[place] / runs, self._falls[place] / runs)
                for place, name in enumerate(self._rooms)
            ),
            skill=self.skill,
            _rounds=lambda: mean,
        )
