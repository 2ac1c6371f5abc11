"""Foes for a scene's challenge, sized for the party by a few short forecasts."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import cycle, islice
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..fights.fight import Fight
from ..fights.skill import Skill
from ..parties.bestiary import Bestiary, danger, nearest
from ..parties.fighting import FightingParty
from ..parties.gauging import UNTRIED, Gauge, Guess, Rung, log_odds, present_mights
from ..parties.members import Member, id_from
from ..rules.rulings import Switches
from ..solvers.pooling import pooled
from ..solvers.solution import Solution
from ..solvers.work import Work, part_of
from ..text.checks import Limits
from .adventure import Challenge, Hardness

# A well party's chance to win
CHANCES = {Hardness.EASY: 0.9, Hardness.FAIR: 0.82, Hardness.HARD: 0.73, Hardness.BOSS: 0.6}
_WOUNDS = 0.2  # the chance that a party would give up by losing all of its HP, so that rests count
_MERCY, _SUREST = 0.12, 0.92  # what each loss to the same foes adds, and where that stops
_BATCHES, _RUNS = 8, 12
_ANOTHER_NUMBER = 0.3  # in log odds: how much nearer a rung must be, for each foe more or less
_Party = TypeVar("_Party", bound=FightingParty[Any])


class Sized(NamedTuple):
    """`odds` are from the runs against these very foes, and so are rough. They may have none."""

    foes: Sequence[object]
    odds: Solution | None = None


class Wording(NamedTuple):
    """What the table says of a challenge: to `start` it, `about` it, once `lost`, and of a `retry`.

    With nothing `about` it, the table says how hard it is.
    """

    start: str = "Fight!"
    about: str = ""
    lost: str = "The party was beaten here."
    retry: str = "they will be a little easier"


def _going(party: FightingParty[Any], fight: Fight[Any, Switches]) -> list[Member[Any]]:
    cast = fight.position.stakes.cast.values() if fight.position.stakes else ()
    return [party.member(each) for each in cast if each.id in party.names]


def _hurt(party: FightingParty[Any], going: Sequence[Member[Any]]) -> float:
    """The share of their HP that is gone. A lead who cannot go at all counts too."""
    unfit = [m for m in party.members if not (m.benched or party.can_fight(m))]
    shares = [1 - m.left / m.full for m in map(party.meter, [*going, *unfit]) if m and m.full]
    return sum(shares) / max(len(shares), 1)


class Matchmaker(Generic[_Party]):
    """A game says who turns up, and how they meet. `styles` words its own kinds of fight."""

    styles: ClassVar[Mapping[str, str]] = {}

    def __init__(self, bestiary: Bestiary[object]) -> None:
        self.bestiary = bestiary

    def wording(self, challenge: Challenge) -> Wording:
        return Wording()

    def number(self, party: _Party, challenge: Challenge) -> int:
        """How many foes it would rather have. This is what decides how long a fight lasts."""
        return max(len(party.present), 1)

    def numbers(self, party: _Party, challenge: Challenge) -> Limits:
        """How many there can be, if that number would be too easy or too hard."""
        return Limits(1, min(2 * self.number(party, challenge) + 2, self.bestiary.most))

    def levels(self, challenge: Challenge) -> Limits:
        return self.bestiary.levels

    def foe(self, party: _Party, challenge: Challenge, species: str, level: int) -> object:
        return self.bestiary.foe(species, level, party.rulings)

    def side(self, party: _Party, challenge: Challenge, foes: Sequence[Any]) -> Sequence[object]:
        """The whole side, with any trainer."""
        return foes

    def meet(
        self, party: _Party, challenge: Challenge, foes: Sequence[Any], seed: int | None
    ) -> Fight[Any, Switches]:
        return party.fight(foes, seed=seed)

    def line_up(self, party: _Party, challenge: Challenge, seed: int) -> list[str]:
        """In the order that they turn up. In the wild, those that nobody has come early."""
        first, *rest = challenge.species
        if not challenge.trainer:
            had = {party.called(each.sheet) for each in party.members}
            rest.sort(key=lambda name: (name in had, id_from(seed, name)))
        is_one_of_a_kind = rest and (challenge.trainer or challenge.hardness is Hardness.BOSS)
        more = cycle(rest if is_one_of_a_kind else [*rest, first])
        return [first, *islice(more, self.bestiary.most)]

    def sizing(
        self, party: _Party, challenge: Challenge, skill: Skill, seed: int, losses: int = 0
    ) -> Work[Sized]:
        """The work is fixed, so a seed gives the same foes on any machine."""
        ladder = _Ladder(self, party, challenge, self.line_up(party, challenge, seed))
        going = _going(
            party, ladder.fight(Rung(ladder.numbers.low, ladder.numbers.low * ladder.levels.low))
        )
        chance = CHANCES[challenge.hardness] - _WOUNDS * _hurt(party, going) + _MERCY * losses
        aim, steepness = log_odds(min(chance, _SUREST)), self.bestiary.steepness
        strength = steepness * danger(present_mights(party, going, self.bestiary) or [0])
        gauge = Gauge(ladder.danger, Guess(strength, UNTRIED**2), steepness)

        def miss(rung: Rung) -> float:
            return abs(gauge.log_odds(rung) - aim) + _ANOTHER_NUMBER * abs(
                rung.number - ladder.liked
            )

        rung = min(ladder.around((strength - aim) / steepness), key=miss)
        for batch in range(_BATCHES):
            runs = ladder.fight(rung).forecasting(_RUNS, seed + batch, skill=skill)
            odds = yield from part_of(runs, batch / _BATCHES, 1 / _BATCHES)
            gauge.odds[rung] = pooled(gauge.odds[rung], odds) if rung in gauge.odds else odds
            wanted = (gauge.guess(rung).strength - aim) / steepness
            # One that has never been tried may be a step too far, so the last word is not its.
            untried = ladder.around(wanted) if batch < _BATCHES - 1 else []
            rung = min([*gauge.odds, *untried], key=miss)
        return Sized(ladder.side(rung), gauge.odds[rung])


class _Ladder:
    """The fights that a challenge can make. Each foe and each fight is made only once."""

    def __init__(
        self, maker: Matchmaker[Any], party: Any, challenge: Challenge, species: Sequence[str]
    ) -> None:
        self._maker, self._party, self._challenge, self._species = maker, party, challenge, species
        self.levels, self.numbers = maker.levels(challenge), maker.numbers(party, challenge)
        self.liked = min(max(maker.number(party, challenge), self.numbers.low), self.numbers.high)
        self._foe, self.fight = cache(self._made), cache(self._met)
        self.danger = cache(self._measured)

    def _made(self, species: str, level: int) -> tuple[object, float]:
        sheet = self._maker.foe(self._party, self._challenge, species, level)
        return sheet, self._maker.bestiary.might(sheet, self._party.rulings) or 0

    def _foes(self, rung: Rung) -> list[tuple[object, float]]:
        return list(map(self._foe, self._species, rung.levels))

    def _measured(self, rung: Rung) -> float:
        return danger([might for _, might in self._foes(rung)])

    def side(self, rung: Rung) -> Sequence[object]:
        sheets = [sheet for sheet, _ in self._foes(rung)]
        return self._maker.side(self._party, self._challenge, sheets)

    def _met(self, rung: Rung) -> Fight[Any, Switches]:
        return self._maker.meet(self._party, self._challenge, self.side(rung), 0)

    def _nearest(self, wanted: float, number: int) -> list[Rung]:
        totals = range(number * self.levels.low, number * self.levels.high + 1)
        best = nearest(totals, lambda total: self.danger(Rung(number, total)), wanted)
        return [Rung(number, total) for total in (best, best - 1, best + 1) if total in totals]

    def around(self, wanted: float) -> list[Rung]:
        """Those nearest to that danger, going from the liked number towards one that reaches it."""
        number, found = self.liked, self._nearest(wanted, self.liked)
        dangers = [self.danger(each) for each in found]
        step = -1 if min(dangers) > wanted else 1 if max(dangers) < wanted else 0
        while step and self.numbers.low <= (number := number + step) <= self.numbers.high:
            found += (more := self._nearest(wanted, number))
            if any(step * (self.danger(each) - wanted) >= 0 for each in more):
                break
        return found
