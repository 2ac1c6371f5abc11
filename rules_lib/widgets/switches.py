"""Rulings on the page: the callout in a chapter, and the switches in a panel."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.rules.rulings import Evidence, Ruling
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, markup
from rules_lib.games import Topic
from rules_lib.play.table import Table
from rules_lib.store.storage import StorageError

from .kit.controls import Choice, Number, Text, button, fold

_PREFIX = "ruling."
_RESET = "book-rulings"
_EVIDENCE = {
    Evidence.FIRM: "the text settles it",
    Evidence.LIKELY: "the text leans this way",
    Evidence.GUESS: "our own choice",
}


def _badge(evidence: Evidence) -> str:
    if evidence is Evidence.GUESS:
        return '<span class="rules-badge rules-house">House rule</span>'
    return '<span class="rules-badge rules-ruling">Our ruling</span>'


def callout(*rulings: Ruling) -> Html:
    """Rulings as a chapter shows them, set apart from the author's rules."""
    return Html(
        "\n".join(
            f'<div class="rules-callout" role="note">{_badge(ruling.evidence)} '
            f'<span class="rules-hint">{_EVIDENCE[ruling.evidence]}'
            f"{' · switchable' if ruling.readings else ''}</span>\n"
            f"<p><strong>{markup(ruling.question)}</strong> {markup(ruling.answer)}</p>\n"
            f"<details><summary>Why?</summary><p>{markup(ruling.reason)}</p></details></div>"
            for ruling in rulings
        )
    )


def legend() -> Html:
    """What the two badges mean."""
    meanings = {
        Evidence.LIKELY: "The author's text is unclear here, and this is our best reading of it.",
        Evidence.GUESS: "The author's text gives no answer, so we made one up. Change it freely.",
    }
    return Html(
        "\n".join(
            f'<div class="rules-callout" role="note">{_badge(evidence)}<p>{markup(text)}</p></div>'
            for evidence, text in meanings.items()
        )
    )


class SwitchBoard:
    """The switches that matter to one panel.

    `rulings` is what the panel plays by, and `before` what it compares with: the readings before
    the last switch, or the book's when the page opened with others.
    """

    def __init__(
        self,
        table: Table,
        game: Topic,
        names: Sequence[str],
        *,
        is_open: bool,
        borrowed: bool = False,
    ) -> None:
        self._where = "only here" if borrowed else f"on every {markup(game.name)} page"
        self.store = table.store(game)
        self._game, self._names, self._is_open = game, names, is_open
        self._book = game.rulings()
        self._trouble = ""
        self._house = {
            name: Number(_PREFIX + name, house.label, house.default, house.limits)
            if house.limits
            else Text(_PREFIX + name, house.label, house.default)
            for name, house in game.rulings.house_values().items()
            if name in names
        }
        self._refused: dict[str, tuple[object, RulesError]] = {}
        self.rulings: Any = self._current()
        self.before: Any = None if self.rulings == self._book else self._book

    def _current(self) -> Any:
        stored = self.store.rulings
        return replace(self._book, **{name: getattr(stored, name) for name in self._names})

    @property
    def comparison(self) -> str:
        return "By the book" if self.before == self._book else "Before the switch"

    def catch_up(self) -> bool:
        """Take up the store's readings, and say whether any of this panel's changed."""
        if (current := self._current()) == self.rulings:
            return False
        self.before, self.rulings = self.rulings, current
        return True

    def _read(self, name: str, entry: Any) -> dict[str, Any]:
        self._refused.pop(name, None)
        if not (control := self._house.get(name)):
            return {name: entry}
        try:
            return {name: self._book.house_values()[name].check(name, control.read(entry))}
        except RulesError as error:
            refusal = RulesError(control.name, error.problem)
            self._refused[name] = control.edit(None, (), entry), refusal
            return {}

    def _house_html(self, panel: str, name: str) -> str:
        shown, error = self._refused.get(name, (getattr(self.rulings, name), None))
        return self._house[name].html(panel, shown, {error.field: error} if error else {})

    def handle(self, event: Mapping[str, Any]) -> bool:
        """Deal with an event if it comes from one of the switches."""
        if event.get("press") == _RESET:
            self._refused.clear()
            readings = {name: getattr(self._book, name) for name in self._names}
        elif event.get("name", "").startswith(_PREFIX):
            readings = self._read(event["name"].removeprefix(_PREFIX), event["value"])
        else:
            return False
        before, self._trouble = self.rulings, ""
        for name, reading in readings.items():
            try:
                self.store.choose(name, reading)
            except StorageError as error:
                self._trouble = f"This ruling holds for now, but was not saved. {error}"
        if self.rulings != before:
            self.before = before  # a reset is one change, however many switches it moves
        return True

    def html(self, panel: str) -> str:
        if not self._names:
            return ""
        parts = [
            f'<p class="rules-hint">Where the author\'s text is unclear, your table decides. '
            f"A change holds {self._where}.</p>"
        ]
        if values := "".join(self._house_html(panel, name) for name in self._house):
            parts.append(f'{_badge(Evidence.GUESS)}<div class="rules-grid">{values}</div>')
        for name in (each for each in self._names if each not in self._house):
            ruling, book = self._book.switches()[name], getattr(self._book, name)
            options = {
                reading: Html(f"{markup(label)} {_badge(ruling.evidence)}")
                if reading == book
                else label
                for reading, label in ruling.readings.items()
            }
            switch = Choice(_PREFIX + name, ruling.question, book, options)
            parts.append(switch.html(panel, getattr(self.rulings, name), {}))
        parts.append(f'<p class="rules-error" role="alert">{markup(self._trouble)}</p>')
        changed = self.rulings != self._book
        if changed:
            parts.append(button(_RESET, "Go back to the book's rulings"))
        content = '<div class="rules-switches">' + "\n".join(parts) + "</div>"
        summary = "Rulings (not the book's)" if changed else "Rulings"
        return fold(summary, content, key="rulings", is_open=self._is_open)
