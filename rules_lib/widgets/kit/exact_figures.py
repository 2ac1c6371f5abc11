"""Buttons speak in words first, and a small switch below them shows their exact figures."""

from collections.abc import Callable, Iterable

from rules_lib.engine.text.details import Detail, OddsStyle
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.commands import Command, Look

from .buttons import button


class ShowFigures(Look):
    shown: bool


class ExactFigures:
    """`style` gives the table's choice. `switch` makes the command that shows or hides them.

    Whether they are `shown` is one viewer's own affair, and is not stored.
    """

    def __init__(self, style: Callable[[], OddsStyle], switch: Callable[[bool], Command]) -> None:
        self._table_style, self._switch = style, switch
        self.shown = False

    @property
    def _style(self) -> OddsStyle:
        style = self._table_style()
        return OddsStyle.FIGURES if self.shown and style is OddsStyle.WORDS else style

    def said(self, detail: str) -> str:
        return detail.said(self._style) if isinstance(detail, Detail) else detail

    def html(self, details: Iterable[str], *, house_rules: bool = False) -> Html:
        """The switch, if it would change any of those, and what their chances are worth."""
        worded = [each for each in details if isinstance(each, Detail)]
        chances = [each for detail in worded for each in detail.phrases if each.is_chance]
        switch = note = Html()
        if self._table_style() is OddsStyle.WORDS and any(
            each != each.said(OddsStyle.WORDS) for each in worded
        ):
            label = "Back to words" if self.shown else "Exact figures"
            switch = button(self._switch(not self.shown), label, style="rules-plain")
        if chances and self._style is OddsStyle.FIGURES:
            supposed = list(dict.fromkeys(each.supposing for each in chances if each.supposing))
            provided = f", if {listed(supposed)}" if supposed else ""
            unless = when(house_rules, " They are estimated if a house rule rolls very many dice.")
            note = tag("span.rules-hint", f"The chances are exact{provided}.{unless}")
        return when(switch or note, tag("div.rules-exact", switch, " ", note, data_key="exact"))
