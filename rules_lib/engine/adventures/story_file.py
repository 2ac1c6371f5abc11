"""An adventure as a text file that a game master could write, and back."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, replace
from functools import reduce
from itertools import chain
from textwrap import wrap
from typing import Any, NamedTuple, TypeVar

from ..parties.members import check_id, id_from
from ..text.checks import RulesError, quoted
from ..text.sections import ALOUD, Entry, Section, at_line, fault, sections
from ..text.words import listed
from .adventure import ASKING, MOST_THINGS, THE_END, Adventure, Challenge, Loot, Scene, Trial, Way
from .guide import Guide
from .stakes_file import (
    approach_from,
    approach_text,
    question_from,
    question_text,
    race_from,
    race_text,
)

_WIDTH, _END = 96, "end"
_AFTER = ("pass", "fail", "win", "lose")
_ANSWERS = {"yes": "pass", "no": "fail"}
_WAY = re.compile(r"(.*?)\s*(?:->|→|–>|—>)\s*(\S+?)\s*(?:\[([^\[\]]*)\])?")
_YES = {"yes": True, "true": True, "no": False, "false": False}


class _Form(NamedTuple):
    """How one kind of value is read from a line, and written as lines. `add` joins two lines'."""

    read: Callable[[str], Any]
    write: Callable[[Any], list[str]]
    add: Callable[[Any, Any], Any] | None = None


def _yes(text: str) -> bool:
    if text.casefold() not in _YES:
        raise RulesError("that", f"must be yes or no, not {quoted(text)}.")
    return _YES[text.casefold()]


def _items(text: str) -> list[str]:
    """They are parted by commas. One that has a comma in it goes in quotes."""
    row = next(csv.reader([re.sub("[“”]", '"', text)], skipinitialspace=True))
    return [each.strip() for each in row if each.strip()]


def _joined(items: Sequence[str]) -> list[str]:
    safe = ['"{}"'.format(s.replace('"', '""')) if re.search('[,"]', s) else s for s in items]
    return [", ".join(safe)] if items else []


_LINE = _Form(str, lambda value: [str(value)])
_WORD = _Form(str.casefold, _LINE.write)
_FLAG = _Form(_yes, lambda _: ["yes"])
_TEXT = _Form(str, lambda text: text.split("\n"), lambda a, b: f"{a}\n{b}")
_LIST = _Form(_items, _joined, lambda a, b: [*a, *b])

# Each key, the field that it fills, and its form. They are written in this order.
_ADVENTURE = {
    "id": ("id", _LINE),
    "goal": ("goal", _LINE),
    "seed": ("seed", _LINE),
    "notes": ("notes", _TEXT),
}
_OPENING = {
    "id": ("id", _LINE),
    "sign": ("sign", _WORD),
    "hint": ("hint", _LINE),
    "place": ("place", _WORD),
    "town": ("town", _FLAG),
    "teaches": ("teaches", _LIST),
    ALOUD: ("text", _TEXT),
    "notes": ("notes", _TEXT),
}
_TRIAL = {
    "everyone": ("everyone", _FLAG),
    "harm": ("harm", _LINE),
    "avoids fight": ("avoids", _FLAG),
    "pass": ("passed", _TEXT),
    "fail": ("failed", _TEXT),
}
_STAKES = {
    "race": ("race", _Form(race_from, lambda race: [race_text(race)])),
    "against": ("against", _LINE),
    "approach": ("approaches", _LIST._replace(write=lambda each: list(map(approach_text, each)))),
    "helps": ("helps", _LIST),
    "price": ("price", _LINE),
    "mixed": ("mixed", _TEXT),
    "critical": ("critical", _TEXT),
}
_QUESTION = {"avoids fight": _TRIAL["avoids fight"], "yes": _TRIAL["pass"], "no": _TRIAL["fail"]}
_CHALLENGE = {
    "foes": ("species", _LIST),
    "hardness": ("hardness", _WORD),
    "trainer": ("trainer", _LINE),
    "style": ("style", _WORD),
}
_CLOSING = {"win": ("won", _TEXT), "lose": ("lost", _TEXT), "rest": ("rest", _FLAG)}
_LOOT, _PRIZE = ("loot", "joins", "badge"), ("prize", "prize joins", "prize badge")
_SCENE_KEYS = (
    *_OPENING,
    "test",
    *_TRIAL,
    *_STAKES,
    "ask",
    *_ANSWERS,
    *_PRIZE,
    *_CHALLENGE,
    "fixed foe",
    *_CLOSING,
    *_LOOT,
    "way",
)
_Thing = TypeVar("_Thing", Adventure, Scene, Trial, Challenge)
_Keys = Mapping[str, tuple[str, _Form]]


