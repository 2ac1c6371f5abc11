"""Ask for a fight: foes that a party beats about so often, found by forecasting real fights."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import inf, log
from random import Random
from typing import Any, TypeVar

from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.bestiary import Bestiary
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.gauging import Rung, present_mights
from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.solvers.work import Work, with_progress
from rules_lib.engine.text.checks import SEED, RulesError, quoted
from rules_lib.engine.text.words import when
from rules_lib.pokedex.habitats import PLACES, base_total, dweller_names, usual_levels

from .ladders import Ladder
from .tuning import Meeting, Tuner

MOST_MATCHES = 3
FAIR = 0.75  # the chance to win a fight that the book proposes
_FAMILIAR = 150  # species at the start of the Pokédex, which a child is likeliest to know
_A_CHOICE = 24  # species
_A_FEW, _FEWEST_TRIES = 3, 4
_PROMISE, _NEARLY_DONE = 0.1, 0.99
_RAREST = 0.02  # and 1 less that is the surest chance that can be asked for
_LIKELY, _EXTREMES = 40, 8  # species to consider: near the party's level, and at either end
_STRETCHES = (0, 0.12, 1)  # how far a species may stray from its usual levels, as need grows
_EXTRA_FOES, _CROWD = 2, 12  # beyond the party's own number; and when those are not enough
_LONG_SHOT = 3  # in log odds: a species that seems further off than this is not tried
_MOST_EFFORT, _USUAL_EFFORT = 450_000, 40_000
_USUAL_SIZE, _MOST_PATIENCE = 6, 2
_SHIFTS, _LEAST_SHIFT = (0.125, 0.18, 0.08), 0.045
_Found = TypeVar("_Found")


@dataclass(frozen=True)
class Wish:
    """`chance` is the party's, of winning with that `skill`. The rest are as for `dwellers`."""

    chance: float
    place: str = ""
    type: str = ""
    threat: str = ""
    skill: Skill = Skill.EXPERT

    def __post_init__(self) -> None:
        if not isinstance(self.chance, float) or not _RAREST <= self.chance <= 1 - _RAREST:
            wanted = f"a number from {_RAREST} to {1 - _RAREST}"
            raise RulesError("chance", f"must be {wanted}, not {quoted(self.chance)}.")


@dataclass(frozen=True)
class Match:
    """Foes of one `species`, the party's `odds` against them, and the chance that was `asked`."""

    foes: tuple[object, ...]
    odds: Solution
    asked: float
    species: str

    @property
    def is_as_asked(self) -> bool:
        return abs(self.odds.win - self.asked) <= _PROMISE


def finding(
    party: FightingParty[Any],
    bestiary: Bestiary[object],
    wish: Wish,
    seed: int,
    meanwhile: Callable[[list[Match]], object] = lambda _so_far: None,
) -> Work[list[Match]]:
    """Up to three matches, each within 10 points of the wish, for the party as it is now.

    If there is none, it gives the nearest that it tried. `meanwhile` is given the list so far as
    each is found. It stops after a fixed amount of work, so a seed gives the same matches on any
    machine.
    """
    names = dweller_names(place=wish.place, type=wish.type, threat=wish.threat)
    if not names:
        kind = " ".join(filter(None, [wish.threat, wish.type.title(), "Pokémon"]))
        where = when(wish.place, f" from {PLACES.get(wish.place)}")
        raise RulesError("wish", f"fits no species: there is no {kind}{where}. Ask for less.")
    search = _Search(party, bestiary, names[0], seed, wish.skill)
    found: list[Match] = []

    def steps() -> Generator[None, None, None]:
        ladders = search.ladders(names)
        for stretch in _STRETCHES:
            # A level 3 Golem is better than nothing, but not worth offering beside a fair match.
            wanted = 1 if stretch == _STRETCHES[-1] and found else MOST_MATCHES
            while len(found) < wanted:
                if not (match := (yield from search.matching(ladders, wish.chance, stretch))):
                    break
                ladders = [each for each in ladders if each.species != match.species]
                found.append(match)
                meanwhile(list(found))

    def work() -> Work[list[Match]]:
        yield from _paced(steps(), search.tuner, lambda: len(found), MOST_MATCHES)
        return found or [(yield from search.nearest(wish.chance))]

    return work()


