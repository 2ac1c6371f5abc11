"""What each game can save. A game is loaded only when something of its own is read."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.games import GAMES, game_called
from rules_lib.play.form import Inputs
from rules_lib.store.records import Json

from ..kit.composites import Record
from ..kit.panel import Panel, kept_as


def _module(game: str, name: str = "") -> Any:
    return import_module(f"...{game.replace('-', '_')}{name}", __name__)


@cache
def sheets(game: str) -> dict[str, Record]:
    """Each kind of character, with every part that any panel gives it."""
    kinds = {} if game == "core-roll" else _module(game, ".roles").ANYONE
    return {name: Record(name, name, {}, kind.layout) for name, kind in kinds.items()}


def read_sheet(game: str, kind: object, sheet: object) -> dict[str, Any]:
    """Only the parts that it came with, tidied."""
    record = sheets(game).get(kind) if isinstance(kind, str) else None
    if isinstance(sheet, dict) and record and sheet.keys() <= record.parts.keys():
        return {part: each for part, each in record.read(sheet).items() if part in sheet}
    for other in GAMES:
        for its_kind, theirs in sheets(other).items():
            if (
                isinstance(sheet, dict)
                and sheet
                and other != game
                and sheet.keys() <= theirs.parts.keys()
            ):
                raise RulesError(
                    "sheet",
                    (f"is from {GAMES[other].name} ({its_kind}), and not from {GAMES[game].name}."),
                )
    raise RulesError("sheet", f"is not that of any {GAMES[game].name} {quoted(kind)}.")


def work_check(kind: object) -> Callable[[Mapping[str, Json]], Inputs]:
    """The check for some saved work, from a name such as "poketopia.battle"."""
    game, _, slug = str(kind).partition(".")
    modules = [_module(game_called(game).slug), _module("learn")]
    for each in (getattr(module, name) for module in modules for name in dir(module)):
        if isinstance(each, type) and issubclass(each, Panel) and (check := kept_as(each, slug)):
            return check
    raise RulesError("kind", f"must name a panel that saves its work, not {quoted(kind)}.")
