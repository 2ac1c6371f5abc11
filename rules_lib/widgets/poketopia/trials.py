"""Whole battles, played many times, to back what PokeTopia's chapters say about play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import percent
from rules_lib.pokedex import Stats
from rules_lib.poketopia import Battle, Capture, Fighter, Party, Pokemon, Team
from rules_lib.poketopia.ready_made import THIEF
from rules_lib.poketopia.rulings import BOOK, Rulings
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.solve.figures import wild_ranks

from ..fights.prospects import fairness, forecasts
from .cards import ready_sheets

_RUNS = 400


def _comparison(caption: str, fights: Mapping[str, Battle]) -> Html:
    return forecasts(caption, {name: each.forecast(runs=_RUNS) for name, each in fights.items()})


def _pokemon(*species: str) -> list[Pokemon]:
    return [Pokemon(species=each) for each in species]


def _bare_handed(
    ours: Sequence[Character | Fighter], foes: Sequence[Character | Fighter], rulings: Rulings
) -> Battle:
    return Battle(Team(members=ours), Team(members=foes), rulings=rulings)


def _players(number: int, rulings: Rulings) -> Party:
    """The first few ready-made trainers, each with a Pokémon and six Poké Balls."""
    members: list[Any] = ready_sheets()[: 2 * number]
    return Party(members, bag={"Poké Ball": 6 * number}, rulings=rulings)


def thief(rulings: Rulings = BOOK) -> Html:
    foes = {
        "The thief": [Pokemon(species="Bidoof", bought=THIEF)],
        "An ordinary Bidoof": _pokemon("Bidoof"),
    }
    fights = {name: _players(1, rulings=rulings).fight(each) for name, each in foes.items()}
    return fairness("Nia and Budew against…", fights, _RUNS)


def picnic(rulings: Rulings = BOOK) -> Html:
    fights = {
        f"{n} v {n} Bidoof": _players(n, rulings=rulings).fight(_pokemon("Bidoof") * n)
        for n in (1, 2, 3)
    }
    return fairness("Each player is a trainer and a Pokémon", fights, _RUNS)


def numbers(rulings: Rulings = BOOK) -> Html:
    ours, (first, second) = _pokemon("Eevee", "Eevee"), _pokemon("Eevee", "Eevee")
    foes = {
        "Two Eevee": [first, second],
        "Two, and one has +1 Attack": [replace(first, bought=Stats(attack=1)), second],
        "Two, and one has +1 HP": [replace(first, bought=Stats(hp=1)), second],
        "Three Eevee": [first, second, second],
    }
    return _comparison(
        "Two Eevee against…",
        {n: _bare_handed(ours, each, rulings=rulings) for n, each in foes.items()},
    )


def starters(rulings: Rulings = BOOK) -> Html:
    fights = {
        each: _bare_handed(_pokemon(each), _pokemon("Geodude"), rulings=rulings)
        for each in ("Bulbasaur", "Charmander", "Squirtle")
    }
    return fairness("Each starter against a Geodude", fights, _RUNS)


def high_attack(rulings: Rulings = BOOK) -> Html:
    even = Fighter(hp=3, attack=3, defense=3, speed=3)
    fights = {
        f"Its Attack is {rank}": _bare_handed([even], [replace(even, attack=rank)], rulings=rulings)
        for rank in (2, 3, 4, 5)
    }
    return _comparison("Rank 3 in everything, against a foe who differs only in Attack", fights)


def last_ball(rulings: Rulings = BOOK) -> Html:
    mine, wild = _pokemon("Eevee", "Rattata")
    battle = Battle(
        Team(members=[mine], balls={"poke": 1}), Team(members=[wild], wild=True), rulings=rulings
    )
    chance, runs, ranks = Random(0), 1100, wild_ranks(wild)
    caught = sum(battle.rehearse(chance)["Rattata"].caught for _ in range(runs)) / runs
    weakened = Capture(ball="poke", hp=1, defense=ranks["defense"], rulings=rulings).chance()
    rows = [
        ("Throw when it is down to 1 HP", f"{percent(weakened)} at most"),
        ("Knock it out, and then throw", f"about {percent(caught)}"),
    ]
    return table(
        "Eevee and one Poké Ball, against a wild Rattata, played by an expert",
        ["Plan", "Catches it"],
        rows,
    )
