"""What the players and the game master have settled on for now: votes, and an open town."""

from dataclasses import replace

from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.members import id_from
from rules_lib.engine.parties.players import Player
from rules_lib.store.aside import Aside
from rules_lib.store.campaign import Campaign

from .stamping import key_of


def place_id(campaign: Campaign, aside: Aside) -> str:
    """It changes when the party moves on, and not when one player does something of their own."""
    party, walk = campaign.party, campaign.walk
    story = walk and (walk.adventure, walk.at, replace(walk.progress, rolled={}))
    fights = len(party.settled) if isinstance(party, FightingParty) else 0
    on_stage = campaign.scene and key_of(campaign.scene)
    return id_from(campaign.id, aside.ways, story, campaign.finished, fights, on_stage)


def _here(campaign: Campaign, aside: Aside) -> Aside:
    place = place_id(campaign, aside)
    return aside if aside.place == place else replace(aside, place=place, votes={}, town=False)


def voted(campaign: Campaign, aside: Aside, player: str, way: str) -> Aside:
    aside = _here(campaign, aside)
    return replace(aside, votes={**aside.votes, player: way})


def voters(campaign: Campaign, aside: Aside) -> dict[str, list[Player]]:
    """By the key of the way that they want."""
    votes, found = _here(campaign, aside).votes if aside.votes else {}, dict[str, list[Player]]()
    for player in (each for each in campaign.party.present if each.id in votes):
        found.setdefault(votes[player.id], []).append(player)
    return found


def moved_on(aside: Aside) -> Aside:
    """Once a way has been taken, even one such as a rest that leads nowhere new."""
    return Aside(ways=aside.ways + 1)


def has_opened_town(campaign: Campaign, aside: Aside) -> bool:
    return aside.town and _here(campaign, aside).town


def with_town(campaign: Campaign, aside: Aside, *, is_open: bool) -> Aside:
    if has_opened_town(campaign, aside) == is_open:
        return aside
    return replace(_here(campaign, aside), town=is_open)
