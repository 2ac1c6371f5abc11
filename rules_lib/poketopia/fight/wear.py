"""What one battle leaves on the party, for the next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_lib.engine.parties.members import Member, Wear
from rules_lib.engine.parties.relay import SHARED, Carrying

from ..rules.statuses import Status
from .board import Board
from .combatant import Combatant

_ANTIDOTES, _POTIONS = "antidotes", "potions"


def as_it_is(fighter: Combatant, member: Member[object] | Wear) -> Combatant:
    """With the member's wounds and status."""
    status = Status(member.statuses[-1]) if member.statuses else None
    return fighter.changed(hp=max(0, fighter.sheet.hp - member.wounds), status=status)


def wear_of(fighter: Combatant) -> Wear:
    statuses = (fighter.status.value,) if fighter.status else ()
    return Wear(fighter.sheet.hp - fighter.hp, statuses, out=not fighter.hp)


def _stock(board: Board) -> dict[Any, int]:
    team = board.teams[0]
    return {**team.balls, **team.doses, _ANTIDOTES: team.antidotes, _POTIONS: team.potions or 0}


def _off(board: Board, opening: Board, _brought: Mapping[str, Wear]) -> dict[str, Wear]:
    left, had = _stock(board), _stock(opening)
    bag = Wear(marks={thing: full - left.get(thing, 0) for thing, full in had.items()})
    return {f.id: wear_of(f) for f in board.fighters if f.caught or not f.side} | {SHARED: bag}


def _on(board: Board, wear: Mapping[str, Wear], _rulings: object) -> Board:
    fighters = [as_it_is(f, wear[f.id]) if f.id in wear else f for f in board.fighters]
    used = wear[SHARED].marks if SHARED in wear else {}
    left = {thing: had - used.get(thing, 0) for thing, had in _stock(board).items()}
    cures = {each: left.pop(each) for each in (_ANTIDOTES, _POTIONS)}
    doses = {key: n for key in board.teams[0].doses if (n := left.pop(key))}
    balls = {ball: n for ball, n in left.items() if n}
    worn = replace(board, fighters=tuple(fighters))
    worn.restock(0, balls=balls, doses=doses, **cures)
    return worn


CARRYING = Carrying(_off, _on)
