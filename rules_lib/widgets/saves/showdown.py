"""A Showdown set as the record of any game that has Pokémon sheets."""

from typing import Any

from rules_lib.games import GAMES
from rules_lib.pokedex.showdown import Set, Unused

_ROOM = "sheets.showdown"
TAKE_TEAMS = {slug: game.name for slug, game in GAMES.items() if game.has_room(_ROOM)}


def kind_for(game: str) -> str:
    kind: str = GAMES[game].room(_ROOM).KIND
    return kind


def sheet_for(game: str, one: Set) -> tuple[dict[str, Any], Unused]:
    """The record, and each line that this game cannot use, with why."""
    sheet, unused = GAMES[game].room(_ROOM).from_set(one)
    return GAMES[game].kinds[kind_for(game)].record(sheet), unused
