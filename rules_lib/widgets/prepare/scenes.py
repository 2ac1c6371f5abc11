"""Writing one scene of an adventure. Each entry is kept as it is made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import (
    LONGEST_LINE,
    LONGEST_TEXT,
    MOST_WAYS,
    THE_END,
    Adventure,
    Loot,
    Scene,
    Trial,
    Way,
)
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.drafts import Draft
from rules_lib.play.form import Inputs
from rules_lib.pokedex.habitats import PLACES

from ..kit.buttons import fold
from ..kit.composites import Rows
from ..kit.controls import (
    Control,
    Name,
    Nickname,
    Number,
    Paragraphs,
    Select,
    Several,
    Text,
    Toggle,
    laid_out,
)
from ..kit.sentences import sentence
from ..table.foes import foes_text
from ..table.questions import Questions
from ..table.story import loot_text
from .bench import Workbench
from .foes import Change, FoesEditor

_AFTER = {"": "Always", "pass": "After a pass", "fail": "After a failure"}
_PLACES = {"": "Where the foes live"} | {key: name.capitalize() for key, name in PLACES.items()}
_PRIZE, _LOOT = "prize-", "loot-"
TO_MEND = "something to mend"
_SET_ASIDE = "What you wrote for the test is kept. Say what is tested, and it comes back."
Rewrite = Callable[[Callable[[Adventure], Adventure], str, str], None]


def scene_draft(bench: Workbench, adventure: str, scene: str, part: str = "writing") -> Draft:
    return bench.scope.draft(f"adventure/{adventure}/{scene}/{part}")


def _within(limits: Limits, number: int) -> int:
    return max(limits.low, min(number, limits.high))


def _about_things(things: Sequence[str], party: Party[Any]) -> str:
    """Any name will do, so this says which ones the rules know nothing of."""
    plain = [each for each in dict.fromkeys(things) if not party.proper_name(each)]
    story = when(plain, f" Only for the story: {listed(plain)}.")
    slips = (
        f" If by “{each}” you mean {listed(near, 'or')}, write it so."
        for each in plain
        if (near := party.mistaken_for(each))
    )
    return f"Name anything, with commas between.{story}{''.join(slips)}"


def _loot_asks(prefix: str, loot: Loot, bench: Workbench, label: str) -> list[Control]:
    guide, party = bench.game.guide, bench.party

    def tidy(name: str) -> str:
        return name if name in loot.things else party.proper_name(name) or name.strip()

    things = Several(
        f"{prefix}things",
        label,
        list(loot.things),
        hint=_about_things(loot.things, party),
        tidy=tidy,
        offers=guide.things,
    )
    rewards = (
        Number(
            prefix + name, each.label, _within(each.limits, loot.rewards.get(name, 0)), each.limits
        )
        for name, each in guide.rewards.items()
    )
    return [things, *rewards]


def _loot_from(prefix: str, answers: Inputs, guide: Guide[Any]) -> Loot:
    rewards = {name: answers[prefix + name] for name in guide.rewards}
    return Loot(things=answers[f"{prefix}things"], rewards=rewards)


def _trial_asks(scene: Scene, bench: Workbench) -> list[Control]:
    trial, guide = scene.trial, bench.game.guide
    skill = trial.skill if trial else ""
    skills = {"": "No test"} | {each: each for each in (*guide.skills, skill) if each}
    asks: list[Control] = [
        Nickname("skill", "The Stat to roll", skill, hint=f"Such as {', '.join(guide.skills)}.")
        if guide.any_skill
        else Select("skill", "What is tested", skill, skills)
    ]
    if not trial:
        return asks
    difficulty = _within(guide.difficulties, trial.difficulty)
    harm = Nickname(
        "harm", f"Failing costs this much {guide.harm}", trial.harm, hint="Such as 1d6, or 2."
    )
    return [
        *asks,
        Number("difficulty", guide.difficulty_label, difficulty, guide.difficulties),
        Toggle("everyone", "Everyone rolls, and half must pass", trial.everyone),
        *[Toggle("avoids", "A pass avoids the fight", trial.avoids)] * bool(scene.foes),
        Paragraphs("passed", "Read aloud after a pass", trial.passed, LONGEST_TEXT),
        Paragraphs("failed", "Read aloud after a failure", trial.failed, LONGEST_TEXT),
        *[harm] * bool(guide.harm),
        *_loot_asks(_PRIZE, trial.prize, bench, "A pass also wins"),
    ]


def _trial_from(old: Trial | None, answers: Inputs, guide: Guide[Any]) -> Trial | None:
    if not answers["skill"]:
        return None
    old = old or Trial(skill=answers["skill"], difficulty=guide.usual_difficulty)
    if "difficulty" not in answers:  # its other boxes are not on show yet
        return replace(old, skill=answers["skill"])
    parts = {name: answers[name] for name in vars(old) if name in answers}
    return replace(old, **parts, prize=_loot_from(_PRIZE, answers, guide))


def _ways(adventure: Adventure, scene: Scene) -> Rows:
    places = {s.id: f"{n}. {s.title}" for n, s in enumerate(adventure.scenes, 1)}
    row = (
        Text("label", "What the players choose", "", longest=LONGEST_LINE),
        Select(
            "to",
            "It leads to",
            adventure.ways_from(replace(scene, ways=()), "")[0].to,
            places | {THE_END: "The end"},
        ),
        Select("after", "It is open", "", _AFTER),
    )
    ways = [vars(each) for each in scene.ways]
    return Rows("ways", "choice", ways, row, limits=Limits(0, MOST_WAYS))


class SceneEditor:
    """`rewrite` applies a function to the stored adventure. It takes a label, and a run's name."""

    def __init__(
        self,
        bench: Workbench,
        adventure_id: str,
        id: str,
        adventure: Callable[[], Adventure],
        rewrite: Rewrite,
    ) -> None:
        self.id, self._bench, self._adventure, self._rewrite = id, bench, adventure, rewrite
        self._questions = Questions("scene", self._written, scene_draft(bench, adventure_id, id))
        self._old_trial, self._entering = scene_draft(bench, adventure_id, id, "test"), ""
        self.foes = FoesEditor(
            bench,
            f"adventure/{adventure_id}/{id}",
            lambda: adventure().scene(id).foes,
            self._change_foes,
        )

    def _change(self, change: Callable[[Scene], Scene], label: str, run: str) -> None:
        run = when(run, f"{self.id} {run}")
        self._rewrite(lambda now: now.with_scene(change(now.scene(self.id))), label, run)

    def _change_foes(self, change: Change, label: str, run: str) -> None:
        self._change(lambda scene: replace(scene, foes=change(scene.foes)), label, run)

    def _written(self, answers: Inputs) -> None:
        guide, trial = self._bench.game.guide, self._adventure().scene(self.id).trial
        if trial and not answers["skill"]:
            self._old_trial.set(trial)

        def written(scene: Scene) -> Scene:
            return replace(
                scene,
                **{name: answers[name] for name in ("title", "text", "notes", "rest")},
                town=answers.get("town", False),
                place=answers.get("place", scene.place),
                trial=_trial_from(scene.trial or self._old_trial.get(Trial), answers, guide),
                loot=_loot_from(_LOOT, answers, guide),
                ways=[Way(**each) for each in answers["ways"]],
            )

        self._change(written, "Changing the scene", self._entering)
        if answers["skill"]:
            self._old_trial.set(None)

    def _parts(self) -> Mapping[str, list[Control]]:
        adventure, guide = self._adventure(), self._bench.game.guide
        scene = adventure.scene(self.id)
        place = when(scene.place in PLACES, scene.place)
        backdrop = Select("place", "The fight's backdrop", place, _PLACES)
        parts: dict[str, list[Control]] = {
            "words": [
                Name("title", "Its title", scene.title),
                Paragraphs("text", "Read aloud", scene.text, LONGEST_TEXT),
                Paragraphs("notes", "Private notes", scene.notes, LONGEST_TEXT),
            ],
            "test": _trial_asks(scene, self._bench),
            "loot": [
                *_loot_asks(_LOOT, scene.loot, self._bench, "Things to find"),
                Toggle("rest", "The party can rest here", scene.rest),
                *[Toggle("town", "It is in town, with the shops", scene.town)] * guide.has_towns,
            ],
            "ways": [_ways(adventure, scene)],
        }
        if self._bench.game.has("bestiary"):
            parts["foes"] = [backdrop]
        return parts

    def catch_up(self) -> None:
        self._controls = self._parts()
        self._questions.ask([control for part in self._controls.values() for control in part])
        self.foes.catch_up()

    def enter(self, path: str, entry: object) -> None:
        if not self.foes.enter(path, entry):
            self.catch_up()  # another tab may have changed the rest of the scene
            self._entering = path
            self._questions.enter(path, entry)

    def html(self) -> Html:
        bench, scene = self._bench, self._adventure().scene(self.id)
        guide, draw = bench.game.guide, self._questions.drawer(bench.scope)
        controls = self._controls
        drawn = {name: laid_out(part, draw) for name, part in controls.items()}
        if self._old_trial and not scene.trial:
            drawn["test"] += sentence(_SET_ASIDE, "rules-hint")
        after = ", ".join(filter(None, [loot_text(scene.loot, guide), when(scene.rest, "a rest")]))
        folds = {
            "test": ("A test", guide.wording(scene.trial) if scene.trial else ""),
            "foes": ("A fight", when(scene.foes, foes_text(bench.party, scene.foes))),
            "loot": ("Loot and rest", after),
            "ways": ("Choices", when(scene.ways, str(len(scene.ways)))),
        }
        for key in folds.keys() & controls.keys():
            if self._questions.need_mending(controls[key]):
                folds[key] = folds[key][0], TO_MEND
        drawn["ways"] += tag(
            "p.rules-hint",
            "With no choice open, the next scene follows. A choice that leads back to a "
            "failed test rolls it again.",
        )
        if bench.game.has("bestiary"):
            drawn["foes"] = self.foes.html(kept=True) + drawn["foes"]
        parts = join(
            fold(title + when(now, f": {now}"), tag("div.rules-record", drawn[key]), key=key)
            for key, (title, now) in folds.items()
            if key in drawn
        )
        return join(drawn["words"], tag("div.rules-folds", parts, data_key=f"parts-{self.id}"))
