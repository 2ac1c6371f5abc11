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
            round.hurt(fighter.name, change.amount)
            if not referee.board[fighter.name].left(referee.rulings):
                round.pass_out(fighter.name)
        case Touch.HEAL:
            _heal(referee, fighter, change.amount)
        case Touch.STATUS | Touch.CURE:
            _paralyse(referee, fighter, paralysed=change.touch is Touch.STATUS)
            return bystander
        case Touch.REMOVE:
            referee.board = board.changed(fighter.name, gone=True)
            referee.report(Event(Fact.OUT, target=fighter.id, how="gone"))
        case Touch.NEXT:
            referee.board = _moved_up(board, fighter.name)
    if (board := referee.board)[fighter.name].standing:
        return True
    if not board.standing(fighter.side):
        referee.board = replace(board, phase=Phase.WAKING, waiting=())
        return False
    if board.waiting:
        referee.board = board.with_waiting(board.waiting)
    return bystander


def _skip(referee: Referee[Board, Rulings]) -> None:
    board = referee.board
    if fighter := board.declaring():
        referee.board = board.changed(fighter.name, declared=True, manoeuvre=None)
    elif board.waiting:
        fighter, referee.board = board[board.waiting[0]], board.with_waiting(board.waiting[1:])
    else:
        raise RulesError("nobody", "is taking a turn just now, so there is none to skip.")
    referee.report(Event(Fact.SKIP, fighter.id, how="overruled"))


def _moved_up(board: Board, name: str) -> Board:
    """Between rounds there is no order yet, so it will be first in the next one."""
    if not board.waiting:
        return replace(board, ahead=tuple(dict.fromkeys([name, *board.ahead])))
    if name not in board.waiting:
        raise RulesError(name, "has no action left this round.")
    return replace(board, waiting=moved_up(board.waiting, 0, name)[0])


def _heal(referee: Referee[Board, Rulings], fighter: Combatant, amount: int) -> None:
    if fighter.gone:
        raise RulesError(fighter.name, "has left the fight.")
    if not (healed := min(amount, fighter.total)) and fighter.standing:
        raise RulesError(fighter.name, "has no damage to heal.")
    referee.board = referee.board.changed(
        fighter.name,
        total=fighter.total - healed,
        damage=max(0, fighter.damage - healed),
        out_since=None,
    )
    gained = referee.board[fighter.name].left(referee.rulings) - fighter.left(referee.rulings)
    referee.report(Event(Fact.HEAL, None, fighter.id, gained, how="overruled", rolled=healed))
    if not fighter.standing:
        referee.report(Event(Fact.ENTER, fighter.id, how="waking"))


def _paralyse(referee: Referee[Board, Rulings], fighter: Combatant, *, paralysed: bool) -> None:
    if paralysed and fighter.sheet.paralysed:
        raise RulesError(fighter.name, "is paralysed already.")
    sheet = replace(fighter.sheet, paralysed=paralysed)
    referee.board = referee.board.changed(fighter.name, sheet=sheet)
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
    referee.board = replace(board, fighters=(*board.fighters, fighter)).in_the_street()
    referee.report(Event(Fact.ENTER, fighter.id, how="joining"))
    if not board.street_fight:
        referee.report(Event(Fact.SCENE, how="street"))