class Names:
    """What only a higher layer can check or spell. A story of the book's own needs none of it."""

    def species(self, text: str) -> str:
        return text

    def place(self, text: str) -> str:
        return text

    def tip(self, text: str) -> str:
        return text

    def read_foes(self, text: str) -> Sequence[object]:
        raise RulesError("a fixed foe", "cannot be read here.")

    def write_foes(self, foes: Sequence[object]) -> list[str]:
        raise RulesError("a fixed foe", "cannot be written here.")


def _filled(thing: _Thing, keys: _Keys, entries: Sequence[Entry]) -> _Thing:
    """One line at a time, so that the thing's own checks blame the right one."""
    seen: set[str] = set()
    for line, key, text in (each for each in entries if each.key in keys):
        name, form = keys[key]
        with at_line(line):
            value = form.read(text)
            if key in seen and not form.add:
                raise RulesError(f"“{key}:”", "is given twice.")
            if key in seen and form.add:
                value = form.add(getattr(thing, name), value)
            thing = replace(thing, **{name: value})
        seen.add(key)
    return thing


def _id_for(title: str) -> str:
    return re.sub("[^a-z0-9]", "", title.casefold()) or id_from(title)


class _Reader:
    def __init__(self, guide: Guide[Any], names: Names) -> None:
        self._guide, self._names = guide, names
        self._rewards = {
            word.casefold(): name
            for name, each in guide.rewards.items()
            for word in (name, name.removesuffix("s"), each.one, each.many or each.one)
            for word in (word, word.replace("_", " "))
        }

    def _with_item(self, loot: Loot, item: str) -> Loot:
        counted = re.fullmatch(r"(\d{1,9})\s+(.+)", item)
        number, what = (int(counted[1]), counted[2]) if counted else (1, item)
        if reward := self._rewards.get(what.casefold()):
            total = self._guide.rewards[reward].limits.check(
                what, loot.rewards.get(reward, 0) + number
            )
            return replace(loot, rewards={**loot.rewards, reward: total})
        if number > MOST_THINGS:
            counts = listed([name.replace("_", " ") for name in self._guide.rewards], "or")
            raise RulesError(
                quoted(item), f"is more than {MOST_THINGS} things. This game counts {counts}."
            )
        return replace(loot, things=[*loot.things, *[what] * number])

    def _loot(self, entries: Sequence[Entry], keys: Sequence[str]) -> Loot:
        loot = Loot()
        for line, key, text in (each for each in entries if each.key in keys):
            with at_line(line):
                if key.endswith("badge"):
                    loot = replace(loot, badge=text)
                elif key.endswith("joins"):
                    loot = replace(
                        loot, joins=[*loot.joins, *map(self._names.species, _items(text))]
                    )
                else:
                    loot = reduce(self._with_item, _items(text), loot)
        return loot

    def _test(self, text: str) -> Trial:
        guide, numbered = self._guide, re.fullmatch(r"(.+?),?\s+(-?\d{1,9})", text)
        skill, difficulty = (
            (numbered[1], int(numbered[2])) if numbered else (text, guide.usual_difficulty)
        )
        known = next((each for each in guide.skills if each.casefold() == skill.casefold()), "")
        if not (known or guide.any_skill):
            raise RulesError(
                "the test", f"must be of {listed(guide.skills, 'or')}, not {quoted(skill)}."
            )
        return Trial(
            skill=known or skill, difficulty=guide.difficulties.check("its difficulty", difficulty)
        )

    def _needs(self, section: Section, key: str, others: Sequence[str]) -> list[Entry]:
        """The lines with that key, which those other keys make no sense without."""
        found = [each for each in section.entries if each.key == key]
        for each in (e for e in section.entries if e.key in others and not found):
            raise fault(each.line, f"“{each.key}:” needs a “{key}:” line in the same scene.")
        return found

    def _stakes(self, section: Section) -> _Keys:
        if not (judge := self._guide.judge):
            for each in (e for e in section.entries if e.key in _STAKES):
                raise fault(each.line, f"“{each.key}:” is only for a game whose rolls have stakes.")
            return {}
        approach = _STAKES["approach"][1]._replace(read=lambda text: [approach_from(text, judge)])
        against = _LINE._replace(read=self._names.species)
        return {**_STAKES, "approach": ("approaches", approach), "against": ("against", against)}

    def _trial(self, section: Section) -> Trial | None:
        questions = self._needs(section, "ask", list(_ANSWERS))
        of_a_test = {*_TRIAL, *_STAKES, *_PRIZE} - ({*_QUESTION, *_PRIZE} if questions else set())
        if not (tests := sorted([*self._needs(section, "test", list(of_a_test)), *questions])):
            return None
        if tests[1:]:
            raise fault(tests[1].line, "a scene has only one test. Begin a new scene for another.")
        with at_line(tests[0].line):
            if questions:
                trial = Trial(skill=ASKING, question=question_from(questions[0].value))
            else:
                trial = self._test(tests[0].value)
            trial = replace(trial, prize=self._loot(section.entries, _PRIZE))
        return _filled(trial, {**_TRIAL, **_QUESTION, **self._stakes(section)}, section.entries)

    def _challenge(self, section: Section) -> Challenge | None:
        if not (foes := self._needs(section, "foes", list(_CHALLENGE))):
            return None
        if not (matchmaker := self._guide.matchmaker):
            raise fault(foes[0].line, "this game has no fights. Make it a test.")
        for line, key, text in section.entries:
            if key == "style" and text.casefold() not in matchmaker.styles:
                styles = listed([*matchmaker.styles, "left out"], "or")
                raise fault(line, f"in this game the style must be {styles}, not {quoted(text)}.")
        species = _LIST._replace(read=lambda text: list(map(self._names.species, _items(text))))
        keys = {**_CHALLENGE, "foes": ("species", species)}
        return _filled(Challenge(species=[""]), keys, section.entries)

    def scene(self, section: Section) -> Scene:
        section.check_keys(_SCENE_KEYS)
        names, entries = self._names, section.entries
        checked = {
            "place": ("place", _WORD._replace(read=lambda text: names.place(text.casefold()))),
            "teaches": (
                "teaches",
                _LIST._replace(read=lambda text: list(map(names.tip, _items(text)))),
            ),
            "fixed foe": ("foes", _LIST._replace(read=names.read_foes)),
        }
        with at_line(section.line):
            scene = Scene(
                id=_id_for(section.title),
                title=section.title,
                trial=self._trial(section),
                challenge=self._challenge(section),
                loot=self._loot(entries, _LOOT),
            )
        scene = _filled(scene, _OPENING | _CLOSING | checked, entries)
        if not scene.has_a_fight:
            self._needs(section, "foes", ["win", "lose"])
        return scene


