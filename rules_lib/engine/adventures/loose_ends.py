"""What an adventure can hold, and yet cannot be played as its writer meant."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ..text.checks import quoted
from ..text.words import when
from .adventure import Adventure, Scene
from .routes import traps
from .story_keys import CLOSING, END, OPENING, TEXT, Names, keys_of
from .telling import paragraphs_of

_BRACKET = re.compile(r"\[\s*(?:if|remember)\b[^\]]*\]?", re.IGNORECASE)
_AFTER_A_FIGHT = ("win", "lose")


class LooseEnd(NamedTuple):
    """`key` is a story file's, and `place` counts that key's lines in the scene, from 0."""

    scene: Scene
    problem: str
    key: str = ""
    place: int = 0


def read_aloud(scene: Scene) -> Iterator[tuple[str, str]]:
    """Each text that the players may hear, with its key."""
    trial = [(scene.trial, keys_of(scene.trial))] if scene.trial else []
    for holder, keys in ((scene, OPENING), *trial, (scene, CLOSING)):
        for key, (name, form) in keys.items():
            if form is TEXT and key != "notes" and (text := getattr(holder, name)):
                yield key, text


def remembered_in(adventure: Adventure) -> set[str]:
    return {way.remember for scene in adventure.scenes for way in scene.ways} - {""}


def _conditions(scene: Scene) -> Iterator[tuple[Sequence[str], str, int]]:
    for key, text in read_aloud(scene):
        yield from ((only_if, key, n) for n, (only_if, _) in enumerate(paragraphs_of(text)))
    yield from ((way.only_if, "way", n) for n, way in enumerate(scene.ways))


def _unknown(word: str, words: Collection[str]) -> str:
    by_spelling = {each.casefold(): each for each in sorted(words)}
    near = [by_spelling[each] for each in get_close_matches(word.casefold(), by_spelling, 1)]
    meant = when(near, f" Did you mean “{''.join(near)}”?")
    return f"no choice remembers “{word}”, and no scene has that id.{meant}"


def _in_conditions(adventure: Adventure, scene: Scene, names: Names) -> Iterator[LooseEnd]:
    words = {*adventure.places, *remembered_in(adventure)}
    for only_if, key, place in _conditions(scene):
        for word in (each.removeprefix("not ") for each in only_if):
            if word in only_if and f"not {word}" in only_if:
                yield LooseEnd(scene, f"“{word}” and “not {word}” are never both so.", key, place)
            elif word not in words and not names.may_come_from_before(word, adventure):
                yield LooseEnd(scene, _unknown(word, words), key, place)


def _in_words(scene: Scene) -> Iterator[LooseEnd]:
    for key, text in read_aloud(scene):
        if key in _AFTER_A_FIGHT and not scene.has_a_fight:
            problem = f"the words for when they {key} need a fight in this scene."
            yield LooseEnd(scene, problem, key)
        for place, (_, words) in enumerate(paragraphs_of(text)):
            if bracket := _BRACKET.search(words):
                advice = "A condition begins its line, and is like [if kind] or [if not kind, wet]."
                problem = f"{quoted(bracket[0])} would be read aloud. {advice}"
                yield LooseEnd(scene, problem, key, place)


def _in_ways(scene: Scene) -> Iterator[LooseEnd]:
    for place, way in enumerate(scene.ways):
        needed = "fight" if way.after in _AFTER_A_FIGHT else "test"
        if way.after and not (scene.has_a_fight if needed == "fight" else scene.trial):
            problem = f"a choice that is open “after {way.after}” needs a {needed} in this scene."
            yield LooseEnd(scene, problem, "way", place)


def loose_ends(adventure: Adventure, names: Names) -> Iterator[LooseEnd]:
    for scene in adventure.scenes:
        yield from _in_words(scene)
        yield from _in_conditions(adventure, scene, names)
        yield from _in_ways(scene)
    for scene in traps(adventure)[-1:]:
        problem = f"the party can never get from this scene to the {END}, and goes round for ever."
        yield LooseEnd(scene, problem)
