"""Explorers and foes of our own. The foes live in the starter dungeon."""

from dataclasses import replace
from functools import cache
from typing import Any

from rules_lib import pokedex

from .rules.items import Bag, item
from .rules.moves import Move
from .rulings import BOOK, Rulings
from .sheets.explorer import Explorer, spread_points
from .sheets.fighter import Fighter

_LEVEL = 8
_TO_SPEND: dict[str, Any] = {"money": 500, "story_points": 3}


def _explorer(species: str, aim: str, moves: str, bag: Bag, **who: Any) -> Explorer:
    known = [Move.converted(name) for name in moves.split(", ")]
    quick = Explorer.quick(species, level=_LEVEL)
    points = spread_points(quick.level, aim)
    return replace(quick, level_points=points, moves=known, bag=bag, **_TO_SPEND, **who)


def _bag(size: int, items: str, hands: str = "") -> Bag:
    packed, held = ([item(name) for name in text.split(", ") if name] for text in (items, hands))
    return Bag(size=size, items=packed, hands=held)


@cache
def explorers(rulings: Rulings = BOOK) -> dict[str, Explorer]:
    made = (
        _explorer(
            "Mudkip",
            "attack",
            "Tackle, Water Gun, Rock Smash",
            _bag(18, "Oran Berry, Oran Berry, Graveler"),
            name="Puddle",
            attitude="Cheerful, and always muddy",
            qualities=["Loyal"],
            defects=["Nosy"],
        ),
        _explorer(
            "Vulpix",
            "special_attack",
            "Ember, Tail Whip, Quick Attack",
            _bag(9, "Oran Berry, Heal Seed"),
            name="Cinder",
            job="Cop",
            attitude="Does things properly",
            qualities=["Fair"],
            defects=["Bossy"],
        ),
        _explorer(
            "Treecko",
            "special_attack",
            "Pound, Leer, Leafage, Quick Attack",
            _bag(14, "Oran Berry, Hunger Seed", "Stick"),
            name="Twig",
            job="Bounty hunter",
            attitude="Too cool to hurry",
            qualities=["Brave"],
            defects=["Show-off"],
        ),
        _explorer(
            "Shinx",
            "attack",
            "Tackle, Leer, Thunder Shock",
            _bag(14, "Oran Berry, Heal Seed"),
            name="Flicker",
            attitude="Cannot sit still",
            qualities=["Keen"],
            defects=["Hasty"],
        ),
        _explorer(
            "Riolu",
            "attack",
            "Quick Attack, Metal Claw, Feint",
            _bag(14, "Oran Berry, Graveler"),
            name="Dash",
            job="Cop",
            attitude="Trains before breakfast",
            qualities=["Honest"],
            defects=["Proud"],
        ),
        _explorer(
            "Phanpy",
            "attack",
            "Tackle, Growl, Defense Curl",
            _bag(18, "Oran Berry, Oran Berry"),
            name="Pebble",
            attitude="Never forgets a friend",
            qualities=["Kind"],
            defects=["Greedy"],
        ),
    )
    return {each.name: replace(each, rulings=rulings) for each in made}


# Who a new player may be, with a quality and a defect
_STARTERS = {
    "Bulbasaur": ("Calm", "Slow to start"),
    "Charmander": ("Brave", "Hot-headed"),
    "Squirtle": ("Loyal", "Show-off"),
    "Pikachu": ("Cheerful", "Stubborn"),
    "Eevee": ("Friendly", "Nosy"),
    "Machop": ("Hard-working", "Clumsy"),
    "Chikorita": ("Kind", "Sulky"),
    "Piplup": ("Clever", "Proud"),
}


@cache
def starters(rulings: Rulings = BOOK) -> list[Explorer]:
    """With the same level, money and story points as the ready-made explorers."""
    return [
        replace(
            Explorer.quick(species, level=_LEVEL, rulings=rulings),
            qualities=[quality],
            defects=[defect],
            bag=_bag(14, "Oran Berry, Oran Berry"),
            **_TO_SPEND,
        )
        for species, (quality, defect) in _STARTERS.items()
    ]


def _foe(species: str, moves: str, **figures: Any) -> Fighter:
    known = [Move.converted(name) for name in moves.split(", ")]
    return Fighter(name=species, types=pokedex.species(species).types, moves=known, **figures)


@cache
def foes() -> dict[str, Fighter]:
    made = (
        _foe(
            "Zubat",
            "Absorb",
            hp=1,
            special_attack=4,
            defense=6,
            special_defense=4,
            initiative=7,
            xp=5,
        ),
        _foe(
            "Paras",
            "Scratch, Poison Powder",
            hp=10,
            attack=6,
            defense=5,
            special_defense=5,
            save=4,
            initiative=1,
            strength=2,
            xp=15,
        ),
        _foe(
            "Geodude",
            "Tackle, Defense Curl",
            hp=14,
            attack=7,
            defense=8,
            special_defense=3,
            save=6,
            initiative=2,
            strength=3,
            xp=20,
        ),
        _foe(
            "Sableye",
            "Scratch, Shadow Sneak, Leer",
            hp=45,
            attack=11,
            defense=9,
            special_defense=9,
            save=8,
            initiative=6,
            strength=4,
            xp=60,
        ),
    )
    return {each.name: each for each in made}
