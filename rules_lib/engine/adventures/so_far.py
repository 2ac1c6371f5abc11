"""An adventure as its players know it: only what has been read out or put on the table."""

from collections.abc import Callable
from dataclasses import replace

from ..parties.members import id_from
from ..text.words import when
from .adventure import THE_END, Adventure, Loot, Scene, Trial, Way
from .telling import heard, paragraphs_of
from .walk import Due, Progress, Walk

NOT_BEGUN = Scene(id="notbegun", title="The story has not begun")


def _tried(trial: Trial, done: Progress, said: Callable[[str], str]) -> Trial:
    words = said(done.words(trial))
    trial = replace(trial, passed="", failed="", mixed="", critical="")
    if done.verdict == "pass":
        return replace(trial, passed=words, prize=trial.prize if done.has_won_prize else Loot())
    return replace(trial, failed=words, avoids=False, prize=Loot())


def _open_ways(adventure: Adventure, scene: Scene, done: Progress, known: set[str]) -> list[Way]:
    ways = adventure.ways_from(scene, done.verdict, lost=done.has_given_up, known=known)
    return [
        replace(w, only_if=(), remember="")
        for w in ways
        if done.due(scene) is Due.WAY and w in scene.ways
    ]


def _seen(scene: Scene, done: Progress, known: set[str], ways: list[Way], *, here: bool) -> Scene:
    """Where the party is, it also sees the step that is due."""

    def said(text: str) -> str:
        """A condition that holds now may not have held when an earlier scene was read."""
        always = (words for only_if, words in paragraphs_of(text) if not only_if)
        return heard(text, known) if here else "\n".join(always)

    shown = done.due(scene) if here else None
    tried = scene.trial and (done.verdict or shown is Due.TRIAL)
    met, challenge = done.fight or done.losses or shown is Due.FIGHT, scene.challenge
    return Scene(
        id=scene.id,
        title=scene.title,
        text=said(scene.text),
        trial=_tried(scene.trial, done, said) if scene.trial and tried else None,
        foes=scene.foes if met else (),
        challenge=replace(challenge, species=challenge.species[:1]) if challenge and met else None,
        won=said(scene.won) if done.fight in ("over", "parted") else "",
        lost=said(scene.lost) if done.fight == "lost" or done.losses else "",
        loot=scene.loot if done.looted or shown is Due.LOOT else Loot(),
        rest=scene.rest and (done.rested or shown is Due.REST),
        town=scene.town,
        place=scene.place,
        sign=scene.sign,
        hint=scene.hint,
        ways=ways,
    )


def _with_stakes(seen: Scene, scene: Scene, done: Progress) -> Scene:
    """At the table, a prize that is at stake is named before anyone rolls for it."""
    if not (seen.trial and scene.trial and scene.trial.has_stakes) or done.verdict:
        return seen
    return replace(seen, trial=replace(seen.trial, prize=scene.trial.prize))


def so_far(adventure: Adventure, walk: Walk | None, *, signposts: bool = False) -> Adventure:
    """With no `walk`, it has only its title. `signposts` stand for the places just ahead."""
    done = {**walk.done, walk.at: walk.progress} if walk else {}
    reached, known = done.keys() & adventure.places.keys(), walk.known if walk else set()
    scenes, ahead = [], {}
    for scene in (each for each in adventure.scenes if each.id in reached):
        here, ways = bool(walk and walk.at == scene.id), []
        for way in (onward := _open_ways(adventure, scene, done[scene.id], known)):
            there = None if way.to == THE_END else adventure.scene(way.to)
            is_voted_on = signposts and here and bool(onward[1:])
            if way.to in reached or (is_voted_on and not there):
                ways.append(way)
            elif there and (is_voted_on or (signposts and here and there.sign)):
                id = id_from(there.id)  # its own may give it away
                ahead[id] = Scene(
                    id=id, title="Somewhere new", sign=there.sign, hint=when(there.sign, there.hint)
                )
                ways.append(replace(way, to=id, label=way.label or when(there.sign, there.title)))
        seen = _seen(scene, done[scene.id], known, ways, here=here)
        scenes.append(_with_stakes(seen, scene, done[scene.id]) if signposts else seen)
    return Adventure(
        id=adventure.id,
        title=adventure.title,
        goal=adventure.goal if walk else "",
        seed=adventure.seed,
        scenes=[*scenes, *ahead.values()] or [NOT_BEGUN],
    )
