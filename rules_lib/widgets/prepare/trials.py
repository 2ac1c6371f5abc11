"""The part of a scene's form that asks for its test, or its question for the oracle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import (
    ASKING,
    LONGEST_LINE,
    LONGEST_TEXT,
    MOST_APPROACHES,
    Approach,
    Hardness,
    Question,
    Race,
    Scene,
    Trial,
)
from rules_lib.engine.adventures.attempts import Judge
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.rules.oracle import Likelihood
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import listed
from rules_lib.play.form import Inputs

from ..kit.composites import Rows
from ..kit.controls import (
    Control,
    Group,
    Layout,
    Name,
    Nickname,
    Number,
    Paragraphs,
    Select,
    Several,
    Text,
    Toggle,
)
from .bench import Workbench
from .boxes import answered, loot_asks, loot_from, rare_loot_asks, species_name, within

HARDNESS = {each.value: each.capitalize() for each in Hardness}
_LIKELIHOOD = {each.value: each.capitalize() for each in Likelihood}
_PRIZE = "prize-"


def _skill_box(skill: str, guide: Guide[Any]) -> Control:
    if guide.any_skill:
        hint = f"Such as {', '.join(guide.skills)}."
        return Nickname("skill", "The Stat to roll", skill, hint=hint)
    skills = {"": "No test"} | {each: each for each in (*guide.skills, skill) if each}
    return Select("skill", "What is tested", skill, skills)


def _question_box(text: str) -> Control:
    hint = "The dice say yes or no. A yes counts as a pass."
    return Text("asking", "Or a question for the oracle", text, longest=LONGEST_LINE, hint=hint)


def _or_usual(words: Sequence[str]) -> dict[str, str]:
    return {"": "The usual"} | {each: each.capitalize() for each in words}


def _approaches(trial: Trial, judge: Judge[Any]) -> Rows:
    def row(approach: Approach) -> Inputs:
        chosen = (next((w for w in approach.stakes if w in group), "") for group in judge.stakes)
        stakes = {f"stakes{n}": word for n, word in enumerate(chosen)}
        return {"label": approach.label, "skill": approach.skill, **stakes}

    stakes = (
        Select(f"stakes{n}", f"{listed(group, 'or').capitalize()}?", "", _or_usual(group))
        for n, group in enumerate(judge.stakes)
    )
    boxes = (
        Name("label", "What they do", "Another way", longest=LONGEST_LINE),
        Nickname("skill", "Another Stat for it", ""),
        *stakes,
    )
    rows = list(map(row, trial.approaches))
    return Rows("approaches", "way to try", rows, boxes, limits=Limits(0, MOST_APPROACHES))


def _stakes(trial: Trial, judge: Judge[Any]) -> Layout:
    race = trial.race
    stakes = [
        _approaches(trial, judge),
        Nickname("against", "The species that it is against", trial.against),
        Several("helps", "What helps", list(trial.helps)),
        Nickname("price", "The condition that it can cost", trial.price),
        Paragraphs("mixed", "Read aloud after a mixed success too", trial.mixed, LONGEST_TEXT),
        Paragraphs("critical", "Read aloud after a critical too", trial.critical, LONGEST_TEXT),
    ]
    clocks = [
        Nickname("race-goal", "The clock for their goal", race.goal if race else ""),
        Nickname("race-danger", "The clock for the danger", race.danger if race else ""),
        Select("race-hardness", "How hard a race", race.hardness if race else "fair", HARDNESS),
    ]
    return Group("Stakes", stakes, folded=True), Group("A race of two clocks", clocks, folded=True)


def trial_asks(scene: Scene, bench: Workbench) -> Layout:
    trial, guide = scene.trial, bench.game.guide
    if not trial:
        return _skill_box("", guide), _question_box("")
    if question := trial.question:
        likely = Select("likelihood", "How likely is a yes?", question.likelihood, _LIKELIHOOD)
        rolled: Layout = _question_box(question.text), likely
    else:
        difficulty = within(guide.difficulties, trial.difficulty)
        everyone = Toggle("everyone", "Everyone rolls, and half must pass", trial.everyone)
        cost = f"Failing costs this much {guide.harm}"
        rolled = (
            _skill_box(trial.skill, guide),
            Number("difficulty", guide.difficulty_label, difficulty, guide.difficulties),
            *[everyone] * (not trial.has_stakes),
            *[Nickname("harm", cost, trial.harm, hint="Such as 1d6, or 2.")] * bool(guide.harm),
            *(_stakes(trial, guide.judge) if guide.judge else ()),
        )
    return (
        *rolled,
        *[Toggle("avoids", "A pass avoids the fight", trial.avoids)] * scene.has_a_fight,
        Paragraphs("passed", "Read aloud after a pass", trial.passed, LONGEST_TEXT),
        Paragraphs("failed", "Read aloud after a failure", trial.failed, LONGEST_TEXT),
        *loot_asks(_PRIZE, trial.prize, bench, "A pass also wins"),
        Group("Rarer prizes", rare_loot_asks(_PRIZE, trial.prize, "those who pass"), folded=True),
    )


def _stakes_from(old: Trial, answers: Inputs) -> Inputs:
    def approach(row: Inputs) -> Approach:
        stakes = [word for name, word in row.items() if name.startswith("stakes") and word]
        alike = (each.stakes for each in old.approaches if set(each.stakes) == set(stakes))
        return Approach(row["label"], row["skill"], next(alike, stakes))

    goal, danger, hardness = (answers[f"race-{name}"] for name in ("goal", "danger", "hardness"))
    return {
        "approaches": list(map(approach, answers["approaches"])),
        "against": species_name(answers["against"], ["", old.against]),
        "race": Race(goal, danger, hardness) if goal or danger else None,
    }


def _filled_in(old: Trial, answers: Inputs, guide: Guide[Any], **others: Any) -> Trial:
    if "passed" not in answers:  # its other boxes are not on show yet
        return replace(old, **others)
    others |= _stakes_from(old, answers) if "approaches" in answers else {}
    return answered(old, answers, prize=loot_from(_PRIZE, old.prize, answers, guide), **others)


def rolled_from(old: Trial | None, answers: Inputs, guide: Guide[Any]) -> Trial | None:
    if not (skill := answers.get("skill")):
        return None
    old = old or Trial(skill=skill, difficulty=guide.usual_difficulty)
    return _filled_in(old, answers, guide, skill=skill)


def asked_from(old: Trial | None, answers: Inputs, guide: Guide[Any]) -> Trial | None:
    if not (text := answers.get("asking", "")).strip():
        return None
    question = old.question if old and old.question else Question(text)
    question = Question(text, answers.get("likelihood", question.likelihood))
    return _filled_in(old or Trial(skill=ASKING), answers, guide, question=question)
