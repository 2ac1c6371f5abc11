"""A whole journey, played out by the computer with the same steps that the table takes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from ..adventures.adventure import Adventure, Hardness, Sign, Trial, Way
from ..adventures.attempts import Attempt, picked
from ..adventures.steps import Steps, first_step
from ..adventures.walk import Due, Walk
from ..fights.fight import Fight
from ..fights.skill import Skill
from ..parties.fighting import FightingParty
from ..parties.members import id_from
from ..parties.party import Party
from ..parties.players import MOST_PLAYERS
from ..parties.teams import with_player
from ..rules.house import HouseRule
from ..rules.result import Result
from ..rules.rule import Rule
from ..rules.rulings import Switches
from ..solvers.work import finish
from ..text.checks import SEED, Limits, one_of
from ..text.html import table
from ..text.notebook import for_a_notebook
from ..text.words import count, listed
from .stories import CHAPTERS, Stories, chapter_id
from .tips import Moment

_Outcome = TypeVar("_Outcome")
_MOST_STEPS = 2000  # in a chapter. One that takes more is going round in circles
_TRIES_AT_A_BOSS = 3
Chooser = Callable[[Fight[Any, Switches], Walk], str | None]
Picker = Callable[[Sequence[Attempt], Walk], Attempt | None]


class Bout(NamedTuple):
    """One of a journey's fights, as it began and as it ended. `scene` is an id."""

    chapter: int
    scene: str
    hardness: Hardness | None
    opening: Fight[Any, Switches]
    fight: Fight[Any, Switches]


@dataclass(frozen=True)
class _Road:
    party: Party[Any]
    adventure: Adventure
    walk: Walk


def _with_steady_ids(party: Party[Any]) -> Party[Any]:
    """So that a seed gives the very same journey."""
    ids = {"": ""} | {id: id_from(n) for n, id in enumerate([*party.names, *party.player_names])}
    members = [
        replace(each, id=ids[each.id], owner=ids[each.owner], player=ids[each.player])
        for each in party.members
    ]
    return replace(
        party, members=members, players=[replace(p, id=ids[p.id]) for p in party.players]
    )


