"""Bringing something in at the table: a link or a file, what it is, and whether to take it."""

import base64
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

from rules_lib.engine.parties.packs import using
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import capitalised, when
from rules_lib.play.addresses import OPENER, published_book
from rules_lib.play.campaigns import FIRST_NAME, Campaigns
from rules_lib.play.commands import ARRIVAL_BOXES, Command, Enter, ForPlayers
from rules_lib.play.differences import choice_in
from rules_lib.play.receiving import Age, IfTaken, Unpacker
from rules_lib.play.stamping import key_of, things_in
from rules_lib.play.workspace import current_workspace
from rules_lib.store.campaign import Campaign
from rules_lib.store.codes import LONGEST_CODE, MARK, code_in, read_code, write_code
from rules_lib.store.combining import Clash
from rules_lib.store.links import read_link
from rules_lib.store.parcels import NOUNS, Glimpse, Parcel, Team, heading_of, read_parcel
from rules_lib.store.parts import Path
from rules_lib.store.records import Json
from rules_lib.store.uploads import LARGEST_FILE, check_size, handed_over

from ..arrivals import ASKING, RISKY
from ..kit.buttons import actions, button, file_box, fold, option_chip, page_link
from ..kit.controls import Paragraphs, Scope
from ..kit.sentences import alert, sentence
from .host import Host
from .preview import Preview, glimpse_html, lines_html, preview

_LINK, _FILE = f"{ARRIVAL_BOXES}-link", f"{ARRIVAL_BOXES}-file"
_BOX = Paragraphs(_LINK, "Paste a link that someone sent you", "", longest=2 * LONGEST_CODE)
OF_THE_PARTY = ("member", "team")  # the kinds that arrive in the Party pane
_WATCHING = (
    "Here is a fight to watch. Its cards are secret, so you can play only if the sender passes "
    "the whole game on."
)
_STALE_FIGHTERS = "Someone in this fight has changed at your table. Adding it loses those changes."


class TakeArrival(ForPlayers):
    asked: str


class LeaveArrival(ForPlayers):
    pass


class TakeSide(ForPlayers):
    """In the clash at that place."""

    asked: str
    clash: int
    theirs: bool


