"""The base of a panel that rolls, and that reads a table's real dice too."""

from abc import abstractmethod
from typing import Any

from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs

from .buttons import button
from .commands import ReadMine
from .controls import Text
from .panel import Panel
from .real_dice import DICE, dice_to_roll, typed_faces

_FACES = "faces"


class UseMine(Command):
    """Show or hide the box for real dice."""


class OwnDicePanel(Panel):
    _shared = True
    _props = DICE
    _own_dice, _faces, _faces_error = False, "", ""

    @abstractmethod
    def _for_own_dice(self) -> tuple[Rule[Any], str, str]:
        """The rule, the question to ask, and how to type in dice that only some rolls call for."""

    @abstractmethod
    def _show(self, result: Result[Any]) -> None: ...

    def _faces_box(self) -> Text:
        rule, question, extra = self._for_own_dice()
        hint = f"{dice_to_roll(rule)} {extra}".strip()
        return Text(_FACES, question, "", enter=ReadMine(), hint=hint)

    def _enter(self, path: str, entry: object) -> None:
        if path != _FACES:
            super()._enter(path, entry)
        elif entry != self._faces:
            self._faces, self._faces_error = str(entry), ""

    def _press(self, command: Command) -> None:
        if isinstance(command, UseMine):
            self._own_dice = not self._own_dice
        elif isinstance(command, ReadMine):
            rule = self._for_own_dice()[0]
            try:
                self._show(rule.replay(*typed_faces(self._faces_box().read(self._faces), rule)))
            except RulesError as error:
                self._faces_error = error.problem

    def _bookmark(self) -> Inputs:
        return super()._bookmark() | {"own_dice": [self._own_dice, self._faces]}

    def _return_to(self, bookmark: Inputs) -> None:
        super()._return_to(bookmark)
        self._own_dice, self._faces = bookmark["own_dice"]

    def _own_button(self) -> Html:
        return button(UseMine(), f"Use my {self._props.things}", expanded=self._own_dice)

    def _own_box(self) -> Html:
        if not self._own_dice:
            return Html()
        things, error = self._props.things, self._faces_error
        errors = {_FACES: RulesError(f"Your {things}", error)} if error else {}
        box = self._faces_box().html(self._scope, self._faces, errors)
        read = button(ReadMine(), f"Read my {things}")
        return tag("div.rules-own", box, read, data_key="own", data_focus=True)
