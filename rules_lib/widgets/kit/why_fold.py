"""The fold with the formula behind a panel's numbers. It is fetched when first opened."""

from rules_lib.engine.text.html import Html, tag
from rules_lib.play.commands import Command, Look

from ..why import formula
from .buttons import fold
from .part import Part


class AskWhy(Look):
    pass


class WhyFold(Part):
    def __init__(self, name: str) -> None:
        self._name, self._asked = name, False

    def handle(self, command: Command) -> bool:
        self._asked |= isinstance(command, AskWhy)
        return isinstance(command, AskWhy)

    def fold(self) -> Html:
        waiting = tag("p", "The formula appears here when the page is live.", data_on_open=AskWhy())
        return fold("Why?", formula(self._name) if self._asked else waiting, key="why")
