"""The odds of a whole duel, with Normal attacks.

Nobody passes out before a round ends, so initiative changes nothing. Given the Facedown's margin,
each fighter's time of passing out is then independent of the other's. And every margin soon fades
to a steady one, so all of them share a few long tails.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from rules_lib.engine.solvers.duel import sumprod
from rules_lib.engine.solvers.solution import Kind, Solution
from rules_lib.engine.text.checks import Checked, named

from ..prep import foes as prepared
from ..rules.facedown import ROUND, Facedown, faded
from ..rulings import BOOK, Rulings
from ..sheets.fighter import Fighter
from .tracks import Conditions, Track

_OVER = 1e-13


@dataclass
class _Branch:
    """One margin. `up` is each fighter's chance to be standing after the round just played."""

    chance: float
    margins: tuple[int, int]
    states: list[dict[int, float]]
    up: Sequence[float] = (1.0, 1.0)


class _Tally:
    def __init__(self) -> None:
        self.win = self.loss = self.both = self.rounds = 0.0

    def round(self, branch: _Branch, up: Sequence[float]) -> None:
        (first, second), chance = branch.up, branch.chance
        self.rounds += chance * first * second
        self.win += chance * up[0] * (second - up[1])
        self.loss += chance * (first - up[0]) * up[1]
        self.both += chance * (first - up[0]) * (second - up[1])
        branch.up = up


@dataclass(frozen=True)
class Duel(Checked):
    """The Facedown, and then Normal attacks. A `street_fight` has no Facedown.

    One that is still going after 1,000 rounds counts as never ending, as it does in a `Battle`.

    >>> odds = Duel(Fighter(level=10), Fighter()).solve()
    >>> round(odds.win, 3), round(odds.draw, 3), round(odds.rounds)
    (0.606, 0.067, 9)
    """

    first: Fighter
    second: Fighter
    _: KW_ONLY
    street_fight: bool = False
    wild_die: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        for side in ("first", "second"):
            self._set(side, named(getattr(self, side), prepared.foe))
        self._instance(Fighter, "first", "second")
        self._flags("street_fight", "wild_die")
        self._instance(Rulings, "rulings")

    def _fade(self, margins: tuple[int, int]) -> tuple[int, int]:
        first, second = (faded(margin=each, round=2, rulings=self.rulings) for each in margins)
        return first, second

    def solve(self) -> Solution:
        """It is always of the solved kind, because the rounds have no last one."""
        conditions, tally = Conditions(self.wild_die, self.rulings), _Tally()
        tracks = (
            Track(self.second, self.first, conditions),
            Track(self.first, self.second, conditions),
        )

        def hits(margins: tuple[int, int]) -> tuple[float, float]:
            return tracks[0].hit_chance(margins[::-1]), tracks[1].hit_chance(margins)

        opening = {0: 1} if self.street_fight else Facedown(self.first, self.second).odds()
        branches = [_Branch(float(p), (m, -m), [{0: 1.0}, {0: 1.0}]) for m, p in opening.items()]
        for branch in branches:
            while (later := self._fade(branch.margins)) != branch.margins:
                steps = zip(tracks, branch.states, hits(branch.margins), strict=True)
                branch.states = [track.after(state, hit) for track, state, hit in steps]
                branch.margins = later
                tally.round(branch, [sum(state.values()) for state in branch.states])
        dense = [
            [[state.get(total, 0.0) for total in range(max(state) + 1)] for state in branch.states]
            for branch in branches
        ]
        tails = {branch.margins: [track.lasting() for track in tracks] for branch in branches}
        for _ in range(ROUND.high):
            for margins, lasting in tails.items():
                tails[margins] = list(map(Track.longer, tracks, lasting, hits(margins)))
            for branch, states in zip(branches, dense, strict=True):
                pairs = zip(states, tails[branch.margins], strict=True)
                tally.round(branch, [sumprod(s[: len(t)], t[: len(s)]) for s, t in pairs])
            going = sum(branch.chance * branch.up[0] * branch.up[1] for branch in branches)
            if going < _OVER:
                going = 0
                break
        whole = tally.win + tally.loss + tally.both + going
        return Solution(
            win=tally.win / whole,
            loss=tally.loss / whole,
            draw=(tally.both + going) / whole,
            endless=going / whole,
            someone_drops=(tally.loss + tally.both) / whole,
            kind=Kind.SOLVED,
            _rounds=lambda: tally.rounds,
        )
