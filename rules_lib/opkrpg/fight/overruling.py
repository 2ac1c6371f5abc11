"""What the Narrator's hand does to a fight."""

from dataclasses import replace

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import moved_up
from rules_lib.engine.fights.overruling import Overruling, Touch
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.text.checks import RulesError, quoted

from ..rulings import Rulings
from ..sheets.fighter import Fighter
from .board import MOST_FIGHTERS, PARALYSED, PASSED_OUT, Board, Combatant, Phase
from .round import Round


def overrule(referee: Referee[Board, Rulings], change: Overruling) -> bool:
    """Whether the beat can go on."""
    if change.touch is Touch.ADD:
        _add(referee, change)
        return referee.board.phase is not Phase.OPENING
    if change.touch is Touch.SKIP:
        _skip(referee)
        return False
    board, round = referee.board, Round(referee)
    fighter = board.by_id(change.target)
    # An attack begins again if one of its two leaves, or will now roll differently.
    attacker = board[board.waiting[0]] if board.waiting else None
    bystander = not attacker or fighter.name not in (attacker.name, attacker.target)
    match change.touch:
        case Touch.HURT:
            round.hurt(fighter, change.amount)
            if not fighter.left(referee.rulings):
                round.pass_out(fighter)
        case Touch.HEAL:
            _heal(referee, fighter, change.amount)
        case Touch.STATUS | Touch.CURE:
            _paralyse(referee, fighter, paralysed=change.touch is Touch.STATUS)
            return bystander
        case Touch.REMOVE:
            fighter.gone = True
            referee.report(Event(Fact.OUT, target=fighter.id, how="gone"))
        case Touch.NEXT:
            _move_up(board, fighter.name)
    if fighter.standing:
        return True
    if not board.standing(fighter.side):
        board.phase, board.waiting = Phase.WAKING, ()
        return False
    if board.waiting:
        board.line_up(board.waiting)
    return bystander


def _skip(referee: Referee[Board, Rulings]) -> None:
    board = referee.board
    if fighter := board.declaring():
        fighter.declared, fighter.manoeuvre = True, None
    elif board.waiting:
        fighter = board[board.waiting[0]]
        board.line_up(board.waiting[1:])
    else:
        raise RulesError("nobody", "is taking a turn just now, so there is none to skip.")
    referee.report(Event(Fact.SKIP, fighter.id, how="overruled"))


def _move_up(board: Board, name: str) -> None:
    """Between rounds there is no order yet, so it will be first in the next one."""
    if not board.waiting:
        board.ahead = tuple(dict.fromkeys([name, *board.ahead]))
    elif name in board.waiting:
        board.waiting = moved_up(board.waiting, 0, name)[0]
    else:
        raise RulesError(name, "has no action left this round.")


def _heal(referee: Referee[Board, Rulings], fighter: Combatant, amount: int) -> None:
    if fighter.gone:
        raise RulesError(fighter.name, "has left the fight.")
    if not (healed := min(amount, fighter.total)) and fighter.standing:
        raise RulesError(fighter.name, "has no damage to heal.")
    had, was_out = fighter.left(referee.rulings), not fighter.standing
    fighter.total -= healed
    fighter.damage, fighter.out_since = max(0, fighter.damage - healed), None
    gained = fighter.left(referee.rulings) - had
    referee.report(Event(Fact.HEAL, None, fighter.id, gained, how="overruled", rolled=healed))
    if was_out:
        referee.report(Event(Fact.ENTER, fighter.id, how="waking"))


def _paralyse(referee: Referee[Board, Rulings], fighter: Combatant, *, paralysed: bool) -> None:
    if paralysed and fighter.sheet.paralysed:
        raise RulesError(fighter.name, "is paralysed already.")
    fighter.sheet = replace(fighter.sheet, paralysed=paralysed)
    kind = Fact.STATUS if paralysed else Fact.CURE
    referee.report(Event(kind, target=fighter.id, what=PARALYSED, how="overruled"))


def _add(referee: Referee[Board, Rulings], change: Overruling) -> None:
    """A newcomer first acts once it has had the chance to declare."""
    board, member, side = referee.board, referee.newcomer(change), change.side or 0
    if not isinstance(member.sheet, Fighter):
        raise RulesError("newcomer", f"must be a Fighter, not {quoted(member.sheet)}.")
    if PASSED_OUT in member.statuses:
        raise RulesError(change.target, "has passed out, and must wake before joining in.")
    if sum(each.side == side for each in board.fighters) >= MOST_FIGHTERS:
        raise RulesError("side", f"is full: it has room for {MOST_FIGHTERS} fighters.")
    sheet = replace(member.sheet, name=change.target)
    fighter = Combatant(change.target, sheet, side, total=member.wounds)
    was_a_duel, board.fighters = not board.street_fight, (*board.fighters, fighter)
    board.take_to_the_street()
    referee.report(Event(Fact.ENTER, fighter.id, how="joining"))
    if was_a_duel:
        referee.report(Event(Fact.SCENE, how="street"))
