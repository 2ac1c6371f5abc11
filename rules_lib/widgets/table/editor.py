"""A member's sheet, asked for one thing at a time. Each answer is kept as it is given."""

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.form import Inputs
from rules_lib.play.members import Members

from ..kit.controls import Scope
from ..kit.sentences import alert
from ..kit.steps import stepped
from .host import Maker
from .questions import Questions

NAME = "edit"


class Editor:
    def __init__(self, members: Members, id: str, maker: Maker, panel: Scope) -> None:
        self._members, self._id, self._maker, self._scope = members, id, maker, panel
        self._questions = Questions(NAME, self._sheet, panel.draft(f"member/{id}"))
        self._questions.ask(maker.steps)
        self._seen: object = None
        self._agreed: Inputs = {}  # the answers, when they were last the member's
        self._trouble = ""

    def _sheet(self, answers: Inputs) -> None:
        campaign, member = self._members.campaign, self._members.get(self._id)
        if campaign and member and self._agreed:
            self._members.edited(member, self._agreed, answers, campaign.party.rulings)

    def _follow(self) -> None:
        if (member := self._members.get(self._id)) and member.sheet is not self._seen:
            self._agreed, self._seen = {}, member.sheet
            self._questions.fill(
                self._members.blank(self._members.kind(member)) | self._members.record(member)
            )
            self._agreed = self._questions.answers

    def enter(self, path: str, entry: object) -> bool:
        self._follow()
        if not self._questions.enter(path, entry):
            return False
        self._trouble = ""
        if (answers := self._questions.answers) != self._agreed:
            try:
                self._members.rewrite(self._id, self._agreed, answers)
            except RulesError as error:
                self._trouble, self._seen = f"Nothing was changed. {error}", None
            else:
                member = self._members.get(self._id)
                self._agreed, self._seen = answers, member and member.sheet
        return True

    def html(self, done: str) -> Html:
        self._follow()
        draw, errors = self._questions.drawer(self._scope), self._questions.form.errors
        member = self._members.get(self._id)
        left = self._maker.left(member.sheet) if member else ""
        left = tag("p.rules-news-line", left, role="status")
        return (
            left
            + stepped(NAME, self._maker.next_steps, draw, self._scope, errors, last=done)
            + alert(self._trouble)
        )
