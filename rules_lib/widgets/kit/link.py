"""A panel's link: offering one, and showing one that has been opened."""

from typing import Protocol, runtime_checkable

from rules_lib.engine.parties.packs import Homebrew
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.play.commands import Command
from rules_lib.play.form import Form, Inputs
from rules_lib.play.rulings import RulingsInPlay
from rules_lib.play.workspace import Workspace, current_workspace
from rules_lib.store.codes import write_code
from rules_lib.store.copies import with_copies
from rules_lib.store.links import SharedPanel
from rules_lib.store.storage import Storage

from .buttons import button
from .part import Part, Slot
from .share import share_buttons
from .switchboard import SwitchBoard

_FROM_A_LINK = "This came from a link, with its own rulings. Yours have not changed."
_MEND_TO_SHARE = tag("p.rules-hint", "Mend what you typed, and then you can share it.")


class LeaveLink(Command):
    pass


@runtime_checkable
class Rolls(Protocol):
    def _roll_text(self) -> str:
        """The roll that is on show, for a chat."""


class Link(Part):
    """While one is on show, the reader's own work is `put_aside`."""

    announced = True  # whether it says so, and offers the way back

    def __init__(self, id: str, kind: str, form: Form, board: SwitchBoard, panel: object) -> None:
        self._id, self._kind, self._form, self._board = id, kind, form, board
        self._game = board.own.game
        self._roll = panel._roll_text if isinstance(panel, Rolls) else str
        self.put_aside: Inputs | None = None
        self.copies: tuple[Homebrew, ...] = ()  # of the made-up things that it names

    def show(self, link: SharedPanel, own_work: Inputs) -> None:
        """Play by its rulings in a workspace of its own, so that the reader's stay as they are."""
        link, workspace, own = link.filled(self._kind), Workspace(Storage()), self._board.rulings
        RulingsInPlay(workspace, self._game, own.names).choose(link.rulings)
        self._board.play_by(RulingsInPlay(workspace, self._game, own.names))
        try:
            # The reader's own inputs must not leak into it.
            self._form.accept(self._form.defaults() | dict(link.inputs))
        except RulesError:
            self._board.play_by(own)
            raise
        self.put_aside = self.put_aside or own_work

    def leave(self) -> Inputs | None:
        """The reader's own work, if it was put aside."""
        own_work, self.put_aside, self.copies = self.put_aside, None, ()
        if own_work:
            self._board.play_by(self._board.own)
            self._board.rulings.catch_up()
        return own_work

    def html(self, slot: Slot, *, live: bool) -> Html:
        if slot is Slot.TOP and self.put_aside and self.announced:
            back = button(LeaveLink(), "Back to my own", style="rules-small")
            return tag("div.rules-roster", tag("p", _FROM_A_LINK), back)
        return self._buttons(live=live) if slot is Slot.FOLDS else Html()

    def _buttons(self, *, live: bool) -> Html:
        if self._form.errors:
            return tag("div.rules-roster.rules-share", _MEND_TO_SHARE, data_key="share")
        rulings = self._board.rulings
        # A notebook may give a panel any id. The book has one of each kind under the usual id.
        elsewhere = self._kind if live and current_workspace().waits else None
        link = SharedPanel(elsewhere or self._id, self._form.inputs, rulings.readings(rulings.now))
        # nbval compares the opening HTML, and zlib's bytes differ from one platform to another.
        code = write_code(with_copies(link.trimmed(self._kind)._asdict()), packed=live)
        return share_buttons(code, self._game, self._roll(), opens_in=elsewhere)
