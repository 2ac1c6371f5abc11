"""Searching a duel's situations, at each amount of HP and with each bag, for the best action."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from rules_lib.engine.solvers.planning import Choice, Search
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import RulesError

from ..fight.combatant import Combatant, Stance
from ..rules.attack import Attack
from ..rules.capture import AnyBall, ball_key, ball_name, ball_strength
from ..rules.statuses import Status
from ..rulings import Rulings
from .poses import Pose, remembered
from .situations import Ends, Play, Situation, Situations, Step

MOST_BALLS = 10
MOST_STATES = 30_000
MOST_THOROUGH = 100  # HP times the foe's
MOST_OPENED = 30_000
_Bag = tuple[AnyBall, ...]
_State = tuple[int, int, _Bag, Situation]  # it begins with the first fighter's HP and the foe's


class Advice(NamedTuple):
    """`keys` are the options that play it in a `Battle`. `chance` is with best play afterwards."""

    label: str
    keys: tuple[str, ...]
    chance: float


class Moment(NamedTuple):
    """The first fighter's turn, or with `attack` the moment when the foe makes that attack."""

    hp: int
    foe_hp: int
    mine: Pose
    theirs: Pose
    attack: Attack | None = None
    cause: Status | None = None


def _leading_to(hp: int, foe_hp: int, bag: _Bag, ends: Ends) -> Choice[_State]:
    """A fainted Pokémon cannot dodge a ball, so with one left a knockout is a catch."""
    won, onward = 0.0, []
    for lost, foe_lost, situation, chance in ends:
        if lost < hp:
            if foe_lost < foe_hp:
                onward.append(((hp - lost, foe_hp - foe_lost, bag, situation), chance))
            else:
                won += chance
    return won, onward


def _depth(kinds: _Bag, state: _State) -> tuple[int, ...]:
    hp, foe_hp, bag, situation = state
    lowered = situation.theirs.lowered
    return hp + foe_hp + len(bag) - sum(lowered), hp, foe_hp, *lowered, *map(bag.count, kinds)


class Planner:
    """With any `balls`, the aim is a catch and not a win.

    Unless `thorough`, it never lowers a stat, grapples or counters, and throws its best ball first.
    """

    def __init__(
        self,
        one: Combatant,
        foe: Combatant,
        rulings: Rulings,
        *,
        balls: Mapping[AnyBall, int],
        dark: bool = False,
        antidote: bool = False,
        thorough: bool,
    ) -> None:
        self._thorough, self.names, self.catching = thorough, (one.name, foe.name), bool(balls)
        self._strength = {ball: ball_strength(ball, dark=dark) for ball in balls}
        each = [ball for ball, count in balls.items() for _ in range(min(count, MOST_BALLS))]
        self._bag = tuple(sorted(each, key=self._strength.__getitem__, reverse=True)[:MOST_BALLS])
        self._situations = Situations(
            one, foe, rulings, dark=dark, antidote=antidote, thorough=thorough
        )
        depth = partial(_depth, tuple(balls))
        self._search = Search(self._choices, depth, no_worse=self._richer, everything=not thorough)

    @remembered
    def _fuller(self, bag: _Bag) -> list[_Bag]:
        """The whole bag, and this one with any ball put back."""
        thrown = Counter(self._bag) - Counter(bag)
        bags = (sorted((ball, *bag), key=self._bag.index) for ball in thrown)
        return [self._bag, *map(tuple, bags)] * bool(thrown)

    def _richer(self, state: _State) -> list[_State]:
        hp, foe_hp, bag, situation = state
        return [(hp, foe_hp, fuller, situation) for fuller in self._fuller(bag)]

    def _throws(self, state: _State) -> Iterator[tuple[AnyBall, Choice[_State]]]:
        """One for each size of die in the bag."""
        hp, foe_hp, bag, situation = state
        for n, ball in enumerate(bag * (situation.step is Step.ACT)):
            if n and not (self._thorough and self._strength[ball] < self._strength[bag[n - 1]]):
                continue
            caught, ends = self._situations.throw(situation, foe_hp, ball)
            if caught:
                left = bag[:n] + bag[n + 1 :]
                won, onward = _leading_to(hp, foe_hp, left, ends if left else [])
                yield ball, (caught + won, onward)

    def _choices(self, state: _State) -> list[Choice[_State]]:
        hp, foe_hp, bag, situation = state
        throws = [choice for _, choice in self._throws(state)] if bag else []
        return throws + [_leading_to(hp, foe_hp, bag, play.ends) for play in situation.plays]

    def _state(self, now: Moment) -> _State:
        step = Step.GUARD if now.attack else Step.ACT
        mine = now.mine._replace(stance=Stance.PLAIN)  # any other is only a setting so far
        situation = Situation(self._situations, step, mine, now.theirs, now.attack, now.cause)
        return now.hp, now.foe_hp, self._bag, situation

    def _advice(self, now: Moment) -> list[Advice]:
        state = self._state(now)
        reset = (f"stance {Stance.PLAIN}",) * (now.mine.stance is not Stance.PLAIN)
        balls = (ball for ball, _ in self._throws(state))
        throws = [Play(f"Throw: {ball_name(b)}", (f"throw {ball_key(b)}",), []) for b in balls]
        chances = map(self._search.worth, self._choices(state))
        found = [
            Advice(label, reset + keys, min(chance, 1.0))
            for (label, keys, _), chance in zip(throws + state[-1].plays, chances, strict=True)
        ]
        best = max(each.chance for each in found)
        return sorted(found, key=lambda each: round(best - each.chance, 9))

    def advise(self, moments: Sequence[Moment]) -> Work[list[list[Advice]] | None]:
        """For each moment, every action from the best to the worst. None if there are too many."""
        size = max(now.hp * now.foe_hp for now in moments)
        if size * max(len(self._bag), 1) > MOST_STATES:
            limit = f"times the foe's, and the balls, must be at most {MOST_STATES:,}."
            raise RulesError("hp", limit)
        if self._thorough and size > MOST_THOROUGH:
            return None
        onward: list[_State] = []
        for now in moments:
            onward += (then for _, ends in self._choices(self._state(now)) for then, _ in ends)
            yield 0
        solved = yield from self._search.solve(onward, most=MOST_OPENED if self._thorough else inf)
        if not solved:
            return None
        advice = []
        for now in moments:
            advice.append(self._advice(now))
            yield 1
        return advice
