"""Looking back over a fight: which choices were costly, and which rounds were only luck.

Each choice is judged alone, with dice and work of its own. So nothing that came after it can
change its verdict.
"""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...solvers.work import Work, with_progress
from ..decisions import Option
from ..skill import Skill
from .coaching import Reason
from .luck import Luck, Point, luck_in
from .moment import Moment
from .plans import Allowed, Plan, Plans, anything, has_a_choice, plan_of
from .racing import raced
from .reasons import name_of, reason_for
from .replay import Answered, answered_in
from .trials import Budget, Trials

COSTLY = 0.05  # the least chance to win that is worth a word
_WORTH_A_LOOK = 0.09  # a gap that seems smaller is not pursued
_SURE = 1.65  # standard errors


_SIFT, _CONFIRM, _CHART = Budget(120, 45_000, 4), Budget(400, 200_000, 32), Budget(100, 40_000, 16)
_RACE = 70_000
_LOOKS = 4


@dataclass(frozen=True)
class CostlyChoice:
    """At the fight `before`, the option `chosen` gave up `cost` of the chance to win.

    `better` is an option of that same decision. If it is a setting, such as a target, `steps` goes
    on to the action. The two chances are estimates, from so many `runs` of each.
    """

    chosen: str
    better: str
    cost: float
    round: int
    who: str
    chosen_label: str
    better_label: str
    chosen_chance: float = field(repr=False)
    better_chance: float = field(repr=False)
    reason: Reason = field(repr=False)
    steps: tuple[str, ...] = field(repr=False)
    runs: int = field(repr=False)
    before: Moment = field(repr=False, compare=False)

    @property
    def plan(self) -> Plan:
        """The better one."""
        fight, options = self.before, list[Option]()
        for key in self.steps:
            options += plan_of(poised := fight, key).steps
            fight = fight.choose(key)
        return Plan(tuple(options), poised)


class Review(list[CostlyChoice]):
    """The costly choices, worst first. `luck` has the biggest swing first.

    `points` follow the chance to win from round to round. So many `choices` were judged.
    """

    def __init__(
        self,
        costly: Iterable[CostlyChoice] = (),
        luck: Iterable[Luck] = (),
        points: Iterable[Point] = (),
        choices: int = 0,
    ) -> None:
        super().__init__(sorted(costly, key=lambda each: -each.cost))
        self.luck = sorted(luck, key=lambda each: -abs(each.swing))
        self.points, self.choices = list(points), choices


class Retry(NamedTuple):
    """How another answer to a costly choice compares with the better one."""

    label: str
    is_right: bool
    chance: float
    reason: Reason


class _Verdict(NamedTuple):
    """One that is `doubtful` may have been costly, but could not be shown to be."""

    round: int
    point: Point | None
    costly: CostlyChoice | None = None
    doubtful: bool = False


