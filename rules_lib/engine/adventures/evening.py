"""One walk through an adventure, played quickly by the computer."""

from collections.abc import Callable, Collection, Generator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

from ..fights.skill import Skill
from ..notation.parser import parse
from ..parties.members import Wear
from ..parties.party import Party
from ..parties.relay import Relay, RunSoFar
from ..rules.oracle import Oracle
from ..rules.result import Result
from ..rules.rule import Rule
from .adventure import MOST_SCENES, THE_END, Adventure, Loot, Scene, Trial, Verdict, Way
from .attempts import Attempt, Judge, Team, after_roll, conditions, picked, teams
from .guide import Guide, bearable, passes
from .routes import Fork, ending_of
from .sizing import CHANCES
from .walk import Progress

_Outcome = TypeVar("_Outcome")
_MOST_STEPS = 10 * MOST_SCENES  # a party that takes this many is going round in circles


Paused = tuple[RunSoFar, Party[Any], Scene, dict[str, Verdict], set[tuple[str, Way]], set[str]]


class _Roller(NamedTuple):
    id: str
    rule: Rule[Any]
    chance: float
    sufferer: str | None


class Outcome(NamedTuple):
    """With no `ending`, the party was `beaten` in that scene, or else found no way out."""

    scene: str
    ending: str = ""
    beaten: bool = False


def can_end_it(scene: Scene) -> bool:
    """Whether a forecast stops at a defeat there. It goes on if the scene has a way for one."""
    return scene.has_a_fight and all(way.after != "lose" for way in scene.ways)


