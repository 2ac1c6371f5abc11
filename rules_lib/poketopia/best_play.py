"""The best action in each state of a duel, against a foe who attacks plainly."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache
from typing import NamedTuple

from ..dice.checks import Checked, Limits, RulesError, one_of
from ..dice.solution import Work, finish
from .attack import Attack
from .capture import BALL_NAMES, Ball, ball_sides
from .clash import Blows
from .combatant import Combatant, Stance
from .duel import sheet_of
from .experience import Character
from .field import Field, Team
from .fighter import Fighter
from .menu import Menu, split_name
from .rulings import BOOK, Rulings
from .statuses import HURTFUL, Status, Stirring

MOST_BALLS = 10
MOST_STATES = 30_000
_SETTLED, _ALIKE = 1e-13, 1e-9
_MOST_SWEEPS = 5000


class Advice(NamedTuple):
    """`keys` are the options that play it in a `Battle`. `chance` is with best play afterwards."""

    label: str
    keys: tuple[str, ...]
    chance: float


class Moment(NamedTuple):
    """The start of the first fighter's turn. `thrown` counts balls."""

    hp: int
    foe_hp: int
    foe_status: Status | None = None
    prepped: bool = False
    thrown: int = 0

    @property
    def depth(self) -> int:
        """No turn makes it larger."""
        return self.hp + self.foe_hp - self.thrown


class _Action(NamedTuple):
    """`ends` is the chance of each HP and status that it leaves the foe with, uncaught."""

    label: str
    keys: tuple[str, ...]
    ends: Sequence[tuple[int, Status | None, float]]
    stance: Stance = Stance.PLAIN
    ball: Ball | None = None


class _Choice(NamedTuple):
    action: _Action
    won: float
    onward: dict[Moment, float]


