"""Bringing something in from a phone, which can only ever be that player's own team."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import Player
from rules_lib.engine.parties.teams import check_name_is_free
from rules_lib.engine.text.checks import RulesError
from rules_lib.play.own_teams import own_team
from rules_lib.play.receiving import IfTaken
from rules_lib.store.campaign import Campaign
from rules_lib.store.parcels import Parcel, Team
from rules_lib.store.records import Json

from ..kit.controls import Scope
from ..table.preview import preview
from ..table.receiver import OF_THE_PARTY, Receiver
from ..table.screen import Table
from .seat import Seat


def _goes_by(party: Party[Any], player: Player) -> str:
    """Without the number that would tell them from a namesake."""
    return player.name or party.called((party.trainer_of(player) or party.team(player)[0]).sheet)


class TeamReceiver(Receiver):
    largest_file = 300_000  # which an event has room for, as base64

    def __init__(self, table: Table, scope: Scope, seat: Seat) -> None:
        super().__init__(table.host, table.members.campaigns, scope, scope.rulings, lambda _: None)
        self._seat = seat

    def _own(self, parcel: Parcel) -> Team:
        room, id = self._seat
        held = [each.player for other, each in room.devices.items() if other != id]
        return own_team(parcel, self._campaign(), self._seat.device, held)

    def offer(self, parts: Mapping[str, Json]) -> None:
        game = self._campaigns.game
        if parts.get("game") != game.slug or parts.get("kind") not in OF_THE_PARTY:
            raise RulesError("it", f"is not a team or a character for {game.name}")
        super().offer(parts)
        waiting, self._waiting = self._waiting, None
        if waiting:
            parcel = replace(waiting[0], thing=(team := self._own(waiting[0])))
            self._waiting = parcel, preview(parcel, self._host, self._rulings())
            if team.player in self._campaign().party.players:  # last week's, on another phone
                self._seat.room.sit(self._seat.id, team.player.id)

    def _if_taken(self, parcel: Parcel, campaign: Campaign | None = None) -> IfTaken:
        """Seats may have changed hands since it was offered, so it is checked again."""
        team, before = self._own(parcel), self._campaign().party
        found = super()._if_taken(replace(parcel, thing=team), campaign)
        name = _goes_by(found.after.party, team.player)
        if team.player not in before.players or name != _goes_by(before, team.player):
            check_name_is_free(before, name, team.player)
        return found

    def _take(self, parcel: Parcel, name: str) -> None:
        player = self._own(parcel).player
        super()._take(parcel, name)
        self._seat.room.sit(self._seat.id, player.id)
