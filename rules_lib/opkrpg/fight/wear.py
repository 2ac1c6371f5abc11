"""What one fight leaves on the party, for the next."""

from collections.abc import Mapping

from rules_lib.engine.parties.members import WOUNDS, Wear
from rules_lib.engine.parties.relay import Carrying

from .board import PARALYSED, PASSED_OUT, Board, Combatant


def wear_of(fighter: Combatant) -> Wear:
    out = fighter.out_since is not None
    statuses = (PARALYSED,) * fighter.sheet.paralysed + (PASSED_OUT,) * out
    return Wear(min(fighter.total, WOUNDS.high), statuses, out=out)


def _off(board: Board, _opening: Board, _brought: Mapping[str, Wear]) -> dict[str, Wear]:
    return {each.id: wear_of(each) for each in board.fighters if not each.side}


def _on(board: Board, wear: Mapping[str, Wear], _rulings: object) -> Board:
    """Only the Narrator paralyses anyone, so a sheet stays as it is."""
    board = board.copy()
    for each in board.fighters:
        if each.id in wear:
            each.total = wear[each.id].wounds
    return board


CARRYING = Carrying(_off, _on)
