"""Prepared encounters and adventures as JSON values, and back."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, TypeVar

from rules_lib.engine.adventures.adventure import MOST_FOES, Adventure, FoeGroup, Scene
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.games import Game

from .members import read_sheet, write_sheet
from .records import Json, Writer, having, less, read, read_with

Prepared = FoeGroup | Adventure
_Thing = TypeVar("_Thing", FoeGroup, Adventure)


def _listed(data: Json, where: str) -> list[Json]:
    if not isinstance(data, list):
        raise RulesError(where, f"must be a list, not {quoted(data)}.")
    return data


def _with_foes(game: Game, holder: FoeGroup | Scene) -> Json:
    """Foes that are alike are written once, with their `number`."""
    foes = [
        write_sheet(game, sheet) | ({"number": number} if (number := len(list(run))) > 1 else {})
        for sheet, run in groupby(holder.foes)
    ]
    return Writer()(holder) | ({"foes": foes} if foes else {})


@lru_cache(maxsize=256)  # the same foes turn up again and again
def _foe(game: Game, text: str) -> object:
    return read_sheet(game, json.loads(text), "a foe")


def _foes_in(game: Game, data: Json, where: str) -> list[object]:
    having(data, where)
    foes: list[object] = []
    for each in _listed(data.get("foes", []), "foes"):
        sheet = _foe(game, json.dumps(each))
        number = Limits(1, MOST_FOES).check("number", read(int, each.get("number", 1), "number"))
        if len(foes := foes + [sheet] * number) > MOST_FOES:
            raise RulesError("foes", f"must be at most {MOST_FOES}.")
    return foes


def write_prepared(game: Game, thing: Prepared) -> Json:
    if isinstance(thing, FoeGroup):
        return _with_foes(game, thing)
    return Writer()(thing) | {"scenes": [_with_foes(game, each) for each in thing.scenes]}


def read_encounter(game: Game, data: Json) -> FoeGroup:
    foes = _foes_in(game, data, "encounter")
    return read_with(FoeGroup, less(data, "foes"), "encounter", foes=foes)


def read_adventure(game: Game, data: Json) -> Adventure:
    def scene(parts: Json) -> Scene:
        foes = _foes_in(game, parts, "scene")
        return read_with(Scene, less(parts, "foes"), "scene", foes=foes)

    scenes = [scene(each) for each in _listed(having(data, "adventure", "scenes")[0], "scenes")]
    return read_with(Adventure, less(data, "scenes"), "adventure", scenes=scenes)


class PreparedWriter:
    """For one list. It remembers what it last read or wrote, as play changes none of it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._known: list[tuple[Any, Json]] = []

    def write(self, things: Iterable[Prepared]) -> list[Json]:
        before = {id(thing): written for thing, written in self._known}
        self._known = [(t, before.get(id(t)) or write_prepared(self._game, t)) for t in things]
        return [written for _, written in self._known]

    def read(
        self, data: Json, where: str, reader: Callable[[Game, Json], _Thing]
    ) -> Sequence[_Thing]:
        things = [
            next((thing for thing, written in self._known if written == each), None)
            or reader(self._game, each)
            for each in _listed(data, where)
        ]
        self._known = list(zip(things, data, strict=True))
        return things
