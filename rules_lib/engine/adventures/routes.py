"""An adventure's endings, and the choices that lead to each."""

from collections.abc import Collection, Iterator, Mapping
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


def _every_way(adventure: Adventure) -> Iterator[tuple[Scene, Way]]:
    return ((scene, way) for scene in adventure.scenes for way in adventure.every_way(scene))


def endings(adventure: Adventure) -> list[str]:
    """Those that some way leads to from the first scene, in the order of their scenes."""
    ways, reached = list(_every_way(adventure)), {adventure.scenes[0].id}
    while further := {way.to for scene, way in ways if scene.id in reached} - reached:
        reached |= further
    found = (ending_of(s, way) for s, way in ways if s.id in reached and way.to == THE_END)
    return list(dict.fromkeys(found))


class Route:
    """A way to one ending. At a fork with none of its `picks`, it takes the shortest."""

    def __init__(self, adventure: Adventure, ending: str) -> None:
        self._adventure, self.ending = adventure, ending
        self.picks: dict[Fork, Way] = {}
        self._steps: dict[str, float] = {}
        ways = list(_every_way(adventure))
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
