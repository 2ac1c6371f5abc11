"""A test whose difficulty the players do not see."""

from typing import Any

from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.result import Result
from rules_lib.engine.text.html import Html, join, table, tag
from rules_lib.engine.text.words import count, when
from rules_lib.opkrpg import AttributeTest, Outcome
from rules_lib.opkrpg.sheets.fighter import STAT
from rules_lib.play.commands import Command

from ..kit.buttons import button
from ..kit.commands import Roll
from ..kit.controls import Numbers
from ..kit.panel import Panel
from ..kit.sentences import announced, sentence
from . import roles
from .parts import DIFFICULTY_TABLE, GAME
from .tests import DIFFICULTY_CONTROL, by_name, difficulty_in


class Reveal(Command):
    pass


class HiddenTestPanel(Panel):
    """Everyone rolls and sees a total. The difficulty is covered until the Narrator shows it."""

    _game, _slug, _title = GAME, "hidden", "A hidden test"
    _switches = DIFFICULTY_TABLE
    _roles = roles.GROUP_TEST
    _layout = (
        Numbers("attributes", "Each player's attribute", [28, 16, 35], limits=STAT),
        DIFFICULTY_CONTROL,
    )

    def _work_out(self, inputs: dict[str, Any]) -> None:
        difficulty = difficulty_in(inputs | {"rulings": self._rulings})
        self._tests = [
            AttributeTest(attribute=n, difficulty=difficulty) for n in inputs["attributes"]
        ]
        self._results: list[Result[Outcome]] = []
        self._covered = False

    def _enter(self, path: str, entry: object) -> None:
        super()._enter(path, by_name(path, entry, self._rulings))

    def _press(self, command: Command) -> None:
        self._covered = isinstance(command, Roll)
        if self._covered:
            self._results = [test.roll() for test in self._tests]

    def _controls(self) -> Html:
        return Html() if self._covered else super()._controls()

    def _lead(self) -> Html:
        if self._covered:
            return sentence("The dice are rolled. Only the Narrator knows who noticed.")
        if self._results:
            passed = sum(result.succeeded for result in self._results)
            return sentence(f"{passed} of {len(self._results)} passed.")
        return sentence(
            f"Set the difficulty in secret, then roll for {count(len(self._tests), 'player')}."
        )

    def _body(self) -> Html:
        rows = (
            (
                f"Player {number}",
                die_svg(result.steps[0].dice[0]),
                result.totals["total"],
                "?" if self._covered else result.headline,
            )
            for number, result in enumerate(self._results, 1)
        )
        told = when(self._results, table("Their rolls", ["Who", "Die", "Total", "Result"], rows))
        action = (Reveal(), "Reveal") if self._covered else (Roll(), "Hide it and roll")
        return join(
            tag("div.rules-actions", button(*action, style="rules-primary")),
            announced("div", told),
        )
