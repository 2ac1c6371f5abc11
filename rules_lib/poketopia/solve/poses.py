"""Two fighters in each pose that a duel can put them in, and the odds of their rolls there."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, wraps
from typing import Any, NamedTuple, TypeVar, cast

from rules_lib.engine.rules.house import under
from rules_lib.engine.rules.rule import Rule
from rules_lib.pokedex import Move, Stat, Stats

from ..fight.combatant import Combatant, Stance
from ..fight.menu import best_counter
from ..rules.amending import clash_odds
from ..rules.attack import Attack, StatusAttack
from ..rules.capture import AnyBall
from ..rules.clash import Blows, Clash
from ..rules.statuses import HURTFUL, Status, Waking
from ..rulings import Rulings
from ..sheets.fighter import Fighter, is_special

ATTACKS = (Stat.ATTACK, Stat.SPECIAL_ATTACK)
# Speed is left out, as it does nothing once initiative is rolled.
LOWERABLE = (Stat.ATTACK, Stat.DEFENSE, Stat.SPECIAL_ATTACK, Stat.SPECIAL_DEFENSE)
Roll = list[tuple[Blows, float]]
_Method = TypeVar("_Method", bound=Callable[..., object])


def remembered(method: _Method) -> _Method:
    """A cache for each object, which goes when the object does."""

    @wraps(method)
    def first_call(self: object, *arguments: object) -> object:
        vars(self)[method.__name__] = cached = cache(method.__get__(self))
        return cached(*arguments)

    return cast(_Method, first_call)


class Pose(NamedTuple):
    """All that can change about a fighter but HP. `hold` is the stat that it holds the other by."""

    status: Status | None = None
    stance: Stance = Stance.PLAIN
    prepped: bool = False
    turn_spent: bool = False
    hold: Stat | None = None
    lowered: tuple[int, ...] = (0,) * len(LOWERABLE)

    @classmethod
    def of(cls, one: Combatant, foe: Combatant) -> "Pose":
        hold = one.grip_stat if one.holding == foe.name else None
        lowered = tuple(one.lowered[stat] for stat in LOWERABLE)
        return cls(one.status, one.stance, one.prepped, one.turn_spent, hold, lowered)

    def using(self, *stats: Stat) -> "Pose":
        """Without what cannot matter to a roll of those stats, so that more rolls are alike."""
        return _using(self, stats)

    def weakened(self, stat: Stat) -> "Pose":
        lowered = (n + (each is stat) for each, n in zip(LOWERABLE, self.lowered, strict=True))
        return self._replace(lowered=tuple(lowered))

    def suffering(self, status: Status) -> "Pose":
        return self._replace(status=status, hold=None if status is Status.SLEEP else self.hold)


@lru_cache(4096)
def _using(pose: Pose, stats: tuple[Stat, ...]) -> Pose:
    lowered = (n * (each in stats) for each, n in zip(LOWERABLE, pose.lowered, strict=True))
    status = None if pose.status in HURTFUL else pose.status
    return pose._replace(status=status, lowered=tuple(lowered))


def _roll(clash: Clash, rule: Rule[Any], rulings: Rulings) -> Roll:
    return [(blows, float(chance)) for blows, chance in clash_odds(clash, rule, rulings).items()]


def best_of_each_kind(moves: list[Move], foe: Fighter) -> list[Move]:
    """The physical and the special move that match up best. No other can do better."""
    kinds = ([move for move in moves if is_special(move) == special] for special in (False, True))
    return [max(kind, key=foe.matchup) for kind in kinds if kind]


def _pared(one: Combatant, foe: Combatant, *, statuses: bool) -> Combatant:
    groups = [list(one.sheet.attacks), *(one.sheet.status_moves.values() if statuses else ())]
    best = [move for moves in groups for move in best_of_each_kind(moves, foe.sheet)]
    return replace(one, sheet=replace(one.sheet, moves=[m for m in one.sheet.moves if m in best]))


class Rolls:
    """Each method takes the first fighter's pose and then the foe's."""

    def __init__(self, one: Combatant, foe: Combatant, rulings: Rulings, *, dark: bool) -> None:
        pared = _pared(one, foe, statuses=True), _pared(foe, one, statuses=False)
        self._fighters = (one, foe) if rulings.house_rules else pared
        self._rulings, self._dark = rulings, dark

    @remembered
    def _posed(self, who: int, pose: Pose, held: bool) -> Combatant:
        """A grapple with some third fighter is taken to last."""
        one, other = self._fighters[who], self._fighters[1 - who].name
        return replace(
            one,
            status=pose.status,
            stance=pose.stance,
            prepped=pose.prepped,
            turn_spent=pose.turn_spent,
            lowered=Stats(**dict(zip(LOWERABLE, pose.lowered, strict=True))),
            holding=other if pose.hold else one.holding * (one.holding != other),
            held_by=other if held else one.held_by * (one.held_by != other),
            grip_stat=pose.hold or Stat.ATTACK,
            countered_in=0,
        )

    def _chance(self, rule: Rule[Any]) -> float:
        return float(under(rule, self._rulings.house_rules).chance())

    @remembered
    def wakes(self) -> float:
        return self._chance(Waking())

    def _pair(self, mine: Pose, theirs: Pose) -> tuple[Combatant, Combatant]:
        return self._posed(0, mine, bool(theirs.hold)), self._posed(1, theirs, bool(mine.hold))

    @remembered
    def blows(self, attack: Attack | None, cause: Status | None = None) -> Roll:
        if attack and attack.effectiveness:
            rule = StatusAttack(attack=attack, status=cause) if cause else attack
            return _roll(attack.clash(damaging=not cause), rule, self._rulings)
        return [(Blows(), 1.0)]

    @remembered
    def attacks(self, mine: Pose, theirs: Pose, move: Move) -> list[tuple[Attack, Roll]]:
        one, foe = self._pair(mine, theirs)
        return [(each, self.blows(each)) for each in one.attacks(foe, move, self._rulings)]

    @remembered
    def causes(self, mine: Pose, theirs: Pose) -> dict[Status, Roll]:
        one, foe = self._pair(mine, theirs)
        return {
            status: self.blows(one.attack(foe, move, self._rulings), status)
            for status, move in one.status_attacks(foe, self._rulings).items()
        }

    @remembered
    def contest(self, mine: Pose, theirs: Pose, own: Stat, against: Stat) -> tuple[float, Roll]:
        """The chance that it works, and its roll."""
        one, foe = self._pair(mine, theirs)
        contest = one.contest(foe, own, against, self._rulings)
        return self._chance(contest), _roll(contest.clash(), contest, self._rulings)

    @remembered
    def keeps_hold(self, mine: Pose, theirs: Pose) -> float:
        one, foe = self._pair(mine, theirs)
        holder, held = (one, foe) if mine.hold else (foe, one)
        return self._chance(holder.keeping_hold(held, self._rulings))

    @remembered
    def foes_attack(self, mine: Pose, theirs: Pose) -> Attack | None:
        one, foe = self._pair(mine, theirs)
        move = foe.best_move(one, self._rulings)
        attack = foe.attack(one, move, self._rulings) if move else None
        return attack if attack and attack.effectiveness and attack.rank else None

    @remembered
    def counter(self, mine: Pose, theirs: Pose, attack: Attack) -> tuple[Attack, Attack] | None:
        """That attack and the reply, once the counter is paid for."""
        one, foe = self._pair(mine, theirs)
        counters = one.counters(foe, attack, round=1)
        return counters[best_counter(counters)].paid_for() if counters else None

    @remembered
    def catches(self, mine: Pose, theirs: Pose, foe_hp: int, ball: AnyBall) -> float:
        one, foe = self._pair(mine, theirs)
        throw = one.throw(replace(foe, hp=foe_hp), ball, self._rulings, dark=self._dark)
        return self._chance(throw)