class Reviewer:
    """It remembers its verdicts, so it can keep up with a fight as that is played.

    It names only `allowed` options. After each choice, the first side plays on with `skill`.
    """

    def __init__(
        self, *, skill: Skill = Skill.EXPERT, allowed: Allowed = anything, seed: int = 0
    ) -> None:
        self.skill, self._allowed, self._seed = skill, allowed, seed
        self._verdicts: list[tuple[Answered, _Verdict | None]] = []

    def reviewing(self, fight: Moment) -> Work[Review]:
        if not fight.is_about_winning:
            return Review()
        asked = yield from with_progress(answered_in(fight), 0)
        known, found = self._verdicts, list[_Verdict]()
        for number, each in enumerate(asked):
            if number == len(known) or not known[number][0].is_same(each):
                judging = self._judged(fight, each, found[-1].round if found else None)
                known[number:] = [(each, (yield from with_progress(judging, number / len(asked))))]
            found += filter(None, [known[number][1]])
        points = [each.point for each in found if each.point]
        if points and fight.ending:
            points.append(Point(fight.view().round, fight.ending.winner == 0, 0, len(fight.log)))
        spoilt = {each.round for each in found if each.costly or each.doubtful}
        costly = (each.costly for each in found if each.costly)
        return Review(costly, luck_in(fight, points, spoilt), points, len(found))

    def _judged(
        self, fight: Moment, answered: Answered, last_round: int | None
    ) -> Generator[None, None, _Verdict | None]:
        before = fight.at(answered.position)
        yield
        asked = before.pending
        if not (asked and asked.side == 0 and has_a_choice(asked)):
            return None
        if (chosen := plan_of(before, answered.key)).steps[0].chosen is not None:
            return None  # a setting is judged with the action that follows it
        seed, round, point = f"{self._seed} {answered.place}", before.view().round, None
        if round != last_round:
            trials = Trials([chosen], self.skill, f"{seed} chart")
            yield from _CHART.spend(trials)
            logged = max(len(before.log) - 1, len(before.position.log))  # one may be half told
            point = Point(round, trials.chance(chosen), trials.count, logged)
        if not (better := (yield from self._rival(chosen, seed))):
            return _Verdict(round, point)
        trials = Trials([chosen, better], self.skill, f"{seed} confirm")
        if not (yield from _stays_behind(trials, chosen, _CONFIRM, wins_only=True)):
            return _Verdict(round, point)
        cost, error = trials.gap(better, chosen, wins_only=True)
        if cost - _SURE * error < COSTLY:
            return _Verdict(round, point, doubtful=True)
        ours = before.view().sides[0]
        costly = CostlyChoice(
            chosen=answered.key,
            better=better.keys[0],
            cost=cost,
            round=round,
            who=next((f.name for f in ours.fighters if f.id == asked.fighter), ours.name),
            chosen_label=name_of(chosen, better),
            better_label=name_of(better, chosen),
            chosen_chance=trials.chance(chosen),
            better_chance=trials.chance(better),
            reason=reason_for(better, chosen),
            steps=better.keys,
            runs=trials.count,
            before=before,
        )
        return _Verdict(round, point, costly)

    def _rival(self, chosen: Plan, seed: str) -> Generator[None, None, Plan | None]:
        """The plan that seems best, if a newcomer's or an expert's seems much better."""
        plans = Plans(chosen.poised, self._allowed)
        likely = [each for each in plans.likely if each.gist != chosen.gist]
        others = (each for each in plans.others() if each.gist != chosen.gist)
        if not plans.advised:  # it is not allowed, so the best of the rest must be looked for
            if not (rest := list(others)) and not likely:
                return None
            likely = [(yield from raced(likely, rest, self.skill, f"{seed} rest", _RACE))]
        trials = Trials([chosen, *likely], self.skill, f"{seed} sift")
        if not likely or not (yield from _stays_behind(trials, chosen, _SIFT)):
            return None
        likely.sort(key=lambda each: -trials.score(each))
        return (yield from raced(likely[:1], list(others), self.skill, f"{seed} race", _RACE))

    def retrying(self, costly: CostlyChoice, fight: Moment, key: str) -> Work[Retry]:
        """For that action at `fight`, which is the moment `before` with any other settings."""
        tried, better, was = plan_of(fight, key), costly.plan, plan_of(costly.before, costly.chosen)
        if tried.gist == better.gist:
            return Retry(costly.better_label, True, costly.better_chance, costly.reason)
        if tried.gist == was.gist:
            return Retry(costly.chosen_label, False, costly.chosen_chance, costly.reason)
        trials = Trials([tried, better], self.skill, f"{self._seed} retry")
        yield from with_progress(_CONFIRM.spend(trials), 0.5)
        behind, error = trials.gap(better, tried, wins_only=True)
        is_right = behind <= min(COSTLY + error, max(COSTLY, costly.cost / 2))
        why = reason_for(tried, was) if is_right else reason_for(better, tried)
        chance = min(max(costly.better_chance - behind, 0), 1)
        return Retry(name_of(tried, better), is_right, chance, why)


def _stays_behind(
    trials: Trials, chosen: Plan, budget: Budget, *, wins_only: bool = False
) -> Generator[None, None, bool]:
    """Whether another plan may be well ahead. It looks now and then, and gives up if none is."""
    rivals = [each for each in trials.runs if each != chosen]
    for look in range(1, _LOOKS + 1):
        yield from budget.spend(trials, look / _LOOKS)
        gaps = (trials.gap(each, chosen, wins_only=wins_only) for each in rivals)
        doubt = 1.5 if look < _LOOKS else 1 / 3  # in standard errors
        if all(size + doubt * error < _WORTH_A_LOOK for size, error in gaps):
            return False
    return True
