"""Reading a table's real dice, in a panel that rolls."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.commands import Command, Enter
from rules_lib.play.form import Inputs

from .buttons import button
from .commands import ReadMine
from .controls import Scope, Text
from .part import Part
from .real_dice import Props, dice_to_roll, typed_faces

_FACES = "faces"


class UseMine(Command):
    """Show or hide the box for real dice."""


class Wanted(NamedTuple):
    """`extra` says how to type in dice that only some rolls call for."""

    rule: Rule[Any]
    question: str
    extra: str


class OwnDice(Part):
    """Its panel places the `button` and the `box`, and is given each roll to `show`."""

    def __init__(
        self, props: Props, wanted: Callable[[], Wanted], show: Callable[[Result[Any]], None]
    ) -> None:
        self._things, self._wanted, self._show = props.things, wanted, show
        self._is_open, self._faces, self.error = False, "", ""

    def _control(self) -> Text:
        rule, question, extra = self._wanted()
        hint = f"{dice_to_roll(rule)} {extra}".strip()
        return Text(_FACES, question, "", enter=ReadMine(), hint=hint)

    def handle(self, command: Command) -> bool:
        match command:
            case Enter(path, entry) if path == _FACES:
                if entry != self._faces:
                    self._faces, self.error = str(entry), ""
            case UseMine():
                self._is_open = not self._is_open
            case ReadMine():
                rule = self._wanted().rule
                try:
                    self._show(rule.replay(*typed_faces(self._control().read(self._faces), rule)))
                except RulesError as error:
                    self.error = error.problem
            case _:
                return False
        return True

    def bookmark(self) -> Inputs:
        return {"own_dice": [self._is_open, self._faces]}

    def return_to(self, bookmark: Inputs) -> None:
        self._is_open, self._faces = bookmark["own_dice"]

    def button(self) -> Html:
        return button(UseMine(), f"Use my {self._things}", expanded=self._is_open)

    def box(self, panel: Scope) -> Html:
        if not self._is_open:
            return Html()
        errors = {_FACES: RulesError(f"Your {self._things}", self.error)} if self.error else {}
        box = self._control().html(panel, self._faces, errors)
        read = button(ReadMine(), f"Read my {self._things}")
        return tag("div.rules-own", box, read, data_key="own", data_focus=True)
