"""A battle's set-up, as the chapters, the checker and the table all ask for it."""

from collections.abc import Iterable
from typing import Any

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.poketopia import Ball, Team
from rules_lib.poketopia.fight.board import MOST_FIGHTERS, SUPPLY
from rules_lib.poketopia.fight.menu import MOVES, STANCES, TRICKS
from rules_lib.poketopia.rules.capture import BALL_NAMES
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.sheets.records import pokemon_from, trainer_from
from rules_lib.poketopia.sheets.things import ANTIDOTE

from ..fights.fight_panel import by_path
from ..kit.composites import Rows
from ..kit.controls import Layout, Number, Toggle
from .parts import FOLDED_POKEMON, TRAINER

DARK = Toggle("dark", "It is dark (night, or a cave)", False)
WILD = Toggle("wild", "They are wild, and can be caught", False)
BALLS = tuple(Number(ball.value, f"{BALL_NAMES[ball]}s", 0, SUPPLY) for ball in Ball)
ANTIDOTES = Number("antidotes", "Antidotes", 0, SUPPLY)
BAG = {ball.value: name for ball, name in BALL_NAMES.items()} | {ANTIDOTES.name: ANTIDOTE}


def pokemon_rows(name: str, *species: str, layout: Layout = FOLDED_POKEMON) -> Rows:
    """A list that opens with some species in it cannot be emptied."""
    rows, limits = [{"species": s} for s in species], Limits(min(len(species), 1), MOST_FIGHTERS)
    return Rows(name, "Pokémon", rows, layout, limits=limits, character="pokemon")


def trainer_rows(name: str) -> Rows:
    return Rows(name, "trainer", [], TRAINER, limits=Limits(0, MOST_FIGHTERS), character="trainer")


def characters(parts: Parts, path: str = "") -> dict[str, Character]:
    """Those in a record of "trainers" and "pokemon"."""
    trainers = by_path(f"{path}/trainers", parts["trainers"], trainer_from)
    return {**trainers, **by_path(f"{path}/pokemon", parts["pokemon"], pokemon_from)}


def team(members: Iterable[Any], parts: Parts) -> Team:
    """`parts` are its name, whether it is wild, and as much of a bag as it has."""
    return Team(
        name=parts["name"],
        members=list(members),
        wild=parts.get("wild", False),
        balls={ball: parts.get(ball, 0) for ball in Ball},
        antidotes=parts.get("antidotes", 0),
    )


BATTLE_SWITCHES = ("ties", "split_cost", "quarter", "capture_dice", "capture_fumble", "master_ball")
FOLDED_GROUPS = (MOVES, STANCES, TRICKS)
