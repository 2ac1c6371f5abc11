"""The base of the panels that change an explorer's sheet, one deed at a time."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, cast

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.mystery_dungeon import Explorer, Party
from rules_lib.mystery_dungeon.sheets.growth import BuysNothingError
from rules_lib.mystery_dungeon.sheets.records import explorer_from
from rules_lib.play.activities import Deed, Roller

from ..kit.buttons import button, fold
from ..kit.controls import Control
from ..kit.panel import Panel
from ..kit.roster import Seating
from ..kit.sentences import announced, sentence
from ..kit.sheets import print_button
from ..table.deeds import deeds_html
from .asks import fitted
from .cards import card
from .errands import Errands
from .parts import GAME, ExplorerSheet

EXPLORER = ExplorerSheet("explorer", "Explorer", "Puddle")
_ID = "explorer"


class LedgerPanel(Panel):
    """`place` names the `Errands` on show, and `_needs` the controls that each place uses."""

    _game, _kept, _seating = GAME, True, Seating.GROWS
    _needs: ClassVar[dict[str, tuple[str, ...]]]

    _news = _trouble = _warned = ""

    @property
    def explorer(self) -> Explorer:
        return self._explorer

    def _deeds(self, *, anyway: bool = False) -> Iterator[Deed]:
        """The table's own deeds, done to a party of one."""
        party = Party([Member(_ID, self._explorer)], rulings=self._rulings)
        errands = Errands(party, _ID, self._inputs | {"anyway": anyway})
        deeds: Iterator[Deed] = getattr(errands, self._inputs["place"])()
        return deeds

    @abstractmethod
    def _standing(self, explorer: Explorer) -> str: ...

    def _work_out(self, inputs: dict[str, Any]) -> None:
        self._explorer = explorer_from(inputs["explorer"], self._rulings)

    def _shows(self, name: str) -> bool:
        return name in ("explorer", "place", *self._needs[self._inputs["place"]])

    def _draw(self, control: Control) -> Html:
        return super()._draw(fitted(control, self._explorer))

    def _enter(self, path: str, entry: object) -> None:
        self._trouble = self._warned = ""
        super()._enter(path, entry)

    def _press(self, action: str) -> None:
        verb, _, key = action.partition(" ")
        self._trouble = self._warned = self._news = ""
        deed = next((d for d in self._deeds(anyway=verb == "anyway") if d.key == key), None)
        if verb == "undo":
            self._form.undo()
        elif deed and self._form.errors:
            self._trouble = f"{deed.label}: mend the entry above first."
        elif deed:
            self._do(deed)

    def _do(self, deed: Deed) -> None:
        try:
            party = cast(Party, deed.do(Roller()))
            after = party.member(_ID).sheet
            stale = self._inputs["move"] not in [move.name for move in after.moves]
            self._form.change({"explorer": after} | ({"move": ""} if stale else {}))
        except RulesError as error:
            self._trouble = f"{deed.label}: {error.field.replace('_', ' ')} {error.problem}"
            self._warned = deed.key if isinstance(error, BuysNothingError) else ""
        else:
            self._news = party.journal[-1].text

    def _lead(self) -> Html:
        return sentence(self._standing(self._explorer))

    def _body(self) -> Html:
        sticky = when(self._news or self._trouble, "rules-told")
        rows = deeds_html(self._deeds(), "do")
        more = when(self._warned, button(f"anyway {self._warned}", "Do it anyway"))
        more += self._undo_button()
        carried = ", ".join(each.name for each in self._explorer.bag.everything) or "nothing"
        tray = tag(
            "div.rules-tray",
            tag("p", tag("strong", self._news)),
            tag("p.rules-error", self._trouble),
            tag("p", f"{self._standing(self._explorer)} It carries {carried}."),
        )
        return rows + announced(f"div.{sticky}", tray) + tag("div.rules-actions.rules-quiet", more)

    def _small_print(self) -> Html:
        return fold("The sheet now", card(self._explorer) + print_button(), key="card")
