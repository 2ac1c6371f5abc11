"""An adventure in play: the scene to read aloud, and the one thing that it needs next."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import Hardness, Scene, Sign
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.adventures.sizing import Sized, Wording
from rules_lib.engine.adventures.walk import Due
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.journeys.stories import chapter_number
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.games import Game
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.job import Job
from rules_lib.play.journeys import started
from rules_lib.play.walks import Walker, met
from rules_lib.pokedex.creatures import mentioned
from rules_lib.store.campaign import Campaign

from ..kit.buttons import fold, page_link
from ..kit.clocks import race_html
from ..kit.looks import look_from
from ..kit.tokens import cast_in, look_of, token
from .deeds import deeds_html, view
from .foes import foes_text, tokens
from .host import Activity, Share
from .journey import chapters
from .story import aloud, loot_text, paragraphs, way_label
from .trail import backdrop, heading, sign_token, signposts, trail_html
from .trials import OVERRULE, trying
from .usual import giving, marked

_HARDNESS = {
    Hardness.EASY: "an easy fight",
    Hardness.FAIR: "a fair fight",
    Hardness.HARD: "a hard fight",
    Hardness.BOSS: "a boss fight",
}
_MOST_PICTURED = 4
_PATIENCE = 2  # more tries at one fight, before moving on is the button that stands out


def prepared(campaign: Campaign, game: Game) -> Activity:
    """Whatever is ready to be put on the table."""
    stories = game.stories if game.has("stories") else None

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        ready = [each for each in campaign.encounters if each.foes]
        for name, each in zip(told_apart([e.name for e in ready]), ready, strict=True):
            foes = foes_text(campaign.party, each.foes)
            detail = tokens(each.foes, "tiny") + when(foes != name, foes)
            meet = giving(met, campaign, each.foes, each.place)
            yield Deed(name, meet, detail, "Encounters", id=each.id)
        if not campaign.walk:
            yield from chapters(campaign, stories) if stories else ()
            own = [a for a in campaign.adventures if not (stories and chapter_number(a.id))]
            for name, one in zip(told_apart([a.title for a in own]), own, strict=True):
                go = giving(started, campaign, stories, one)
                yield Deed(name, go, group="Adventures", id=one.id)

    link = page_link(f"{game.slug}/prepare", "Prepare your own")
    return Activity("Prepared", deeds, about=join("One press puts it on the table. ", link, "."))


def _wording(scene: Scene, guide: Guide[Any]) -> Wording:
    if scene.challenge and guide.matchmaker:
        return guide.matchmaker.wording(scene.challenge)
    return Wording(retry="")


def _fight(
    walker: Walker, campaign: Campaign, words: Wording, sizing: Job[Sized] | None
) -> Iterator[Deed]:
    scene, party = walker.scene, campaign.party
    foes = foes_text(party, scene.foes) if scene.foes else "the foes"
    if not scene.challenge:
        yield Deed(words.start, giving(walker.fighting), foes, primary=True)
    elif sizing:
        yield Deed(
            words.start,
            lambda _roll: walker.fighting(sizing.result.foes),
            words.about or _HARDNESS[scene.challenge.hardness],
            primary=True,
            needs=sizing,
        )
    else:
        yield Deed("Rest first", giving(party.rested), "nobody is fit to fight", primary=True)
    slip = giving(walker.past_the_foes, f"The party slips past {foes}.")
    yield Deed("Slip past", slip, group=OVERRULE)


def _rewards(walker: Walker, guide: Guide[Any]) -> Iterator[Deed]:
    """On a map, nobody would turn a reward down, so the loot and the rest are one press."""
    scene, loot = walker.scene, loot_text(walker.scene.loot, guide)

    def both(roll: Roller) -> Campaign:
        return Walker(walker.looted(roll), guide).rested()

    if walker.due is Due.REST:
        yield Deed("Rest", giving(walker.rested), "everyone is healed and cured", primary=True)
    elif scene.rest and walker.adventure.has_a_map:
        yield Deed("Take it, and rest", both, loot, primary=True)
    else:
        yield Deed("Take it", walker.looted, loot, primary=True)
    if not walker.adventure.has_a_map:
        label, step = ("Press on", "rested") if walker.due is Due.REST else ("Leave it", "looted")
        yield Deed(label, giving(walker.passed_up, **{step: True}))


def _labels(walker: Walker) -> list[str]:
    """The map names a place that has no label. Elsewhere its title might give it away."""
    unnamed = when(walker.adventure.has_a_map, "Go on")
    return told_apart(
        [
            walker.aloud(way.label)
            or (there.title if there else when(way.to, unnamed))
            or way_label(walker.adventure, way)
            for way, there in zip(walker.ways, signposts(walker), strict=True)
        ]
    )


def ways_on(walker: Walker) -> Iterator[Deed]:
    """The players vote, where there is more than one."""
    ways, asked = walker.ways, "What do you do?" if walker.adventure.has_a_map else "Which way?"
    for place, (label, way) in enumerate(zip(_labels(walker), ways, strict=True)):
        go, id = giving(walker.gone, way), f"{walker.scene.id} {place}"
        if ways[1:]:
            yield Deed(label, go, group=asked, id=id, is_a_way=True)
        else:
            yield Deed(label, go, primary=True)


def _deeds(
    walker: Walker, campaign: Campaign, guide: Guide[Any], sizing: Job[Sized] | None
) -> Iterator[Deed]:
    scene, past, words = walker.scene, walker.past_the_foes, _wording(walker.scene, guide)
    match walker.due:
        case Due.FIGHT:
            yield from _fight(walker, campaign, words, sizing)
        case Due.DEFEAT:
            without = when(scene.loot, "without the prize")
            again = Deed("Rest, and try again", giving(walker.recovered), words.retry)
            onward = Deed("Rest, and move on", giving(walker.recovered, giving_up=True), without)
            is_stuck = walker.walk.progress.losses >= _PATIENCE
            first, second = (onward, again) if is_stuck else (again, onward)
            yield from (replace(first, primary=True), second)
            yield Deed("Go on anyway", giving(past, "The story goes on."), group=OVERRULE)
        case Due.TRUCE:
            prize = loot_text(scene.trial.prize, guide) if scene.trial else ""
            asked = "Were the foes talked round?"
            yield Deed("Yes", walker.talked_round, prize, asked)
            yield Deed("No", giving(past, "The party leaves the foes behind."), group=asked)
        case Due.LOOT | Due.REST:
            yield from _rewards(walker, guide)
        case _:
            yield from ways_on(walker)


def _step(
    campaign: Campaign, guide: Guide[Any], sizing: Job[Sized] | None, player: str = ""
) -> Activity:
    walker = Walker(campaign, guide)
    if walker.due is Due.TRIAL and walker.scene.trial:
        return trying(walker, walker.scene.trial, campaign, guide, player)
    cost = marked(guide.ruling.evidence, f"Losing costs {guide.loss}.")
    about = when(walker.due is Due.DEFEAT, join(_wording(walker.scene, guide).lost, " ", cost))
    return Activity(
        "", lambda _asked: _deeds(walker, campaign, guide, sizing), about=about, share=Share.MARKED
    )


def fork(
    campaign: Campaign,
    walker: Walker,
    ways: Sequence[Deed],
    press: Callable[[str], Command] | None = None,
) -> Html:
    """The map, if there is a choice to make on it. `ways` are the deeds of those that are open."""
    posts = signposts(walker) if walker.due is Due.WAY else []
    stops = [(way, each) for way, each in zip(ways, posts, strict=False) if each]
    return trail_html(campaign, walker, stops, press) if stops else Html()


def next_step(
    campaign: Campaign, guide: Guide[Any], sizing: Job[Sized] | None, player: str = ""
) -> Activity:
    """On a map, the book is the game master, so the ways to overrule it are among the tools."""
    step, walker = _step(campaign, guide, sizing, player), Walker(campaign, guide)
    if not walker.adventure.has_a_map:
        return step

    def draw(deeds: Sequence[Deed], press: Callable[[str], Command]) -> Html:
        picture = fork(campaign, walker, deeds, press)
        posts = signposts(walker) if picture else [None] * len(deeds)
        return picture + deeds_html((d for d, s in zip(deeds, posts, strict=True) if not s), press)

    def deeds(asked: Inputs) -> Iterable[Deed]:
        return (each for each in step.deeds(asked) if each.group != OVERRULE)

    return replace(step, deeds=deeds, draw=step.draw or draw)


def detours(campaign: Campaign, guide: Guide[Any]) -> Activity:
    """The game master's ways off the written path."""
    walker, step = Walker(campaign, guide), _step(campaign, guide, None)
    adventure = walker.adventure

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        yield Deed(
            "Leave the adventure", giving(walker.ended, f"The party leaves {adventure.title}.")
        )
        if adventure.has_a_map:
            yield from (each for each in step.deeds({}) if each.group == OVERRULE)
        for place, scene in enumerate(adventure.scenes, 1):
            if scene is not walker.scene:
                jump = giving(walker.jumped, scene.id)
                yield Deed(f"{place}. {scene.title}", jump, group="Jump to", id=scene.id)

    return Activity("Adventure", deeds)


