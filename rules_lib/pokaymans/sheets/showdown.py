"""Starting a sheet from a Showdown set."""

from contextlib import suppress
from typing import Any

from rules_lib.engine.rules.cards import Suit
from rules_lib.engine.text.checks import RulesError
from rules_lib.pokedex import Category
from rules_lib.pokedex.showdown import Set, Unused, unused_level

from ..rules.moves import suited
from ..rules.natures import NATURES
from .pokemon import Pokemon


def from_set(one: Set) -> tuple[Pokemon, Unused]:
    """Each move takes the free suit that fits it best."""
    nature, unused = "Hardy", unused_level(one)
    if one.nature and one.nature.name in NATURES:
        nature = one.nature.name
    elif one.nature:
        unused.append((one.lines["nature"], "this game leaves that nature out"))
    moves: dict[str, Any] = {}
    for move in one.moves:
        plain = (move.type, move.category) == ("normal", Category.PHYSICAL)
        typed = [Suit.DIAMONDS, Suit.HEARTS] if move.status else [Suit.HEARTS, Suit.DIAMONDS]
        for suit in [Suit.CLUBS] * plain + typed + [Suit.SPADES]:
            with suppress(RulesError):
                if suit not in moves and suited(suit, move):
                    moves[suit.value] = move
                    break
        else:
            unused.append((one.lines[move.name], "no free suit can hold it"))
    return Pokemon(species=one.species, nature=nature, name=one.nickname or None, **moves), unused
