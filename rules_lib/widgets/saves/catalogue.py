"""What each game can save. A game is loaded only when something of its own is read."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.games import GAMES, game_called
from rules_lib.play.form import Inputs
from rules_lib.store.records import Json

from .. import learn
from ..kit.composites import Record
from ..kit.opening import kept_as
from ..kit.panel import Panel


@cache
def sheets(slug: str) -> dict[str, Record]:
    """Each kind of character, with every part that it can have."""
    game = GAMES[slug]
    makers = game.table.makers if game.has("table") else {}
    return {name: Record(name, name, {}, maker.steps) for name, maker in makers.items()}


class Home(NamedTuple):
    page: str
    title: str


def homes() -> dict[str, Home]:
    """Where each panel that keeps its work is in the book, by its id."""
    return {
        f"{game.slug}.{name}": Home(*home)
        for game in GAMES.values()
        for name, home in game.homes.items()
    }


class _Catalogue:
    def title(self, panel: str) -> str:
        game, home = GAMES.get(panel.partition(".")[0]), homes().get(panel)
        return f"“{home.title}” ({game.name})" if home and game else f"the panel {quoted(panel)}"

    def sheet(self, game: str, kind: object, sheet: object) -> Inputs:
        """Only the parts that it came with, tidied."""
        record = sheets(game).get(kind) if isinstance(kind, str) else None
        if isinstance(sheet, dict):
            if record and sheet.keys() <= record.parts.keys():
                return {part: each for part, each in record.read(sheet).items() if part in sheet}
            for other in GAMES:
                for its_kind, theirs in sheets(other).items():
                    if sheet and other != game and sheet.keys() <= theirs.parts.keys():
                        home = f"{GAMES[other].name} ({its_kind})"
                        raise RulesError(
                            "sheet", f"is from {home}, and not from {GAMES[game].name}."
                        )
        raise RulesError("sheet", f"is not that of any {GAMES[game].name} {quoted(kind)}.")

    def work(self, kind: object, saved: Mapping[str, Json]) -> Inputs:
        """A panel's work, tidied. `kind` is the game's slug and the panel's, with a dot between."""
        prefix, _, slug = str(kind).partition(".")
        game = game_called(prefix)
        modules = [game.panels, learn] if game.has("panels") else [learn]
        for each in (getattr(module, name) for module in modules for name in dir(module)):
            if (
                isinstance(each, type)
                and issubclass(each, Panel)
                and (check := kept_as(each, slug))
            ):
                return check(saved)
        raise RulesError("kind", f"must name a panel that saves its work, not {quoted(kind)}.")


CATALOGUE = _Catalogue()
