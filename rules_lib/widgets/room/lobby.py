"""The game master's side of the room: the invitation, who is at the door, and who is in."""

from collections.abc import Callable
from typing import Any, Literal

from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.rooms import MOST_WAITING, Room
from rules_lib.store.rooms import Device

from ..kit.buttons import button, fold
from ..kit.controls import Scope
from ..kit.looks import player_look
from ..kit.part import Part, Slot
from ..kit.sentences import alert, sentence
from ..kit.tokens import person_look, token
from .hosting import Hosting
from .invitation import TROUBLES, Invitation

_SMALL = "rules-small"


class ShowLobby(Command):
    """Showing it opens the room."""

    is_shown: bool


class CloseRoom(Command):
    pass


class NewInvitation(Command):
    pass


class AnswerDevice(Command):
    device: str
    answer: Literal["let in", "turn away", "change seat"]


class Lobby(Part):
    """`start_campaign` is for an empty table. A notebook has no script of its own to host with."""

    def __init__(
        self,
        hosting: Hosting,
        scope: Scope,
        start_campaign: Callable[[], None],
        in_a_notebook: bool,
    ) -> None:
        self._hosting, self._start_campaign = hosting, start_campaign
        self._invitation = Invitation(hosting, scope, in_a_notebook)
        self._is_shown, self._trouble, self._news = False, "", ""

    def bookmark(self) -> Inputs:
        return {"lobby": self._is_shown}

    def return_to(self, bookmark: Inputs) -> None:
        self._is_shown = bookmark["lobby"]

    def _show(self) -> None:
        hosting = self._hosting
        if not hosting.campaigns.current:
            self._start_campaign()
            hosting.catch_up()
        if hosting.room and not hosting.room.is_open:
            hosting.room.open()

    def _answer(self, room: Room, command: AnswerDevice) -> None:
        does = {"let in": room.let_in, "turn away": room.turn_away, "change seat": room.sit}
        try:
            does[command.answer](command.device)
        except RulesError as error:
            self._is_shown, self._trouble = True, f"This {error}"

    def handle(self, command: Command) -> bool:
        self._trouble = self._news = ""
        match command, self._hosting.room:
            case ShowLobby(is_shown=True), _:
                self._show()
                self._is_shown = True
            case ShowLobby(), room:
                self._is_shown = False
                if room and room.is_open and self._invitation.is_asking:  # it never got going
                    room.close()
            case CloseRoom(), Room(is_open=True) as room:
                self._is_shown = False
                room.close()
            case NewInvitation(), Room(is_open=True) as room:
                self._news = "The old link has stopped working. Everyone who is in stays in."
                room.invite_afresh()
            case AnswerDevice() as answer, Room() as room:
                self._answer(room, answer)
            case _, room:
                return bool(room and self._invitation.handle(room, command))
        return True

    # Drawing

    def _row(self, key: str, face: Html, name: str, about: Html | str, *buttons: Html) -> Html:
        words = tag("p", tag("strong", name), " ", tag("small", about))
        inside = face, words, when(buttons, tag("span.rules-guest-buttons", buttons))
        return tag("div.rules-guest", inside, role="group", aria_label=name, data_key=key)

    def _answers(self, id: str) -> tuple[Html, Html]:
        yes = button(AnswerDevice(id, "let in"), "Let in", style=f"{_SMALL} rules-primary")
        return yes, button(AnswerDevice(id, "turn away"), "No", style=_SMALL)

    def _waiting(self, room: Room, labels: dict[str, str]) -> Html:
        def row(id: str, device: Device) -> Html:
            about = "wants to be the big screen" if device.is_screen else "wants to join"
            if labels[id] != device.name:
                about += ". Another device has that name"
            face = token(person_look(labels[id]))
            return self._row(id, face, labels[id], about, *self._answers(id))

        rows = [row(*each) for each in room.those("waiting").items()]
        full = f"Only {MOST_WAITING} can wait at once. If these are strangers, make a new link."
        return _section(
            "At the door",
            join(rows) or sentence("Nobody is waiting.", "rules-hint"),
            sentence(when(len(rows) >= MOST_WAITING, full), "rules-hint"),
            alert(self._trouble),
        )

    def _seated(self, id: str, device: Device, party: Party[Any], label: str) -> Html:
        is_here = id in self._hosting.present
        state = tag(
            f"span.rules-{'here' if is_here else 'away'}", "Connected" if is_here else "Away"
        )
        look, doing = person_look(label), "choosing a seat"
        if has_player := device.player in party.player_names:
            look = player_look(party, party.player(device.player))
            doing = when(device.name != label, f"joined as “{device.name}”")
        about = state + when(device.is_screen or doing, " · ")
        about += "the big screen" if device.is_screen else doing
        change = button(AnswerDevice(id, "change seat"), "Change seat", style=_SMALL)
        remove = button(AnswerDevice(id, "turn away"), "Remove", style=_SMALL)
        buttons = when(has_player or device.is_screen, change), remove
        return self._row(id, token(look), label, about, *buttons)

    def _at_the_table(self, room: Room, party: Party[Any], labels: dict[str, str]) -> Html:
        rows = [self._seated(id, each, party, labels[id]) for id, each in room.those("in").items()]
        for player in room.free_players(party, ""):
            face, name = token(player_look(party, player)), party.player_names[player.id]
            rows.append(self._row(player.id, face, name, "No phone. This seat is free"))
        anyone = sentence("You can still play for anyone, on this screen.", "rules-hint")
        return when(rows, _section("At the table", join(rows), anyone))

    def _turned_away(self, room: Room, labels: dict[str, str]) -> Html:
        def row(id: str) -> Html:
            back = button(AnswerDevice(id, "let in"), "Let back in", style=_SMALL)
            return self._row(id, token(person_look(labels[id])), labels[id], "", back)

        rows = list(map(row, room.those("out")))
        return when(rows, fold(f"Turned away ({len(rows)})", join(rows), key="out"))

    def _lobby(self, room: Room, party: Party[Any]) -> Html:
        hide = button(ShowLobby(is_shown=False), "Back to the game", style=_SMALL)
        top = tag("div.rules-lobby-top", tag("p.rules-question", "Play on everyone's phone"), hide)
        people = Html()
        if not self._invitation.is_asking:
            labels = room.labels(party)
            afresh = button(NewInvitation(), "Make a new link", style=_SMALL)
            people = tag(
                "div.rules-guests",
                self._waiting(room, labels),
                self._at_the_table(room, party, labels),
                self._turned_away(room, labels),
                tag("div.rules-row", afresh, button(CloseRoom(), "Close the room", style=_SMALL)),
                tag("p.rules-hint", self._news, role="status"),
                data_key="guests",
            )
        inside = top, self._invitation.html(), people
        return tag("div.rules-lobby", inside, role="group", aria_label="Lobby", data_key="lobby")

    def _line(self, room: Room, party: Party[Any]) -> Html:
        """While the lobby is shut. It lies over the title, so nothing moves."""
        inside = Html()
        if waiting := list(room.those("waiting")):
            more = when(waiting[1:], f" (and {len(waiting) - 1} more)")
            name = tag("strong", room.labels(party)[waiting[0]])
            inside = join(tag("p", name, f" wants to join{more}"), self._answers(waiting[0]))
        elif self._hosting.state == "lost":
            inside = tag("p", TROUBLES["lost"])
        return tag("div.rules-knock", inside, role="status", data_key="knock")

    def html(self, slot: Slot, *, live: bool) -> Html:
        """What is stored in a page has the button, and nothing of any room."""
        if slot is not Slot.TOP:
            return Html()
        hosting, inside = self._hosting, Html()
        room, campaign, settings = hosting.room, hosting.campaigns.current, hosting.settings
        is_shown = bool(live and settings and self._is_shown)
        if live and room and campaign and settings:
            site = settings.site or None
            inside = tag("span", hidden=True, data_room=True, data_book=site, data_key="room")
            inside += when(hosting.jobs, tag("progress", hidden=True))
            inside += (self._lobby if is_shown else self._line)(room, campaign.party)
        style = f"{_SMALL} rules-invite{when(inside, ' rules-hosting')}"
        invite = button(ShowLobby(not is_shown), "Invite players", style=style, expanded=is_shown)
        return tag("div.rules-doorstep", invite, inside, data_key="doorstep")


def _section(title: str, *parts: Html) -> Html:
    inside = tag("span.rules-label", title), parts
    return tag("div.rules-guest-list", inside, aria_live="polite", data_key=title)
