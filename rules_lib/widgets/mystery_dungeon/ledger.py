"""The base of the panels that change an explorer's sheet, one deed at a time."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from html import escape
from typing import Any, ClassVar, NamedTuple

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import when
from rules_lib.mystery_dungeon import Explorer
from rules_lib.mystery_dungeon.rules.points import COMBAT_STATS, label
from rules_lib.mystery_dungeon.sheets.growth import BuysNothingError
from rules_lib.mystery_dungeon.sheets.records import explorer_from

from ..kit.buttons import button, fold
from ..kit.controls import Control, Select, Text
from ..kit.panel import Panel
from ..kit.roster import Seating
from ..kit.sentences import sentence
from ..kit.sheets import print_button
from .cards import card
from .parts import GAME, ExplorerSheet

EXPLORER = ExplorerSheet("explorer", "Explorer", "Puddle")
OWN_MOVE = Text("move", "Move to forget or boost", "")


def stat_choice(name: str, title: str, default: str) -> Select:
    return Select(name, title, default, {each: label(each) for each in COMBAT_STATS})


class Deed(NamedTuple):
    """A button. `do` returns the changed explorer, and `anyway` does so despite a warning."""

    group: str
    label: str
    detail: str
    do: Callable[[], Explorer]
    anyway: Callable[[], Explorer] | None = None

    @property
    def key(self) -> str:
        return f"{self.group}: {self.label}"


class LedgerPanel(Panel):
    """`place` picks which deeds are on show, and `_needs` the controls that each place uses."""

    _game, _kept, _seating = GAME, True, Seating.GROWS
    _needs: ClassVar[dict[str, tuple[str, ...]]]

    _news = _trouble = _warned = ""

    @property
    def explorer(self) -> Explorer:
        return self._explorer

    @abstractmethod
    def _deeds(self, explorer: Explorer, inputs: dict[str, Any]) -> Iterator[Deed]: ...

    @abstractmethod
    def _standing(self, explorer: Explorer) -> str: ...

    def _work_out(self, inputs: dict[str, Any]) -> None:
        self._explorer = explorer_from(inputs["explorer"], self._rulings)

    def _shows(self, name: str) -> bool:
        return name in ("explorer", "place", *self._needs[self._inputs["place"]])

    def _draw(self, control: Control) -> str:
        if control is OWN_MOVE and self._shows(control.name):
            moves = {"": "None"} | {move.name: move.name for move in self._explorer.moves}
            return Select(control.name, control.label, "", moves).html(
                self._scope, self._inputs["move"], {}
            )
        return super()._draw(control)

    def _enter(self, path: str, entry: object) -> None:
        self._trouble = self._warned = ""
        super()._enter(path, entry)

    def _press(self, action: str) -> None:
        verb, _, key = action.partition(" ")
        self._trouble = self._warned = self._news = ""
        deed = next((d for d in self._deeds(self._explorer, self._inputs) if d.key == key), None)
        if verb == "undo":
            self._form.undo()
        elif deed and self._form.errors:
            self._trouble = f"{deed.label}: mend the entry above first."
        elif deed:
            self._do(deed, deed.anyway if verb == "anyway" and deed.anyway else deed.do)

    def _do(self, deed: Deed, do: Callable[[], Explorer]) -> None:
        try:
            after = do()
            stale = self._inputs["move"] not in [move.name for move in after.moves]
            self._form.change({"explorer": after} | ({"move": ""} if stale else {}))
        except RulesError as error:
            self._trouble = f"{deed.label}: {error.field.replace('_', ' ')} {error.problem}"
            self._warned = deed.key if isinstance(error, BuysNothingError) else ""
        else:
            self._news = self._news or f"Done ({deed.group.lower()}): {deed.label}."

    def _lead(self) -> str:
        return sentence(self._standing(self._explorer))

    def _body(self) -> str:
        groups: dict[str, list[str]] = {}
        for deed in self._deeds(self._explorer, self._inputs):
            groups.setdefault(deed.group, []).append(
                button(f"do {deed.key}", deed.label, detail=deed.detail)
            )
        rows = "".join(
            f'<div data-key="{escape(title)}"><span class="rules-label">{markup(title)}</span>'
            f'<div class="rules-options">{"".join(dict.fromkeys(buttons))}</div></div>'
            for title, buttons in groups.items()
        )
        more = when(self._warned, button(f"anyway {self._warned}", "Do it anyway"))
        more += self._undo_button()
        carried = ", ".join(each.name for each in self._explorer.bag.everything) or "nothing"
        return (
            f'{rows}<div class="rules-tray" data-key="told" aria-live="polite">'
            f"<p><strong>{markup(self._news)}</strong></p>"
            f'<p class="rules-error">{markup(self._trouble)}</p>'
            f"<p>{markup(self._standing(self._explorer))} It carries {markup(carried)}.</p></div>"
            f'<div class="rules-actions rules-quiet">{more}</div>'
        )

    def _small_print(self) -> str:
        return fold("The sheet now", card(self._explorer) + print_button(), key="card")
