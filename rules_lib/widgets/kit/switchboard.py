"""The switches for the rulings that matter to one panel."""

from rules_lib.engine.rules.rulings import Evidence
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.play.commands import Command, Enter
from rules_lib.play.form import Form
from rules_lib.play.rulings import RulingsInPlay
from rules_lib.store.keys import HOUSE, RULINGS
from rules_lib.store.records import Json

from ..switches import badge
from .buttons import button, fold
from .controls import Choice, Number, Scope, Text
from .part import Part, Slot
from .sentences import alert

_PREFIX = "ruling."


class ResetRulings(Command):
    pass


class SwitchBoard(Part):
    """Its `own` rulings are the table's, which hold on every page of the game."""

    def __init__(self, rulings: RulingsInPlay, form: Form, panel: Scope, *, is_open: bool) -> None:
        self.rulings = self.own = rulings
        self._form, self._panel, self._is_open = form, panel, is_open
        self._house = {
            name: Number(_PREFIX + name, house.label, house.default, house.limits)
            if house.limits
            else Text(_PREFIX + name, house.label, house.default)
            for name, house in rulings.book.house_values().items()
            if name in rulings.names
        }
        self._refused: dict[str, tuple[object, RulesError]] = {}

    @property
    def reads(self) -> list[str]:
        return [f"{each}{self.own.game.slug}/" for each in (RULINGS, HOUSE) if self.own.names]

    def catch_up(self) -> None:
        if self.rulings.catch_up():
            self._form.work_out_again()

    def _read(self, name: str, entry: Json) -> dict[str, Json]:
        self._refused.pop(name, None)
        if not (control := self._house.get(name)):
            return {name: entry}
        try:
            return {name: self.rulings.book.house_values()[name].check(name, control.read(entry))}
        except RulesError as error:
            refusal = RulesError(control.name, error.problem)
            self._refused[name] = control.edit(None, (), entry), refusal
            return {}

    def play_by(self, rulings: RulingsInPlay) -> None:
        self.rulings, self._refused = rulings, {}

    def handle(self, command: Command) -> bool:
        match command:
            case ResetRulings():
                self._refused.clear()
                self.rulings.reset()
            case Enter(path, value) if path.startswith(_PREFIX):
                self.rulings.choose(self._read(path.removeprefix(_PREFIX), value))
            case _:
                return False
        self.catch_up()
        return True

    def _house_html(self, name: str) -> Html:
        shown, error = self._refused.get(name, (getattr(self.rulings.now, name), None))
        return self._house[name].html(self._panel, shown, {error.field: error} if error else {})

    def html(self, slot: Slot, *, live: bool) -> Html:
        rulings = self.rulings
        if slot is not Slot.FOLDS:
            return Html()
        unclear = "Where the author's text is unclear, your table decides."
        where = f"on every {rulings.game.name} page" if rulings is self.own else "only here"
        parts = [tag("p.rules-hint", f"{unclear} A change holds {where}.")]
        if values := join(self._house_html(name) for name in self._house):
            parts.append(join(badge(Evidence.GUESS), tag("div.rules-grid", values)))
        for name in (each for each in rulings.names if each not in self._house):
            ruling, book = rulings.book.switches()[name], getattr(rulings.book, name)
            options = {
                reading: join(label, " ", badge(ruling.evidence)) if reading == book else label
                for reading, label in ruling.readings.items()
            }
            switch = Choice(_PREFIX + name, ruling.question, book, options)
            parts.append(switch.html(self._panel, getattr(rulings.now, name), {}))
        parts.append(alert(rulings.trouble))
        if rulings.any_changed:
            parts.append(button(ResetRulings(), "Go back to the book's rulings"))
        content = tag("div.rules-switches", stack(parts))
        summary = "Rulings (not the book's)" if rulings.now != rulings.book else "Rulings"
        return fold(summary, content, key="rulings", is_open=self._is_open)