def _way(text: str, scene: Scene, scenes: Sequence[Scene]) -> Way:
    if not (parts := _WAY.fullmatch(text)):
        raise RulesError("a way", f"must be like “Up the ladder -> loft”, not {quoted(text)}.")
    ids = {each.id.casefold(): each.id for each in scenes} | {each.id: each.id for each in scenes}
    ends = parts[2] == f"({_END})" or (parts[2].casefold() == _END and _END not in ids)
    if not ends and (to := ids.get(parts[2]) or ids.get(parts[2].casefold())) is None:
        raise RulesError("that way", f"leads to {quoted(parts[2])}, and no scene has that id.")
    options: dict[str, Any] = {}
    for option in filter(str.strip, (parts[3] or "").split(";")):
        match option.split(maxsplit=1):
            case ["if", words]:
                options["only_if"] = [" ".join(each.split()) for each in words.split(",")]
            case ["remember", word]:
                options["remember"] = word.strip()
            case ["after", how] if (how := _ANSWERS.get(how.strip(), how.strip())) in _AFTER:
                if not (scene.trial if how in _AFTER[:2] else scene.has_a_fight):
                    needed = "test" if how in _AFTER[:2] else "fight"
                    raise RulesError(f"“after {how}”", f"needs a {needed} in this scene.")
                options["after"] = how
            case _:
                afters = ", ".join(f"“after {each}”" for each in _AFTER)
                wanted = f"{afters}, “if …” or “remember …”"
                raise RulesError(
                    "a way's brackets", f"can hold {wanted}, not {quoted(option.strip())}."
                )
    return Way(parts[1], THE_END if ends else str(to), **options)


