"""The figures behind the advice in OPKRPG's chapters on fights."""

from dataclasses import replace
from functools import cache

from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import decimal, percent, signed
from rules_lib.opkrpg import Attack, Battle, Beating, Fighter, Knockback, Manoeuvre, Rulings
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.rules.manoeuvres import stance_of
from rules_lib.opkrpg.rulings import BOOK, MOD
from rules_lib.opkrpg.solve.habits import by_habit

from ..fights.prospects import forecasts

PAGE_RUNS = 600
_EVEN = Fighter(combat_skill=0, acrobatics=0)
_MOD_NAMES = [f"÷{Rulings(mod=each).divisor}" for each in MOD.readings]


def _mods(rulings: Rulings) -> list[Rulings]:
    return [replace(rulings, mod=reading) for reading in MOD.readings]


def margins(rulings: Rulings = BOOK) -> Html:
    def hits(margin: int) -> str:
        # With this much Agility, the manoeuvre's own roll never gets in the way.
        nimble = Fighter(agility=100, reflexes=100)
        return percent(Attack(nimble, nimble, margin=margin, rulings=rulings).chance())

    rows = ((signed(margin), hits(margin), hits(-margin)) for margin in (0, 10, 20, 50))
    return table("Hit against dodge, between equals", ["Margin", "Winner hits", "Loser hits"], rows)


def openings(rulings: Rulings = BOOK) -> Html:
    attacks = {
        "A Normal attack": Attack(_EVEN, _EVEN, rulings=rulings),
        "An Overwhelm": Attack(_EVEN, _EVEN, manoeuvre="overwhelm", rulings=rulings),
        "Hitting someone who overwhelms": Attack(
            _EVEN, _EVEN, foe_manoeuvre="overwhelm", rulings=rulings
        ),
        "Hitting someone paralysed": Attack(_EVEN, replace(_EVEN, paralysed=True), rulings=rulings),
    }
    rows = ((name, percent(each.chance())) for name, each in attacks.items())
    return table("With every attribute at 30", ["Attack", "Lands"], rows)


def trips(rulings: Rulings = BOOK) -> Html:
    stances = [stance_of(_EVEN, Manoeuvre.TRIP, 0, False, each) for each in _mods(rulings)]
    damages = [each.damage(_EVEN).odds() for each in stances]
    plain = replace(stances[0], manoeuvre=Manoeuvre.NORMAL).initiative().bonus
    rows = [
        ("No damage at all", *(percent(each.get(0, 0)) for each in damages)),
        ("Average damage", *(decimal(each.mean()) for each in damages)),
        ("Initiative", *(signed(each.initiative().bonus - plain) for each in stances)),
    ]
    return table("A Trip that lands, with every attribute at 30", ["Mod", *_MOD_NAMES], rows)


@cache
def habits(rulings: Rulings = BOOK) -> dict[str, Solution]:
    pairs = {
        "Normal attacks v Normal attacks": (Manoeuvre.NORMAL, Manoeuvre.NORMAL),
        "Overwhelm v Normal attacks": (Manoeuvre.OVERWHELM, Manoeuvre.NORMAL),
        "Overwhelm v Overwhelm": (Manoeuvre.OVERWHELM, Manoeuvre.OVERWHELM),
        "Trip v Normal attacks": (Manoeuvre.TRIP, Manoeuvre.NORMAL),
    }
    return {
        name: by_habit(READY_MADE["Bo"], *pair, runs=PAGE_RUNS, rulings=rulings)
        for name, pair in pairs.items()
    }


def habit_table(rulings: Rulings = BOOK) -> Html:
    wins = forecasts(
        "Bo duels his twin, and each keeps to one manoeuvre", habits(rulings), by_habit=True
    )
    rows = (
        (name, percent(odds.loss), percent(odds.draw)) for name, odds in habits(rulings).items()
    )
    return wins + table("When Bo does not win", ["Fight", "He loses", "Both pass out"], rows)


def levels(rulings: Rulings = BOOK) -> Html:
    aipom = READY_MADE["Aipom"]
    fights = {
        f"Level {aipom.level + gap}": Battle(
            aipom, replace(aipom, level=aipom.level + gap), rulings=rulings
        )
        for gap in (0, 3, 10, 20)
    }
    odds = {name: fight.forecast(runs=PAGE_RUNS) for name, fight in fights.items()}
    return forecasts(f"A level {aipom.level} Aipom duels one that differs only in level", odds)


def real_lengths(rulings: Rulings = BOOK) -> Html:
    juniper, bo = READY_MADE["Juniper"], READY_MADE["Bo"]
    fights = {
        f"Mod is {name}": Battle(juniper, bo, rulings=each).forecast(runs=PAGE_RUNS // 3)
        for name, each in zip(_MOD_NAMES, _mods(rulings), strict=True)
    }
    return forecasts("Juniper duels Bo", fights)


def lengths(rulings: Rulings = BOOK) -> Html:
    spans = [
        Beating(health=30, willpower=30, damage=15, rounds=1, rulings=r).span()
        for r in _mods(rulings)
    ]
    rows = [
        ("First chance of a knockout", *(f"Hit {first}" for first, _ in spans)),
        ("Certain knockout", *(f"Hit {last}" for _, last in spans)),
    ]
    return table("15 damage a round, on Health 30 and Willpower 30", ["Mod", *_MOD_NAMES], rows)


def fainting(rulings: Rulings = BOOK) -> Html:
    def row(name: str, damage: int, total: int, each: int, strain: bool = False) -> list[str]:
        check = Knockback(
            health=each,
            willpower=each,
            damage=damage,
            total=total,
            overwhelmed=strain,
            rulings=rulings,
        )
        return [name, *(percent(replace(check, rulings=r).chance("out")) for r in _mods(rulings))]

    rows = [
        row("One hit of 60, on 30 and 30", 60, 60, 30),
        row("No hit, 180 in total, on 30 and 30", 0, 180, 30),
        row("Only your own Overwhelm, on 15 and 15", 0, 0, 15, strain=True),
    ]
    return table("The chance to pass out, by Health and Willpower", ["Mod", *_MOD_NAMES], rows)