def _passages(walker: Walker) -> list[str]:
    """The scene's words, and those for its test and its fight, as far as they have come."""
    scene, done = walker.scene, walker.walk.progress
    tried = done.words(scene.trial)
    is_lost = done.fight in ("lost", "given up")
    fought = scene.lost if is_lost else when(done.fight, scene.won)
    return [walker.aloud(each) for each in (scene.text, tried, fought)]


def _picture(walker: Walker, scene: Scene, foes: Sequence[object], words: str) -> Html:
    """The foes, or else whoever is spoken of, or else the scene's sign."""
    looks = [*cast_in(words), *(look_of(each) for each in mentioned(words))]
    if walker.due is Due.FIGHT and (foes := foes or scene.foes):
        trainer = scene.challenge.trainer if scene.challenge else ""
        looks = [*cast_in(trainer), *(look_from(vars(each)) for each in foes)]
    elif walker.due is Due.FIGHT and scene.challenge:
        looks = [*cast_in(scene.challenge.trainer), look_of(scene.challenge.species[0])]
    figures = [token(each) for each in dict.fromkeys(looks or cast_in(scene.text))]
    sign = [sign_token(scene.sign or Sign.TRAIL)]
    return view(backdrop(walker), *(figures[:_MOST_PICTURED] or sign))


