"""What the game master's hand does to a battle."""

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import moved_up
from rules_lib.engine.fights.overruling import Overruling, Touch
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.text.checks import RulesError

from ..rules.statuses import Status
from ..rulings import Rulings
from .board import MOST_FIGHTERS, Board, fighter_of
from .combatant import Combatant
from .turn import Turn
from .wear import as_it_is


def overrule(referee: Referee[Board, Rulings], change: Overruling) -> bool:
    """Whether the turn can go on. It cannot once someone who may be part of it has left."""
    board, turn = referee.board, Turn(referee)
    if change.touch in (Touch.SKIP, Touch.NEXT) and not board.order:
        raise RulesError("battle", "has no order of turns until it starts.")
    if change.touch is Touch.ADD:
        _add(referee, change)
        return bool(board.order)
    if change.touch is Touch.SKIP:
        referee.report(Event(Fact.SKIP, board.acting.id, how="overruled"))
        return False
    fighter = board.by_id(change.target)
    match change.touch:
        case Touch.HURT:
            turn.hurt(fighter, change.amount)
        case Touch.HEAL:
            _heal(referee, fighter, change.amount)
        case Touch.STATUS:
            turn.cure(fighter, "replaced")
            turn.afflict(fighter, Status(change.what))
        case Touch.CURE:
            turn.cure(fighter, "overruled")
        case Touch.REMOVE:
            board.change(fighter.name, gone=True)
            turn.leave(fighter, "gone")
        case Touch.NEXT:
            board.order, board.place = moved_up(board.order, board.place, fighter.name)
    return bool(board.order) and referee.board[fighter.name].standing


def _heal(referee: Referee[Board, Rulings], fighter: Combatant, amount: int) -> None:
    if fighter.caught or fighter.gone:
        raise RulesError(fighter.name, "has left the battle.")
    if not (gained := min(amount, fighter.sheet.hp - fighter.hp)):
        raise RulesError(fighter.name, "is not hurt.")
    referee.board.change(fighter.name, hp=fighter.hp + gained)
    referee.report(Event(Fact.HEAL, target=fighter.id, amount=gained, how="overruled"))
    if not fighter.hp:
        referee.report(Event(Fact.ENTER, fighter.id))


def _add(referee: Referee[Board, Rulings], change: Overruling) -> None:
    """A newcomer acts last in each round."""
    board, member, side = referee.board, referee.newcomer(change), change.side or 0
    if sum(each.side == side for each in board.fighters) >= MOST_FIGHTERS:
        raise RulesError("side", f"is full: it has room for {MOST_FIGHTERS} fighters.")
    sheet = fighter_of(member.sheet)
    fighter = as_it_is(Combatant(sheet, change.target, sheet.hp, side), member)
    if not fighter.hp:
        raise RulesError(fighter.name, "has no HP left to fight with.")
    board.order = board.order and (*board.order, fighter.name)
    board.fighters += (fighter,)
    referee.report(Event(Fact.ENTER, fighter.id))
