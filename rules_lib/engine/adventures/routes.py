"""An adventure's endings, and the choices that lead to each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from .adventure import THE_END, Adventure, Scene, Verdict, Way


class Fork(NamedTuple):
    """The ways that are open from a scene, by its id."""

    scene: str
    ways: tuple[Way, ...]


def ending_of(scene: Scene, way: Way) -> str:
    """For a way that leads to the end. If it is one choice of several, that names the ending."""
    return (way.label.strip() if scene.ways[1:] else "") or scene.title


def _opposite(condition: str) -> str:
    return condition.removeprefix("not ") if condition.startswith("not ") else f"not {condition}"


def _can_all_be_shut(ways: Sequence[Way], failing: frozenset[str] = frozenset()) -> bool:
    """Whether some party fails a condition of each way, as well as those that it is `failing`."""
    return not ways or any(
        _opposite(each) not in failing and _can_all_be_shut(ways[1:], failing | {each})
        for each in ways[0].only_if
    )


def ways_on(adventure: Adventure, scene: Scene) -> list[Way]:
    """All that some party could take, with the one to the next scene if all others can be shut."""
    found = adventure.every_way(scene)
    if any(map(_can_all_be_shut, adventure.ways_by_outcome(scene))):
        found += adventure.ways_from(replace(scene, ways=()), "")
    return list(dict.fromkeys(found))


def is_always_open(adventure: Adventure, scene: Scene, to: str) -> bool:
    """Whether every party can go there from that scene, whatever it has done."""
    outcomes = adventure.ways_by_outcome(scene)
    return {way.to for way in ways_on(adventure, scene)} == {to} or not any(
        _can_all_be_shut([way for way in ways if way.to == to]) for ways in outcomes
    )


def _every_way(adventure: Adventure) -> list[tuple[Scene, Way]]:
    return [(scene, way) for scene in adventure.scenes for way in ways_on(adventure, scene)]


def _spread(start: str, steps: Collection[tuple[str, str]]) -> set[str]:
    reached = {start}
    while further := {end for begin, end in steps if begin in reached} - reached:
        reached |= further
    return reached


def endings(adventure: Adventure) -> list[str]:
    """Those that some way leads to from the first scene, in the order of their scenes."""
    ways = _every_way(adventure)
    reached = _spread(adventure.scenes[0].id, [(scene.id, way.to) for scene, way in ways])
    found = (ending_of(s, way) for s, way in ways if s.id in reached and way.to == THE_END)
    return list(dict.fromkeys(found))


def traps(adventure: Adventure) -> list[Scene]:
    """The scenes that a party can come to, and then never reach the end."""
    steps = [(scene.id, way.to) for scene, way in _every_way(adventure)]
    reached = _spread(adventure.scenes[0].id, steps)
    can_end = _spread(THE_END, [(end, begin) for begin, end in steps])
    return [each for each in adventure.scenes if each.id in reached - can_end]


class Route:
    """A way to one ending. At a fork with none of its `picks`, it takes the shortest."""

    def __init__(self, adventure: Adventure, ending: str) -> None:
        self._adventure, self.ending = adventure, ending
        self.picks: dict[Fork, Way] = {}
        self._steps: dict[str, float] = {}
        ways = _every_way(adventure)
        for _ in adventure.scenes:
            for scene, way in ways:
                self._steps[scene.id] = min(self._steps.get(scene.id, inf), self._by(scene, way))

    def _by(self, scene: Scene, way: Way) -> float:
        """How many more scenes there are to the ending."""
        if way.to == THE_END:
            return 0 if ending_of(scene, way) == self.ending else inf
        return 1 + self._steps.get(way.to, inf)

    def leading_there(self, fork: Fork) -> list[Way]:
        """The shortest comes first."""
        steps = {way: self._by(self._adventure.scene(fork.scene), way) for way in fork.ways}
        return sorted((way for way in steps if steps[way] < inf), key=steps.__getitem__)

    def way(self, fork: Fork, taken: Collection[object], verdicts: Mapping[str, Verdict]) -> Way:
        """It takes a way twice only to try a test again, or when there is no other."""
        ways = self.leading_there(fork) or list(fork.ways)
        wanted = [self.picks[fork], *ways] if fork in self.picks else ways
        fresh = (w for w in wanted if (fork.scene, w) not in taken or verdicts.get(w.to) == "fail")
        return next(fresh, ways[0])