class Planner:
    """`balls` are thrown in the order given. With any, the aim is a catch and not a win."""

    def __init__(
        self, one: Combatant, foe: Combatant, balls: Sequence[Ball], dark: bool, rulings: Rulings
    ) -> None:
        self._one, self._foe = replace(one, stance=Stance.PLAIN), foe
        self._balls, self._dark, self._rulings = balls, dark, rulings
        self._plays, self._reply = cache(self._list_plays), cache(self._foes_turn)
        self._catch = cache(self._catch_chance)
        self._choices: dict[Moment, list[_Choice]] = {}
        self._values: dict[Moment, float] = {}

    def _list_plays(self, status: Status | None, prepped: bool) -> list[_Action]:
        one, foe = replace(self._one, prepped=prepped), replace(self._foe, status=status)
        plays, rulings = [], self._rulings
        for stance in (Stance.PLAIN, Stance.TOTAL_ATTACK):
            fighter, bold = replace(one, stance=stance), stance is Stance.TOTAL_ATTACK
            move = fighter.best_move(foe, rulings)
            for attack in fighter.attacks(foe, move, rulings) if move else ():
                key = "attack" if attack.actions == 1 else f"split {attack.actions}"
                label = split_name(attack)
                label = f"Total attack, {label.lower()}".removesuffix(", attack") if bold else label
                ends = [(lost, status, float(p)) for lost, p in attack.odds().items()]
                plays.append(_Action(label, (f"stance {stance}",) * bold + (key,), ends, stance))
        for caused, cause in one.status_attacks(foe, rulings).items():
            lands = float(one.attack(foe, cause, rulings).chance())
            ends = [(0, caused, lands), (0, None, 1 - lands)]
            plays.append(_Action(f"Cause {caused}", (f"cause {caused}",), ends))
        nothing = [(0, status, 1.0)]
        plays += [_Action("Prep", ("prep",), nothing)] * (not prepped)
        return [*plays, _Action("Total defense", ("defend",), nothing, Stance.TOTAL_DEFENSE)]

    def _catch_chance(self, ball: Ball, hp: int, status: Status | None) -> float:
        foe = replace(self._foe, hp=hp, status=status)
        return float(self._one.throw(foe, ball, self._rulings, dark=self._dark).chance())

    def _foes_turn(
        self, status: Status | None, stance: Stance
    ) -> list[tuple[int, int, Status | None, float]]:
        """The HP that each loses, the foe's status afterwards, and the chance of that."""
        if status is Status.SLEEP:
            wakes = float(Stirring().chance())
            awake = [(a, b, after, p * wakes) for a, b, after, p in self._reply(None, stance)]
            return [*awake, (0, 0, status, 1 - wakes)]
        foe = replace(self._foe, status=status, stance=Stance.PLAIN, prepped=False)
        one = replace(self._one, stance=stance)
        move = foe.best_move(one, self._rulings)
        attack: Attack | None = foe.attack(one, move, self._rulings) if move else None
        odds = attack._clash().odds() if attack and attack.effectiveness else {Blows(): 1}
        return [
            (damage, backfires + (status in HURTFUL), None if criticals else status, float(chance))
            for (damage, backfires, criticals), chance in odds.items()
        ]

    def _actions(self, now: Moment) -> Iterator[_Action]:
        if now.thrown < len(self._balls):
            ball = self._balls[now.thrown]
            if caught := self._catch(ball, now.foe_hp, now.foe_status):
                ends = [(0, now.foe_status, 1 - caught)]
                yield _Action(f"Throw: {BALL_NAMES[ball]}", (f"throw {ball}",), ends, ball=ball)
        yield from self._plays(now.foe_status, now.prepped)

    def _weigh(self, now: Moment, action: _Action) -> _Choice:
        thrown, onward = now.thrown + bool(action.ball), defaultdict[Moment, float](float)
        won = 1 - action.ends[0][2] if action.ball else 0.0
        if self._balls and thrown == len(self._balls):
            return _Choice(action, won, {})
        # A fainted Pokémon cannot dodge a ball, so with one left a knockout is a catch.
        for lost, status, chance in action.ends:
            if lost >= now.foe_hp:
                won += chance
                continue
            for mine, theirs, after, reply in self._reply(status, action.stance):
                hp, foe_hp = now.hp - mine, now.foe_hp - lost - theirs
                if hp > 0 and foe_hp > 0:
                    prepped = action.keys == ("prep",)
                    onward[Moment(hp, foe_hp, after, prepped, thrown)] += chance * reply
                elif hp > 0:
                    won += chance * reply
        return _Choice(action, won, dict(onward))

    def _value(self, choice: _Choice) -> float:
        return choice.won + sum(self._values[then] * p for then, p in choice.onward.items())

    def _settle(self, moments: list[Moment]) -> None:
        """Moments with the same HP and balls lead to each other, so repeat until they agree."""
        values, within = self._values, set(moments)
        values.update(dict.fromkeys(moments, 0.0))
        sums = {
            now: [
                (self._value(choice) / rest, [(t, p / rest) for t, p in links if t != now])
                for choice in self._choices[now]
                if (rest := 1 - choice.onward.get(now, 0)) > _ALIKE
                for links in [[(t, p) for t, p in choice.onward.items() if t in within]]
            ]
            for now in moments
        }
        for _ in range(_MOST_SWEEPS):
            moved = 0.0
            for now, choices in sums.items():
                best = 0.0
                for value, links in choices:
                    for then, chance in links:
                        value += values[then] * chance
                    best = max(best, value)
                moved, values[now] = max(moved, best - values[now]), best
            if moved < _SETTLED:
                return

    def solve(self, *starts: Moment) -> Work[None]:
        fresh, waiting = defaultdict(list), [now for now in starts if now not in self._values]
        found = set(waiting)
        most = max((now.hp * now.foe_hp for now in starts), default=1) * 4 * (len(self._balls) or 1)
        if most > MOST_STATES * 4:
            raise RulesError(
                "hp", f"times the foe's, and the balls, must be at most {MOST_STATES:,}."
            )
        for done, now in enumerate(waiting):  # it grows as it goes
            self._choices[now] = [self._weigh(now, action) for action in self._actions(now)]
            fresh[now.depth, now.hp, now.thrown].append(now)
            onward = {then for choice in self._choices[now] for then in choice.onward}
            waiting += sorted(onward - found - self._values.keys(), key=repr)
            found |= onward
            yield 0.6 * min(1, done / most)
        for done, block in enumerate(sorted(fresh)):
            self._settle(fresh[block])
            yield 0.6 + 0.4 * done / len(fresh)

    def advice(self, now: Moment) -> list[Advice]:
        """From the best to the worst. Of equal actions, one that brings the end nearer is first."""
        found = [Advice(c.action.label, c.action.keys, self._value(c)) for c in self._choices[now]]
        best = max(each.chance for each in found)
        return sorted(found, key=lambda each: max(best - each.chance, _ALIKE))


