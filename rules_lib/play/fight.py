"""A fight as people and the computer play it together."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import reduce
from random import Random
from typing import Any, NamedTuple

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.tricks import without_tricks
from rules_lib.engine.rules.rulings import Switches
from rules_lib.store.campaign import FightScene

from .deals import TAKE_BACK, taken_back

_RECENT, _RECAP = 90, 3  # entries. The biggest street fight has 82 in a round
TAKE = "take-offer"  # how the key of an offer begins


def by_computer(decision: Decision | None, computer: Collection[int]) -> bool:
    return decision is not None and decision.side in computer


class Offer(NamedTuple):
    """Something that was turned down without asking, and can still be taken up."""

    fight: Fight[Any, Switches]
    option: Option


def offers_in(scene: FightScene) -> dict[str, Offer]:
    """By the key that takes each."""
    return {f"{TAKE} {place}": each for place, each in enumerate(scene.offers)}


def taken_up(fight: Fight[Any, Switches]) -> FightScene:
    """After a break, the last few entries are a reminder."""
    return FightScene(fight, news_from=max(0, len(fight.log) - _RECAP))


def news_in(scene: FightScene) -> Sequence[Entry]:
    return scene.fight.log[scene.news_from :][-_RECENT:]


def after_answers(scene: FightScene, answers: Sequence[str | int]) -> FightScene:
    """After those, and whatever the computer then does. Raises RulesError."""
    for key, (earlier, option) in offers_in(scene).items():
        if list(answers) == [key]:
            taken = played_on(scene, earlier.choose(option))
            return replace(taken, news_from=len(earlier.position.log))
    if answers and str(answers[0]).startswith(TAKE_BACK):
        return replace(scene, fight=taken_back(scene.fight, str(answers[0])))
    fight = reduce(lambda fight, answer: fight.choose(answer), answers, scene.fight)
    options = scene.fight.pending.options if scene.fight.pending else ()
    if any(each.key in answers and each.chosen is not None for each in options):
        return replace(scene, fight=fight)  # they only say how the next move is to be made
    return played_on(scene, fight)


def _at_random(fight: Fight[Any, Switches], decision: Decision) -> Option:
    """It goes by the seed and the moment, so going back never gives another pick."""
    share = Random(f"{fight.position.seed} {len(fight.log)}").random()
    return decision.options[int(share * len(decision.options))]


def played_on(scene: FightScene, fight: Fight[Any, Switches]) -> FightScene:
    """The scene that follows this one, once the computer has had its say in `fight`."""
    offers: list[Offer] = []
    asked = fight
    # With nobody playing, the fight goes one move at a time, to be watched.
    while (pending := fight.pending) and len(scene.computer) < 2:
        shown = without_tricks(pending, scene.hidden).options
        if by_computer(pending, scene.computer):
            fight = fight.choose(pending.advice)
        elif len(shown) == 1 < len(pending.options) and (pending.reaction or pending.declining):
            fight = fight.choose(shown[0])  # all that it offered is still to be taught
        elif pending.blind and scene.computer:
            fight = fight.choose(_at_random(fight, pending))
        elif pending.declining and not fight.position.real_dice:
            offers += [Offer(fight, o) for o in shown if o.key != pending.declining]
            asked, fight = fight, fight.choose(pending.declining)
        else:
            break
    if offers and fight.ending:  # an ending is final, so the last offer before it is asked
        fight, offers = asked, [each for each in offers if each.fight is not asked]
    news_from = len(scene.fight.position.log)
    return replace(scene, fight=fight, news_from=news_from, offers=tuple(offers))
