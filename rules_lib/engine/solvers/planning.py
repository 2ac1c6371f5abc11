"""The best chance to win from a state that offers choices. It knows no game.

A state that has not been looked at is taken for a sure win. So the search follows whatever looks
best, and it may stop once that leads to no such state: the plans that it left aside do no better
even with that benefit of the doubt. This is Hansen and Zilberstein's LAO*.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from math import inf
from typing import Generic, TypeVar

from .work import Work

State = TypeVar("State", bound=Hashable)
# The chance that it wins at once, and of each state that it leads to. The rest is a loss.
Choice = tuple[float, Sequence[tuple[State, float]]]
_ROUNDING = 1e-12
_WORTH_A_CAP = 0.002
_USUAL = 1000  # states. How many there will be is not known, so progress is only a guess.


class _Node(Generic[State]):
    __slots__ = ("best", "choices", "depth", "settled", "state", "value")
    best: "Choice[_Node[State]]"
    depth: tuple[int, ...]

    def __init__(self, state: State) -> None:
        self.state, self.value, self.settled = state, 1.0, False
        self.choices: list[Choice[_Node[State]]] = []

    def reconsider(self, to_beat: float) -> bool:
        """Take its best choice, if that does better."""
        changed = False
        for choice in self.choices:
            value, onward = choice
            for then, chance in onward:
                value += then.value * chance
            if value > to_beat + _ROUNDING:
                self.best, to_beat, changed = choice, value, True
        return changed


def _evaluate(layer: Sequence[_Node[State]]) -> None:
    """What each is worth if all keep to their choices, by Gaussian elimination."""
    within, rows = set(layer), dict[_Node[State], tuple[float, dict[_Node[State], float]]]()
    for node in layer:
        value, links = node.best[0], defaultdict[_Node[State], float](float)
        for then, chance in node.best[1]:
            if then in within:
                links[then] += chance
            else:
                value += then.value * chance
        for earlier, (worth, onward) in rows.items():
            if chance := links.pop(earlier, 0):
                value += worth * chance
                for then, further in onward.items():
                    links[then] += chance * further
        leaves = 1 - links.pop(node, 0)
        scale = 1 / leaves if leaves > _ROUNDING else 0  # going round for ever is no win
        rows[node] = value * scale, {then: chance * scale for then, chance in links.items()}
    for node, (value, onward) in reversed(rows.items()):
        for then, chance in onward.items():
            value += then.value * chance
        node.value = value


def _improve(layer: Sequence[_Node[State]]) -> None:
    _evaluate(layer)
    while sum(node.reconsider(node.value) for node in layer):
        _evaluate(layer)


def _settle(layer: Sequence[_Node[State]]) -> None:
    """Those whose best choices lead to nothing that is still in doubt."""
    sure = set(layer)
    while doubtful := {
        node for node in sure if not all(then.settled or then in sure for then, _ in node.best[1])
    }:
        sure -= doubtful
    for node in sure:
        node.settled = True


class Search(Generic[State]):
    """`depth` must never grow from one state to the next, so a loop keeps to one depth.

    `no_worse` may name states that are sure to be at least as good as one, which saves opening it.
    With `everything` it opens each state that any choice leads to. That is quicker when there
    are few choices and the way is long.

    >>> from .work import finish
    >>> steps = {2: [(0.5, []), (0.1, [(1, 0.9)])], 1: [(0.3, [(1, 0.4)])]}
    >>> search = Search(steps.__getitem__, lambda state: (state,))
    >>> finish(search.solve([2], most=10)), round(search.worth((0, [(2, 1)])), 9)
    (True, 0.55)
    """

    def __init__(
        self,
        choices: Callable[[State], Iterable[Choice[State]]],
        depth: Callable[[State], tuple[int, ...]],
        *,
        no_worse: Callable[[State], Iterable[State]] = lambda _: (),
        everything: bool = False,
    ) -> None:
        self._no_worse = no_worse
        self._choices, self._depth, self._everything = choices, depth, everything
        self._nodes: dict[State, _Node[State]] = {}
        self._layers = defaultdict[tuple[int, ...], list[_Node[State]]](list)
        self._opened = self._capped = 0

    def _node(self, state: State) -> _Node[State]:
        if (node := self._nodes.get(state)) is None:
            node = self._nodes[state] = _Node(state)
        return node

    def _open(self, node: _Node[State]) -> None:
        node.choices = [
            (won, [(self._node(then), chance) for then, chance in onward])
            for won, onward in self._choices(node.state)
        ]
        node.depth = self._depth(node.state)
        node.reconsider(-1)
        self._layers[node.depth].append(node)
        self._opened += 1

    def _cap(self, node: _Node[State]) -> bool:
        """Expect less of a new state, if a better one has been found to be worth less."""
        betters = filter(None, map(self._nodes.get, self._no_worse(node.state)))
        ceiling = min((better.value for better in betters), default=1)
        if capped := ceiling < node.value - _WORTH_A_CAP:
            node.value = ceiling
            self._capped += 1
        return capped

    def _follow(self, starts: Sequence[_Node[State]]) -> Iterator[_Node[State]]:
        """Each unsettled state that the best choices reach, opened if it is new."""
        seen, waiting = set(starts), list(starts)
        while waiting:
            node = waiting.pop()
            if new := not node.choices:
                if not self._everything and self._cap(node):
                    continue
                self._open(node)
            yield node
            if new and len(node.choices) > 2 and not self._everything:
                continue  # this may already show that the way here is not the best
            for _, onward in node.choices if self._everything else [node.best]:
                for then, _ in onward:
                    if not then.settled and then not in seen:
                        seen.add(then)
                        waiting.append(then)

    def solve(self, states: Iterable[State], *, most: float = inf) -> Work[bool]:
        """False if it gives up, having opened more than `most` states on the way."""
        starts, first = list(dict.fromkeys(map(self._node, states))), self._opened
        share = 0.0
        while starts := [node for node in starts if not node.settled]:
            before, reached = self._opened + self._capped, defaultdict(list)
            for node in self._follow(starts):
                if (done := self._opened - first) > most:
                    return False
                reached[node.depth].append(node)
                yield (share := done / (done + _USUAL))
            news = self._opened + self._capped > before
            for depth in sorted(reached):
                # With nothing new, it may be going round states that only vouch for each other.
                layer = reached[depth] if news else self._layers[depth]
                _improve(layer := [node for node in layer if not node.settled])
                _settle(layer)
                yield share
        return True

    def worth(self, choice: Choice[State]) -> float:
        """The chance to win by a choice whose states are solved."""
        return choice[0] + sum(self._nodes[then].value * chance for then, chance in choice[1])
