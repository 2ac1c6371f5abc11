"""An adventure, a step at a time. The table and a journey that is played out both go by this."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, Protocol, TypeVar

from ..fights.fight import Fight
from ..fights.skill import Skill
from ..notation.parser import parse
from ..parties.fighting import FightingParty
from ..parties.party import Party
from ..rules.oracle import Oracle, answered
from ..rules.rulings import Switches
from ..solvers.work import Work
from ..text.checks import RulesError
from ..text.words import listed, when
from .adventure import THE_END, Adventure, Loot, Scene, Trial, Way
from .attempts import Attempt, Judge, after_roll, conditions, teams
from .clocks import Clock
from .guide import Guide, Roll, bearable, passes
from .sizing import Matchmaker, Sized
from .telling import heard, with_names
from .walk import Due, Walk


class Travellers(Protocol):
    """A frozen dataclass with a `party` and a `walk` among its fields, such as a campaign."""

    @property
    def party(self) -> Party[Any]: ...
    @property
    def walk(self) -> Walk | None: ...
    @property
    def adventure(self) -> Adventure | None: ...


_Travellers = TypeVar("_Travellers", bound=Travellers)


def arrived(party: Party[Any], adventure: Adventure, scene: Scene) -> Party[Any]:
    return party.away_in("" if scene.town else adventure.title)


def first_step(party: Party[Any], adventure: Adventure) -> tuple[Party[Any], Walk]:
    first = adventure.scenes[0]
    party = arrived(party.told(f"An adventure begins: {adventure.title}."), adventure, first)
    return party, Walk(adventure.id, first.id, set_out_with=tuple(party.names))


def _retold(trial: Trial, passed: Mapping[str, bool]) -> str:
    """
    >>> _retold(Trial(skill="Care"), {"Nia": False})
    'Nia fails a test of Care.'
    >>> _retold(Trial(skill="Care"), {"Nia": True, "Bo": False, "Kit": True})
    'Nia and Kit pass a test of Care, and Bo fails. That is enough for the party.'
    """
    good, bad = ([name for name in passed if passed[name] is how] for how in (True, False))
    first, *rest = [
        f"{listed(names)} {many if names[1:] else one}"
        for names, one, many in ((good, "passes", "pass"), (bad, "fails", "fail"))
        if names
    ]
    if not rest:
        return f"{first} a test of {trial.skill}."
    enough = "enough" if passes(list(passed.values())) else "not enough"
    return f"{first} a test of {trial.skill}, and {rest[0]}. That is {enough} for the party."


class Steps(Generic[_Travellers]):
    """For those with an adventure in play. Each step gives them as they are after it."""

    def __init__(self, travellers: _Travellers, guide: Guide[Any]) -> None:
        if not (travellers.walk and travellers.adventure):
            raise RulesError("the adventure", "is over, so nothing was changed.")
        self._now, self._guide, self._party = travellers, guide, travellers.party
        self.walk, self.adventure = travellers.walk, travellers.adventure
        self.scene: Scene = self.adventure.scene(self.walk.at)

    @property
    def due(self) -> Due:
        return self.walk.progress.due(self.scene)

    @property
    def ways(self) -> list[Way]:
        """Those that are open."""
        done, known = self.walk.progress, self.walk.known
        return self.adventure.ways_from(
            self.scene, done.verdict, lost=done.has_given_up, known=known
        )

    def aloud(self, text: str) -> str:
        """As this party hears it."""
        turn = sum(map(ord, self.scene.id))
        return with_names(heard(text, self.walk.known), self._party, turn)

    def _changed(self, party: Party[Any], walk: Walk | None) -> _Travellers:
        now: Any = self._now
        after: _Travellers = replace(now, party=party, walk=walk)
        return after

    def _with(self, party: Party[Any], **progress: object) -> _Travellers:
        return self._changed(party, self.walk.having(**progress))

    def _taking(self, party: Party[Any], loot: Loot, roll: Roll, **progress: object) -> _Travellers:
        badges = tuple(dict.fromkeys(filter(None, [*self.walk.badges, loot.badge])))
        walk = replace(self.walk.having(**progress), badges=badges)
        return self._changed(self._guide.looted(party, loot, roll), walk)

    # Its test

    def _harmed(self, party: Party[Any], who: str, trial: Trial, roll: Roll) -> Party[Any]:
        hurt = self._guide.sufferer(party, party.member(who)) if trial.harm else None
        if not (hurt and (meter := party.meter(hurt))):
            return party
        harm = bearable(roll(parse(trial.harm)).outcome, meter.left)
        return party.hurt(hurt, harm) if harm else party

    def tried(self, trial: Trial, who: Sequence[str], roll: Roll, *, helped: bool) -> _Travellers:
        """A test for everyone may be rolled a few at a time, and is judged after the last."""
        party, guide = self._party, self._guide
        rules, results = guide.rollers(party, trial), {}
        for each in who:
            member = party.member(each)
            results[each] = roll(guide.helped(member, rules[each]) if helped else rules[each])
        own = {id: result.succeeded for id, result in results.items()}
        rolled = {id: ok for id, ok in self.walk.progress.rolled.items() if id in party.names} | own
        if is_under_way := trial.everyone and any(id not in rolled for id in rules):
            for id, passed in own.items():
                party = party.told(_retold(trial, {party.name(id): passed}))
        else:
            party = party.told(_retold(trial, {party.name(id): ok for id, ok in rolled.items()}))
        for each, result in results.items():
            party = guide.charged(party, party.member(each), result)
            party = party if result.succeeded else self._harmed(party, each, trial, roll)
        if is_under_way:
            return self._with(party, rolled=rolled)
        return self._judged(party, roll, passed=passes(list(rolled.values())))

    def _judged(self, party: Party[Any], roll: Roll, *, passed: bool) -> _Travellers:
        prize = self.scene.trial.prize if passed and self.scene.trial else Loot()
        return self._taking(party, prize, roll, verdict="pass" if passed else "fail", rolled={})

    def ruled(self, roll: Roll, *, passed: bool) -> _Travellers:
        """The game master says how the test goes."""
        verdict = "passes" if passed else "does not pass"
        test = f" the test of {trial.skill}" if (trial := self.scene.trial) else ""
        line = f"The game master says that the party {verdict}{test}."
        if trial and trial.question:
            line = f"“{trial.question.text}” The game master says {'yes' if passed else 'no'}."
        return self._judged(self._party.told(line), roll, passed=passed)

    def asked(self, roll: Roll) -> _Travellers:
        """For a test that is a question."""
        question = self.scene.trial and self.scene.trial.question
        assert question
        result = roll(Oracle(likelihood=question.likelihood))
        party = self._party.told(answered(question.text, result))
        return self._judged(party, roll, passed=result.succeeded)

    # Its test, if that has stakes

    def _staked(self) -> tuple[Trial, Judge[Any]]:
        if not (self.scene.trial and self._guide.judge):
            raise RulesError("this game", "has no tests with stakes.")
        return self.scene.trial, self._guide.judge

    @property
    def turn(self) -> str:
        """The name of whoever rolls next. Turns go round the table, from one scene to the next."""
        names, rolls = list(teams(self._party)), sum(len(p.tried) for p in self.walk.done.values())
        return names[(sum(map(ord, self.adventure.id)) + rolls) % len(names)] if names else ""

    @property
    def clocks(self) -> tuple[Clock, ...]:
        """Those of its race, if it has one. The first roll fixes their sizes."""
        if not (self.scene.trial and (judge := self._guide.judge)):
            return ()
        return self.walk.progress.clocks or judge.clocks(self._party, self.scene.trial)

    def attempts(self, player: str = "", *, helped: bool = False, bonus: int = 0) -> list[Attempt]:
        """For the player of that name, or else for the one whose turn it is."""
        (trial, judge), playing = self._staked(), teams(self._party)
        if not playing:
            return []
        team, progress = playing.get(player) or playing[self.turn], self.walk.progress
        stale = progress.tried[-len(playing) :] if progress.clocks else ()
        return judge.attempts(self._party, trial, team, stale=stale, helped=helped, bonus=bonus)

    def attempted(self, attempt: Attempt, roll: Roll) -> _Travellers:
        (trial, _), result, before = self._staked(), roll(attempt.rule), self.clocks
        upshot = attempt.upshots[result.outcome]
        done = after_roll(replace(self.walk.progress, clocks=before), attempt.key, upshot)
        done = replace(done, cues=(*attempt.cues, str(result.outcome)))
        party = self._party.told(f"{attempt.doing}: {result.headline.lower()}.")
        for clock in (new for old, new in zip(before, done.clocks, strict=True) if old != new):
            party = party.told(f"{clock}.{when(clock.full, ' The clock is full!')}")
        for who, statuses in conditions(party.members, trial, upshot, done).items():
            with suppress(RulesError):  # one who has all the conditions that a sheet can hold
                party = party.left_with(who, statuses=statuses)
        if done.clocks and done.verdict == "fail":
            party = self._guide.after_a_loss(party)
        if done.missed_prize and trial.prize:
            wild = listed(trial.prize.joins)
            missed = f"{wild} does not join you" if wild else "it does not win the prize"
            party = party.told(f"It works only in part, so {missed}.")
        prize = trial.prize if done.has_won_prize else Loot()
        for species in prize.joins:
            party = self._guide.caught(party, species, attempt.who)
        return self._taking(party, replace(prize, joins=()), roll, **vars(done))

    # Its fight

    def _fighters(self) -> tuple[FightingParty[Any], Matchmaker[Any]]:
        if not (isinstance(self._party, FightingParty) and self._guide.matchmaker):
            raise RulesError("this game", "has no foes that the book can size.")
        return self._party, self._guide.matchmaker

    def sizing(self, skill: Skill, seed: int) -> Work[Sized]:
        """For a scene with a challenge."""
        assert self.scene.challenge
        party, matchmaker = self._fighters()
        losses = self.walk.progress.losses
        return matchmaker.sizing(party, self.scene.challenge, skill, seed, losses)

    def meeting(self, foes: Sequence[object], seed: int | None = None) -> Fight[Any, Switches]:
        if self.scene.challenge:
            party, matchmaker = self._fighters()
            return matchmaker.meet(party, self.scene.challenge, foes, seed)
        if not isinstance(self._party, FightingParty):
            raise RulesError("this game", "has no fights.")
        return self._party.fight(foes, seed=seed)

    @property
    def is_wild(self) -> bool:
        """Whether its fight is like one on a walk, with a prize and a chance to catch."""
        return bool(self.scene.challenge and not self.scene.challenge.trainer)

    def facing(self, fight: Fight[Any, Switches]) -> Walk:
        stakes = fight.position.stakes
        return replace(self.walk.having(fight=""), fighting=stakes.key if stakes else "")

    def past_the_foes(self, line: str) -> _Travellers:
        return self._with(self._party.told(line), fight="over")

    def talked_round(self, roll: Roll) -> _Travellers:
        """Peace made in mid-fight wins the same prize as peace made before it."""
        return self._judged(self._party.told("The foes are talked round."), roll, passed=True)

    def recovered(self, *, giving_up: bool = False) -> _Travellers:
        """After a defeat, and what it costs. Giving up means going on without the scene's loot."""
        party, losses = self._guide.after_a_loss(self._party.rested()), self.walk.progress.losses
        fight = "given up" if giving_up else ""
        return self._with(party, fight=fight, losses=losses + 1, rested=giving_up)

    # The rest

    def looted(self, roll: Roll) -> _Travellers:
        return self._taking(self._party, self.scene.loot, roll, looted=True)

    def rested(self) -> _Travellers:
        return self._with(self._party.rested(), rested=True)

    def passed_up(self, **step: bool) -> _Travellers:
        return self._with(self._party, **step)

    def _leaving(self, word: str = "") -> Walk:
        words = tuple(dict.fromkeys(filter(None, [*self.walk.remembered, word])))
        return replace(self.walk.having(left=True), remembered=words)

    def _going(self, walk: Walk) -> _Travellers:
        scene = self.adventure.scene(walk.at)
        party = self._party.told(f"The party comes to “{scene.title}”.")
        return self._changed(arrived(party, self.adventure, scene), walk)

    def gone(self, way: Way) -> _Travellers:
        walk = self._leaving(way.remember)
        if way.to != THE_END:
            return self._going(replace(walk, at=way.to).trying_again())
        line = f"The adventure ends: {self.adventure.title}."
        return self._closed(self._party.told(line).away_in(""), replace(walk, finished=True))

    def jumped(self, to: str) -> _Travellers:
        return self._going(replace(self._leaving(), at=to))

    def ended(self, line: str) -> _Travellers:
        """Before its end."""
        return self._closed(self._party.told(line).away_in(""), self.walk)

    def _closed(self, party: Party[Any], walk: Walk) -> _Travellers:
        return self._changed(party, walk)
