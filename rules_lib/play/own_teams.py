"""What a player may bring to the table from their own device: their team, and nobody else's."""

from collections.abc import Collection
from dataclasses import replace

from rules_lib.engine.parties.members import Member, id_from
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import RulesError
from rules_lib.store.campaign import Campaign
from rules_lib.store.parcels import Parcel, Team
from rules_lib.store.rooms import Device


def own_team(parcel: Parcel, campaign: Campaign, device: Device, held: Collection[str]) -> Team:
    """Its members, as the team of that device's player. Other devices have the `held` players.

    A device with no player may come as one who is free, or as a new one.
    """
    thing, party = parcel.thing, campaign.party
    if isinstance(thing, Member):
        thing = Team(Player(id_from("player", thing.id), device.name), (thing,))
    if not isinstance(thing, Team):
        raise RulesError("it", "is not a team or a character")
    stakes = campaign.scene and campaign.scene.fight.position.stakes
    # The game master's own, and the foes in a fight, are the player "".
    whose = dict.fromkeys((each.id for each in (stakes.cast.values() if stakes else ())), "")
    whose |= {each.id: each.player for each in party.members}
    players = {whose[each.id] for each in thing.members if each.id in whose}
    players |= {thing.player.id, device.player} & party.player_names.keys()
    if len(players) > 1 or players & {"", *held}:
        raise RulesError("it", "belongs to someone else at this table")
    return replace(thing, player=party.player(players.pop())) if players else thing