class Receiver:
    """`send` is the panel's own."""

    largest_file = LARGEST_FILE

    def __init__(
        self,
        host: Host[Any],
        campaigns: Campaigns,
        panel: Scope,
        rulings: Callable[[], Switches],
        send: Callable[[dict[str, object]], None],
    ) -> None:
        self._host, self._campaigns, self._scope = host, campaigns, panel
        self._rulings, self._send = rulings, send
        self._count = self._offers = 0
        self._forget()

    def _forget(self) -> None:
        self._waiting: tuple[Parcel, Preview] | None = None
        self._said = ""  # HTML, for when there is nothing to ask
        self._typed = self._trouble = self._warning = ""
        self._chosen: set[Path] = set()  # the clashes that go the sender's way
        self._count += 1

    def _campaign(self) -> Campaign:
        """With none yet, one like that which would be started."""
        party = self._campaigns.game.party
        return self._campaigns.current or Campaign("0", FIRST_NAME, party(rulings=self._rulings()))

    def _if_taken(self, parcel: Parcel, campaign: Campaign | None = None) -> IfTaken:
        unpacker = Unpacker(parcel, self._campaigns.writer, self._campaigns.revision)
        return unpacker.if_taken(campaign or self._campaign(), self._chosen)

    def offer(self, parts: Mapping[str, Json]) -> None:
        """Raises RulesError if it cannot be read."""
        self._forget()
        if "panel" in parts:
            if current_workspace().waits and not published_book():  # a notebook has no chapters
                raise RulesError(
                    "it", "is for a panel in a chapter. Paste it at a table in the book"
                )
            after = f"?panel={quote(read_link(parts).panel)}{MARK}{write_code(dict(parts))}"
            way = page_link(f"../{OPENER.removesuffix('.html')}", "Open it there", anchor=after)
            self._said = sentence("That is for a panel in a chapter.", "rules-question") + way
            return
        game, noun = heading_of(parts)
        self._offers += 1
        if game is not self._campaigns.game:
            said = f"That is {noun} for {game.name}, and this table is for "
            code = write_code(dict(parts))
            way = page_link(
                f"{game.slug}/table", f"Go to the {game.name} table", anchor=when(code, MARK + code)
            )
            self._said = sentence(f"{said}{self._campaigns.game.name}.", "rules-question") + way
            return
        try:
            if isinstance(parcel := read_parcel(parts), Glimpse):
                self._said = sentence(_WATCHING, "rules-question") + glimpse_html(parcel)
            else:
                with using(parcel.copies):
                    self._waiting = parcel, preview(parcel, self._host, self._rulings())
        except RulesError:
            raise
        except (LookupError, TypeError, ValueError, ArithmeticError) as error:
            raise RulesError("it", "has parts that do not fit together") from error

    def _enter(self, path: str, entry: Json) -> None:
        self._forget()
        try:
            if path == _FILE and isinstance(entry, dict):
                check_size(entry["size"], self.largest_file)
                self.offer(handed_over(base64.b64decode(entry["data"])))
            elif str(entry).strip():
                self.offer(read_code(code_in(str(entry))))
        except RulesError as error:
            source, cause = "file" if path == _FILE else "link", str(error).rstrip(".")
            self._typed = _BOX.edit("", (), str(entry)) if path == _LINK else ""
            self._trouble = (
                f"That {error}"
                if error.field == source
                else f"That {source} could not be opened ({cause})."
            )

    def _question(self) -> str:
        """It changes whenever the answer might."""
        return f"{self._count} {self._campaign().id} {self._campaigns.revision}"

    def _take(self, parcel: Parcel, name: str) -> None:
        seen = self._if_taken(parcel)
        if not self._campaigns.current and not self._campaigns.trouble:
            self._campaigns.start()
        revision = self._campaigns.revision

        def take(campaign: Campaign) -> Campaign:
            if self._campaigns.revision != revision:
                raise RulesError("campaign", "has just changed in another tab. Look again.")
            return self._if_taken(parcel, campaign).after

        self._campaigns.change(take, f"Bringing in {name}")
        self._forget()
        if parcel.kind != "fight":  # which the stage now shows
            done = "is now in your campaign" if seen.age is Age.NEW else "is updated"
            where = when(parcel.kind not in OF_THE_PARTY, " You will find it on the Prepare page.")
            news = sentence(f"{capitalised(name)} {done}.{where}", "rules-question")
            self._said = news + lines_html("What changed", seen.changes)

    def handle(self, command: Command) -> str | None:
        """None for a command that is not its own, or else the kind of thing that was taken."""
        match command:
            case Enter(path, value) if path in (_LINK, _FILE):
                self._enter(path, value)
            case LeaveArrival():
                self._forget()
                self._send({"answered": True})
            case TakeSide():
                self._choose(command)
            case TakeArrival(asked) if self._waiting and asked == self._question():
                parcel, shown = self._waiting
                self._take(parcel, shown.name)
                self._send({"answered": True})
                return parcel.kind
            case TakeArrival():
                self._warning = "Your campaign has just changed, so look again before you choose."
            case _:
                if not (isinstance(command, Enter) or self._waiting):
                    self._said = Html()
                return None
        return ""

    def _choose(self, side: TakeSide) -> None:
        if self._waiting and side.asked == self._question():
            for clash in self._if_taken(self._waiting[0]).clashes[side.clash :][:1]:
                (self._chosen.add if side.theirs else self._chosen.discard)(clash.path)

    def _choices(self, parcel: Parcel, clashes: Sequence[Clash]) -> Html:
        sent, rows = parcel.thing, []
        thing = sent if isinstance(sent, Team) else things_in(self._campaign()).get(key_of(sent))
        for place, clash in enumerate(clashes):
            choice = choice_in(clash, thing, self._campaign().party)
            side, taken = partial(TakeSide, self._question(), place), clash.path in self._chosen
            sides = (
                option_chip(side(False), f"Mine – {choice.mine}", pressed=not taken),
                option_chip(side(True), f"Theirs – {choice.theirs}", pressed=taken),
            )
            asked = sentence(choice.question) + tag("div.rules-row.rules-tabs", sides)
            rows.append(tag("div.rules-clash", asked, role="group", aria_label=choice.question))
        return join(rows)

    def _asking(self, parcel: Parcel, shown: Preview) -> Html:
        close = button(LeaveArrival(), "Close")
        try:
            age, _, changes, clashes = self._if_taken(parcel)
        except RulesError as error:
            subject = error.field.replace("_", " ")
            said = f"You cannot take it just now. {capitalised(subject)} {error.problem}"
            return sentence(said, "rules-question") + actions(close)
        question, yes, no = ASKING[age]
        if parcel.kind == "fight" and age in RISKY and not self._campaign().fight:
            question, yes = _STALE_FIGHTERS, "Add it anyway"
        elif age is Age.NEW and not self._campaigns.current:
            question = "Start a campaign with {name}?"
        risky = age in RISKY
        take = when(
            yes, button(TakeArrival(self._question()), yes, style=when(not risky, "rules-primary"))
        )
        leave = button(LeaveArrival(), no, style=when(risky, "rules-primary"))
        return (
            sentence(
                question.format(name=shown.name), f"rules-question{when(risky, ' rules-risk')}"
            )
            + sentence(self._warning, "rules-error")
            + self._choices(parcel, clashes)
            + lines_html("What would change", changes)
            + (actions(leave, take) if risky else actions(take, leave))
        )

    @property
    def headline(self) -> str:
        """Empty unless it is asking."""
        return f"Someone has sent you {NOUNS[self._waiting[0].kind]}." if self._waiting else ""

    def html(self) -> Html:
        """The question and what it is about, or what came of it."""
        shown = ""
        if self._waiting:
            inside, shown = self._asking(*self._waiting), self._waiting[1].html
        else:
            inside = when(
                self._said, self._said + button(LeaveArrival(), "Close", style="rules-small")
            )
        first = {"tabindex": -1, "data_focus": "here", "data_show": True}
        asks = tag("div.rules-asks", inside, role="group", aria_label="Something for you", **first)
        arrival = tag("div.rules-arrival", asks, shown, data_key=f"arrival-{self._count}")
        return when(inside, arrival)

    def fold(self, title: str = "Bring something in") -> Html:
        # A new box, as the page never empties one that is being typed in.
        box = tag("div", _BOX.html(self._scope, self._typed, {}), data_key=f"box-{self._offers}")
        file = file_box(_FILE, "Or choose a file", self.largest_file)
        inside = tag("div.rules-receiver", box, alert(self._trouble), file)
        return fold(title, inside, key="bring")