class Journey(ABC):
    """A new journey, for that many `players` with ready-made characters.

    Its foes are sized for players of the skill that it is `sized_for`, whoever then plays it.
    Its fights and tests are played by the `house_rules`.
    """

    STORIES: ClassVar[Stories]
    _PARTY: ClassVar[type[Party[Any]]]

    def __init__(
        self,
        *,
        players: int = 1,
        seed: int | None = None,
        sized_for: Skill | str = Skill.NEWCOMER,
        rulings: Switches | None = None,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        players = Limits(1, MOST_PLAYERS).check("players", players)
        self._seed = SystemRandom().getrandbits(64) if seed is None else SEED.check("seed", seed)
        self._sized_for = one_of("sized_for", sized_for, Skill)
        party = self._PARTY() if rulings is None else self._PARTY(rulings=rulings)
        party = replace(party, house_rules=house_rules)
        for team in self._teams(party.rulings)[:players]:
            party = with_player(party, team)
        self._party = _with_steady_ids(party)
        self._walks: dict[str, Walk] = {}
        self._bouts: tuple[Bout, ...] = ()

    @abstractmethod
    def _teams(self, rulings: Any) -> Sequence[Sequence[object]]:
        """Six ready-made players' sheets."""

    @property
    def party(self) -> Any:
        """The party as it is now."""
        return self._party

    @property
    def chapters_done(self) -> int:
        """How many of the six chapters it has finished."""
        return sum(each.finished for each in self._walks.values())

    @property
    def finished(self) -> bool:
        """Whether it has come to the ending."""
        return self.chapters_done == len(CHAPTERS)

    @property
    def fights(self) -> tuple[Fight[Any, Switches], ...]:
        """Every fight in it, as it ended."""
        return tuple(each.fight for each in self._bouts)

    @property
    def bouts(self) -> tuple[Bout, ...]:
        """The same fights, each with its `chapter`, its `hardness` and its `opening`."""
        return self._bouts

    @property
    def walks(self) -> tuple[Walk, ...]:
        """How far it came in each chapter, with its `badges` and what was `remembered`."""
        return tuple(self._walks.values())

    def play_out(
        self,
        *,
        skill: Skill | str = Skill.EXPERT,
        through: int = CHAPTERS[-1],
        choose: Chooser | None = None,
        pick: Picker | None = None,
    ) -> Self:
        """The journey at its end, or at the end of the chapter that it is played `through`.

        The computer takes ways at random, and fights with that `skill`. To decide in its place,
        give `choose` a function of the fight and the walk, which returns an option's key or None.
        `pick` does the same for a test with stakes: it is given the attempts, and returns one.
        """
        skill, journey = one_of("skill", skill, Skill), copy(self)
        through = Limits(CHAPTERS[0], CHAPTERS[-1]).check("through", through)
        for number in range(self.chapters_done + 1, through + 1):
            chance = Random(id_from(self._seed, number))
            autopilot = _Autopilot(self, skill, chance, choose, pick)
            chapter = self.STORIES.chapter(number)
            party, walk = first_step(journey._party, chapter)
            walk = self.STORIES.carried_into(walk, journey._walks)
            road = autopilot.played(_Road(party, chapter, walk), number)
            journey._party, journey._bouts = road.party, (*journey._bouts, *autopilot.bouts)
            journey._walks = {**journey._walks, chapter_id(number): road.walk}
            if not road.walk.finished:
                break
        return journey

    def _summary(self) -> dict[str, str]:
        won = sum(bool(each.ending and each.ending.winner == 0) for each in self.fights)
        badges = self.walks[-1].badges if self.walks else ()
        return {
            "Chapters": f"{self.chapters_done} of {len(CHAPTERS)}",
            "Fights won": f"{won} of {len(self.fights)}" if self.fights else "",
            "Won": listed(badges),
            "Party": listed(list(self._party.names.values())),
        }

    @for_a_notebook
    def _repr_html_(self) -> str:
        rows = [each for each in self._summary().items() if each[1]]
        return table(self.STORIES.title, ["", "So far"], rows)

    def __repr__(self) -> str:
        players = count(len(self._party.players), "player")
        return f"<Journey: {players}, {self._summary()['Chapters']} chapters>"


class _Autopilot:
    """Plays one chapter as a sensible party would."""

    def __init__(
        self,
        journey: Journey,
        skill: Skill,
        chance: Random,
        choose: Chooser | None,
        pick: Picker | None,
    ) -> None:
        self._stories, self._guide, self._chance = journey.STORIES, journey.STORIES.guide, chance
        self._sized_for, self._skill, self._choose = journey._sized_for, skill, choose
        self._pick, self._as_played = pick, journey._party.as_played
        self.bouts: list[Bout] = []

    def _roll(self, rule: Rule[_Outcome]) -> Result[_Outcome]:
        return self._as_played(rule).roll(seed=self._chance.getrandbits(32))

    def _taught(self, road: _Road, fight: Fight[Any, Switches] | None = None) -> _Road:
        moment = Moment(road.party, Steps(road, self._guide), fight)
        return replace(road, walk=self._stories.teaching(moment))

    def played(self, road: _Road, chapter: int) -> _Road:
        for _ in range(_MOST_STEPS):
            if road.walk.finished:
                break
            road = self._step(self._looked_after(self._taught(road)), chapter)
        return road

    def _looked_after(self, road: _Road) -> _Road:
        party, guide, steps = road.party, self._guide, Steps(road, self._guide)
        if steps.due is not Due.WAY:
            return road
        for each in (m for m in party.members if guide.can_grow(party, m)):
            party = guide.grown(party, party.member(each), self._roll)
        return replace(road, party=guide.shopped(party) if steps.scene.town else party)

    def _step(self, road: _Road, chapter: int) -> _Road:
        steps = Steps(road, self._guide)
        scene = steps.scene
        match steps.due:
            case Due.TRIAL if scene.trial:
                return self._tried(road, steps, scene.trial)
            case Due.FIGHT:
                return self._fought(road, steps, chapter)
            case Due.DEFEAT:
                is_a_boss = scene.challenge and scene.challenge.hardness is Hardness.BOSS
                tries = _TRIES_AT_A_BOSS if is_a_boss else 1
                return steps.recovered(giving_up=road.walk.progress.losses + 1 >= tries)
            case Due.TRUCE:
                return steps.talked_round(self._roll)
            case Due.LOOT:
                return steps.looted(self._roll)
            case Due.REST:
                return steps.rested()
        return steps.gone(self._way(road, steps))

    def _attempt(self, road: _Road, steps: Steps[_Road]) -> Attempt:
        """An expert takes help late in a race, when its price has less time to hurt."""
        if self._pick:
            offers = [*steps.attempts(), *steps.attempts(helped=True)]
            if own := self._pick(offers, road.walk):
                return own
        clocks = steps.clocks
        helped = self._skill is Skill.EXPERT and any(2 * c.filled >= c.slices for c in clocks)
        return picked(steps.attempts(helped=helped), clocks, self._skill)

    def _tried(self, road: _Road, steps: Steps[_Road], trial: Trial) -> _Road:
        if trial.question:
            return steps.asked(self._roll)
        if trial.has_stakes:
            return steps.attempted(self._attempt(road, steps), self._roll)
        if not (rules := self._guide.rollers(road.party, trial)):
            return steps.ruled(self._roll, passed=False)
        who = list(rules)
        if not trial.everyone:
            who = [max(rules, key=lambda id: self._as_played(rules[id]).chance())]
        return steps.tried(trial, who, self._roll, helped=self._guide.takes_help)

    def _way(self, road: _Road, steps: Steps[_Road]) -> Way:
        """Somewhere new if it can, and to a rest if anyone who is along is out of the fight."""
        party, scenes = road.party, {each.id: each for each in road.adventure.scenes}
        ways = [each for each in steps.ways if each.to not in road.walk.done] or steps.ways
        meters = (party.meter(each) for each in party.members if not each.benched)
        if any(meter and 2 * meter.left < meter.full for meter in meters):
            ways = [w for w in ways if w.to and scenes[w.to].sign is Sign.REST] or ways
        return self._chance.choice(ways)

    def _fought(self, road: _Road, steps: Steps[_Road], chapter: int) -> _Road:
        scene, seed = steps.scene, self._chance.getrandbits(48)
        foes = finish(steps.sizing(self._sized_for, seed)).foes if scene.challenge else scene.foes
        fight = opening = steps.meeting(foes, self._chance.getrandbits(64))
        road = replace(road, walk=steps.facing(fight))
        while asked := fight.pending:
            key = None
            if asked.side == 0:
                road = self._taught(road, fight)
                key = self._choose and self._choose(fight, road.walk)
            fight = fight.choose(key or asked.answer(self._skill))
        assert isinstance(road.party, FightingParty)
        party = road.party.after(fight)
        hardness = scene.challenge.hardness if scene.challenge else None
        if steps.is_wild and fight.ending and fight.ending.winner == 0:
            party = self._guide.after_the_wild(party.after_a_walk(), fight, self._roll)
        self.bouts.append(Bout(chapter, scene.id, hardness, opening, fight))
        return self._taught(replace(road, party=party, walk=road.walk.after(fight)), fight)
