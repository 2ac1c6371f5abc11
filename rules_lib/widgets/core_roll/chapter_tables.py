"""The tables in Core Roll's chapters."""

from rules_lib.core_roll import Outcome, PokemonRoll, Position, Roll, Rulings, impact
from rules_lib.core_roll.rules.clocks import DANGER, PROGRESS
from rules_lib.core_roll.rules.pools import pool_name
from rules_lib.core_roll.rules.roll import NAMES
from rules_lib.core_roll.rules.stakes import REWARD, TROUBLE
from rules_lib.core_roll.rulings import BOOK
from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.steps import Die
from rules_lib.engine.text.html import Html, join, table
from rules_lib.engine.text.words import percent

from .panels import MATCHUPS
from .parts import IMPACTS


def faces() -> Html:
    def drawn(*faces: int) -> Html:
        return join((die_svg(Die("", 6, face)) for face in faces), by=" ")

    by_outcome: dict[Outcome, list[int]] = {}
    for face in range(1, 7):
        by_outcome.setdefault(Roll(pool=1).replay(face).outcome, []).append(face)
    rows = [(drawn(*faces), NAMES[outcome]) for outcome, faces in by_outcome.items()]
    rows.append((drawn(6, 6), f"{NAMES[Roll(pool=2).replay(6, 6).outcome]} (two 6s)"))
    return table("Reading your highest die", ["You see", "You get"], rows)


def pools(rulings: Rulings = BOOK) -> Html:
    rolls = [Roll(pool=pool, rulings=rulings) for pool in range(7)]
    rows = [
        [
            roll.pool,
            *(percent(roll.chance(outcome)) for outcome in Outcome),
            percent(roll.chance("success", "critical")),
        ]
        for roll in rolls
    ]
    headings = ["Dice", *(name.split()[0] for name in NAMES.values()), "A 6 or better"]
    return table("The odds for each pool", headings, rows)


def positions() -> Html:
    rows = [(each.title(), f"You are in {TROUBLE[each]}.") for each in Position]
    return table("The three positions", ["Position", "If it goes wrong"], rows)


def impacts() -> Html:
    rows = []
    for effectiveness, matchup in MATCHUPS.items():
        level = impact(effectiveness=effectiveness)
        best = impact(effectiveness=effectiveness, boosts=3)
        rows.append((IMPACTS[level], matchup, f"{REWARD[level].capitalize()}.", IMPACTS[best]))
    return table("The levels of impact", ["Impact", "Matchup", "If it works", "Boost limit"], rows)


def ticks() -> Html:
    rows = [(f"{each.title()} impact", "The goal's", n) for each, n in PROGRESS.items() if n]
    rows += [(f"{each.title()} position", "The danger's", n) for each, n in DANGER.items()]
    return table("How far a roll fills a clock", ["The stakes", "Which clock", "Slices"], rows)


def first_dice(rulings: Rulings = BOOK) -> Html:
    rows = [
        (pool_name(pool).capitalize(), percent(Roll(pool=pool, rulings=rulings).chance("failure")))
        for pool in range(5)
    ]
    return table("Each die cuts the risk", ["Pool", "Chance of failure"], rows)


def pokemon_pools(rulings: Rulings = BOOK) -> Html:
    rolls = {
        "Nothing helps": PokemonRoll(rulings=rulings),
        "Its type helps": PokemonRoll(type_helps=True, rulings=rulings),
        "A move of its own type": PokemonRoll(same_type_move=True, rulings=rulings),
        "That, and a trait": PokemonRoll(same_type_move=True, helpful_traits=1, rulings=rulings),
        "That, and its Ability too": PokemonRoll(
            same_type_move=True, helpful_traits=1, ability_helps=True, rulings=rulings
        ),
    }
    rows = [(name, roll.pool, percent(roll.chance("failure"))) for name, roll in rolls.items()]
    return table("Building a pool", ["What helps", "Dice", "Chance of failure"], rows)


def criticals() -> Html:
    literal = Rulings(zero_dice_sixes="critical")
    rows = [
        (
            pool_name(pool).capitalize(),
            percent(Roll(pool=pool).chance("critical"), 1),
            percent(Roll(pool=pool, rulings=literal).chance("critical"), 1),
        )
        for pool in range(3)
    ]
    return table("The chance of a critical", ["Pool", "Our ruling", "If two 6s always count"], rows)
