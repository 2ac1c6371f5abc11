"""What the game master's hand does to an encounter."""

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import moved_up
from rules_lib.engine.fights.overruling import Overruling, Touch
from rules_lib.engine.text.checks import RulesError

from ..rules.items import Power
from .board import MOST_FIGHTERS
from .combatant import STINGS, WITH_AN_AMOUNT, Combatant, Fate, State
from .striking import Striking

_LAST_THINGS = (*STINGS.values(), "ribbon")  # of a turn
_AMOUNT = 2  # of armour or lost Defense, as in the moves that we suggest


class Intervention(Striking):
    def make(self, change: Overruling) -> bool:
        """Whether the beat can go on. It cannot once someone who is part of it has left."""
        *earlier, _ = self._referee.entries()
        so_far = [event for entry in earlier for event in entry.events]
        if change.touch in (Touch.SKIP, Touch.NEXT) and not self._board.order:
            raise RulesError("fight", "has no order of turns until it starts.")
        if change.touch is Touch.ADD:
            self._add(change)
            return bool(self._board.order)
        if change.touch is Touch.SKIP:
            if any(e.kind is Fact.CHECK and e.how in _LAST_THINGS for e in so_far):
                raise RulesError("turn", "is ending already.")
            self._report(Fact.SKIP, "overruled", by=self._board.acting.name)
            return self._end_the_turn()
        before = self._board.by_id(change.target).copy()
        self._touch(before, change)
        after = self._named[before.name]
        if not (self._board.order and so_far):
            return bool(self._board.order)
        involved = any(after.id in (event.actor, event.target) for event in so_far)
        saved = not before.fate and not before.hp and after.hp  # from a Deadly move's roll
        if saved or (after.fate and (involved or self._board.over)):
            return self._end_the_turn()
        return True

    def _end_the_turn(self) -> bool:
        for each in self._board.fighters:
            if not each.hp and not each.fate:  # it was waiting for a Deadly move's roll
                self._fall(each.name, each.sheet.hp, None)
        self._board.cut_short = True
        return False

    def _touch(self, fighter: Combatant, change: Overruling) -> None:
        name = fighter.name
        match change.touch:
            case Touch.HURT:
                self._hurt(name, change.amount, "overruled")
            case Touch.HEAL:
                if fighter.hp == fighter.sheet.hp and not fighter.fate:
                    raise RulesError(name, "is not hurt.")
                self._heal(name, change.amount, "overruled")
                if fighter.fate:
                    self._change(name, fate=None)
                    self._board.recount()
                    self._report(Fact.ENTER, "again", by=name)
            case Touch.STATUS:
                state = State(change.what)
                if state is State.ASLEEP and fighter.holds(Power.WAKEFUL):
                    raise RulesError(name, "holds an Insomniscope, and cannot sleep.")
                self._give(name, state, _AMOUNT * (state in WITH_AN_AMOUNT), self._turns(state))
            case Touch.CURE:
                self._cure(name, "overruled", State(change.what))
            case Touch.REMOVE:
                self._remove(name, Fate.LEFT, None)
            case Touch.NEXT:
                board = self._board
                board.order, board.place = moved_up(board.order, board.place, name)
                board.reseat()

    def _add(self, change: Overruling) -> None:
        """A newcomer acts last in each round."""
        board, side = self._board, change.side or 0
        if sum(each.side == side for each in board.fighters) >= MOST_FIGHTERS:
            raise RulesError("side", f"is full: it has room for {MOST_FIGHTERS} fighters.")
        member = self._referee.newcomer(change)
        fighter = Combatant.entering(change.target, member.sheet, side).as_it_is(member)
        if not fighter.hp:
            raise RulesError(fighter.name, "has no HP left to fight with.")
        board.order = board.order and (*board.order, fighter.name)
        board.fighters += (fighter,)
        board.reseat()
        self._referee.report(Event(Fact.ENTER, fighter.id))