def story(campaign: Campaign, guide: Guide[Any], foes: Sequence[object] = ()) -> Html:
    """What the players hear. `foes` are any that have been sized for the scene."""
    walker = Walker(campaign, guide)
    scene, (text, *results) = walker.scene, _passages(walker)
    title, marks = tag("p.rules-question", scene.title), {"data_reveal": True}
    race = race_html(walker.clocks if walker.due is Due.TRIAL else walker.walk.progress.clocks)
    if not walker.adventure.has_a_map:
        met = when(walker.due is Due.FIGHT, tokens(foes or scene.foes, "medium"))
        since = tag("div", map(aloud, results), aria_live="polite")
        inside = tag("p.rules-hint", walker.adventure.title), title, aloud(text), since, met, race
        return tag("div.rules-telling", inside, data_key=f"story-{scene.id}", **marks)
    # A phone has room for one passage and its choices.
    *earlier, latest = [each for each in (text, *results) if each.strip()] or [""]
    if race and walker.due is Due.TRIAL and walker.walk.progress.clocks:  # it is under way
        earlier, latest = [latest], ""
    is_full = (race and earlier) or (walker.due is Due.WAY and any(signposts(walker)))
    return tag(
        "div.rules-telling",
        heading(walker),
        when(not is_full, _picture(walker, scene, foes, latest)),
        fold(scene.title, join(map(aloud, earlier)), key="earlier") if earlier else title,
        tag("div", aloud(latest), aria_live="polite"),
        race,
        data_key=f"story-{scene.id}",
        **marks,
    )


def notes(campaign: Campaign, guide: Guide[Any]) -> Html:
    """Each scene's fold begins shut."""
    walker = Walker(campaign, guide)
    first = walker.scene is walker.adventure.scenes[0]
    inside = paragraphs(when(first, walker.adventure.notes)) + paragraphs(walker.scene.notes)
    return when(inside, fold("For the game master only", inside, key=f"notes-{walker.scene.id}"))
