"""Reading an adventure from a text file that a game master could write."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, TypeVar, get_args, get_type_hints

from ..parties.members import id_from
from ..text.checks import Limits, RulesError, quoted
from ..text.sections import Entry, Section, at_line, fault, sections
from ..text.typed import whole
from ..text.words import listed
from . import story_keys as keys
from .adventure import (
    ASKING,
    MOST_FOES,
    MOST_THINGS,
    THE_END,
    Adventure,
    Challenge,
    Loot,
    Scene,
    Trial,
    Way,
)
from .guide import Guide
from .loose_ends import loose_ends
from .stakes_file import approach_from, question_from
from .story_keys import END, Form, Keys, Names, counted, is_quoted, items_in, name_in
from .telling import conditions_in

LONGEST_STORY = 1_000_000  # characters
# A word processor turns -> into a dash and a bracket, or into one of these arrows.
_ARROW = re.compile("(?<![-–—])[-–—]+>|[→⟶➔➜\uf0e0\U0001f86a]")
_TARGET = re.compile(r"([^\[\]]*)(?:\[([^\[\]]*)\])?")
_AFTER = [each for each in get_args(get_type_hints(Way)["after"]) if each]
_Thing = TypeVar("_Thing", Adventure, Scene, Trial, Challenge, Loot)


def _filled(thing: _Thing, known: Keys, section: Section) -> _Thing:
    """One line at a time, so that the thing's own checks blame the right one."""
    seen: set[str] = set()
    for line, key, text in section.with_key(*known):
        name, form = known[key]
        with at_line(line):
            value = form.read(text)
            if key in seen:
                if not form.add:
                    raise RulesError(f"“{key}:”", "is given twice.")
                value = form.add(getattr(thing, name), value)
            try:
                thing = replace(thing, **{name: value})
            except RulesError as error:  # the writer knows it by its key
                subject = f"“{key}:”" if error.field == name else error.field
                raise RulesError(subject, error.problem) from None
        seen.add(key)
    return thing


def _only(section: Section, key: str) -> Entry | None:
    if (found := section.with_key(key))[1:]:
        raise fault(found[1].line, f"“{key}:” is given twice.")
    return found[0] if found else None


def _check_has(section: Section, key: str, needing: Iterable[str]) -> None:
    if not section.with_key(key) and (found := section.with_key(*needing)):
        raise fault(found[0].line, f"“{found[0].key}:” needs a “{key}:” line in the same scene.")


def _list_of(check: Callable[[str], str]) -> Form:
    return keys.LIST._replace(read=lambda text: tuple(map(check, keys.LIST.read(text))))


def _id_for(title: str) -> str:
    return re.sub("[^a-z0-9]", "", title.casefold())[:40] or id_from(title)


