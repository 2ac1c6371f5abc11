"""A battle's set-up, as the chapters, the checker and the table all ask for it."""

from collections.abc import Iterable

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.play.practice import Side, Sides
from rules_lib.poketopia import Ball, Battle, Rulings, Team
from rules_lib.poketopia.fight.board import MOST_FIGHTERS, SUPPLY
from rules_lib.poketopia.fight.menu import MOVES, STANCES, TRICKS
from rules_lib.poketopia.rules.capture import BALL_NAMES
from rules_lib.poketopia.sheets.things import ANTIDOTE

from ..kit.composites import Rows
from ..kit.controls import Number, Toggle
from .parts import FIGHTING_TRAINER, FOLDED_POKEMON

BATTLE_SWITCHES = ("ties", "split_cost", "quarter", "capture_dice", "capture_fumble", "master_ball")
FOLDED_GROUPS = (MOVES, STANCES, TRICKS)
DARK = Toggle("dark", "It is dark (night, or a cave)", False)
WILD = Toggle("wild", "They are wild, and can be caught", False)
BALLS = tuple(Number(ball.value, f"{BALL_NAMES[ball]}s", 0, SUPPLY) for ball in Ball)
ANTIDOTES = Number("antidotes", "Antidotes", 0, SUPPLY)
BAG = {ball.value: name for ball, name in BALL_NAMES.items()} | {ANTIDOTES.name: ANTIDOTE}


def pokemon_rows(name: str, *species: str) -> Rows:
    """A list that opens with some species in it cannot be emptied."""
    rows, limits = [{"species": s} for s in species], Limits(min(len(species), 1), MOST_FIGHTERS)
    return Rows(name, "Pokémon", rows, FOLDED_POKEMON, limits=limits, character="pokemon")


def trainer_rows(name: str) -> Rows:
    limits = Limits(0, MOST_FIGHTERS)
    return Rows(name, "trainer", [], FIGHTING_TRAINER, limits=limits, character="trainer")


def _team(side: Side, parts: Parts) -> Team:
    """`parts` are its name, whether it is wild, and as much of a bag as it has."""
    return Team(
        name=parts["name"],
        members=list(side.values()),
        wild=parts.get("wild", False),
        balls={ball: parts.get(ball, 0) for ball in Ball},
        antidotes=parts.get("antidotes", 0),
    )


def battle(sides: Sides, teams: Iterable[Parts], *, dark: bool, rulings: Rulings) -> Battle:
    return Battle(*map(_team, sides, teams), dark=dark, rulings=rulings)
