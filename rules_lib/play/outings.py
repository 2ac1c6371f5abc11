"""Walks in the wild: where the next one goes, and the fight that comes of it."""

from dataclasses import replace
from typing import Any, NamedTuple, Self

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.store.campaign import Campaign, FightScene

from .scenes import staged

WILDS = ("meadow", "forest", "cave", "water", "mountain", "ruins", "desert", "snow")


class Outing(NamedTuple):
    """`place` is one of `WILDS`, and `seed` picks among those who live there."""

    place: str
    seed: int

    @classmethod
    def next_for(cls, party: Party[Any], place: str = "") -> Self:
        """Each differs from the last, and Undo gives the same one again."""
        turn = len(party.settled if isinstance(party, FightingParty) else party.journal)
        return cls(place or WILDS[turn % len(WILDS)], turn)


def met_in_the_wild(campaign: Campaign, fight: Fight[Any, Switches], place: str) -> Campaign:
    return staged(campaign, FightScene(fight, place=place, wild=True))


def beaten_in_the_wild(campaign: Campaign) -> list[Member[Any]]:
    """The Pokémon that the party has just beaten on a walk, and that nobody has tried for yet."""
    if not ((scene := campaign.scene) and scene.wild):
        return []
    ending, stakes = scene.fight.ending, scene.fight.position.stakes
    if not (ending and ending.winner == 0 and stakes and not stakes.guest):
        return []
    foes = (stakes.cast[f.id] for f in scene.fight.view().sides[1].fighters if f.out)
    gone = {*scene.tried, *campaign.party.names}
    return [each for each in foes if not (campaign.party.is_trainer(each) or each.id in gone)]


def tried_for(campaign: Campaign, foe: str, party: Party[Any]) -> Campaign:
    """After the one try at catching that beaten foe, which has left the party so."""
    scene = campaign.scene and replace(campaign.scene, tried=(*campaign.scene.tried, foe))
    return replace(campaign, party=party, scene=scene)
