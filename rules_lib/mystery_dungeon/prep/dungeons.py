"""A whole dungeon from a seed, made by the author's advice.

It has one floor, more than one way through, few treasures, weak foes and swarms, and a nemesis.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from math import exp, log
from random import Random
from typing import Any, TypeVar

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Loot, Scene, Trial, Way
from rules_lib.engine.parties.bestiary import nearest
from rules_lib.engine.parties.members import id_from
from rules_lib.engine.text.checks import SEED, Limits, RulesError, quoted
from rules_lib.engine.text.words import listed
from rules_lib.lazy import packaged
from rules_lib.pokedex.habitats import dweller_names, usual_levels

from ..rules.skills import DIFFICULTIES
from ..rulings import BOOK, Rulings
from ..sheets.explorer import LEVEL, Explorer
from ..sheets.fighter import Fighter
from .foes import BESTIARY, foe

ROOMS = Limits(3, 10)
EXPLORERS = Limits(1, 8)
_LOCALS = 12  # the species that are nearest to the dungeon's level
_TREASURES = ("Oran Berry", "Oran Berry", "Apple", "Heal Seed", "Graveler", "Resurrect Seed")
_KINDS = ("den", "hazard", "guards", "cache", "swarm", "camp", "hazard", "den", "guards")
# How much mightier than one explorer each foe is. A boss gains as the party doubles.
_SWARM, _WEAK, _BOSS, _A_FRIEND = -1.5, -0.95, -0.45, 0.6
_YARDSTICK, _YOUNG = "Squirtle", 4  # even a level 1 nemesis is too much for so young a party
_A_FORK = 4  # the fewest rooms that have space for one
_Thing = TypeVar("_Thing")


@cache
def tables() -> dict[str, Any]:
    words: dict[str, Any] = json.loads(packaged(__package__, "dungeons.json"))
    return words


class _Builder:
    def __init__(self, seed: int, place: str, level: int, explorers: int, rulings: Rulings) -> None:
        self._dice, self._words = Random(seed), tables()["places"][place]
        self._level, self._explorers, self._rulings = level, explorers, rulings
        self._rooms = self.shuffled(self._words["rooms"])
        self._hazards = self.shuffled(tables()["hazards"])
        self._locals = sorted(self.shuffled(dweller_names(place=place)), key=self._oddness)[
            :_LOCALS
        ]

    def shuffled(self, things: Iterable[_Thing]) -> list[_Thing]:
        """Only `random` is sure to give the same numbers on every Python."""
        return sorted(things, key=lambda _: self._dice.random())

    def pick(self, things: Iterable[_Thing]) -> _Thing:
        return self.shuffled(things)[0]

    def _oddness(self, species: str) -> int:
        usual = usual_levels(species)
        return max(usual.low - self._level, self._level - usual.high, 0)

    def _foes(self, tier: str, number: int, lead: float) -> list[Fighter]:
        """At the level that makes each so much mightier than an explorer, whatever its species."""
        species, rulings = self._locals.pop(0), self._rulings
        made = partial(foe, species, tier=tier, rulings=rulings)
        wanted = BESTIARY.might(Explorer.quick(_YARDSTICK, level=self._level), rulings) + lead
        levels = range(LEVEL.low, LEVEL.high + 1)
        level = nearest(levels, lambda n: BESTIARY.might(made(level=n), rulings), wanted)
        one = made(level=level)
        excess = max(0, BESTIARY.might(one, rulings) - wanted)  # level 1 may still be too strong
        return [one] * max(1, round(number / exp(excess)))

    def _difficulty(self) -> int:
        return int(self.pick(DIFFICULTIES[:2]))

    def _talk(self, band: list[Fighter], difficulty: int, said: dict[str, str]) -> Trial:
        return Trial(
            skill=said["skill"],
            difficulty=difficulty,
            passed=said["passed"],
            failed=said["failed"],
            avoids=True,
            prize=Loot(rewards={"xp": sum(each.xp for each in band)}),
        )

    def room(self, id: str, kind: str) -> Scene:
        title, look = self._rooms.pop()
        scene = Scene(id=id, title=title, text=look)
        if kind == "hazard":
            said = dict(self._hazards.pop())
            text, harm = said.pop("text"), f"{1 + self._level // 15}d6"
            trial = Trial(**said, difficulty=self._difficulty(), everyone=True, harm=harm)
            return replace(scene, text=f"{look} {text}", trial=trial)
        if kind == "camp":
            return replace(scene, text=f"{look} {tables()['camp']}", rest=True)
        if kind == "cache":
            said = dict(self.pick(tables()["caches"]))
            prize = Loot(things=[self.pick(_TREASURES)], rewards={"money": 10 * self._level})
            text = f"{look} {said.pop('text')}"
            trial = Trial(**said, skill="Search", difficulty=self._difficulty(), prize=prize)
            return replace(scene, text=text, trial=trial)
        if kind == "swarm":
            band = self._foes("swarm", self._explorers + 2, _SWARM)
        else:
            band = self._foes("weak", self._explorers, _WEAK)
        said = self.pick(tables()[kind])
        return replace(
            scene,
            text=f"{look} {said['text'].format(foe=band[0].name)}",
            trial=self._talk(band, self._difficulty(), said) if kind == "guards" else None,
            foes=band,
            loot=Loot(things=[self.pick(_TREASURES)] * (kind == "den")),
        )

    def lair(self, quest: dict[str, str]) -> Scene:
        title, look = self._rooms.pop()
        tier = "nemesis" if self._explorers > 1 and self._level > _YOUNG else "even"
        boss = self._foes(tier, 1, _BOSS + _A_FRIEND * log(self._explorers))
        return Scene(
            id="lair",
            title=title,
            text=f"{look} {quest['lair'].format(foe=boss[0].name)}",
            notes=quest["secret"].format(foe=boss[0].name),
            trial=self._talk(boss, DIFFICULTIES[-1], tables()["parley"]),
            foes=boss,
        )

    def name(self) -> str:
        return f"{self.pick(tables()['names'])} {self.pick(self._words['names'])}"


def _forked(rooms: list[Scene], fork: int) -> list[Scene]:
    """The two rooms after that one are a choice, and both lead to the third."""
    before, left, right, after = rooms[fork : fork + 4]
    ways = [
        Way(f"Left, to the {left.title}", left.id),
        Way(f"Right, to the {right.title}", right.id),
    ]
    changed = [replace(before, ways=ways), replace(left, ways=[Way("", after.id)])]
    return [*rooms[:fork], *changed, *rooms[fork + 2 :]]


def dungeon(
    seed: int,
    *,
    place: str = "cave",
    rooms: int = 6,
    level: int = 8,
    explorers: int = 3,
    rulings: Rulings = BOOK,
) -> Adventure:
    """For so many `explorers` of that `level`. The same arguments always give the same dungeon.

    >>> cave = dungeon(7, rooms=4)
    >>> len(cave.scenes), cave == dungeon(7, rooms=4), cave == dungeon(8, rooms=4)
    (6, True, False)
    """
    if place not in (places := tables()["places"]):
        raise RulesError("place", f"must be {listed(list(places), 'or')}, not {quoted(place)}.")
    seed, rooms = SEED.check("seed", seed), ROOMS.check("rooms", rooms)
    level, explorers = LEVEL.check("level", level), EXPLORERS.check("explorers", explorers)
    builder = _Builder(seed, place, level, explorers, rulings)
    name, quest = builder.name(), builder.pick(tables()["quests"])
    kinds = builder.shuffled(_KINDS[: rooms - 1])
    kinds.sort(key=lambda kind: kind == "camp")  # a rest is worth most just before the nemesis
    scenes = [
        Scene(id="town", title="A Job", text=quest["job"].format(dungeon=name), town=True),
        *(builder.room(f"room{n}", kind) for n, kind in enumerate(kinds, 1)),
        builder.lair(quest),
        Scene(
            id="home",
            title="Home Again",
            text=quest["home"],
            loot=Loot(rewards={"money": 50 * level, "story_points": 8}),
            rest=True,
            town=True,
            ways=[Way("The end", THE_END)],
        ),
    ]
    scenes = [each if each.town else replace(each, place=place) for each in scenes]
    for fork in range(int(rooms >= _A_FORK), rooms - 2, _A_FORK):
        scenes = _forked(scenes, fork)
    notes = f"Rolled from seed {seed}, for a party of {explorers} at level {level}."
    return Adventure(id=id_from(seed, place, rooms), title=name, notes=notes, scenes=scenes)
