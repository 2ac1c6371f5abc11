"""A game's journey as the book has written it: its chapters, its short runs and its tips."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pkgutil import get_data
from typing import Any

from ..adventures.adventure import Adventure, Loot
from ..adventures.guide import Guide
from ..adventures.story_file import read_story
from ..adventures.walk import Learning, Walk
from ..parties.party import Party
from ..text.checks import Limits
from .runs import dealt
from .tips import Moment, Tip, fight_cues, hidden_by, learnt, read_tips, scene_cues

CHAPTERS = range(1, 7)


def chapter_id(number: int) -> str:
    return f"chapter{number}"


def chapter_number(id: str) -> int:
    """0 for an adventure that is no chapter."""
    return next((each for each in CHAPTERS if chapter_id(each) == id), 0)


def _merged(parts: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for part in parts for each in part))


class Stories:
    """The folder `stories` in that `package` has 1.txt to 6.txt, run.txt and tips.txt.

    Each is read when it is first needed. `badge` is the game's word for one, and `collected` for
    having a Pokémon in its collection. A game may add `cues` of its own.
    """

    def __init__(
        self,
        package: str,
        guide: Guide[Any],
        *,
        title: str,
        badge: str = "badge",
        collected: str = "Caught",
    ) -> None:
        self._package, self.guide, self._chapters = package, guide, dict[int, Adventure]()
        self.title, self.badge, self.collected = title, badge, collected

    def text(self, name: str | int) -> str:
        return (get_data(self._package, f"stories/{name}.txt") or b"").decode()

    def chapter(self, number: int) -> Adventure:
        if (
            number := Limits(CHAPTERS[0], CHAPTERS[-1]).check("chapter", number)
        ) not in self._chapters:
            story = read_story(self.text(number), self.guide)
            self._chapters[number] = replace(story, id=chapter_id(number))
        return self._chapters[number]

    @cached_property
    def _pool(self) -> Adventure:
        return read_story(self.text("run"), self.guide)

    def run(self, seed: str) -> Adventure:
        return dealt(self._pool, seed)

    @cached_property
    def tips(self) -> Mapping[str, Tip]:
        return read_tips(self.text("tips"))

    def collectable(self, adventure: Adventure) -> Iterator[str]:
        """The species that a party can come by in it."""
        for scene in adventure.scenes:
            if scene.challenge and not scene.challenge.trainer:
                yield from scene.challenge.species
            for loot in (scene.trial.prize if scene.trial else Loot(), scene.loot):
                yield from loot.joins

    def befriended(self, party: Party[Any]) -> Iterable[str]:
        """The species in the party's collection that are not among its members."""
        return ()

    def carried_into(self, walk: Walk, earlier: Mapping[str, Walk]) -> Walk:
        """A chapter remembers what the one before it did. Whatever has been learnt stays learnt."""
        number, walks = chapter_number(walk.adventure), earlier.values()
        before = earlier.get(chapter_id(number - 1))
        known = [each.learning for each in walks if each.learning]
        chapters = [w.learning for w in walks if w.learning and chapter_number(w.adventure)]
        learning = Learning(
            shown=_merged(each.shown for each in known),
            used=_merged(each.used for each in known),
            taught=_merged(each.taught for each in known),
            all_tricks=chapters[-1].all_tricks if chapters else not number,
        )
        return replace(
            walk,
            remembered=before.remembered if before else (),
            badges=_merged(w.badges for w in walks if number and chapter_number(w.adventure)),
            learning=learning,
        )

    def hidden(self, walk: Walk | None) -> tuple[str, ...]:
        """Patterns for the keys of the options that have not been taught yet."""
        return hidden_by(self.tips.values(), walk.learning) if walk and walk.learning else ()

    def cues(self, moment: Moment) -> Iterator[str]:
        party, steps, fight = moment
        if fight:
            yield from fight_cues(fight, self.hidden(steps.walk))
        else:
            yield from scene_cues(steps)
            if any(self.guide.can_grow(party, each) for each in party.members):
                yield "grow"

    def teaching(self, moment: Moment) -> Walk:
        """The walk, with whatever this moment has to teach."""
        walk, scene = moment.steps.walk, moment.steps.scene
        if not walk.learning:
            return walk
        learning = replace(
            walk.learning, taught=_merged([walk.learning.taught, tuple(scene.teaches)])
        )
        cues = set(self.cues(moment))
        return replace(walk, learning=learnt(list(self.tips.values()), learning, cues))
