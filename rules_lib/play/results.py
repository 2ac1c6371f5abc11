"""Whether a group wins more often than newcomers would.

Each fight that people play by themselves is set against the odds that it began at. The evidence
is a likelihood ratio: how much better the results fit players whose odds are `_EDGE` times as good.
"""

from dataclasses import replace
from math import prod
from typing import Any

from rules_lib.engine.fights.events import Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.rulings import Switches
from rules_lib.store.campaign import Campaign, FightResult, FightScene

_EDGE = 5  # it turns a 75% fight into a 94% one
_ENOUGH = 20  # luck alone gets one run of results this far once in 20 times, at the most
_REMEMBERED = 30  # fights, so that a group's first evenings do not hold it back for ever


def is_watched(campaign: Campaign) -> bool:
    """Once a group has said how well it plays, the book takes its word."""
    return campaign.skill is Skill.NEWCOMER and not campaign.chose_skill


def is_a_test(fight: Fight[Any, Switches]) -> bool:
    """Handing a side to the computer, or taking one from it, is the game master's doing too."""
    events = (event for entry in fight.log for event in entry.events)
    return fight.IS_A_CONTEST and all(each.kind is not Fact.OVERRULE for each in events)


def with_result(campaign: Campaign, scene: FightScene) -> Campaign:
    """After a fight that has just ended."""
    fight = scene.fight
    if scene.began_at is None or scene.computer != (1,):
        return campaign
    if not (fight.ending and is_watched(campaign) and is_a_test(fight)):
        return campaign
    result = FightResult(scene.began_at, fight.ending.winner == 0)
    return replace(campaign, results=(*campaign.results, result)[-_REMEMBERED:])


def _evidence(result: FightResult) -> float:
    return (_EDGE if result.won else 1) / (1 + (_EDGE - 1) * result.chance / 100)


def has_outgrown(campaign: Campaign) -> bool:
    return is_watched(campaign) and prod(map(_evidence, campaign.results)) >= _ENOUGH


def with_skill(campaign: Campaign, skill: Skill | str) -> Campaign:
    changes: dict[str, Any] = {"skill": skill, "chose_skill": True, "results": ()}
    return replace(campaign, **changes)