class _SceneReader:
    """For all of a scene but its ways."""

    def __init__(self, guide: Guide[Any], names: Names) -> None:
        self._guide, self._names, self._species = guide, names, _list_of(names.species)
        self._rewards = keys.reward_words(guide)

    def _with_item(self, loot: Loot, item: str) -> Loot:
        number, what = counted(item)
        name, rewards = name_in(what), self._guide.rewards
        if not is_quoted(what) and (reward := self._rewards.get(name.casefold())):
            total = rewards[reward].limits.check(name, loot.rewards.get(reward, 0) + number)
            return replace(loot, rewards={**loot.rewards, reward: total})
        counts = f"This game counts {listed([each.replace('_', ' ') for each in rewards], 'or')}."
        if not is_quoted(what) and re.match(r"[-+$£€]?\d|.*\s\d{3,}$", what):
            raise RulesError(quoted(item), f"must be a number, a space and a name. {counts}")
        if not 0 < number <= MOST_THINGS:
            raise RulesError(quoted(item), f"must be 1 to {MOST_THINGS} things. {counts}")
        return replace(loot, things=[*loot.things, *[name] * number])

    def _loot(self, section: Section, things: str, joins: str, badge: str) -> Loot:
        known = {joins: ("joins", self._species), badge: ("badge", keys.LINE)}
        loot = _filled(Loot(), known, section)
        for line, _, text in section.with_key(things):
            with at_line(line):
                loot = reduce(self._with_item, items_in(text), loot)
        return loot

    def _test(self, text: str) -> Trial:
        guide, parts = self._guide, text.rsplit(maxsplit=1)
        skill, difficulty = text, guide.usual_difficulty
        if parts[1:] and isinstance(number := whole(parts[1]), int):
            skill, difficulty = parts[0].removesuffix(","), number
        skill = name_in(skill)
        if not guide.any_skill:
            known = {each.casefold(): each for each in guide.skills}
            if skill.casefold() not in known:
                wanted = listed(guide.skills, "or")
                raise RulesError("the test", f"must be of {wanted}, not {quoted(skill)}.")
            skill = known[skill.casefold()]
        return Trial(skill=skill, difficulty=guide.difficulties.check("its difficulty", difficulty))

    def _stakes(self, section: Section) -> Keys:
        if not (judge := self._guide.judge):
            for line, key, _ in section.with_key(*keys.STAKES):
                raise fault(line, f"“{key}:” is only for a game whose rolls have stakes.")
            return {}
        approach = keys.LIST._replace(read=lambda text: (approach_from(text, judge),))
        against = keys.LINE._replace(read=self._names.species)
        return {
            **keys.STAKES,
            "approach": ("approaches", approach),
            "against": ("against", against),
        }

    def _trial(self, section: Section) -> Trial | None:
        is_asked = bool(section.with_key("ask"))
        of_a_test = {*keys.TRIAL, *keys.STAKES}
        _check_has(section, "ask", keys.ANSWERS)
        _check_has(
            section, "test", of_a_test - {*keys.QUESTION} if is_asked else {*of_a_test, *keys.PRIZE}
        )
        if not (tests := section.with_key("test", "ask")):
            return None
        if tests[1:]:
            raise fault(tests[1].line, "a scene has only one test. Begin a new scene for another.")
        line, _, text = tests[0]
        with at_line(line):
            trial = (
                Trial(skill=ASKING, question=question_from(text)) if is_asked else self._test(text)
            )
        trial = replace(trial, prize=self._loot(section, *keys.PRIZE))
        return _filled(trial, {**keys.TRIAL, **keys.QUESTION, **self._stakes(section)}, section)

    def _challenge(self, section: Section) -> Challenge | None:
        _check_has(section, "foes", keys.CHALLENGE)
        if not (foes := section.with_key("foes")):
            return None
        if not (matchmaker := self._guide.matchmaker):
            raise fault(foes[0].line, "this game has no fights. Make it a test.")
        for line, _, text in section.with_key("style"):
            if text.casefold() not in matchmaker.styles:
                styles = listed([*matchmaker.styles, "left out"], "or")
                raise fault(line, f"in this game the style must be {styles}, not {quoted(text)}.")
        known = {**keys.CHALLENGE, "foes": ("species", self._species)}
        return _filled(Challenge(species=[""]), known, section)

    def _fixed_foes(self, text: str) -> tuple[object, ...]:
        number, foe = counted(text)
        return (self._names.read_foe(foe),) * Limits(1, MOST_FOES).check("their number", number)

    def scene(self, section: Section) -> Scene:
        section.check_keys(keys.SCENE_KEYS)
        names = self._names
        checked = {
            "place": ("place", keys.WORD._replace(read=lambda text: names.place(text.casefold()))),
            "teaches": ("teaches", _list_of(names.tip)),
            "fixed foe": ("foes", keys.LIST._replace(read=self._fixed_foes)),
        }
        with at_line(section.line):
            scene = Scene(
                id=_id_for(section.title),
                title=section.title,
                trial=self._trial(section),
                challenge=self._challenge(section),
                loot=self._loot(section, *keys.LOOT),
            )
        return _filled(scene, {**keys.OPENING, **keys.CLOSING, **checked}, section)


def _destination(text: str, adventure: Adventure) -> str:
    """A scene goes by its id, or else by its title."""
    if text in adventure.places:
        return text
    wanted = name_in(text).casefold()
    for each in adventure.scenes:
        if each.id.casefold() == wanted:
            return each.id
    if wanted in (END, f"({END})"):
        return THE_END
    titled = [each.id for each in adventure.scenes if each.title.casefold() == wanted]
    if len(titled) != 1:
        raise RulesError("that way", f"leads to {quoted(text)}, and no scene has that id.")
    return titled[0]