def familiar_dwellers(place: str = "") -> list[str]:
    """Those of that place who come first in the Pokédex, and enough to choose among."""
    names, known = dweller_names(place=place), set(dweller_names()[:_FAMILIAR])
    return names[: max(sum(name in known for name in names), _A_CHOICE)]


def natives(
    party: FightingParty[Any], bestiary: Bestiary[object], place: str, seed: int, number: int
) -> list[object]:
    """So many kinds of Pokémon from that place, each a little weaker than one of the party."""
    names = _pool(familiar_dwellers(place), bestiary, bestiary.par(party), Random(seed))
    return [bestiary.tough_foe(name, "weak", party) for name in names[:number]]


def proposing(
    party: FightingParty[Any],
    bestiary: Bestiary[object],
    skill: Skill,
    seed: int,
    meet: Meeting,
    place: str = "",
) -> Work[Match]:
    """A few wild Pokémon that the party will probably beat, in the fight that `meet` makes."""
    names = dweller_names(place=place)
    search = _Search(party, bestiary, names[0], seed, skill, meet)
    search.liked = min(search.liked, max(_A_FEW, search.liked // 2), bestiary.most)

    def steps() -> Generator[None, None, Match | None]:
        familiar = search.ladders(familiar_dwellers(place))
        match = yield from search.matching(familiar, FAIR, 0, [search.liked])
        ladders = search.ladders(names)
        for stretch in _STRETCHES:
            match = match or (yield from search.matching(ladders, FAIR, stretch))
        return match

    def work() -> Work[Match]:
        match = yield from _paced(steps(), search.tuner, lambda: 0, 1)
        return match or (yield from search.nearest(FAIR))

    return work()


def adjusting(
    party: FightingParty[Any], bestiary: Bestiary[object], match: Match, *, easier: bool, seed: int
) -> Work[Match | None]:
    """The same species, about 10 to 15 points easier or harder. None if it has no such fight."""
    search = _Search(party, bestiary, match.species, seed, Skill(match.odds.skill))
    now = float(match.odds.win)
    mights = [bestiary.might(each, party.rulings) or 0 for each in match.foes]
    search.tuner.know(match.species, mights, now)
    search.liked = len(match.foes)
    ladders, way = [Ladder(match.species, bestiary, party.rulings)], 1 if easier else -1
    shifted = (round(min(max(now + way * each, _RAREST), 1 - _RAREST), 2) for each in _SHIFTS)
    chances = [each for each in dict.fromkeys(shifted) if way * (each - now) > _LEAST_SHIFT]

    def steps() -> Generator[None, None, Match | None]:
        for stretch, asked in product(_STRETCHES[1:], chances):
            while new := (yield from search.matching(ladders, asked, stretch)):
                if new.foes != match.foes:
                    return new
        return None

    return _paced(steps(), search.tuner, lambda: 0, 1)


class _Search:
    """Which species to try next, and how many. `liked` is the number that it would rather have."""

    def __init__(
        self,
        party: FightingParty[Any],
        bestiary: Bestiary[object],
        species: str,
        seed: int,
        skill: Skill,
        meet: Meeting | None = None,
    ) -> None:
        meet = meet or partial(party.fight, seed=0)
        self._party, self._bestiary, self._seed = party, bestiary, SEED.check("seed", seed)
        self._first = Ladder(species, bestiary, party.rulings)
        # A party that cannot fight is refused now, and not in the middle of the work.
        stakes = meet(self._first.foes(Rung(1, bestiary.levels.low))).position.stakes
        cast = {each.id for each in stakes.cast.values()} if stakes else set()
        going = [each for each in party.members if each.id in cast]
        self.tuner = Tuner(present_mights(party, going, bestiary), bestiary, seed, skill, meet)
        self.liked = self.tuner.size
        self._tried: set[object] = set()

    def ladders(self, names: Sequence[str]) -> list[Ladder]:
        pool = _pool(names, self._bestiary, self._bestiary.par(self._party), Random(self._seed))
        return [Ladder(name, self._bestiary, self._party.rulings) for name in pool]

    def _next(
        self, ladders: Sequence[Ladder], asked: float, stretch: float, numbers: Sequence[int]
    ) -> Generator[None, None, tuple[Ladder, int] | None]:
        """The first that seems to have such a fight. As a last resort, the one that is closest."""
        most = self.tuner.size + _EXTRA_FOES
        most = min(max(most, _CROWD) if stretch else most, self._bestiary.most)
        numbers = numbers or sorted(range(1, most + 1), key=lambda n: abs(log(n / self.liked)))
        # However long a shot it is, it tries a few, so as to have a nearest.
        reach = _LONG_SHOT / self._bestiary.steepness if len(self._tried) >= _FEWEST_TRIES else inf
        best, least = None, reach if stretch == _STRETCHES[-1] else 0
        for ladder in ladders:
            yield
            levels = ladder.levels(stretch)
            for number in () if ladder.harmless else numbers:
                if (ladder.species, number, levels, asked) in self._tried:
                    continue
                wanted = self.tuner.danger_for(asked, ladder.species, number)
                if not (gap := ladder.gap(wanted, levels, number)):
                    return ladder, number
                if gap < least:
                    best, least = (ladder, number), gap
        return best

    def matching(
        self, ladders: Sequence[Ladder], asked: float, stretch: float, numbers: Sequence[int] = ()
    ) -> Generator[None, None, Match | None]:
        while choice := (yield from self._next(ladders, asked, stretch, numbers)):
            ladder, number = choice
            levels = ladder.levels(stretch)
            self._tried.add((ladder.species, number, levels, asked))
            if settled := (yield from self.tuner.settling(ladder, asked, levels, number)):
                return Match(ladder.foes(settled[0]), settled[1], asked, ladder.species)
        return None

    def nearest(self, asked: float) -> Work[Match]:
        def steps() -> Generator[None, None, Match]:
            if not self.tuner.tried:  # every species that was asked for is harmless
                yield from self.tuner.settling(self._first, asked, self._first.levels(0), 1)
            ladder, rung, odds = yield from self.tuner.nearest(asked)
            return Match(ladder.foes(rung), odds, asked, ladder.species)

        return with_progress(steps(), _NEARLY_DONE)


def _pool(names: Sequence[str], bestiary: Bestiary[object], par: int, dice: Random) -> list[str]:
    """Those most at home near the party's level, and then the weakest and the strongest."""

    def strangeness(name: str) -> int:
        usual = bestiary.usual(usual_levels(name))
        return max(usual.low - par, par - usual.high, 0)

    likely = sorted(dice.sample(names, len(names)), key=strangeness)[:_LIKELY]
    ranked = sorted(names, key=base_total)
    return list(dict.fromkeys([*likely, *ranked[:_EXTREMES], *ranked[-_EXTREMES:]]))


def _paced(
    steps: Generator[None, None, _Found], tuner: Tuner, done: Callable[[], int], wanted: int
) -> Work[_Found | None]:
    """The search with its progress. It gives None if the search goes on too long."""
    had = began = 0
    # A big party's fights are long, so it has more time for its first match.
    patience = min(max(1, tuner.size / _USUAL_SIZE), _MOST_PATIENCE)
    while tuner.effort < (most := _MOST_EFFORT * (1 if had else patience)):
        try:
            next(steps)
        except StopIteration as end:
            found: _Found = end.value
            return found
        if done() > had:
            had, began = done(), tuner.effort
        since = tuner.effort - began
        share = (had + since / (since + _USUAL_EFFORT)) / wanted
        yield min(max(share, tuner.effort / most), _NEARLY_DONE)
    return None
