"""A campaign's journey: which chapter is next, setting out, and what it teaches on the way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules_lib.engine.adventures.adventure import Adventure
from rules_lib.engine.adventures.walk import Learning, Walk
from rules_lib.engine.journeys.stories import CHAPTERS, Stories, chapter_id, chapter_number
from rules_lib.engine.journeys.tips import Moment
from rules_lib.engine.text.checks import RulesError
from rules_lib.store.campaign import Campaign

from .walks import Walker, set_out


class Standing(NamedTuple):
    """How far a campaign has come. `rules` are the ids of the tips whose rule it has used."""

    chapters: frozenset[int]
    badges: tuple[str, ...]
    rules: frozenset[str]

    @property
    def next_chapter(self) -> int | None:
        """None after the ending."""
        return next((each for each in CHAPTERS if each not in self.chapters), None)


def _walks(campaign: Campaign) -> Iterator[Walk]:
    return (each for each in (*campaign.walked.values(), campaign.walk) if each)


def standing(campaign: Campaign) -> Standing:
    """It loads no story."""
    return standing_after(list(_walks(campaign)))


def standing_after(walks: Sequence[Walk]) -> Standing:
    chapters = [each for each in walks if chapter_number(each.adventure)]
    return Standing(
        frozenset(chapter_number(each.adventure) for each in chapters if each.finished),
        tuple(dict.fromkeys(badge for each in chapters for badge in each.badges)),
        frozenset(id for w in walks if w.learning for id in w.learning.used),
    )


def _begun(campaign: Campaign, stories: Stories, adventure: Adventure) -> Campaign:
    if not campaign.party.members:
        raise RulesError("the party", "has nobody in it yet. Add a player first.")
    after = set_out(campaign, adventure)
    return replace(after, walk=after.walk and stories.carried_into(after.walk, campaign.walked))


def on_chapter(campaign: Campaign, stories: Stories, number: int) -> Campaign:
    """A copy that the game master has changed is played in place of the book's."""
    own = (each for each in campaign.adventures if each.id == chapter_id(number))
    return _begun(campaign, stories, next(own, None) or stories.chapter(number))


def on_a_run(campaign: Campaign, stories: Stories, seed: str) -> Campaign:
    """It takes the place of the last one."""
    run = stories.run(seed)
    return _begun(campaign if campaign.walk else campaign.keeping(run), stories, run)


def started(campaign: Campaign, stories: Stories | None, adventure: Adventure) -> Campaign:
    """On any adventure, which may be a chapter or a run."""
    is_the_books = chapter_number(adventure.id) or adventure.seed
    return (
        _begun(campaign, stories, adventure)
        if stories and is_the_books
        else set_out(campaign, adventure)
    )


def with_all_tricks(campaign: Campaign, *, wanted: bool) -> Campaign:
    if not (campaign.walk and campaign.walk.learning):
        raise RulesError("the journey", "is not under way, so every trick is on show.")
    learning: Learning = replace(campaign.walk.learning, all_tricks=wanted)
    return replace(campaign, walk=replace(campaign.walk, learning=learning))


def _place(campaign: Campaign) -> object:
    """It changes with each step of the story, and each deed in a fight."""
    walk, scene = campaign.walk, campaign.scene
    return walk and (walk.adventure, walk.at, walk.progress), scene and len(scene.fight.log)


def taught(stories: Stories, before: Campaign, after: Campaign) -> Campaign:
    """After any change, with the tip that is now due, and the tricks that are still hidden."""
    if after.walk and after.walk.learning and _place(before) != _place(after):
        fight = after.scene.fight if after.scene else None
        moment = Moment(after.party, Walker(after, stories.guide), fight)
        after = replace(after, walk=stories.teaching(moment))
    if after.scene and after.scene.hidden != (hidden := stories.hidden(after.walk)):
        return replace(after, scene=replace(after.scene, hidden=hidden))
    return after