class Evening:
    """`begin` it or `resume` it, and then `play`. With no `luck`, every test is failed.

    Loot and rests do not depend on the dice, so the real party takes each only once. It is
    `known` for those words as it sets out.
    """

    def __init__(
        self,
        party: Party[Any],
        adventure: Adventure,
        guide: Guide[Any],
        seed: int,
        *,
        skill: Skill,
        luck: bool,
        known: Collection[str] = (),
    ) -> None:
        self.relay = Relay(party, [each.title for each in adventure.scenes], seed, skill=skill)
        self._adventure, self._guide, self._luck = adventure, guide, luck
        self._first = self.party = party
        self._known = known
        self._parties: dict[tuple[int, Loot | None], Party[Any]] = {}
        self._rollers: dict[object, list[_Roller]] = {}
        self._attempts: dict[object, list[Attempt]] = {}
        self._starts: dict[object, Progress] = {}
        self._dice = cache(parse)

    def begin(self) -> None:
        self.relay.begin()
        self.party, self._scene = self._first, self._adventure.scenes[0]
        self.verdicts: dict[str, Verdict] = {}
        self.taken: set[tuple[str, Way]] = set()
        self._lost: set[str] = set()
        self._has_played = False

    def paused(self) -> Paused:
        """All that `resume` needs, at a fork."""
        done = dict(self.verdicts), set(self.taken), set(self._lost)
        return self.relay.paused(), self.party, self._scene, *done

    def resume(self, paused: Paused) -> None:
        run, self.party, self._scene, verdicts, taken, lost = paused
        self.relay.resume(run)
        self.verdicts, self.taken, self._lost = dict(verdicts), set(taken), set(lost)
        self._has_played = True

    def _take(self, loot: Loot | None) -> None:
        """None is a rest. The relay has no place for a Pokémon that joins."""
        if (key := (id(self.party), loot)) not in self._parties:
            self._parties[key] = (
                self.party.rested()
                if loot is None
                else self._guide.looted(self.party, replace(loot, joins=()), self._roll)
            )
        self.party = self._parties[key]

    def _roll(self, rule: Rule[_Outcome]) -> Result[_Outcome]:
        return self.party.as_played(rule).roll(seed=self.relay.chance.getrandbits(32))

    def _able(self, scene: Scene, trial: Trial) -> list[_Roller]:
        party, guide = self.party, self._guide
        out = tuple(who for who, wear in self.relay.wear.items() if wear.out)
        if (key := (id(party), scene.id, out)) not in self._rollers:
            rollers = (
                _Roller(who, rule, float(party.as_played(rule).chance()), hurt.id if hurt else None)
                for who, rule in guide.rollers(party, trial, out).items()
                for hurt in [guide.sufferer(party, party.member(who))]
            )
            self._rollers[key] = sorted(rollers, key=lambda each: -each.chance)
        return self._rollers[key] if trial.everyone else self._rollers[key][:1]

    def _succeeds(self, roller: _Roller, trial: Trial) -> bool:
        """One who can pay for help does."""
        relay, who = self.relay, roller.id
        if not self._luck:
            return False
        member = self.party.member(who)
        if not self._guide.can_pay(member, relay.wear[who]):
            return relay.chance.random() < roller.chance
        result = self._roll(self._guide.helped(member, roller.rule))
        relay.wear[who] = self._guide.paid(relay.wear[who], result)
        return result.succeeded

    def _as_they_are(self, team: Team) -> Team:
        wear = self.relay.wear
        return [
            replace(m, statuses=wear[m.id].statuses)
            if m.id in wear and wear[m.id].statuses != m.statuses
            else m
            for m in team
        ]

    def _staked(self, scene: Scene, trial: Trial, judge: Judge[Any]) -> Progress:
        """Anyone may have the first turn, and nobody takes help."""
        relay, party, playing = self.relay, self.party, list(teams(self.party).values())
        if not (playing and self._luck):
            return Progress(verdict="fail")
        if (race := (id(party), scene.id)) not in self._starts:
            self._starts[race] = Progress(clocks=judge.clocks(party, trial))
        done, first = self._starts[race], relay.chance.randrange(len(playing))
        while not done.verdict:
            team = self._as_they_are(playing[(first + len(done.tried)) % len(playing)])
            stale = done.tried[-len(playing) :][:1] if done.tried[len(playing) - 1 :] else ()
            key = id(party), scene.id, stale, *((each.id, each.statuses) for each in team)
            if key not in self._attempts:
                self._attempts[key] = judge.attempts(party, trial, team, stale=stale)
            attempt = picked(self._attempts[key], done.clocks, relay.skill)
            upshots, weights = zip(*attempt.odds, strict=True)
            (upshot,) = relay.chance.choices(upshots, weights)
            done = after_roll(done, attempt.key, upshot)
            touched = self._as_they_are(party.members) if done.verdict else team
            for who, statuses in conditions(touched, trial, upshot, done).items():
                relay.wear[who] = relay.wear.get(who, Wear())._replace(statuses=statuses)
        return done

    def _tried(self, scene: Scene, trial: Trial) -> Verdict:
        if trial.has_stakes and self._guide.judge:
            done = self._staked(scene, trial, self._guide.judge)
        else:
            done = Progress(verdict="pass" if self._passes(scene, trial) else "fail")
        if trial.prize and done.has_won_prize:
            self._take(trial.prize)
        return done.verdict

    def _passes(self, scene: Scene, trial: Trial) -> bool:
        relay, successes = self.relay, list[bool]()
        if trial.question:
            return self._luck and self._roll(Oracle(likelihood=trial.question.likelihood)).succeeded
        for roller in self._able(scene, trial):
            successes.append(self._succeeds(roller, trial))
            if trial.harm and (hurt := roller.sufferer) and not successes[-1]:
                meter, wear = relay.meter(self.party, hurt), relay.wear[hurt]
                harm = self._roll(self._dice(trial.harm)).outcome
                harm = bearable(harm, meter.left if meter else 0)
                relay.wear[hurt] = wear._replace(wounds=wear.wounds + harm)
        return passes(successes)

    def _is_beaten(self, scene: Scene, room: int) -> Generator[None, None, bool]:
        """The book sizes a challenge to the party's state, so its chance is known already."""
        if scene.challenge:
            return self.relay.chance.random() >= CHANCES[scene.challenge.hardness]
        winner = yield from self.relay.fought(self.party, room, scene.foes)
        return winner == 1 or (winner is None and self.relay.has_nobody_left)

    def _rest(self) -> None:
        self.relay.rest(self.party)
        self._take(None)

    def _played(self, scene: Scene) -> Generator[None, None, bool]:
        """Whether the party is still standing. All but a failed test is done only once."""
        room, trial = self._adventure.places[scene.id], scene.trial
        before = self.verdicts.get(scene.id)
        if before in (None, "fail"):
            self.verdicts[scene.id] = self._tried(scene, trial) if trial else ""
        if before is not None:
            return True
        self.relay.reach(room)
        avoided = trial and trial.avoids and self.verdicts[scene.id] == "pass"
        if scene.has_a_fight and not avoided and (yield from self._is_beaten(scene, room)):
            if can_end_it(scene):
                return False
            self._lost.add(scene.id)
            self._rest()
        elif scene.loot:
            self._take(scene.loot)
        if scene.rest:
            self._rest()
        return True

    def _ways(self, scene: Scene) -> tuple[Way, ...]:
        known = {*self._known, *(word for id, way in self.taken for word in (id, way.remember))}
        verdict, lost = self.verdicts[scene.id], scene.id in self._lost
        return tuple(self._adventure.ways_from(scene, verdict, lost=lost, known=known))

    def play(self, choose: Callable[[Fork], Way]) -> Generator[None, None, Outcome]:
        for _ in range(_MOST_STEPS):
            scene = self._scene
            if not (self._has_played or (yield from self._played(scene))):
                return Outcome(scene.id, beaten=True)
            ways = self._ways(scene)
            way = choose(Fork(scene.id, ways)) if ways[1:] else ways[0]
            if way.to == THE_END:
                return Outcome(scene.id, ending_of(scene, way))
            self.taken.add((scene.id, way))
            self._scene, self._has_played = self._adventure.scene(way.to), False
        return Outcome(self._scene.id)