def read_story(text: str, guide: Guide[Any], names: Names | None = None) -> Adventure:
    """A faulty one raises RulesError, which names the line and the cause."""
    if not (found := sections(text)) or found[0].depth != 1:
        raise fault(found[0].line if found else 1, "a story must begin with “# ” and its title.")
    (top, *rest), reader, scenes = found, _Reader(guide, names or Names()), list[Scene]()
    if not rest:
        raise fault(top.line, "a story needs a scene, which begins with “## ” and its title.")
    top.check_keys(_ADVENTURE)
    with at_line(top.line):
        stand_in = Scene(id="none", title="None")
        adventure = Adventure(id=_id_for(top.title), title=top.title, scenes=[stand_in])
    adventure = _filled(adventure, _ADVENTURE, top.entries)
    for section in rest:
        with at_line(section.line):
            if section.depth == 1:
                raise RulesError("a file", "holds one story. A scene's title begins with “## ”.")
            scene = reader.scene(section)
            if any(each.id == check_id("id", scene.id) for each in scenes):
                raise RulesError(
                    "this scene", f"needs an “id:” of its own, as “{scene.id}” is taken."
                )
            scenes = list(replace(adventure, scenes=[*scenes, scene]).scenes)
    for place, section in enumerate(rest):
        for line, _, way in (each for each in section.entries if each.key == "way"):
            with at_line(line):
                scene = scenes[place]
                scenes[place] = replace(scene, ways=[*scene.ways, _way(way, scene, scenes)])
    return replace(adventure, scenes=scenes)


def _lines(key: str, values: Sequence[str]) -> Iterator[str]:
    start = f"{key} " if key == ALOUD else f"{key}: "
    for value in values:
        words = {"break_long_words": False, "break_on_hyphens": False}
        lines = wrap(start + value, _WIDTH, subsequent_indent="  ", **words)  # type: ignore[arg-type]
        # Wrapping must not lose a space, or make a line look like a comment.
        is_whole = " ".join(map(str.strip, lines)) == start + value and "//" not in value
        yield from lines if is_whole else [(start + value).rstrip()]


def _written(thing: object, keys: _Keys) -> Iterator[str]:
    defaults = {each.name: each.default for each in fields(thing)} if thing else {}  # type: ignore[arg-type]
    for key, (name, form) in keys.items() if thing else ():
        if (value := getattr(thing, name)) != defaults.get(name, MISSING):
            yield from _lines(key, form.write(value))


def _written_loot(loot: Loot, keys: Sequence[str]) -> Iterator[str]:
    things = Counter(loot.things).items()
    items = [f"{n} {name}" if n > 1 or name[:1].isdigit() else name for name, n in things]
    items += [f"{n} {name.replace('_', ' ')}" for name, n in loot.rewards.items()]
    values = _joined(items), _joined(loot.joins), [loot.badge] if loot.badge else []
    for key, value in zip(keys, values, strict=True):
        yield from _lines(key, value)


def _written_trial(trial: Trial) -> list[str]:
    if trial.question:
        return [*_lines("ask", [question_text(trial.question)]), *_written(trial, _QUESTION)]
    parts = _written(trial, _STAKES), _written(trial, _TRIAL)
    return [f"test: {trial.skill} {trial.difficulty}", *chain(*parts)]


def _written_way(way: Way, scene: Scene, adventure: Adventure) -> str:
    end = f"({_END})" if any(id.casefold() == _END for id in adventure.places) else _END
    answers = {v: k for k, v in _ANSWERS.items()} if scene.trial and scene.trial.question else {}
    after = answers.get(way.after, way.after)
    options = {"after": after, "if": ", ".join(way.only_if), "remember": way.remember}
    inside = "; ".join(f"{name} {value}" for name, value in options.items() if value)
    return f"{way.label} -> {way.to or end}".lstrip() + (f" [{inside}]" if inside else "")


def write_story(adventure: Adventure, names: Names | None = None) -> str:
    lines = [f"# {adventure.title}", *_written(adventure, _ADVENTURE)]
    for scene in adventure.scenes:
        lines += ["", f"## {scene.title}", *_written(scene, _OPENING)]
        if trial := scene.trial:
            lines += [*_written_trial(trial), *_written_loot(trial.prize, _PRIZE)]
        lines += _written(scene.challenge, _CHALLENGE)
        lines += _lines(
            "fixed foe", (names or Names()).write_foes(scene.foes) if scene.foes else []
        )
        lines += [*_written(scene, _CLOSING), *_written_loot(scene.loot, _LOOT)]
        lines += _lines("way", [_written_way(each, scene, adventure) for each in scene.ways])
    return "\n".join([*lines, ""])
