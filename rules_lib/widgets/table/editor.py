"""A member's sheet, asked for one thing at a time. Each answer is kept as it is given."""

from typing import Any

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.play.form import Inputs
from rules_lib.play.members import Members
from rules_lib.play.sitter import Sitter

from ..kit.controls import Scope
from ..kit.sentences import alert
from ..kit.steps import stepped
from .building import caution
from .host import Host
from .questions import Questions

NAME = "edit"


class Editor:
    """It points out a sheet's gaps, and a very strong species. Those of an old sheet are let be."""

    def __init__(
        self, members: Members, id: str, host: Host[Any], panel: Scope, *, is_new: bool
    ) -> None:
        self._sitter, self._host, self._scope = Sitter(members, id), host, panel
        member = self._sitter.member
        self._maker = maker = host.makers[members.kind(member)]
        self._is_a_foe = members.campaigns.game.kinds[members.kind(member)].benched
        self._known = [] if is_new else [self._caution(), *host.gaps(member.sheet)]
        self._checking = 0  # how often “Done” has been held up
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

    def _caution(self) -> str:
        return when(not self._is_a_foe, caution(self._host, vars(self._sitter.member.sheet)))

    def _gaps(self) -> list[str]:
        gaps = self._host.gaps(self._sitter.member.sheet)
        return [each for each in gaps if each not in self._known]

    def finish(self) -> bool:
        """Whether it may close. If not, it says what is missing."""
        self._checking += 1
        return not self._gaps()

    def _notes(self, keep: Html) -> Html:
        mighty, gaps = self._caution(), self._gaps() if self._checking else []
        notes = when(mighty and mighty not in self._known, tag("p.rules-safety", mighty))
        check = (
            tag("p.rules-label", "Before you finish"),
            tag("ul", (tag("li", each) for each in gaps)),
            tag("p", "You can mend that here, or leave it."),
            keep,
        )
        marks = {"role": "status", "data_key": f"gaps-{self._checking}", "data_show": True}
        return notes + when(gaps, tag("div.rules-safety.rules-gaps", check, **marks))

    def html(self, done: Html, keep: Html) -> Html:
        """`keep` is the button that closes it, gaps and all."""
        draw, errors = self._questions.drawer(self._scope), self._questions.form.errors
        left = tag("p.rules-news-line", self._maker.left(self._sitter.member.sheet), role="status")
        return (
            left
            + stepped(NAME, self._maker.next_steps, draw, self._scope, errors, last=done)
            + alert(self._trouble)
            + self._notes(keep)
        )
