"""The fold that hands one thing over: as a link, a QR code or a file."""

import re
from typing import Literal

from rules_lib.engine.adventures.adventure import Adventure, FoeGroup
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.addresses import is_on_this_device
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.commands import Command
from rules_lib.play.photos import without_photos
from rules_lib.play.sending import Packer
from rules_lib.play.stamping import key_of
from rules_lib.store.codes import CHAT_MESSAGE, MARK, write_code
from rules_lib.store.parcels import Glimpse, Kind, Parcel, Team, parcel_file, write_parcel

from ..kit.buttons import button, fold, tab_row
from ..kit.page import Page
from ..kit.sentences import sentence
from ..kit.share import COPIED, copy_button
from . import qr

_ABOUT = {
    "member": "Send a copy to another device. If it comes back, their changes join yours.",
    "team": "Send the whole team to another device. If it comes back, their changes join yours.",
    "encounter": "Send a copy to another device.",
}
# For a thing with secrets: the tab and the words for a copy without them, and then with them
_COPIES = {
    "adventure": (
        (
            "For a player",
            "This copy has only what the party has seen and heard so far, and no private notes.",
        ),
        (
            "For a game master",
            "This copy has every scene and your private notes, so keep it from your players.",
        ),
    ),
    "fight": (
        (
            "Keep the secrets",
            "They can play on, with dice of their own, and send it back. "
            "Nobody can peek at your next rolls.",
        ),
        (
            "Pass the whole game on",
            "This copy has every secret in it: hidden cards, secret plans and the rolls to come. "
            "They can play on and send it back, so choose someone who will not peek.",
        ),
    ),
}
_TO_WATCH = (
    "They can watch, but this copy has no cards in it. "
    "To let them play on, choose “Pass the whole game on”."
)
_NO_PHOTO = (
    "Your own picture is too big for a QR code or a short link, so they leave it out. "
    "“Copy link” and “Save a file” send it too."
)


class HandOver(Command):
    what: str
    step: Literal["open", "shut", "without secrets", "with secrets", "qr", "file"]


def file_name(game: Game, about: str) -> str:
    return "-".join(re.findall(r"\w+", f"{game.slug} {about}".lower())) + ".json"


