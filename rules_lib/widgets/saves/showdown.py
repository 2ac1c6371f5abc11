"""Starting each game's sheets from a Showdown team."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules_lib.engine.rules.cards import Suit
from rules_lib.engine.text.checks import RulesError
from rules_lib.pokedex import Category
from rules_lib.pokedex.showdown import Set

from .catalogue import sheets

KINDS = {"poketopia": "pokemon", "mystery-dungeon": "explorer", "pokaymans": "pokemon"}
Unused = list[tuple[str, str]]


def _named(one: Set) -> dict[str, Any]:
    return {"species": one.species.name, "name": one.nickname}


def _moves(one: Set, why: str) -> Iterator[tuple[str, str]]:
    return ((one.lines[move.name], why) for move in one.moves)


def _level(one: Set) -> Unused:
    return [(one.lines["level"], "this game has no levels")] if one.level else []


def _poketopia(one: Set) -> tuple[dict[str, Any], Unused]:
    sheet = _named(one) | {"nature": one.nature.name if one.nature else "Hardy", "xp": 0}
    return sheet, [*_level(one), *_moves(one, "here a Pokémon knows its whole natural list")]


def _pokaymans(one: Set) -> tuple[dict[str, Any], Unused]:
    from rules_lib.pokaymans.rules.moves import suited
    from rules_lib.pokaymans.rules.natures import NATURES

    sheet, unused = _named(one) | {"nature": "Hardy"}, _level(one)
    if one.nature and one.nature.name in NATURES:
        sheet["nature"] = one.nature.name
    elif one.nature:
        unused.append((one.lines["nature"], "this game leaves that nature out"))
    for move in one.moves:
        plain = (move.type, move.category) == ("normal", Category.PHYSICAL)
        typed = [Suit.DIAMONDS, Suit.HEARTS] if move.status else [Suit.HEARTS, Suit.DIAMONDS]
        for suit in [Suit.CLUBS] * plain + typed + [Suit.SPADES]:
            with suppress(RulesError):
                if suit not in sheet and suited(suit, move):
                    sheet[suit.value] = move.name
                    break
        else:
            unused.append((one.lines[move.name], "no free suit can hold it"))
    return sheet, unused


def _mystery_dungeon(one: Set) -> tuple[dict[str, Any], Unused]:
    from rules_lib.mystery_dungeon import Explorer, Move

    from ..mystery_dungeon.parts import ExplorerSheet

    explorer = Explorer.quick(one.species, level=one.level or 5)
    unused = [(one.lines["nature"], "this game has no natures")] if one.nature else []
    moves: list[Move] = []
    for move in one.moves:
        try:
            explorer = replace(explorer, moves=[*moves, Move.converted(move)], links=())
            moves = list(explorer.moves)
        except RulesError as error:
            unused.append((one.lines[move.name], str(error).replace("_", " ").rstrip(".")))
    return ExplorerSheet("", "", "").read(explorer) | {"name": one.nickname}, unused


def sheet_for(game: str, one: Set) -> tuple[dict[str, Any], Unused]:
    """The sheet, and each line that this game cannot use, with why."""
    make = {"poketopia": _poketopia, "pokaymans": _pokaymans}.get(game, _mystery_dungeon)
    sheet, unused = make(one)
    whole = sheets(game)[KINDS[game]].read(sheet)
    return whole, unused