def _option(text: str) -> tuple[str, object]:
    """One of those in a way's brackets, as a field and its value."""
    keyword, _, rest = " ".join(text.split()).partition(" ")
    match keyword.casefold():
        case "if":
            return "only_if", conditions_in(rest)
        case "remember" if rest:
            return "remember", rest
        case "after" if (how := keys.ANSWERS.get(rest.casefold(), rest.casefold())) in _AFTER:
            return "after", how
    wanted = listed([*(f"“after {each}”" for each in _AFTER), "“if …”", "“remember …”"], "or")
    problem = f"can hold {wanted}, with “;” between them, and not {quoted(text.strip())}."
    raise RulesError("a way's brackets", problem)


def _way(text: str, adventure: Adventure) -> Way:
    arrows = list(_ARROW.finditer(text))
    target = _TARGET.fullmatch(text, arrows[-1].end()) if arrows else None
    if not (target and target[1].strip()):
        raise RulesError("a way", f"must be like “Up the ladder -> loft”, not {quoted(text)}.")
    options: list[tuple[str, Any]] = [_option(s) for s in (target[2] or "").split(";") if s.strip()]
    if len(dict(options)) < len(options):
        raise RulesError("a way", "can have only one “after”, one “if” and one “remember”.")
    label = text[: arrows[-1].start()].strip()
    return Way(label, _destination(target[1].strip(), adventure), **dict(options))


def _heading(top: Section) -> Adventure:
    """With a stand-in for its scenes. Its title never gives it the id of one of the book's."""
    top.check_keys(keys.STORY_KEYS)
    with at_line(top.line):
        blank = Adventure(id=id_from(top.title), title=top.title, scenes=[Scene(id="a", title="A")])
    return _filled(blank, keys.ADVENTURE, top)


def _with_scenes(adventure: Adventure, parts: Sequence[Section], reader: _SceneReader) -> Adventure:
    scenes: list[Scene] = []
    for section in parts:
        if section.depth == 1:
            raise fault(section.line, "a file holds one story. A scene's title begins with “## ”.")
        scene = reader.scene(section)
        if any(each.id == scene.id for each in scenes):
            line = (_only(section, "id") or section).line
            raise fault(line, f"this scene needs an “id:” of its own, as “{scene.id}” is taken.")
        with at_line(section.line):
            adventure = replace(adventure, scenes=(scenes := [*scenes, scene]))
    for scene, section in zip(scenes, parts, strict=True):
        for line, _, text in section.with_key("way"):
            with at_line(line):
                scene = replace(scene, ways=[*scene.ways, _way(text, adventure)])
        adventure = adventure.with_scene(scene)
    return adventure


def _is_unfinished(top: Section) -> bool:
    if not (entry := _only(top, keys.UNFINISHED)):
        return False
    with at_line(entry.line):
        return bool(keys.FLAG.read(entry.value))


def read_story(text: str, guide: Guide[Any], names: Names | None = None) -> Adventure:
    """A faulty one raises RulesError, which names the line and the cause."""
    if len(text) > LONGEST_STORY:
        raise RulesError("a story", f"must be at most {LONGEST_STORY:,} characters.")
    if not (found := sections(text, keys.KEYS)) or found[0].depth != 1:
        raise fault(found[0].line if found else 1, "a story must begin with “# ” and its title.")
    (top, *parts), names = found, names or Names()
    adventure, is_unfinished = _heading(top), _is_unfinished(top)
    if not parts:
        raise fault(top.line, "a story needs a scene, which begins with “## ” and its title.")
    adventure = _with_scenes(adventure, parts, _SceneReader(guide, names))
    if not is_unfinished and (loose := next(loose_ends(adventure, names), None)):
        section = parts[adventure.places[loose.scene.id]]
        where = section.with_key(loose.key)[loose.place] if loose.key else section
        raise fault(where.line, loose.problem)
    return adventure
