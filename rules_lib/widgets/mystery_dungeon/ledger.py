"""The base of the panels that change an explorer's sheet, one deed at a time."""

from abc import abstractmethod
from typing import ClassVar, cast

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import when
from rules_lib.mystery_dungeon import Explorer, Party
from rules_lib.mystery_dungeon.sheets.growth import BuysNothingError
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.commands import Command

from ..kit.builder import Builder
from ..kit.buttons import button, fold
from ..kit.controls import Control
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


class RunErrand(Command):
    key: str
    anyway: bool = False


class LedgerPanel(Builder[Explorer]):
    """`place` names the `Errands` on show, and `_needs` the controls that each place uses."""

    _game, _record, _seating = GAME, EXPLORER, Seating.GROWS
    _needs: ClassVar[dict[str, tuple[str, ...]]]

    _news = _warned = ""

    @property
    def explorer(self) -> Explorer:
        return self._sheet

    def _deeds(self, party: Party, id: str, *, anyway: bool = False) -> dict[str, Deed]:
        """The table's own, by their keys."""
        errands = Errands(party, id, self._inputs | {"anyway": anyway})
        return {each.key: each for each in getattr(errands, self._inputs["place"])()}

    def _on_offer(self) -> dict[str, Deed]:
        return self._deeds(Party([Member(_ID, self._sheet)], rulings=self._rulings), _ID)

    @abstractmethod
    def _standing(self, explorer: Explorer) -> str: ...

    def _shows(self, name: str) -> bool:
        return name in ("explorer", "place", *self._needs[self._inputs["place"]])

    def _draw(self, control: Control) -> Html:
        return super()._draw(fitted(control, self._sheet))

    def _handle(self, command: Command) -> None:
        self._news = self._warned = ""
        super()._handle(command)

    def _act(self, command: Command) -> None:
        if isinstance(command, RunErrand) and (deed := self._on_offer().get(command.key)):
            if self._form.errors:
                self._trouble = f"{deed.label}: mend the entry above first."
            else:
                self._do(deed, anyway=command.anyway)

    def _do(self, deed: Deed, *, anyway: bool) -> None:
        def done(party: Party, id: str) -> Party:
            if not (own := self._deeds(party, id, anyway=anyway).get(deed.key)):
                raise RulesError("that", "cannot be done any more, as the party has changed.")
            return cast(Party, own.do(Roller()))

        try:
            self._news = self._growing.do(done)
        except RulesError as error:
            self._trouble = f"{deed.label}: {error.field.replace('_', ' ')} {error.problem}"
            self._warned = deed.key if isinstance(error, BuysNothingError) else ""
            return
        if self._inputs["move"] not in [move.name for move in self._sheet.moves]:
            self._form.accept({"move": ""})

    def _lead(self) -> Html:
        return sentence(self._standing(self._sheet))

    def _body(self) -> Html:
        sticky = when(self._news or self._trouble, "rules-told")
        rows = deeds_html(self._on_offer().values(), RunErrand)
        more = when(self._warned, button(RunErrand(self._warned, anyway=True), "Do it anyway"))
        more += self._undo_button()
        carried = ", ".join(each.name for each in self._sheet.bag.everything) or "nothing"
        tray = tag(
            "div.rules-tray",
            tag("p", tag("strong", self._news)),
            tag("p.rules-error", self._trouble),
            tag("p", f"{self._standing(self._sheet)} It carries {carried}."),
        )
        return rows + announced(f"div.{sticky}", tray) + tag("div.rules-actions.rules-quiet", more)

    def _card(self) -> Html:
        return card(self._sheet)

    def _small_print(self) -> Html:
        return fold("The sheet now", self._card() + print_button(), key="card")
