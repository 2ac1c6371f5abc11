"""The computer player. It looks one round ahead, at who is likely to be left standing.

It is given everyone's sheet and damage, and its own side's orders, but never the other side's.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..rules.chances import plain_chance, usual_damage
from ..rules.knockback import knockback_of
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
    foes, orders, me, normal = [], [], 0, Manoeuvre.NORMAL
    for each in (fighter, board[fighter.opponent]) if fighter.opponent else board.standing():
        glimpse = board.stance(each, normal, rulings), each.total // _STEP * _STEP, each.overwhelmed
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
    def blows_on(foe: int) -> tuple[_Blow, ...]:
        return tuple(
            _blow(ours[each.actor].stance, each.manoeuvre, theirs[foe].stance, Manoeuvre.NORMAL)
            for each in orders
            if each.target == foe
        )[:_MOST_BLOWS]

    def priority(foe: int) -> tuple[bool, float]:
        lasts = _fate(theirs[foe], Manoeuvre.NORMAL, blows_on(foe)).up
        return lasts > 1 - _AS_GOOD_AS_OUT, _menace(theirs[foe])

    target = max(range(len(theirs)), key=priority)
    mine, foe, help = ours[me], theirs[target], blows_on(target)
    hunted = _menace(mine) >= max(map(_menace, ours))
    friends = _sums(each for place, each in enumerate(ours) if place != me)
    others = _sums(each for place, each in enumerate(theirs) if place != target)

    fierce, draw = _AGAINST_THE_RECKLESS if foe.overwhelmed else _AGAINST_THE_REST

    def worth(manoeuvre: Manoeuvre) -> float:
        value = 0.0
        for reply, chance in ((Manoeuvre.NORMAL, 1 - fierce), (Manoeuvre.OVERWHELM, fierce)):
            # Normal attacks gang up on the best target. Overwhelms spread out, as one is enough.
            ganging = reply is Manoeuvre.NORMAL
            hunters = theirs[:_MOST_BLOWS] if hunted and ganging else (foe,)
            share = 1 if hunted else 1 / len(ours) if ganging else min(1, len(theirs) / len(ours))
            blows = (_blow(each.stance, reply, mine.stance, manoeuvre) for each in hunters)
            taken = tuple((p * share, damage) for p, damage in blows)
            dealt = (*help, _blow(mine.stance, manoeuvre, foe.stance, reply))
            us = _strengths(mine, _fate(mine, manoeuvre, taken), friends)
            them = _strengths(foe, _fate(foe, reply, dealt), others)
            for p, a in us:
                for q, b in them:
                    value += chance * p * q * (a / (a + b) if a or b else draw)
        return value

    return target, max(Manoeuvre, key=worth)


def _sums(fighters: Iterable[_Seen]) -> tuple[int, float]:
    """Their punch, and their stamina."""
    figures = [_figures(each) for each in fighters]
    return sum(punch for punch, _ in figures), sum(stamina for _, stamina in figures)


def _strengths(who: _Seen, fate: _Fate, rest: tuple[int, float]) -> Sequence[tuple[float, float]]:
    """A side's strength with it and without it, each after its chance: punch times stamina."""
    punch, stamina = rest
    standing = (punch + _figures(who)[0]) * (stamina + fate.stamina)
    return (fate.up, standing), (1 - fate.up, punch * stamina)


@lru_cache(maxsize=1024)
def _figures(who: _Seen) -> tuple[int, float]:
    return usual_damage(who.stance, who.stance), _fate(who, Manoeuvre.NORMAL, ()).stamina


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
    return plain_chance(mine, theirs), usual_damage(mine, theirs)


@lru_cache(maxsize=8192)
def _fate(who: _Seen, manoeuvre: Manoeuvre, blows: tuple[_Blow, ...]) -> _Fate:
    """Stamina is the total damage that it can still take before a quiet round is a toss-up."""
    ways = [(1.0, 0)]
    for chance, damage in blows:
        ways = [way for p, n in ways for way in ((p * chance, n + damage), (p - p * chance, n))]
    rested = knockback_of(who.stance)
    fresh, total = rested.worst_safe_die - _MIDDLING_DIE, who.total + _STEP // 2
    up = stamina = 0.0
    for chance, damage in ways:
        check = rested.after(damage, total + damage, overwhelmed=manoeuvre is Manoeuvre.OVERWHELM)
        if not check.skipped:
            chance *= min(max(check.worst_safe_die, 0), 100) / 100
        up += chance
        stamina += chance * max(_LEAST_STAMINA, fresh - total - damage)
    return _Fate(up, stamina / up if up else _LEAST_STAMINA)
