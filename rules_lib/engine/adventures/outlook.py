"""The odds of each of an adventure's endings, from letting the computer walk through it often.

It first scouts at random, to see what state parties are in at each fork. From the last fork back,
it then tries each way from those states, and keeps the best. Fresh runs give that route's odds.
"""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from typing import Any, NamedTuple

from ..fights.forecast import FIRST_RUNS
from ..fights.skill import Skill
from ..parties.party import Party
from ..solvers.solution import Solution
from ..solvers.work import Work, part_of, with_progress
from .adventure import THE_END, Adventure, Way
from .evening import Evening, Outcome, Paused
from .guide import Guide
from .routes import Fork, Route, endings

_FEWEST_TRIES = 30
_SEARCH = 3  # runs spent on the choices, for each that a route's own odds get


class Choice(NamedTuple):
    """`chances` are of each ending that the way can lead to, with the best choices after it."""

    fork: Fork
    way: Way
    chances: Mapping[str, float]


class Ending(NamedTuple):
    """By its best route, which makes those `picks`. The `win` of its `odds` is reaching it."""

    name: str
    odds: Solution
    picks: Mapping[Fork, Way]


class Outlook(NamedTuple):
    """Each of the `choices` has had so many `tries`. Tests may have been `helped`, at a price."""

    endings: Sequence[Ending]
    choices: Sequence[Choice]
    tries: int
    skill: Skill
    helped: bool


def _along(evening: Evening, route: Route) -> Generator[None, None, Outcome]:
    return evening.play(lambda fork: route.way(fork, evening.taken, evening.verdicts))


def _scouted(evening: Evening, runs: int) -> Work[dict[Fork, list[Paused]]]:
    """Parties as they first come to each fork. The forks that come latest are first."""
    found: dict[Fork, list[Paused]] = {}
    depths, seen = Counter[Fork](), set[Fork]()

    def at_random(fork: Fork) -> Way:
        if fork not in seen:
            seen.add(fork)
            found.setdefault(fork, []).append(evening.paused())
            depths[fork] = max(depths[fork], len(evening.taken))
        onward = [w for w in fork.ways if w.to != THE_END and (fork.scene, w) not in evening.taken]
        return evening.relay.chance.choice(onward or fork.ways)

    for run in range(runs):
        evening.begin()
        seen.clear()
        yield from with_progress(evening.play(at_random), run / runs)
    return {fork: found[fork] for fork, _ in depths.most_common()}


def _chance(evening: Evening, route: Route, parties: Sequence[Paused], tries: int) -> Work[float]:
    reached = 0
    for number in range(tries):
        evening.resume(parties[number % len(parties)])
        evening.relay.chance.seed(number)  # so that ways are compared on the same dice
        outcome = yield from with_progress(_along(evening, route), number / tries)
        reached += outcome.ending == route.ending
    return reached / tries


def _searched(
    evening: Evening, routes: Sequence[Route], runs: int
) -> Work[tuple[list[Choice], int]]:
    """It gives each route its picks."""
    forks = yield from part_of(_scouted(evening, runs // 4 + 1), 0, 0.2)
    options = [(f, route, way) for f in forks for route in routes for way in route.leading_there(f)]
    tries = min(runs, max(_FEWEST_TRIES, _SEARCH * runs // max(1, len(options))))
    chances: dict[tuple[Fork, Way], dict[str, float]] = {}
    best: dict[tuple[Fork, str], tuple[float, Way]] = {}
    for done, (fork, route, way) in enumerate(options):
        route.picks[fork], share = way, 0.8 / len(options)
        trying = _chance(evening, route, forks[fork], tries)
        chance = yield from part_of(trying, 0.2 + done * share, share)
        chances.setdefault((fork, way), {})[route.ending] = chance
        if chance > best.get((fork, route.ending), (-1, way))[0]:
            best[fork, route.ending] = chance, way
        route.picks[fork] = best[fork, route.ending][1]
    in_order = ((fork, way) for fork in reversed(forks) for way in fork.ways)
    return [Choice(*each, chances.get(each, {})) for each in in_order], tries


def outlook(
    party: Party[Any],
    adventure: Adventure,
    guide: Guide[Any],
    runs: int,
    seed: int = 0,
    meanwhile: Callable[[Outlook], object] = lambda _rough: None,
    *,
    skill: Skill = Skill.EXPERT,
    luck: bool = True,
    known: Collection[str] = (),
) -> Work[Outlook]:
    """The party sends its best at each test. A defeat ends it, unless a way allows for one.

    With no `luck`, it fails every test. It is `known` for those words as it sets out.
    `meanwhile` is given ever sharper answers.
    """

    def evening() -> Evening:
        return Evening(party, adventure, guide, seed, skill=skill, luck=luck, known=known)

    routes = [Route(adventure, each) for each in endings(adventure)]
    searching = 0.7 if any(scene.ways[1:] for scene in adventure.scenes) else 0
    choices, tries = list[Choice](), 0
    if searching:
        choices, tries = yield from part_of(_searched(evening(), routes, runs), 0, searching)
    evenings, draft = {route: evening() for route in routes}, FIRST_RUNS

    def so_far() -> Outlook:
        found = [Ending(r.ending, e.relay.solution(), r.picks) for r, e in evenings.items()]
        return Outlook(found, choices, tries, skill, guide.takes_help)

    for run in range(1, runs + 1):
        for route, each in evenings.items():
            each.begin()
            share = searching + (1 - searching) * run / runs
            outcome = yield from with_progress(_along(each, route), share)
            winner = 0 if outcome.ending == route.ending else 1 if outcome.beaten else None
            room = adventure.places[outcome.scene] if outcome.beaten else None
            each.relay.end(each.party, winner, room)
        if run == draft:
            meanwhile(so_far())
            draft *= 2
    return so_far()
