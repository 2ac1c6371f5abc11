"""A test with stakes: the ways to try it, and what each roll does. A game's `Judge` sets them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, NamedTuple

from ..fights.skill import Skill
from ..parties.members import Member
from ..parties.party import AnyParty, Party
from ..rules.rule import Rule
from .adventure import Hardness, Trial
from .clocks import Clock
from .walk import Grade, Progress

Team = Sequence[Member[Any]]


class Upshot(NamedTuple):
    """What one outcome of a roll does. It fills so much of a race's `goal` and `danger`.

    The members who are `cured` lose their conditions, and then those `paying` take the price.
    """

    works: bool
    grade: Grade = ""
    wins_prize: bool = False
    goal: int = 0
    danger: int = 0
    cured: tuple[str, ...] = ()
    paying: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One way to try a test. `stakes` and `dice` say what it risks, and who rolls what and why.

    `doing` begins its line in the journal, and `cues` name the rules that it uses.
    """

    key: str
    who: str
    label: str
    stakes: str
    dice: str
    doing: str
    rule: Rule[Any]
    upshots: Mapping[Any, Upshot]
    cues: tuple[str, ...] = ()

    @cached_property
    def odds(self) -> list[tuple[Upshot, float]]:
        return [(self.upshots[each], float(p)) for each, p in self.rule.odds().items()]


class Judge(ABC, Generic[AnyParty]):
    """`stakes` are the words that an approach may have, in groups. It has at most one of each."""

    stakes: ClassVar[Sequence[Sequence[str]]]

    @abstractmethod
    def attempts(
        self,
        party: AnyParty,
        trial: Trial,
        team: Team,
        *,
        stale: Collection[str] = (),
        helped: bool = False,
        bonus: int = 0,
    ) -> list[Attempt]:
        """At least one, with a newcomer's first. The `stale` keys were tried last time round."""

    @abstractmethod
    def slices(self, hardness: Hardness, players: int) -> tuple[int, int]:
        """Of a race's goal and of its danger, for paper: they suppose rolls of three dice."""

    @abstractmethod
    def clocks(self, party: AnyParty, trial: Trial) -> tuple[Clock, ...]:
        """The goal's and the danger's, sized for this party. None if the test is no race."""


def teams(party: Party[Any]) -> dict[str, Team]:
    """Those who take turns, by the player's name. A party with no players is one team."""
    found: dict[str, Team] = {party.player_names[p.id]: party.team(p) for p in party.present}
    return found or ({"The party": party.members} if party.members else {})


def after_roll(progress: Progress, key: str, upshot: Upshot) -> Progress:
    """With a verdict, unless a race goes on. If both clocks fill at once, it is a mixed success."""
    tried = (*progress.tried, key)
    if not progress.clocks:
        return replace(
            progress,
            tried=tried,
            verdict="pass" if upshot.works else "fail",
            grade=upshot.grade,
            missed_prize=upshot.works and not upshot.wins_prize,
        )
    goal, danger = progress.clocks[0].ticked(upshot.goal), progress.clocks[1].ticked(upshot.danger)
    last: Grade = "critical" if upshot.grade == "critical" else "mixed" if danger.full else ""
    return replace(
        progress,
        tried=tried,
        clocks=(goal, danger),
        verdict="pass" if goal.full else "fail" if danger.full else "",
        grade=last if goal.full else "",
    )


def conditions(
    members: Team, trial: Trial, upshot: Upshot, progress: Progress
) -> dict[str, tuple[str, ...]]:
    """Those that the roll changes, by id. When the danger's clock is full, all along pay."""
    has_struck, found = bool(progress.clocks and progress.clocks[1].full), {}
    for each in members:
        now = () if each.id in upshot.cured else each.statuses
        if trial.price and (each.id in upshot.paying or (has_struck and not each.benched)):
            now = tuple(dict.fromkeys([*now, trial.price]))
        if now != each.statuses:
            found[each.id] = now
    return found


@lru_cache(maxsize=20_000)
def race_chance(ticks: tuple[tuple[int, int, float], ...], goal: int, danger: int) -> float:
    """Of winning with so many slices left, if each roll fills so many of each by those chances.

    >>> race_chance(((1, 0, 0.5), (0, 1, 0.5)), 1, 2)
    0.75
    """
    if goal <= 0 or danger <= 0:
        return float(goal <= 0)
    moving = [(g, d, p) for g, d, p in ticks if g or d]
    ahead = sum(p * race_chance(ticks, goal - g, danger - d) for g, d, p in moving)
    return ahead / sum(p for _, _, p in moving)


def picked(attempts: Sequence[Attempt], clocks: Sequence[Clock], skill: Skill) -> Attempt:
    """A newcomer takes the first. An expert weighs the stakes, and what is left on the clocks."""

    def worth(attempt: Attempt) -> float:
        if not clocks:
            return sum(p * (u.works + u.wins_prize - len(u.paying) / 2) for u, p in attempt.odds)
        ticks = tuple((each.goal, each.danger, p) for each, p in attempt.odds)
        return race_chance(ticks, *(each.slices - each.filled for each in clocks))

    return attempts[0] if skill is Skill.NEWCOMER else max(attempts, key=worth)