def best_first(bag: Mapping[Ball, int] | Mapping[str, int], *, dark: bool) -> list[Ball]:
    def strength(ball: Ball) -> int:
        return 100 if ball is Ball.MASTER else ball_sides(ball, dark=dark)

    balls = [Ball(ball) for ball, number in bag.items() for _ in range(min(number, MOST_BALLS))]
    return sorted(balls, key=strength, reverse=True)[:MOST_BALLS]


def hint(battle: Field, rulings: Rulings) -> Work[tuple[str, str, str, list[Advice]]]:
    """Who acts, its target, what it aims to do, and the advice if they were alone."""
    menu = Menu(battle, rulings)
    one, foe = menu.fighter, menu.foe
    if one.status or any(each.holding or each.held_by for each in (one, foe)):
        raise RulesError(
            "best play", "is worked out only for a fighter with no status and no grapple."
        )
    can_throw = battle.has_the_bag(one) and battle.catchable(foe)
    balls = best_first(battle.teams[one.side].balls, dark=battle.dark) * can_throw
    planner = Planner(one, replace(foe, stance=Stance.PLAIN), balls, battle.dark, rulings)
    yield from planner.solve(now := Moment(one.hp, foe.hp, foe.status, one.prepped))
    return one.name, foe.name, "catch it" if balls else "win", planner.advice(now)


@dataclass(frozen=True)
class BestPlay(Checked):
    """What `first` should do against a foe who makes one plain attack a turn.

    It weighs attacks, splits, total attack, total defense, prepping, causing a status and
    throwing, but not grapples, counters or lowering stats. With `balls`, the aim is a catch. The
    best ten are counted, and the best is thrown first.

    >>> twin = Fighter(hp=3, attack=5, defense=3)
    >>> BestPlay(twin, twin).advise(foe_hp=1)[0].label
    'Total attack'
    """

    first: Character | Fighter
    second: Character | Fighter
    _: KW_ONLY
    balls: Mapping[Ball, int] | Mapping[str, int] = field(default_factory=dict, hash=False)
    dark: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._flags("dark")
        self._instance(Rulings, "rulings")
        one, foe = (Combatant.fresh(sheet_of(f, getattr(self, f))) for f in ("first", "second"))
        self._set("balls", Team(members=[one.sheet], balls=self.balls).balls)
        balls = best_first(self.balls, dark=self.dark)
        self._set("_planner", Planner(one, foe, balls, self.dark, self.rulings))

    @property
    def _plan(self) -> Planner:
        planner: Planner = vars(self)["_planner"]
        return planner

    def _moment(
        self, hp: int | None, foe_hp: int | None, status: str | None, prepped: bool
    ) -> Moment:
        mine, theirs = self._plan._one.hp, self._plan._foe.hp
        if not isinstance(prepped, bool):
            raise RulesError("prepped", "must be True or False.")
        return Moment(
            mine if hp is None else Limits(1, mine).check("hp", hp),
            theirs if foe_hp is None else Limits(1, theirs).check("foe_hp", foe_hp),
            None if status is None else one_of("foe_status", status, Status),
            prepped,
        )

    def advise(
        self,
        *,
        hp: int | None = None,
        foe_hp: int | None = None,
        foe_status: Status | str | None = None,
        prepped: bool = False,
    ) -> list[Advice]:
        """Every action on the first fighter's turn, the best first. HP is full unless told."""
        now = self._moment(hp, foe_hp, foe_status, prepped)
        finish(self._plan.solve(now))
        return self._plan.advice(now)
