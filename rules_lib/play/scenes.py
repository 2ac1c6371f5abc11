"""A fight at the table, from its start to its summary. Each step gives the next campaign."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.overruling import Touch
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.store.campaign import Campaign, FightScene
from rules_lib.store.combining import combined

from .fight import after_answers, played_on
from .fight_logs import with_log
from .results import with_result


def _in_play(campaign: Campaign) -> FightScene:
    if not (campaign.scene and campaign.fight):
        raise RulesError("fight", "is over, so nothing was changed.")
    return campaign.scene


def _settled(party: FightingParty[Any], fight: Fight[Any, Switches]) -> FightingParty[Any]:
    """A guest's member may have had wounds or statuses that the fight never knew of. They stay."""
    after, stakes = party.after(fight), fight.position.stakes
    for came in stakes.cast.values() if stakes and after is not party else ():
        if came.id in party.names:
            own, left = party.member(came), after.member(came)
            if (own.wounds, own.statuses) != (came.wounds, came.statuses):
                both = combined(came, replace(left, sheet=None), replace(own, sheet=None)).value
                after = after.left_with(came, wounds=both.wounds, statuses=both.statuses)
    return after


def _moved_on(campaign: Campaign, scene: FightScene) -> Campaign:
    """A fight is settled in the same change that ends it, and so exactly once."""
    party, fight, stakes = campaign.party, scene.fight, scene.fight.position.stakes
    if fight.ending and stakes and stakes.cast and isinstance(party, FightingParty):
        party = _settled(party, fight)
        is_news = party is not campaign.party and not stakes.guest
        if scene.wild and is_news and fight.ending.winner == 0:
            party = party.after_a_walk()
        before = campaign.party.journal
        if news := party.journal[len(before) :]:
            party = replace(party, journal=(*before, *with_log(news, fight)))
        told = tuple(each.text for each in sorted(news, key=lambda each: each.minor))
        scene = replace(scene, summary=told or (fight.ending.text,))
        campaign = with_result(campaign, scene)
    walk = campaign.walk and campaign.walk.after(fight)
    return replace(campaign, party=party, scene=scene, walk=walk)


def _ruled(campaign: Campaign, fight: Fight[Any, Switches]) -> Fight[Any, Switches]:
    party = campaign.party
    return party.ruling_over(fight) if isinstance(party, FightingParty) else fight


def played_with(campaign: Campaign) -> Campaign:
    """With its fight following the party's rulings and house rules, and the table's dice."""
    if not (scene := campaign.scene):
        return campaign
    if not (fight := _ruled(campaign, scene.fight)).pending:  # the coach still needs them
        is_same = fight is scene.fight
        return campaign if is_same else replace(campaign, scene=replace(scene, fight=fight))
    fight = fight.played_with(rulings=campaign.party.rulings, real_dice=campaign.real_dice)
    return _moved_on(campaign, replace(scene, fight=fight, offers=()))


def staged(campaign: Campaign, scene: FightScene) -> Campaign:
    """With a fight on its table, at whatever point that has come to."""
    if campaign.fight:
        raise RulesError("fight", "is in play already. Finish it, or end it, before the next.")
    return played_with(_moved_on(replace(campaign, finished=""), scene))


def begun(campaign: Campaign, fight: Fight[Any, Switches], place: str = "") -> Campaign:
    """The computer runs the second side, unless a member of the party is on it."""
    stakes, foes = fight.position.stakes, fight.view().sides[1].fighters
    among_friends = stakes and any(stakes.cast[f.id].id in campaign.party.names for f in foes)
    return staged(campaign, FightScene(fight, () if among_friends else (1,), place=place))


def answered(
    campaign: Campaign, answers: Sequence[str | int], began_at: int | None = None
) -> Campaign:
    """`began_at` is noted in the scene, if it is news."""
    scene = _in_play(campaign)
    if scene.fight.missing_house_rules and answers:
        fight = _ruled(campaign, scene.fight.choose(answers[0]))
        return _moved_on(campaign, played_on(scene, fight))
    if scene.began_at is None:
        scene = replace(scene, began_at=began_at)
    return _moved_on(campaign, after_answers(scene, answers))


def overruled(
    campaign: Campaign, change: Callable[[Fight[Any, Switches]], Fight[Any, Switches]]
) -> Campaign:
    scene = _in_play(campaign)
    return _moved_on(campaign, played_on(scene, change(scene.fight)))


def run_by(campaign: Campaign, side: int, *, computer: bool) -> Campaign:
    scene = _in_play(campaign)
    sides = {*scene.computer, side} if computer else set(scene.computer) - {side}
    campaign = replace(campaign, scene=replace(scene, computer=tuple(sorted(sides))))
    touch = Touch.HAND_BACK if computer else Touch.TAKE_OVER
    return overruled(campaign, lambda fight: fight.overrule(touch, side=side))


def fighters(campaign: Campaign) -> dict[str, str]:
    """For each member in the fight that is in play, the id that it has there."""
    stakes = campaign.fight.position.stakes if campaign.fight else None
    cast = stakes.cast.items() if stakes else ()
    return {each.id: fighter for fighter, each in cast if each.id in campaign.party.names}


def check_left_alone(before: Campaign, after: Campaign) -> None:
    """A fight holds its members and the bag until it ends, so that no change is lost or doubled."""
    if not (before.fight and after.fight) or before.party is after.party:
        return
    for id in fighters(before):
        if id not in after.party.names or after.party.member(id) != before.party.member(id):
            raise RulesError(
                before.party.name(id), "is in a fight at the table. Finish that first."
            )
    if (stakes := before.fight.position.stakes) and stakes.guest:
        return
    if any(after.party.bag.get(thing, 0) < had for thing, had in before.party.bag.items()):
        raise RulesError("bag", "is in use in a fight at the table. Finish that first.")