class Sender:
    def __init__(self, campaigns: Campaigns, page: Page) -> None:
        self._campaigns, self._page = campaigns, page
        self._open: set[str] = set()  # each fold is known by its kind and id
        self._with_secrets = self._with_qr = self._saved = ""

    def _parcel(self, what: str) -> Parcel | Glimpse | None:
        (kind, _, id), campaigns = what.partition("/"), self._campaigns
        if not (campaign := campaigns.current):
            return None
        packer = Packer(campaigns.game, campaign, campaigns.writer, campaigns.revision)
        return packer.parcel(kind, id, secrets=self._tells_all(what))

    def _subject(self, what: str) -> str:
        """One fight is told from the next, so that a choice to pass it on ends with it."""
        scene = campaign.scene if (campaign := self._campaigns.current) else None
        return key_of(scene) if scene and what.startswith("fight") else what

    def _tells_all(self, what: str) -> bool:
        return self._subject(what) == self._with_secrets

    def _file_name(self, what: str, parcel: Parcel | Glimpse) -> str:
        thing = parcel.thing if isinstance(parcel, Parcel) else None
        campaign, name = self._campaigns.current, "fight"
        if isinstance(thing, Member) and campaign:
            name = campaign.party.name(thing)
        elif isinstance(thing, Team) and campaign:
            name = f"{campaign.party.player_names[thing.player.id]} team"
        elif isinstance(thing, FoeGroup):
            name = thing.name
        elif isinstance(thing, Adventure):
            name = thing.title
        return file_name(self._campaigns.game, name + when(self._tells_all(what), " with secrets"))

    def handle(self, command: Command) -> bool:
        if not isinstance(command, HandOver):
            return False
        what, self._saved = command.what, ""
        match command.step:
            case "open":
                self._open.add(what)
            case "shut":
                self._open.discard(what)
                self._with_qr = ""
            case "without secrets" | "with secrets":
                self._with_secrets = when(command.step == "with secrets", self._subject(what))
            case "qr":
                self._with_qr = when(self._with_qr != what, what)
            case "file" if parcel := self._parcel(what):
                text = parcel_file(self._campaigns.game, parcel)
                self._page.send({"file": {"name": self._file_name(what, parcel), "text": text}})
                self._saved = what
        return True

    def _link(self, parcel: Parcel | Glimpse) -> str:
        game = self._campaigns.game
        code = write_code(write_parcel(game, parcel))
        return when(code, f"{self._page.book}{game.slug}/table.html{MARK}{code}")

    def _advice(self, link: str) -> str:
        if not link:
            return "This is too big for a link, so send the file."
        if len(link) > CHAT_MESSAGE:
            return (
                f"The link has {len(link):,} characters, and Discord takes only {CHAT_MESSAGE:,}. "
                "Send the file instead. They open it at their table, under “Bring something in”."
            )
        advice = when(len(link) > qr.LONGEST, "It is too big for a QR code. ")
        if is_on_this_device(self._page.book):
            advice += (
                "This book is not on the web, so they must paste the link at their own table, "
                "under “Bring something in”."
                if self._page.book
                else "A notebook has no web address, so they must paste the link at their own "
                "table, under “Bring something in”."
            )
        return advice

    def _inside(self, what: str, parcel: Parcel | Glimpse) -> Html:
        kind, link = what.partition("/")[0], self._link(parcel)
        lighter = without_photos(parcel) if len(link) > qr.LONGEST else None
        short = self._link(lighter) if lighter else ""
        short = when(len(short) <= CHAT_MESSAGE, short)
        small = short or link
        about, tabs = _ABOUT.get(kind, ""), ""
        if copies := _COPIES.get(kind):
            kinds = HandOver(what, "without secrets"), HandOver(what, "with secrets")
            whole = self._tells_all(what)
            tabs = tab_row(
                "Which copy", {kinds[0]: copies[0][0], kinds[1]: copies[1][0]}, kinds[whole]
            )
            about = _TO_WATCH if isinstance(parcel, Glimpse) else copies[whole][1]
        # With no address before it, a camera would have nothing to open.
        scans = bool(self._page.book) and 0 < len(small) <= qr.LONGEST
        showing = what == self._with_qr
        ways = [
            when(link, copy_button("Copy link", link, done="Link copied.")),
            when(short, copy_button("Copy a short link", short, done="Short link copied.")),
            when(
                scans,
                button(HandOver(what, "qr"), "QR code", style="rules-small", expanded=showing),
            ),
            button(HandOver(what, "file"), "Save a file", style="rules-small"),
        ]
        saved = when(
            what == self._saved, f"Look for {self._file_name(what, parcel)} in your downloads."
        )
        picture = qr.qr_code(small) if scans and showing else Html()
        return (
            join(
                tabs,
                sentence(about, "rules-hint"),
                tag("div.rules-roster", ways, COPIED, data_show=True),
                sentence(when(short, _NO_PHOTO), "rules-hint"),
                tag("div", sentence(saved, "rules-news-line"), role="status", data_key="saved"),
            )
            + when(picture, tag("div", picture, data_key="qr", data_show=True))
            + sentence(self._advice(small), "rules-hint")
        )

    def html(self, kind: Kind, id: str = "") -> Html:
        """It is filled in only while it is open."""
        what = f"{kind}/{id}"
        parcel = self._parcel(what) if what in self._open else None
        opens, shuts = HandOver(what, "open"), HandOver(what, "shut")
        inside = self._inside(what, parcel) if parcel else Html()
        inside = tag("div.rules-sender", inside, data_on_open=opens, data_on_close=shuts)
        return fold(
            "Send the whole team" if kind == "team" else "Hand it over", inside, key=f"send-{what}"
        )
