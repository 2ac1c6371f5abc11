"""Playing several plans out on the same dice, so that few runs tell them apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from ...rules.cards import Drawn
from ..decisions import Decision
from ..referee import Answer
from ..rehearsal import Finisher, Rehearsal
from ..skill import Skill
from ..views import SideView
from .plans import Plan

_HEALTH = 0.25  # what the health that is left counts for in a score, beside the win
_A_RUN, _A_TURN = 80, 3  # in effort


class _Luck:
    """One plan's way through the dice of a run, which are kept by name.

    So a foe's third attack is the same for every plan, however many dice came before it.
    """

    def __init__(self, dice: defaultdict[str, list[float]], chance: Random) -> None:
        self._dice, self._random, self._used = dice, chance.random, Counter[str]()
        self.rolled = 0

    def share(self, name: str) -> float:
        rolled, place = self._dice[name], self._used[name]
        if place == len(rolled):
            rolled.append(self._random())
        self._used[name] = place + 1
        self.rolled += 1
        return rolled[place]


class _FirstBeat(Finisher[Any, Any]):
    """It gives `action` as its answer to the question that waits."""

    luck: _Luck
    action = _name = ""

    def ask(self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None) -> str:
        if self.action and self._is_unanswered():
            self.answers.append(self.action)
            self.action = ""
        return super().ask(decision, advice)

    def face(self, name: str, sides: int) -> int:
        self._name = name
        return super().face(name, sides)

    def pick(self, name: str, among: Sequence[Drawn]) -> Drawn:
        self._name = name
        return super().pick(name, among)

    def _at_random(self, among: Sequence[str | int]) -> Answer:
        return among[int(self.luck.share(self._name) * len(among))]


class _LaterBeats(Rehearsal[Any, Any]):
    luck: _Luck

    def face(self, name: str, sides: int) -> int:
        return int(self.luck.share(name) * sides) + 1

    die = face


class Run(NamedTuple):
    """How one run ended for the side that chose. `score` also counts the health that is left."""

    win: float
    score: float


class Gap(NamedTuple):
    """How far one plan is ahead of another, and the standard error of that."""

    size: float
    error: float


def _health(side: SideView) -> float:
    full = sum(each.full for each in side.fighters)
    return sum(each.left for each in side.fighters if not each.out) / (full or 1)


class Trials:
    """Runs of some plans for one decision. It knows only what the one who decides may know.

    `effort` counts its work, in rough microseconds that are the same on every machine.
    """

    def __init__(self, plans: Sequence[Plan], skill: Skill, seed: str) -> None:
        self.runs: dict[Plan, list[Run]] = {each: [] for each in plans}
        self._skill, self._chance = skill, Random(seed)
        self.effort = self.count = 0

    def run(self) -> Generator[None, None, None]:
        """One more run of each plan."""
        dice, deal = defaultdict[str, list[float]](list), self._chance.getrandbits(32)
        for plan, runs in self.runs.items():
            runs.append((yield from self._run(plan, _Luck(dice, self._chance), Random(deal))))
        self.count += 1

    def _run(self, plan: Plan, luck: _Luck, deal: Random) -> Generator[None, None, Run]:
        fight, now = plan.poised, plan.poised.position
        side, knower = (asked.side or 0, asked.fighter) if (asked := fight.pending) else (0, "")
        redeal = partial(fight._redeal, knower=knower)
        first = _FirstBeat(now, deal, redeal, self._skill, narrate=_unsaid, overrule=fight._heed)
        later = _LaterBeats(replace(now, rulings=now.later_rulings), deal, skill=self._skill)
        first.action, first.luck, later.luck = plan.keys[-1], luck, luck
        ended = fight._ended_on((yield from fight._played_on(first, later)).board)
        yield
        view, win = ended.view(), bool(ended.ending and ended.ending.winner == side)
        sides, fighters = view.sides, sum(len(each.fighters) for each in view.sides)
        rolling = luck.rolled * (fight.COACHING.effort + fight.COACHING.effort_each * fighters)
        self.effort += _A_RUN + rolling + _A_TURN * fighters * view.round
        return Run(win, win + _HEALTH * (_health(sides[side]) - _health(sides[1 - side])))

    def chance(self, plan: Plan) -> float:
        return sum(each.win for each in self.runs[plan]) / self.count

    def score(self, plan: Plan) -> float:
        return sum(each.score for each in self.runs[plan]) / self.count

    def gap(self, plan: Plan, other: Plan, *, wins_only: bool = False) -> Gap:
        """The error allows for one more run that differs, as a few alike prove little."""
        pairs = zip(self.runs[plan], self.runs[other], strict=True)
        gaps = [a.win - b.win if wins_only else a.score - b.score for a, b in pairs]
        mean = sum(gaps) / len(gaps)
        return Gap(mean, sqrt(1 + sum((each - mean) ** 2 for each in gaps)) / len(gaps))

    def ranked(self) -> list[Plan]:
        """The best first. Of two that tie, the one that was given first."""
        return sorted(self.runs, key=lambda each: -self.count and -self.score(each))

    def keep(self, plans: Sequence[Plan]) -> None:
        self.runs = {plan: runs for plan, runs in self.runs.items() if plan in plans}


class Budget(NamedTuple):
    """It stops at so many `runs` or so much `effort`, but makes at least the `fewest` runs."""

    runs: int
    effort: int
    fewest: int

    def spend(self, trials: Trials, share: float = 1) -> Generator[None, None, None]:
        """Until that share of it is done."""
        runs, effort, fewest = (share * each for each in self)
        while trials.count < fewest or (trials.count < runs and trials.effort < effort):
            yield from trials.run()


def _unsaid(*_: object) -> str:
    return ""
