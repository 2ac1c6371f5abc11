"""The computer player. It looks one round ahead, at who is likely to be left standing.

It is given everyone's sheet and damage, and its own side's orders, but never the other side's.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules_lib.engine.rules.house import under

from ..rules.attack import figures, is_amended
from ..rules.chances import plain_chance, usual_damage
from ..rules.knockback import Knockback, knockback_of
from ..rules.manoeuvres import Manoeuvre, Stance, stance_of
from ..rulings import Rulings
from .board import Board, Combatant

_STEP = 16  # it sees total damage only this finely, so that most plans have been made before
# How likely it thinks the foe is to Overwhelm, and what it would give for both passing out.
_AGAINST_THE_RECKLESS, _AGAINST_THE_REST = (0.9, 0.4), (0.5, 0.0)
_MOST_BLOWS = 3  # that it allows for on one fighter
_AS_GOOD_AS_OUT = 0.6
_LEAST_STAMINA = 10
_MIDDLING_DIE = 50
_MANOEUVRES = _NORMAL, _OVERWHELM, _ = tuple(Manoeuvre)


class _Seen(NamedTuple):
    """A fighter, as if it made a Normal attack."""

    stance: Stance
    total: int
    overwhelmed: bool  # last round


class _Order(NamedTuple):
    """Who attacks whom, by their places."""

    actor: int
    target: int
    manoeuvre: Manoeuvre


class _Fate(NamedTuple):
    """The chance to be standing after this round, and the stamina left if so."""

    up: float
    stamina: float


Planner = Callable[[Board, Combatant, Rulings], tuple[Combatant, Manoeuvre]]
_Glimpse = tuple[Stance, int, bool]
_Side = tuple[_Seen, ...]
_Blow = tuple[float, int]  # its chance, and its damage


def plan(board: Board, fighter: Combatant, rulings: Rulings) -> tuple[Combatant, Manoeuvre]:
    """Whom the computer would attack, and how."""
    ours: list[_Glimpse] = []
    theirs: list[_Glimpse] = []
    foes, orders, me = [], [], 0
    for each in (fighter, board[fighter.opponent]) if fighter.opponent else board.fighters:
        if not each.standing:
            continue
        glimpse = (
            board.stance(each, _NORMAL, rulings),
            each.total // _STEP * _STEP,
            each.overwhelmed,
        )
        if each.side != fighter.side:
            foes.append(each)
            theirs.append(glimpse)
            continue
        if each.name == fighter.name:
            me = len(ours)
        elif each.declared and each.manoeuvre:
            orders.append((len(ours), each.target, each.manoeuvre))
        ours.append(glimpse)
    target, manoeuvre = _planned(me, tuple(ours), tuple(theirs), tuple(orders))
    return foes[target], manoeuvre


@lru_cache(maxsize=8192)
def _planned(
    me: int,
    ours: tuple[_Glimpse, ...],
    theirs: tuple[_Glimpse, ...],
    orders: tuple[tuple[int, str, Manoeuvre], ...],
) -> tuple[int, Manoeuvre]:
    """It takes plain tuples, which are quicker to make. Each order names its target."""
    names = [stance.fighter.name for stance, _, _ in theirs]
    given = [_Order(who, names.index(foe), how) for who, foe, how in orders if foe in names]
    return _best(me, tuple(map(_Seen._make, ours)), tuple(map(_Seen._make, theirs)), given)


def _best(me: int, ours: _Side, theirs: _Side, orders: list[_Order]) -> tuple[int, Manoeuvre]:
    # Whom its friends have chosen, and so how long each foe will last
    helping: list[tuple[_Blow, ...]] = [()] * len(theirs)
    for actor, aimed_at, how in orders:
        if len(helping[aimed_at]) < _MOST_BLOWS:
            helping[aimed_at] += (_blow(ours[actor].stance, how, theirs[aimed_at].stance, _NORMAL),)
    priorities = list(map(_priority, theirs, helping))
    target = priorities.index(max(priorities))
    mine, foe, help = ours[me], theirs[target], helping[target]
    hunted = _menace(mine) >= max(map(_menace, ours))
    friends = _sums(ours[:me] + ours[me + 1 :])
    others = _sums(theirs[:target] + theirs[target + 1 :])
    punch, its_punch = _figures(mine)[0], _figures(foe)[0]
    fierce, draw = _AGAINST_THE_RECKLESS if foe.overwhelmed else _AGAINST_THE_REST

    # Normal attacks gang up on the best target. Overwhelms spread out, as one is enough.
    replies = (
        (_NORMAL, 1 - fierce, theirs[:_MOST_BLOWS] if hunted else (foe,), 1 / len(ours)),
        (_OVERWHELM, fierce, (foe,), min(1, len(theirs) / len(ours))),
    )
    worths = [0.0] * len(_MANOEUVRES)
    for reply, chance, hunters, share in replies:
        stances = tuple([each.stance for each in hunters])
        taking = _taking(mine, stances, reply, 1 if hunted else share)
        for place, dealing in enumerate(_dealing(mine.stance, foe, reply, help)):
            them = _strengths(its_punch, dealing, others)
            for p, a in _strengths(punch, taking[place], friends):
                for q, b in them:
                    worths[place] += chance * p * q * (a / (a + b) if a or b else draw)
    return target, _MANOEUVRES[worths.index(max(worths))]


@lru_cache(maxsize=4096)
def _taking(who: _Seen, hunters: tuple[Stance, ...], reply: Manoeuvre, share: float) -> list[_Fate]:
    """Its fate after each manoeuvre, if each hunter attacks it that `share` of the time."""
    fates = []
    for manoeuvre in _MANOEUVRES:
        blows = [_blow(each, reply, who.stance, manoeuvre) for each in hunters]
        fates.append(_fate(who, manoeuvre, [(p * share, damage) for p, damage in blows]))
    return fates


@lru_cache(maxsize=4096)
def _dealing(mine: Stance, foe: _Seen, reply: Manoeuvre, help: tuple[_Blow, ...]) -> list[_Fate]:
    """The foe's fate after each manoeuvre."""
    return [_fate(foe, reply, (*help, _blow(mine, m, foe.stance, reply))) for m in _MANOEUVRES]


