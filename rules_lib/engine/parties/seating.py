"""Finding a player for each member that has none, as in a campaign from before there were any."""

from dataclasses import replace
from typing import Any

from .members import Member, id_from
from .party import AnyParty, Party
from .players import MOST_PLAYERS, Player


def seated(party: AnyParty) -> AnyParty:
    """With a player for everyone but the game master's foes, and no player without a member.

    Each trainer is a player, and Pokémon go with their trainers. Strays are shared out, and wait
    in reserve. With no trainer at all, each who is along is a player. Any device seats them alike.
    """
    if not (waiting := [m for m in party.members if party.needs_a_player(m)]):
        return _less_the_idle(party)
    party = _less_the_idle(party)
    for member in sorted(waiting, key=lambda m: (not party.is_trainer(m), not party.keeper(m))):
        if not (player := _known_player(party, member)):
            player = Player(
                member.player or id_from("player", member.id), party.played_by(member.sheet)
            )
            party = replace(party, players=[*party.players, player])
        reserve = member.benched or not party.has_room(player, member)
        party = party.changed(member, player=player.id, benched=reserve)
    return party


def _less_the_idle(party: AnyParty) -> AnyParty:
    playing = {each.player for each in party.members}
    players = [each for each in party.players if each.id in playing]
    return party if len(players) == len(party.players) else replace(party, players=players)


def _known_player(party: Party[Any], member: Member[object]) -> Player | None:
    """None if it is to have a new one."""
    named = party.played_by(member.sheet).casefold()
    for each in party.players:
        if each.id == member.player or (named and each.name.casefold() == named):
            return each
    if (keeper := party.keeper(member)) and (player := party.player_of(keeper)):
        return player
    if party.is_trainer(member) and not member.player:  # their Pokémon may have been made first
        for each in party.players:
            if not (each.name or party.trainer_of(each)):
                return each
    with_trainers = any(map(party.is_trainer, party.members))
    its_own = party.is_trainer(member) or not (with_trainers or member.benched)
    if not party.players or (its_own and len(party.players) < MOST_PLAYERS):
        return None
    return min(party.players, key=lambda p: (not party.has_room(p, member), len(party.team(p))))
