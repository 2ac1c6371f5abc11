"""A chapter's panel for one sheet, which is a member's or is only for practice."""

from abc import abstractmethod
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, stack
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.growing import Growing

from .buttons import actions, button
from .commands import Undo
from .composites import Record
from .panel import Panel
from .roster import Seating
from .sentences import alert
from .sheets import print_button

_Sheet = TypeVar("_Sheet")


class Builder(Panel, Generic[_Sheet]):
    """The whole form is a sheet of the kind `_character`, or else the sheet is in `_record`."""

    _game: Game
    _kept, _seating = True, Seating.MAKES
    _record: ClassVar[Record | None] = None
    _sheet: _Sheet
    _trouble = ""

    @abstractmethod
    def _card(self) -> Html: ...

    def _offers(self) -> Html:
        """The buttons above the card."""
        return Html()

    def _act(self, command: Command) -> None:
        """Do what one of those says, or raise RulesError."""

    @property
    def _kind(self) -> str:
        return self._record.character if self._record else self._character

    @cached_property
    def _growing(self) -> Growing:
        seats, path = self._roster.seats, self._record.name if self._record else ""
        return Growing(seats, self._work.scratch, self._kind, path, lambda: self._sheet)

    def _work_out(self, inputs: Inputs) -> None:
        parts = inputs[self._record.name] if self._record else inputs
        self._sheet = self._game.kinds[self._kind].make(parts, self._rulings)

    def _handle(self, command: Command) -> None:
        self._trouble = ""
        super()._handle(command)

    def _press(self, command: Command) -> None:
        try:
            if isinstance(command, Undo):
                self._growing.undo()
            else:
                self._act(command)
        except RulesError as error:
            self._trouble = self._form.explained(error)

    def _undo_button(self) -> Html:
        last = self._growing.undoable()
        return when(last, button(Undo(), "Undo", detail=last))

    def _body(self) -> Html:
        undo = actions(self._undo_button(), style="rules-quiet")
        return stack(
            self._offers(), undo, alert(self._trouble), self._card(), actions(print_button())
        )