@lru_cache(maxsize=2048)
def _priority(foe: _Seen, help: tuple[_Blow, ...]) -> tuple[bool, float]:
    return _fate(foe, _NORMAL, help).up > 1 - _AS_GOOD_AS_OUT, _menace(foe)


def _sums(fighters: _Side) -> tuple[int, float]:
    """Their punch, and their stamina."""
    if not fighters:
        return 0, 0
    punches, staminas = zip(*map(_figures, fighters), strict=True)
    return sum(punches), sum(staminas)


def _strengths(own: int, fate: _Fate, rest: tuple[int, float]) -> Sequence[tuple[float, float]]:
    """A side's strength with a fighter and without, each after its chance: punch times stamina."""
    (punch, stamina), (up, left) = rest, fate
    return (up, (punch + own) * (stamina + left)), (1 - up, punch * stamina)


@lru_cache(maxsize=1024)
def _figures(who: _Seen) -> tuple[int, float]:
    return usual_damage(who.stance, who.stance), _fate(who, _NORMAL, ()).stamina


@lru_cache(maxsize=1024)
def _menace(who: _Seen) -> float:
    """The best target hits hard, and is soon out."""
    punch, stamina = _figures(who)
    return punch / stamina


@lru_cache(maxsize=4096)
def _blow(attacker: Stance, manoeuvre: Manoeuvre, defender: Stance, reply: Manoeuvre) -> _Blow:
    mine, theirs = (
        stance_of(each.fighter, its, each.margin, each.wild_die, each.rulings)
        for each, its in ((attacker, manoeuvre), (defender, reply))
    )
    if is_amended(mine):
        lands, mean = figures(mine, theirs)
        return float(lands), round(mean / lands) if lands else 0
    return plain_chance(mine, theirs), usual_damage(mine, theirs)


def _fate(who: _Seen, manoeuvre: Manoeuvre, blows: Iterable[_Blow]) -> _Fate:
    """Stamina is the total damage that it can still take before a quiet round is a toss-up."""
    ways = [(1.0, 0)]
    for chance, damage in blows:
        ways = [way for p, n in ways for way in ((p * chance, n + damage), (p - p * chance, n))]
    rested = knockback_of(who.stance)
    fresh, total = rested.worst_safe_die - _MIDDLING_DIE, who.total + _STEP // 2
    up = stamina = 0.0
    house_rules = rested.rulings.house_rules
    is_ruled = house_rules and any(each.kind is Knockback for each in house_rules)
    for chance, damage in ways:
        safe = rested.safe_die_after(damage, total + damage, overwhelmed=manoeuvre is _OVERWHELM)
        if is_ruled:
            check = rested.after(damage, total + damage, overwhelmed=manoeuvre is _OVERWHELM)
            chance *= float(under(check, house_rules).chance())
        elif safe is not None and safe < 100:
            chance *= max(safe, 0) / 100
        up += chance
        stamina += chance * max(_LEAST_STAMINA, fresh - total - damage)
    return _Fate(up, stamina / up if up else _LEAST_STAMINA)
