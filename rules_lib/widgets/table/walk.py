"""An adventure in play: the scene to read aloud, and the one thing that it needs next."""

from collections.abc import Iterator
from typing import Any

from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.adventures.walk import Due
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs
from rules_lib.play.walks import Walker, met, set_out
from rules_lib.store.campaign import Campaign

from ..kit.buttons import fold, page_link
from .foes import foes_text, tokens
from .host import Activity
from .story import aloud, loot_text, paragraphs, way_label
from .trials import OVERRULE, trying
from .usual import giving


def prepared(campaign: Campaign, game: Game) -> Activity:
    """Whatever is ready to be put on the table."""

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        ready = [each for each in campaign.encounters if each.foes]
        for name, each in zip(told_apart([e.name for e in ready]), ready, strict=True):
            foes = foes_text(campaign.party, each.foes)
            detail = tokens(each.foes, "tiny") + when(foes != name, foes)
            meet = giving(met, campaign, each.foes, each.place)
            yield Deed(name, meet, detail, "Encounters", id=each.id)
        if not campaign.walk:
            own = [game.adventure()] if game.has("adventure") else []
            adventures = list({each.id: each for each in (*own, *campaign.adventures)}.values())
            for name, one in zip(
                told_apart([a.title for a in adventures]), adventures, strict=True
            ):
                yield Deed(name, giving(set_out, campaign, one), group="Adventures", id=one.id)

    link = page_link(f"{game.slug}/prepare", "Prepare your own")
    return Activity("Prepared", deeds, about=join("One press puts it on the table. ", link, "."))


def _deeds(walker: Walker, due: Due, campaign: Campaign, guide: Guide[Any]) -> Iterator[Deed]:
    scene, past = walker.scene, walker.past_the_foes
    match due:
        case Due.FIGHT:
            foes = foes_text(campaign.party, scene.foes)
            yield Deed("Fight!", giving(walker.fighting), foes, primary=True)
            yield Deed("Slip past", giving(past, f"The party slips past {foes}."), group=OVERRULE)
        case Due.DEFEAT:
            yield Deed("Rest, and try again", giving(walker.recovered), primary=True)
            yield Deed("Go on anyway", giving(past, "The story goes on."), group=OVERRULE)
        case Due.TRUCE:
            prize = loot_text(scene.trial.prize, guide) if scene.trial else ""
            asked = "Were the foes talked round?"
            yield Deed("Yes", walker.talked_round, prize, asked)
            yield Deed("No", giving(past, "The party leaves the foes behind."), group=asked)
        case Due.LOOT:
            yield Deed("Take it", walker.looted, loot_text(scene.loot, guide), primary=True)
            yield Deed("Leave it", giving(walker.passed_up, looted=True))
        case Due.REST:
            yield Deed("Rest", giving(walker.rested), "everyone is healed and cured", primary=True)
            yield Deed("Press on", giving(walker.passed_up, rested=True))
        case _:
            ways = walker.adventure.ways_from(scene, walker.walk.progress.verdict)
            labels = told_apart([way_label(walker.adventure, each) for each in ways])
            for label, way in zip(labels, ways, strict=True):
                group = when(ways[1:], "Which way?")
                yield Deed(label, giving(walker.gone, way), group=group, primary=not ways[1:])


def next_step(campaign: Campaign, guide: Guide[Any]) -> Activity:
    walker = Walker(campaign, guide)
    if (due := walker.walk.progress.due(walker.scene)) is Due.TRIAL and walker.scene.trial:
        return trying(walker, walker.scene.trial, campaign, guide)
    about = when(due is Due.DEFEAT, "The party was beaten here.")
    return Activity("", lambda _asked: _deeds(walker, due, campaign, guide), about=about)


def detours(campaign: Campaign, guide: Guide[Any]) -> Activity:
    """The game master's ways off the written path."""
    walker = Walker(campaign, guide)
    return Activity("Adventure", lambda _asked: _detours(walker))


def _detours(walker: Walker) -> Iterator[Deed]:
    adventure = walker.adventure
    yield Deed("Leave the adventure", giving(walker.ended, f"The party leaves {adventure.title}."))
    for place, scene in enumerate(adventure.scenes, 1):
        if scene is not walker.scene:
            yield Deed(
                f"{place}. {scene.title}",
                giving(walker.jumped, scene.id),
                group="Jump to",
                id=scene.id,
            )


def story(campaign: Campaign, guide: Guide[Any]) -> Html:
    """What the players hear. A fold holds what they must not."""
    walker = Walker(campaign, guide)
    scene, progress, trial = walker.scene, walker.walk.progress, walker.scene.trial
    result = {"pass": trial.passed, "fail": trial.failed}.get(progress.verdict, "") if trial else ""
    foes = when(progress.due(scene) is Due.FIGHT, tokens(scene.foes, "medium"))
    return tag(
        "div.rules-telling",
        tag("p.rules-hint", walker.adventure.title),
        tag("p.rules-question", scene.title),
        aloud(scene.text),
        tag("div", aloud(result), aria_live="polite"),
        foes,
        data_key=f"story-{scene.id}",
        data_reveal=True,
    )


def notes(campaign: Campaign, guide: Guide[Any]) -> Html:
    """Each scene's fold begins shut."""
    walker = Walker(campaign, guide)
    first = walker.scene is walker.adventure.scenes[0]
    inside = paragraphs(when(first, walker.adventure.notes)) + paragraphs(walker.scene.notes)
    return when(inside, fold("For the game master only", inside, key=f"notes-{walker.scene.id}"))
