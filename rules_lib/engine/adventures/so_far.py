"""An adventure as its players know it: only what has been read out or put on the table."""

from dataclasses import replace

from .adventure import Adventure, Loot, Scene, Trial, Verdict
from .walk import Due, Progress, Walk

NOT_BEGUN = Scene(id="notbegun", title="The story has not begun")


def _heard(trial: Trial, verdict: Verdict) -> Trial:
    if verdict == "pass":
        return replace(trial, failed="")
    failed = trial.failed if verdict else ""
    return replace(trial, passed="", failed=failed, avoids=False, prize=Loot())


def _seen(scene: Scene, done: Progress, *, here: bool, reached: set[str]) -> Scene:
    """Where the party is, it also sees the step that is due."""
    due = done.due(scene)
    shown = due if here else None
    tried = scene.trial and (done.verdict or shown is Due.TRIAL)
    ways = (w for w in scene.ways if due is Due.WAY and w.after in ("", done.verdict))
    return Scene(
        id=scene.id,
        title=scene.title,
        text=scene.text,
        trial=_heard(scene.trial, done.verdict) if scene.trial and tried else None,
        foes=scene.foes if done.fight or shown is Due.FIGHT else (),
        loot=scene.loot if done.looted or shown is Due.LOOT else Loot(),
        rest=scene.rest and (done.rested or shown is Due.REST),
        town=scene.town,
        place=scene.place,
        ways=[each for each in ways if each.to in reached],
    )


def so_far(adventure: Adventure, walk: Walk | None) -> Adventure:
    """With no `walk`, it has only its title."""
    done = {**walk.done, walk.at: walk.progress} if walk else {}
    reached = done.keys() & adventure.places.keys()
    scenes = [
        _seen(each, done[each.id], here=bool(walk and walk.at == each.id), reached=reached)
        for each in adventure.scenes
        if each.id in reached
    ]
    return Adventure(id=adventure.id, title=adventure.title, scenes=scenes or [NOT_BEGUN])
