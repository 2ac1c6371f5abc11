"""The lobby's QR code and link, or else what the game master must do to get them."""

from collections.abc import Mapping
from typing import Literal

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.addresses import book_address, is_on_this_device, published_book, relay_address
from rules_lib.play.commands import Command, Enter
from rules_lib.play.rooms import Room

from ..kit.buttons import button, fold, option_chip, page_link
from ..kit.controls import Scope, Text
from ..kit.sentences import sentence
from ..kit.share import COPIED, copy_button
from ..table.qr import LONGEST, qr_code
from .hosting import Hosting

TROUBLES = {
    "connecting": "Calling the relay…",
    "lost": "The relay is out of reach. Trying again…",
    "elsewhere": "Another tab is hosting this room. Use that one, or close it.",
}
_NO_NETWORK = "This computer is on no network. Join the players' wifi, and reload this page."
_NO_SCRIPT = "This part of the book has not loaded. Check your connection. Trying again…"
_ONLY_HERE = "This link works only on this computer, as the book's address is one of its own."
_Setting = Literal["relay", "site"]
_BOX = "room-"


class UseAddress(Command):
    setting: _Setting


class PickBook(Command):
    """One of the addresses at which other devices find this computer."""

    address: str


_BOXES: Mapping[str, Text] = {
    "relay": Text(f"{_BOX}relay", "A relay's address", "", enter=UseAddress("relay")),
    "site": Text(f"{_BOX}site", "The book's address", "", enter=UseAddress("site")),
}
_CHECKS = {"relay": relay_address, "site": book_address}
_GUIDE = page_link("reference/live-table", "How to play on everyone's phone")


def _code(text: str) -> Html:
    return tag("code", text)


class Invitation:
    def __init__(self, hosting: Hosting, scope: Scope, in_a_notebook: bool) -> None:
        self._hosting, self._scope, self._in_a_notebook = hosting, scope, in_a_notebook
        self._typed = {"relay": "", "site": published_book() or "http://127.0.0.1:8151/"}
        self._errors: dict[str, RulesError] = {}

    @property
    def is_asking(self) -> bool:
        """Whether the room cannot start until the game master says more."""
        hosting = self._hosting
        return not hosting.relay if hosting.found else self._in_a_notebook

    def handle(self, room: Room, command: Command) -> bool:
        match command:
            case Enter(path, value) if path in (each.name for each in _BOXES.values()):
                self._typed[path.removeprefix(_BOX)], self._errors = str(value), {}
            case UseAddress(setting):
                try:
                    address = _CHECKS[setting](self._typed[setting].strip())
                except RulesError as error:
                    self._errors = {_BOX + setting: RulesError("That address", error.problem)}
                else:
                    room.use_address(setting, address)
            case PickBook(address):
                room.use_address("book", address)
            case _:
                return False
        return True

    def _box(self, setting: _Setting, label: str) -> Html:
        box = _BOXES[setting].html(self._scope, self._typed[setting], self._errors)
        return box + button(UseAddress(setting), label, style="rules-small")

    def _asking_for_the_book(self) -> Html:
        site = settings.site if (settings := self._hosting.settings) else ""
        tried = f"Still looking for the book at {site}. Check that it opens there."
        return join(
            tag(
                "p",
                "Phones cannot open a notebook, so they need the book as a website. Run ",
                _code("rulebook host"),
                " in a terminal, and give its first address here. A published book's will do too.",
            ),
            self._box("site", "Use this book"),
            sentence(when(site, tried), "rules-hint"),
        )

    def _asking_for_a_relay(self) -> Html:
        laptop = (
            tag("strong", "Everyone in one room?"),
            " This laptop can be the relay. Stop the book, start it again with ",
            _code("python run.py host"),
            " or ",
            _code("rulebook host"),
            ", and put the phones on the same wifi.",
        )
        hosted = (
            tag("strong", "Far apart, or on a website?"),
            " Ask whoever runs a relay for its address, which begins with ",
            _code("wss://"),
            ".",
        )
        why = "Phones reach your table through a go-between called a relay. This book has none yet."
        return join(
            tag("p", why), tag("p", laptop), tag("p", hosted), self._box("relay", "Use this relay")
        )

    def _other_ways(self) -> Html:
        hosting = self._hosting
        books = hosting.found.books if hosting.found else ()
        chips = (option_chip(PickBook(b), b, pressed=b == hosting.book) for b in books)
        addresses = tag("p", "Try this computer's other addresses."), tag("div.rules-row", chips)
        inside = join(
            when(books[1:], join(addresses)),
            when(not hosting.is_the_relay, self._box("relay", "Use this relay")),
            when(self._in_a_notebook, self._box("site", "Use this book")),
            _GUIDE,
        )
        return fold("A phone cannot join?", tag("div.rules-ways", inside), key="ways")

    def _link(self) -> Html:
        hosting = self._hosting
        link, trouble = hosting.link, TROUBLES.get(hosting.state, "")
        if hosting.is_the_relay and hosting.found and not hosting.found.books:
            link, trouble = "", _NO_NETWORK
        elif link and is_on_this_device(link):
            trouble = trouble or _ONLY_HERE
        box = tag(
            "input", type="text", value=link, data_invite=link, readonly=True, aria_label="The link"
        )
        row = box, copy_button("Copy link", link, done="Link copied."), COPIED
        return join(
            tag("div.rules-qr-place", qr_code(link) if 0 < len(link) <= LONGEST else ""),
            tag("p", "Point a phone's camera at the code, or send the link."),
            when(link, tag("div.rules-roster", row, data_key="link")),
            tag("p.rules-hint", trouble, role="status", data_key="trouble"),
            self._other_ways(),
        )

    def html(self) -> Html:
        if not self.is_asking:
            return tag("div.rules-invitation", self._link(), data_key="invitation")
        if self._hosting.found and self._hosting.state != "lost":
            asking = self._asking_for_a_relay()
        else:  # the page has yet to load the host's script
            asking = self._asking_for_the_book() if self._in_a_notebook else tag("p", _NO_SCRIPT)
        return tag("div.rules-ways", asking, _GUIDE, data_key="ways")
