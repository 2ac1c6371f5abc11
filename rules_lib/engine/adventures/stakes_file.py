"""A story file's lines for an approach, a race and a question. Each may end in [brackets]."""

import re
from typing import Any

from ..rules.oracle import Likelihood
from ..text.checks import RulesError, one_of, quoted
from ..text.words import listed
from .adventure import Approach, Hardness, Question, Race
from .attempts import Judge

_ROLL, _AGAINST = "roll ", " / "


def _parts(text: str) -> tuple[str, list[str]]:
    if not (found := re.fullmatch(r"(.*)\[([^\[\]]*)\]", text)):
        return text, []
    options = (" ".join(each.split()) for each in found[2].split(";"))
    return found[1].strip(), list(filter(None, options))


def approach_from(text: str, judge: Judge[Any]) -> Approach:
    """Such as "Creep past [roll Sneaking; controlled; limited]"."""
    label, options = _parts(text)
    skills = [each[len(_ROLL) :] for each in options if each.casefold().startswith(_ROLL)]
    stakes = [each.casefold() for each in options if not each.casefold().startswith(_ROLL)]
    known = [word for group in judge.stakes for word in group]
    for word in (each for each in stakes if each not in known):
        wanted = listed([f"“{each}”" for each in ("roll …", *known)], "or")
        raise RulesError("an approach's brackets", f"can hold {wanted}, not {quoted(word)}.")
    for alike in (skills, *([w for w in stakes if w in group] for group in judge.stakes)):
        if alike[1:]:
            raise RulesError("an approach", f"cannot be both {alike[0]} and {alike[1]}.")
    return Approach(label, "".join(skills), stakes)


def approach_text(approach: Approach) -> str:
    options = [_ROLL + approach.skill] * bool(approach.skill) + list(approach.stakes)
    is_plain = not (options or approach.label.endswith("]"))
    return approach.label if is_plain else f"{approach.label} [{'; '.join(options)}]"


def race_from(text: str) -> Race:
    """
    >>> race_from("Over the wall / The dog wakes [hard]").danger
    'The dog wakes'
    """
    names, options = _parts(text)
    if len(clocks := names.split(_AGAINST)) != 2:
        like = "“Over the wall / The dog wakes [hard]”"
        raise RulesError("a race", f"must name its two clocks, like {like}, not {quoted(text)}.")
    hardness = one_of("its hardness", " ".join(options).casefold() or Hardness.FAIR, Hardness)
    return Race(clocks[0].strip(), clocks[1].strip(), hardness)


def race_text(race: Race) -> str:
    return f"{race.goal}{_AGAINST}{race.danger} [{race.hardness}]"


def question_from(text: str) -> Question:
    """Such as "Is the door locked? [likely]"."""
    words, options = _parts(text)
    likelihood = " ".join(options).casefold() or Likelihood.EVEN
    return Question(words, one_of("its likelihood", likelihood, Likelihood))


def question_text(question: Question) -> str:
    return f"{question.text} [{question.likelihood}]"
