"""What one encounter leaves on the party, for the next."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rules_lib.engine.parties.members import Wear
from rules_lib.engine.parties.relay import Carrying

from .board import PARTY, Board
from .combatant import DEAD, Combatant, Fate, State

SPENT = "story points spent"  # a mark


def wear_of(fighter: Combatant, brought: Collection[str]) -> Wear:
    """What the fight did ends with it, but for hunger. What was `brought` in needs a cure."""
    statuses = [
        each.state.value
        for each in fighter.conditions
        if each.state is State.STARVING or each.state in brought
    ]
    dead, sheet = fighter.fate is Fate.DEAD, fighter.sheet
    return Wear(
        sheet.hp - fighter.hp,
        (DEAD,) if dead else tuple(statuses),
        {SPENT: sheet.story_points - fighter.story_points},
        fighter.used,
        out=dead or not fighter.hp,
    )


def _off(board: Board, _opening: Board, brought: Mapping[str, Wear]) -> dict[str, Wear]:
    return {f.id: wear_of(f, brought[f.id].statuses) for f in board.fighters if f.side == PARTY}


def _worn(fighter: Combatant, wear: Wear) -> Combatant:
    fighter = fighter.as_it_is(wear)
    for thing in wear.used:
        fighter.use_up(thing)
    fighter.story_points -= wear.marks.get(SPENT, 0)
    return fighter


def _on(board: Board, wear: Mapping[str, Wear], _rulings: object) -> Board:
    fighters = [_worn(f, wear[f.id]) if f.id in wear else f for f in board.fighters]
    return replace(board, fighters=tuple(fighters))


CARRYING = Carrying(_off, _on)
