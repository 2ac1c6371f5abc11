"""What a panel asks of each of its parts, such as its switches, its link or its saved work."""

from collections.abc import Iterable
from enum import Enum, auto

from rules_lib.engine.text.html import Html
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs


class Slot(Enum):
    """Where a part may draw, from the top of the panel down."""

    TOP = auto()
    CONTROLS = auto()  # first among the panel's own, and hidden with them
    BOTTOM = auto()
    FOLDS = auto()


class Part:
    """A part overrides only what it needs. A command goes through the first four, in order."""

    def before(self, command: Command) -> None:
        """Every part sees it coming."""

    def handle(self, command: Command) -> bool:
        """Carry it out if it is this part's, and say so. If it is no part's, it is the panel's."""
        return False

    def settle(self, command: Command) -> None:
        """Pass on what it has changed in the form."""

    def save(self) -> None:
        """Store what it has led to."""

    def follow(self) -> None:
        """Take up what has changed in the party."""

    def bookmark(self) -> Inputs:
        """What another Python needs, beside storage, to carry on if this one is lost."""
        return {}

    def return_to(self, bookmark: Inputs) -> None:
        """Take this part's keys from the whole panel's bookmark."""

    def troubles(self) -> Iterable[str]:
        """Sentences to show under the answer."""
        return ()

    def html(self, slot: Slot, *, live: bool) -> Html:
        """The HTML that is not `live` is stored in the page."""
        return Html()
