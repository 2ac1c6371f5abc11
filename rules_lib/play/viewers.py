"""Who is looking at a table, and what each of them may see. Secrets are left out here."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from rules_lib.engine.adventures.so_far import so_far
from rules_lib.engine.fights.decisions import Decision
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rolling import kind_of
from rules_lib.store.campaign import Campaign, FightScene

from .fight import Offer, offers_in


class Role(StrEnum):
    GAME_MASTER = "game master"
    PLAYER = "player"
    BIG_SCREEN = "big screen"


@dataclass(frozen=True)
class Viewer:
    """A player goes by their id, so whoever joins their team is theirs at once."""

    role: Role
    player: str = ""

    @classmethod
    def playing(cls, player: str) -> Self:
        return cls(Role.PLAYER, player)

    @property
    def is_game_master(self) -> bool:
        return self.role is Role.GAME_MASTER

    @property
    def takes_part(self) -> bool:
        return self.role is not Role.BIG_SCREEN

    def plays(self, member: Member[object]) -> bool:
        return self.is_game_master or bool(self.player and member.player == self.player)

    def team_in(self, party: Party[Any] | None) -> frozenset[str]:
        """The ids of the members that they play."""
        return frozenset(each.id for each in (party.members if party else ()) if self.plays(each))


GAME_MASTER, BIG_SCREEN = Viewer(Role.GAME_MASTER), Viewer(Role.BIG_SCREEN)
NEWCOMER = Viewer(Role.PLAYER)  # at a device that has been let in, and has no player yet


def may_answer(
    viewer: Viewer, party: Party[Any] | None, scene: FightScene, decision: Decision | None
) -> bool:
    """A player decides for their own fighters, and may speak for a side that has one of them."""
    if viewer.is_game_master:
        return True
    if not decision or decision.side in scene.computer:
        return False
    stakes = scene.fight.position.stakes
    cast = stakes.cast.items() if stakes else ()
    team = viewer.team_in(party)
    own = {fighter for fighter, member in cast if member.id in team}
    if decision.fighter:
        return decision.fighter in own
    if decision.side is None:
        # A real card that is refused would tell them who holds it.
        is_a_coin = decision.among and kind_of(decision.among) == "coin"
        return bool(own and (decision.die or is_a_coin))
    return any(each.id in own for each in scene.fight.view().sides[decision.side].fighters)


def offers_for(viewer: Viewer, party: Party[Any] | None, scene: FightScene) -> dict[str, Offer]:
    offers = offers_in(scene).items()
    return {
        key: each for key, each in offers if may_answer(viewer, party, scene, each.fight.pending)
    }


def seen_by(viewer: Viewer, campaign: Campaign) -> Campaign:
    """Less what is prepared, and with the adventure in play only as far as the party has come."""
    if viewer.is_game_master:
        return campaign
    adventure, walk = campaign.finished_adventure or (campaign.adventure, campaign.walk)
    heard = [so_far(adventure, walk, signposts=True)] if adventure else []
    party = campaign.party
    if len(known := [m for m in party.members if m.player or not m.benched]) < len(party.members):
        party = replace(party, members=known)  # the others are foes that the game master has made
    return replace(campaign, party=party, encounters=(), adventures=heard, stamps={})
