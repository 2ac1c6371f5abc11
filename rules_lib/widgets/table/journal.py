"""The journal's side of the table."""

from collections.abc import Sequence

from rules_lib.engine.parties.journal import LONGEST_NOTE, Line
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import NOTE_BOX, Command, ForPlayers, Look, Unfold
from rules_lib.play.fight_logs import log_behind
from rules_lib.play.form import Inputs
from rules_lib.store.campaign import Campaign

from ..kit.buttons import button, fold, while_open
from ..kit.controls import Scope, Text
from ..kit.sentences import alert
from ..kit.share import COPIED, copy_reply_button

_AT_ONCE = 30
_LOG = "journal-"  # and the line's number


class AddNote(ForPlayers):
    pass


class ShowEarlier(Look):
    pass


class CopyJournal(Look):
    pass


class JournalPane:
    def __init__(self, campaigns: Campaigns, panel: Scope) -> None:
        self._campaigns, self._scope = campaigns, panel
        self._box = Text(NOTE_BOX, "Write a note", "", longest=LONGEST_NOTE, enter=AddNote())
        self._unfolded: set[str] = set()
        self._draft = panel.draft(NOTE_BOX)
        self._typed, self._trouble, self._shown = self._draft.get(str) or "", "", _AT_ONCE

    def bookmark(self) -> Inputs:
        return {"note": self._typed}

    def return_to(self, bookmark: Inputs) -> None:
        self._typed = bookmark["note"]

    def enter(self, path: str, entry: object) -> bool:
        if path == NOTE_BOX:
            self._typed, self._trouble = self._box.edit("", (), str(entry)), ""
            self._draft.set(self._typed)
        return path == NOTE_BOX

    def press(self, command: Command) -> bool:
        if isinstance(command, Unfold) and command.name.startswith(_LOG):
            (self._unfolded.add if command.is_open else self._unfolded.discard)(command.name)
            return True
        if isinstance(command, ShowEarlier):
            self._shown *= 4
        elif isinstance(command, AddNote) and not self._box.too_long(self._typed):
            try:
                self._campaigns.change_party(lambda party: party.noted(self._typed), "The note")
                self._typed = ""
                self._draft.set(None)
            except RulesError as error:
                self._trouble = f"Your {error}"
        return isinstance(command, AddNote | ShowEarlier)

    def _line(self, line: Line, number: int) -> Html:
        if not line.log:
            return tag(f"li.rules-{'minor' if line.minor else line.kind}-line", line.text)
        name = f"{_LOG}{number}"
        entries = [tag("li", each) for each in log_behind(line)] if name in self._unfolded else []
        log = while_open("div", name, when(entries, tag("ol", entries)))
        return tag("li.rules-deed-line", fold(line.text, log, key=name), data_key=name)

    def _lines(self, journal: Sequence[Line]) -> Html:
        """The latest day comes first, and so does the latest line within it."""
        days: list[str] = []
        under: list[str] = []
        for place, line in enumerate(reversed(journal)):
            if line.kind == "day":
                days.append(join(tag("p.rules-label", line), tag("ul.rules-log", under)))
                under = []
                if place >= self._shown:
                    break
            elif place < self._shown:
                under.append(self._line(line, len(journal) - place))
        return join(days) + when(under, tag("ul.rules-log", under))

    def html(self, campaign: Campaign) -> Html:
        journal = campaign.party.journal
        add = button(AddNote(), "Add the note", style="rules-small")
        writes = self._scope.viewer.takes_part
        buttons = when(writes, add) + copy_reply_button(CopyJournal(), "Copy as text")
        problem = self._box.too_long(self._typed)
        errors = {NOTE_BOX: RulesError("Your note", problem)} if problem else {}
        earlier = when(
            len(journal) > self._shown,
            button(ShowEarlier(), "Show earlier lines", style="rules-small"),
        )
        return join(
            when(writes, self._box.html(self._scope, self._typed, errors)),
            tag("div.rules-roster", buttons, COPIED),
            alert(self._trouble),
            tag("div.rules-journal", self._lines(journal)),
            earlier,
        )
