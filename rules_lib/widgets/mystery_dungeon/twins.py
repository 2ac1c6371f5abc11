"""What one advantage is worth: fights between twins, of whom only the first has it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_lib.engine.text.html import Html
from rules_lib.mystery_dungeon import Bag, Encounter, Fighter, Move, item
from rules_lib.mystery_dungeon.rulings import BOOK, Rulings

from ..fights.prospects import forecasts

_RUNS = 500
_HIT = Move(name="Hit", type=None, damage_dice=1)
_TWIN = Fighter(
    hp=24,
    attack=6,
    special_attack=6,
    defense=6,
    save=6,
    throwing=6,
    strength=3,
    types=["water"],
    moves=[_HIT],
)


def _comparison(advantages: Mapping[str, Mapping[str, Any]], rulings: Rulings) -> Html:
    fights = {
        name: Encounter([replace(_TWIN, **changes)], [_TWIN], rulings=rulings).forecast(runs=_RUNS)
        for name, changes in advantages.items()
    }
    return forecasts(f"You against your twin, with {_TWIN.hp} HP and a 1D6 + 3 move each", fights)


def matchups(rulings: Rulings = BOOK) -> Html:
    return _comparison(
        {
            "Neither has an edge": {},
            "You have 2 more Attack": {"attack": _TWIN.attack + 2},
            "It is weak to your move": {"moves": [replace(_HIT, type="grass")]},
        },
        rulings=rulings,
    )


def effects(rulings: Rulings = BOOK) -> Html:
    known = ("Growl", "Swords Dance", "Poison Powder", "Sleep Powder", "Thunder Wave")
    return _comparison(
        {
            "Neither has an edge": {},
            "Your move is Blunt": {"moves": [replace(_HIT, effects=["Blunt"])]},
            **{f"You know {name}": {"moves": [_HIT, name]} for name in known},
        },
        rulings=rulings,
    )


def links(rulings: Rulings = BOOK) -> Html:
    moves = [replace(_HIT, name=name) for name in "ABCD"]
    return _comparison(
        {
            f"You link {size} such moves": {"moves": moves, "links": [list("ABCD"[:size])]}
            for size in (2, 3, 4)
        },
        rulings=rulings,
    )


def items(rulings: Rulings = BOOK) -> Html:
    return _comparison(
        {
            "You have no move": {"moves": []},
            "You have no move, but a Stick": {"moves": [], "bag": Bag(hands=[item("Stick")])},
            "You have an Oran Berry": {"bag": Bag().add("Oran Berry")},
            "You hold an Ice Shield and a Heal Ribbon": {
                "bag": Bag(hands=[item("Ice Shield"), item("Heal Ribbon")])
            },
        },
        rulings=rulings,
    )
