"""The fold that sends a pack, as a link, a QR code or a file."""

import re
from dataclasses import replace
from typing import Literal

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import count, when
from rules_lib.play.addresses import is_on_this_device
from rules_lib.play.commands import Command
from rules_lib.play.homebrew import Shelf
from rules_lib.pokedex.packs import Pack
from rules_lib.store.codes import CHAT_MESSAGE, MARK, write_code
from rules_lib.store.pack_files import handing_over, write_pack

from ..kit.buttons import button, fold
from ..kit.controls import Scope, Toggle
from ..kit.page import Page
from ..kit.sentences import sentence
from ..kit.share import COPIED, copy_button
from ..table import qr
from .showing import holdings

PAGE = "reference/homebrew"
_RULINGS = "with-rulings"
_WHERE = "under “Open a pack” on this page of their own book"


class SendPack(Command):
    step: Literal["open", "shut", "qr", "file"]


class Sharing:
    def __init__(self, shelf: Shelf, page: Page) -> None:
        self._shelf, self._page = shelf, page
        self._with_rulings, self._is_open, self._with_qr, self._saved = True, False, False, ""

    def _sent(self, pack: Pack) -> Pack:
        return replace(pack, rulings=self._shelf.table_rulings() if self._with_rulings else {})

    def enter(self, path: str, entry: object) -> None:
        if path == _RULINGS:
            self._with_rulings, self._saved = entry is True, ""

    def press(self, step: str, pack: Pack) -> None:
        self._is_open, self._saved = step != "shut", ""
        self._with_qr = step == "qr" and not self._with_qr
        if step == "file":
            self._saved = "-".join([*re.findall(r"\w+", pack.name.lower()), "homebrew.json"])
            self._page.send({"file": {"name": self._saved, "text": write_pack(self._sent(pack))}})

    def _advice(self, link: str) -> str:
        if not link:
            return f"It is too big for a link, so send the file. They open it {_WHERE}."
        if len(link) > CHAT_MESSAGE:
            return f"The link is too long for Discord, so send the file. They open it {_WHERE}."
        paste = f"This copy of the book is not on the web, so they must paste the link {_WHERE}."
        return when(is_on_this_device(self._page.book), paste)

    def _inside(self, pack: Pack, scope: Scope) -> Html:
        changed = sum(map(len, self._shelf.table_rulings().values()))
        box = Toggle(_RULINGS, f"Send our {count(changed, 'changed ruling')} too", True)
        choice = when(changed, box.html(scope, self._with_rulings, {}))
        if not ((sent := self._sent(pack)).things or sent.rulings):
            return choice + sentence("Make something first, or change a ruling.", "rules-hint")
        code = write_code(handing_over(sent))
        link = when(code, f"{self._page.book}{PAGE}.html{MARK}{code}")
        scans = 0 < len(link) <= qr.LONGEST
        ways = (
            when(link, copy_button("Copy link", link, done="Link copied.")),
            when(
                scans,
                button(SendPack("qr"), "QR code", style="rules-small", expanded=self._with_qr),
            ),
            button(SendPack("file"), "Save a file", style="rules-small"),
        )
        saved = when(self._saved, f"Look for {self._saved} in your downloads.")
        return join(
            sentence(f"Your friend gets a copy, with {holdings(sent)}.", "rules-hint"),
            choice,
            tag("div.rules-roster", ways, COPIED, data_show=True),
            tag("div", sentence(saved, "rules-news-line"), role="status", data_key="saved"),
            tag("div", qr.qr_code(link), data_key="qr", data_show=True)
            if scans and self._with_qr
            else Html(),
            sentence(self._advice(link), "rules-hint"),
        )

    def html(self, pack: Pack, scope: Scope) -> Html:
        """It is filled in only while it is open."""
        inside = self._inside(pack, scope) if self._is_open else Html()
        opens, shuts = SendPack("open"), SendPack("shut")
        sender = tag("div.rules-sender", inside, data_on_open=opens, data_on_close=shuts)
        return fold("Send this pack to a friend", sender, key="send")
