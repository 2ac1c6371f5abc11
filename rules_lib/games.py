"""The one list of games. A game's package is loaded only when something of its own is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from .engine.parties.sheets import SheetKind
from .engine.rules.rulings import Switches
from .engine.text.checks import RulesError, quoted
from .engine.text.words import listed


@dataclass(frozen=True)
class Topic:
    """What a panel is about. `slug` names its folder of pages, its colour and its stored keys."""

    slug: str
    name: str

    @property
    def rulings(self) -> type[Switches]:
        return Switches


class Game(Topic):
    """Every game's package has the same rooms, so its slug is all that is needed to find them."""

    @property
    def package(self) -> str:
        return self.slug.replace("-", "_")

    def room(self, name: str) -> ModuleType:
        return import_module(f"rules_lib.{self.package}.{name}")

    def has_room(self, name: str) -> bool:
        """For a room that only some games have. It is not loaded."""
        return find_spec(f"rules_lib.{self.package}.{name}") is not None

    @property
    def rulings(self) -> type[Switches]:
        rulings: type[Switches] = self.room("rulings").Rulings
        return rulings

    @property
    def kinds(self) -> Mapping[str, SheetKind]:
        """Its kinds of sheet, by the names that they are stored under."""
        kinds: Mapping[str, SheetKind] = self.room("sheets.records").KINDS
        return kinds


GAMES = {
    game.slug: game
    for game in (
        Game("core-roll", "Core Roll"),
        Game("opkrpg", "OPKRPG"),
        Game("poketopia", "PokeTopia"),
        Game("mystery-dungeon", "Mystery Dungeon"),
        Game("pokaymans", "Po kay mans"),
    )
}


def game_called(slug: object) -> Game:
    if not isinstance(slug, str) or slug not in GAMES:
        slugs = listed([repr(each) for each in GAMES], "or")
        raise RulesError("game", f"must be {slugs}, not {quoted(slug)}.")
    return GAMES[slug]
