"""A member's sheet, asked for one thing at a time. Each answer is kept as it is given."""

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.form import Inputs
from rules_lib.play.members import Members
from rules_lib.play.sitter import Sitter

from ..kit.controls import Scope
from ..kit.sentences import alert
from ..kit.steps import stepped
from .host import Maker
from .questions import Questions

NAME = "edit"


class Editor:
    def __init__(self, members: Members, id: str, maker: Maker, panel: Scope) -> None:
        self._sitter, self._maker, self._scope = Sitter(members, id), maker, panel
        self._questions = Questions(NAME, self._check, panel.draft(f"member/{id}"))
        self._questions.ask(maker.steps)
        self._trouble = ""

    def _check(self, answers: Inputs) -> None:
        if self._sitter.agreed:
            self._sitter.edited(answers)

    def catch_up(self) -> None:
        self._sitter.follow(self._questions.fill)

    def enter(self, path: str, entry: object) -> bool:
        self.catch_up()
        if not self._questions.enter(path, entry):
            return False
        self._trouble = ""
        try:
            if (answers := self._questions.answers) != self._sitter.agreed:
                self._sitter.write(answers)
        except RulesError as error:
            self._trouble = f"Nothing was changed. {error}"
        return True

    def html(self, done: str) -> Html:
        draw, errors = self._questions.drawer(self._scope), self._questions.form.errors
        left = tag("p.rules-news-line", self._maker.left(self._sitter.member.sheet), role="status")
        return (
            left
            + stepped(NAME, self._maker.next_steps, draw, self._scope, errors, last=done)
            + alert(self._trouble)
        )
