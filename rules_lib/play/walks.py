"""An adventure at the table, from its first scene to its end. Each step gives the next campaign."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.steps import Steps, arrived, first_step
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.store.campaign import Campaign

from .scenes import begun


def met(campaign: Campaign, foes: Sequence[object], place: str = "") -> Campaign:
    """With a fight against those foes on the table."""
    if not isinstance(party := campaign.party, FightingParty):
        raise RulesError("this game", "has no fights.")
    if not foes:
        raise RulesError("a fight", "needs someone to fight. Add a foe.")
    return begun(campaign, party.fight(foes), place)


def set_out(campaign: Campaign, adventure: Adventure) -> Campaign:
    """At its first scene. One that the campaign does not have yet is kept in it."""
    if campaign.fight:
        raise RulesError("a fight", "is in play at the table. Finish it first.")
    if under_way := campaign.adventure:
        raise RulesError(f"“{under_way.title}”", "is in play at the table. Finish it, or leave it.")
    kept = next((each for each in campaign.adventures if each.id == adventure.id), adventure)
    party, walk = first_step(campaign.party, kept)
    return replace(campaign.keeping(kept), party=party, walk=walk, scene=None, finished="")


def resumed(campaign: Campaign) -> Campaign:
    """With the party back where its adventure is, after a break."""
    if not (campaign.walk and (adventure := campaign.adventure)):
        return campaign
    scene = adventure.scene(campaign.walk.at)
    return replace(campaign, party=arrived(campaign.party, adventure, scene))


class Walker(Steps[Campaign]):
    def fighting(self, sized: Sequence[object] = ()) -> Campaign:
        """Against the scene's own foes, or those that have been `sized` for it."""
        fight = self.meeting(sized or self.scene.foes)
        campaign = begun(self._now, fight, self.scene.place)
        scene = campaign.scene and replace(campaign.scene, wild=self.is_wild)
        return replace(campaign, scene=scene, walk=self.facing(fight))

    def _closed(self, party: Party[Any], walk: Walk) -> Campaign:
        campaign, id = self._now, self.adventure.id
        earlier = campaign.walked.get(id)
        # Leaving a second play of a chapter must not undo the first.
        walks = {
            **campaign.walked,
            id: earlier if earlier and earlier.finished > walk.finished else walk,
        }
        walked = {each.id: walks[each.id] for each in campaign.adventures if each.id in walks}
        finished = id if walk.finished else campaign.finished
        return replace(campaign, party=party, walk=None, walked=walked, finished=finished)
