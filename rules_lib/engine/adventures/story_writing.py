"""Writing an adventure as a story file, which reads back as the same adventure."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import groupby
from textwrap import TextWrapper
from typing import Any

from ..text.sections import ALOUD, can_carry_on, lines_of
from ..text.words import when
from . import story_keys as keys
from .adventure import Adventure, Challenge, Loot, Scene, Trial, Way
from .guide import Guide
from .loose_ends import loose_ends
from .stakes_file import question_text
from .story_keys import END, Keys, Names, in_quotes, spelt

_WRAPPER = TextWrapper(96, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)


def _lines(key: str, values: Iterable[str]) -> Iterator[str]:
    """A long one is wrapped, unless that would change what it says."""
    for value in values:
        line = " ".join([key if key == ALOUD else f"{key}:", *lines_of(value)]).rstrip()
        wrapped = _WRAPPER.wrap(line)
        words = [each.strip() for each in wrapped]
        is_safe = " ".join(words) == line and all(can_carry_on(s, keys.KEYS) for s in words[1:])
        yield from wrapped if is_safe else [line]


def _fields(thing: Adventure | Scene | Trial | Challenge, known: Keys) -> Iterator[str]:
    defaults = {each.name: each.default for each in fields(thing)}
    for key, (name, form) in known.items():
        if (value := getattr(thing, name)) != defaults[name]:
            yield from _lines(key, form.write(value))


def _counted(number: int, text: str) -> str:
    return when(number > 1, f"{number} ") + text


def _way(way: Way, scene: Scene, adventure: Adventure) -> str:
    end = f"({END})" if any(id.casefold() == END for id in adventure.places) else END
    is_asked = scene.trial and scene.trial.question
    after = next((k for k, v in keys.ANSWERS.items() if is_asked and v == way.after), way.after)
    options = {"after": after, "if": ", ".join(way.only_if), "remember": way.remember}
    inside = "; ".join(f"{name} {value}" for name, value in options.items() if value)
    return f"{way.label} -> {way.to or end}".lstrip() + when(inside, f" [{inside}]")


class _SceneWriter:
    def __init__(self, guide: Guide[Any], names: Names) -> None:
        self._rewards, self._names = keys.reward_words(guide), names

    def _thing(self, name: str) -> str:
        """A thing called “coin” is not money."""
        return in_quotes(name) if name.casefold() in self._rewards else spelt(name)

    def _loot(self, loot: Loot, things: str, joins: str, badge: str) -> Iterator[str]:
        items = [_counted(len(list(run)), self._thing(name)) for name, run in groupby(loot.things)]
        items += [f"{number} {name.replace('_', ' ')}" for name, number in loot.rewards.items()]
        yield from _lines(things, [", ".join(items)] if items else [])
        yield from _lines(joins, keys.LIST.write(loot.joins))
        yield from _lines(badge, [loot.badge] if loot.badge else [])

    def lines(self, scene: Scene, adventure: Adventure) -> Iterator[str]:
        yield f"## {' '.join(lines_of(scene.title))}"
        yield from _fields(scene, keys.OPENING)
        if trial := scene.trial:
            if trial.question:
                yield from _lines("ask", [question_text(trial.question)])
            else:
                yield from _lines("test", [f"{spelt(trial.skill)} {trial.difficulty}"])
            yield from _fields(trial, keys.keys_of(trial))
            yield from self._loot(trial.prize, *keys.PRIZE)
        if scene.challenge:
            yield from _fields(scene.challenge, keys.CHALLENGE)
        for sheet, run in groupby(scene.foes):
            yield from _lines("fixed foe", [_counted(len(list(run)), self._names.write_foe(sheet))])
        yield from _fields(scene, keys.CLOSING)
        yield from self._loot(scene.loot, *keys.LOOT)
        yield from _lines("way", [_way(each, scene, adventure) for each in scene.ways])


def write_story(adventure: Adventure, guide: Guide[Any], names: Names) -> str:
    """Only the spaces at the ends of a line are lost. One with loose ends says so."""
    writer = _SceneWriter(guide, names)
    lines = [f"# {' '.join(lines_of(adventure.title))}", *_fields(adventure, keys.ADVENTURE)]
    if any(loose_ends(adventure, names)):
        lines.append(f"{keys.UNFINISHED}: yes")
    for scene in adventure.scenes:
        lines += ["", *writer.lines(scene, adventure)]
    return "\n".join([*lines, ""])
