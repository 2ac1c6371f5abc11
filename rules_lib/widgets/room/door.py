"""The first screen of a device that has been let in: take a seat, or make a character."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rules_lib.engine.parties.names import likeness
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import MOST_PLAYERS, Player
from rules_lib.engine.parties.teams import check_name_is_free
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.commands import Command, Enter, ForNewcomers

from ..kit.buttons import actions, button, fold
from ..kit.controls import Scope
from ..kit.looks import player_look
from ..kit.sentences import sentence
from ..kit.tokens import token
from ..table.joining import Joining
from ..table.screen import Table
from .seat import Seat

_TEAM_NAMED = 3
_GONE = "Your player is no longer at this table, so choose again."
_FULL = (
    f"This table has {MOST_PLAYERS} players, and every seat is taken. "
    "Ask the game master to free one, or watch as the big screen."
)


class TakeSeat(ForNewcomers):
    player: str


class BeBigScreen(ForNewcomers):
    pass


class Door(Joining):
    """It stands in for a `Screen` until the device has a seat."""

    job = None
    _adds_several = False

    def __init__(self, table: Table, scope: Scope, seat: Seat) -> None:
        super().__init__(table.host, table.members.campaigns, scope)
        self._seat, self._own_name = seat, seat.device.name

    def _name_for_ready_made(self, party: Party[Any]) -> str:
        with suppress(RulesError):
            check_name_is_free(party, self._own_name)
            return self._own_name
        return ""

    def _admit(self, joined: Callable[[Party[Any]], Party[Any]]) -> None:
        before = self._party.player_names
        super()._admit(joined)
        if self._party.player_names.keys() <= before.keys():
            raise RulesError("That player", "has just been taken by someone else. Choose again.")
        self._seat.room.sit(self._seat.id, self._party.players[-1].id)

    def handle(self, command: Command) -> None:
        room, id = self._seat
        match command:
            case TakeSeat(player):
                room.take_seat(id, self._party, player)
            case BeBigScreen():
                room.sit(id, is_screen=True)
            case Enter(path, value):
                self.enter(path, value)
            case _:
                self.press(command)

    def catch_up(self) -> None:
        self.get_ready()

    def lead(self) -> Html:
        party, device = self._party, self._seat.device
        is_full = len(party.players) == MOST_PLAYERS and not self._free(party)
        question = _FULL if is_full else f"You are in, {device.name}! Who will you be?"
        return sentence(question) + sentence(when(device.player, _GONE), "rules-error")

    def _free(self, party: Party[Any]) -> list[Player]:
        return self._seat.room.free_players(party, self._own_name)

    def _is_theirs(self, party: Party[Any], player: Player) -> bool:
        return likeness(party.player_names[player.id]) == likeness(self._own_name)

    def _offer_seat(self, party: Party[Any], player: Player) -> Html:
        name = party.player_names[player.id]
        others = [party.name(each) for each in party.team(player) if party.name(each) != name]
        more = [f"{len(others) - _TEAM_NAMED} more"] * (len(others) > _TEAM_NAMED)
        team = tag("small", f" With {listed(others[:_TEAM_NAMED] + more)}") if others else Html()
        style = when(self._is_theirs(party, player), ".rules-primary")
        return tag(
            f"button.rules-button.rules-free{style}",
            token(player_look(party, player)),
            tag("span", tag("strong", f"Play as {name}"), team),
            data_press=TakeSeat(player.id),
            data_key=player.id,
        )

    def body(self, bringing: Html) -> Html:
        """`bringing` is the fold for a team from elsewhere."""
        party = self._party
        free = self._free(party)
        seats = tag("div.rules-free-seats", (self._offer_seat(party, each) for each in free))
        seats = when(
            free, tag("div", tag("span.rules-label", "Take a seat"), seats, data_key="free")
        )
        new = Html()
        if len(party.players) < MOST_PLAYERS:
            form = self._form_html(party) if self._starters() else Html()
            new = join(
                form, tag("div.rules-other-ways", self._ready_mades(party), data_key="ready")
            )
            if free and self._is_theirs(party, free[0]):
                new = fold("Or be someone new", new, key="new")
            else:
                title = when(free, tag("p.rules-question", "Or be someone new"))
                new = tag("div.rules-newcomer", title, new, data_key="new")
        watch = actions(button(BeBigScreen(), "Be the big screen", style="rules-small"))
        inside = self._seats(party), seats, bringing, new, watch
        return tag("div.rules-joining", inside, role="group", aria_label="Players", data_key="join")
