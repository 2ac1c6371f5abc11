"""The figures behind the advice in the Po kay mans chapters."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random
from statistics import mean, quantiles

from rules_lib.engine.text.html import Html, join, table, tag
from rules_lib.engine.text.words import count, decimal, percent, when
from rules_lib.pokaymans import (
    Attack,
    Battle,
    Check,
    Exploration,
    OpeningHand,
    Pokemon,
    Rulings,
    Team,
)
from rules_lib.pokaymans.fight.plays import Verb
from rules_lib.pokaymans.ready_made import PARTNERS, TRAINERS
from rules_lib.pokaymans.rules.attack import multiplier
from rules_lib.pokaymans.rulings import BOOK
from rules_lib.pokaymans.sheets.fighter import full_hp
from rules_lib.pokaymans.sheets.trainer import HAND, OTHER, SPECIALTY, cost
from rules_lib.pokaymans.solve.habits import Habit
from rules_lib.pokedex import all_species

from ..fights.prospects import forecasts
from .games import WOOD

_CLASSES = {"Most": None, "Battler": "battler", "Mystic": "mystic"}
_BATTLES, _TRIPS = 500, 100


def defended(rulings: Rulings = BOOK) -> Attack:
    return Attack(attack=4, defense=4, rulings=rulings)


def undefended(rulings: Rulings = BOOK) -> Attack:
    return replace(defended(rulings), foe_card=None)


def defending(rulings: Rulings = BOOK) -> Html:
    hp = full_hp(5, rulings)
    rows = (
        (
            name,
            percent(attack.chance()),
            decimal(attack.odds().mean()),
            percent(replace(attack, effectiveness=2).odds().where(lambda lost: lost >= hp)),
        )
        for name, attack in {
            "A random card": defended(rulings),
            "No card": undefended(rulings),
        }.items()
    )
    headings = ["Defence", "Hits", "Average HP", f"A 2× hit takes all {hp} HP"]
    return table("A random attack card, between equals", headings, rows)


def _habits(caption: str, verb: Verb, rulings: Rulings) -> Html:
    team = Team(trainer=TRAINERS["Juno"], pokemon=["Eevee"])
    fights = {
        f"Always {verb}s": Habit(team, team, verb=verb, always=True, rulings=rulings),
        f"Never {verb}s": Habit(team, team, verb=verb, always=False, rulings=rulings),
        "Weighs each card, as the computer does": Battle(team, team, rulings=rulings),
    }
    odds = {name: each.forecast(runs=_BATTLES) for name, each in fights.items()}
    return forecasts(caption, odds, by_habit=True)


def habits(rulings: Rulings = BOOK) -> Html:
    return _habits("Defending, when Juno's Eevee meets its double", Verb.DEFEND, rulings=rulings)


def milling_habits(rulings: Rulings = BOOK) -> Html:
    return _habits("Milling, when Juno's Eevee meets its double", Verb.MILL, rulings=rulings)


def milling(rulings: Rulings = BOOK) -> Html:
    needed = next(
        n for n in range(HAND) if multiplier(n, rulings=rulings) > multiplier(0, rulings=rulings)
    )
    rows = (
        (name, percent(hand.odds().where(lambda spare: spare >= needed), 1))
        for name, each in list(_CLASSES.items())[:2]
        for hand in [OpeningHand(trainer_class=each, counting="suit")]
    )
    return table(f"An attack with {needed} cards to mill behind it", ["Class", "Hands"], rows)


def hands() -> Html:
    rows = (
        (
            name,
            percent(OpeningHand(trainer_class=each).chance(0), 2),
            percent(OpeningHand(trainer_class=each, counting="numbers").chance(0), 2),
            percent(OpeningHand(trainer_class=each, counting="specials").chance(), 1),
        )
        for name, each in _CLASSES.items()
    )
    headings = ["Class", "No attack", "No number", "A special card"]
    return table("Opening hands, if a Mystic keeps the better one", headings, rows)


def difficulties(rulings: Rulings = BOOK) -> Html:
    skills, levels = (1, 2, 3), (0, 1, 3, 5, 8, 13, 15)
    rows = (
        (
            n,
            *(
                percent(Check(skill=skill, card=None, difficulty=n, rulings=rulings).chance())
                for skill in skills
            ),
        )
        for n in levels
    )
    return table("Wins with a random card", ["Difficulty", *(f"Skill {s}" for s in skills)], rows)


def shapes() -> Html:
    rows = []
    for name, (points, cap) in {"Specialty": SPECIALTY, "The other area": OTHER}.items():
        every = product(range(1, cap + 1), repeat=4)
        builds = [levels for levels in every if sum(map(cost, levels)) == points]
        kinds = {"-".join(map(str, sorted(levels, reverse=True))) for levels in builds}
        rows.append((name, " or ".join(sorted(kinds)), len(builds)))
    return table("Spending every point", ["Skills", "Levels", "Ways to place them"], rows)


def leads(rulings: Rulings = BOOK) -> Html:
    rows = (
        (
            lead,
            *(
                percent(replace(a, defense=a.attack + lead).chance())
                for a in (defended(rulings), undefended(rulings))
            ),
        )
        for lead in (0, 2, 4, 6, 8, 10)
    )
    return table("Hits on a better defender", ["Its lead", "With a card", "With none"], rows)


def even_battles(rulings: Rulings, battles: int = _BATTLES) -> tuple[Fraction, list[int]]:
    """The first side's share of the wins, and the lengths, when a species meets its own kind."""
    chance, species = Random(1), all_species()
    winners, lengths = [], []
    for _ in range(battles):
        pokemon = Pokemon(species=species[int(chance.random() * len(species))])
        team = Team(trainer=TRAINERS["Juno"], pokemon=[pokemon])
        end = Battle(team, team, rulings=rulings).rehearse(chance)
        winners.append(end.ending and end.ending.winner)
        lengths.append(end.round)
    return Fraction(winners.count(0), battles - winners.count(None)), lengths


def trips(rulings: Rulings = BOOK) -> Html:
    teams = [Team(trainer=TRAINERS[name], pokemon=[one]) for name, (one, _) in PARTNERS.items()]
    rows = []
    for players in (1, 3):
        for town in dict.fromkeys((8, rulings.next_town)):
            trip = Exploration(teams[:players], wild=WOOD, rulings=replace(rulings, next_town=town))
            odds = trip.forecast(runs=_TRIPS)
            ours = when(town == rulings.next_town, " (in play)")
            name = f"{count(players, 'player')}, town at {town}{ours}"
            rows.append((name, odds.percent(odds.lengths.get(1, 0)), decimal(odds.rounds or 0, 0)))
    caption = f"Estimated from {_TRIPS} trips each, played as experts would"
    return table(caption, ["Trip", "Over on day 1", "Days, on average"], rows)


def tuning(rulings: Rulings = BOOK) -> Html:
    rows, shares = [], []
    for divisor in sorted({2, rulings.health_divisor, 10}):
        wins, lengths = even_battles(replace(rulings, health_divisor=divisor))
        low, middle, high = (round(each) for each in quantiles(lengths))
        ours = when(divisor == rulings.health_divisor, " (in play)")
        rows.append((f"÷ {divisor}{ours}", middle, f"{low} to {high}"))
        shares.append(wins)
    headings = ["Health is base HP", "Typical rounds", "Half of battles last"]
    figures = table(f"Estimated from {_BATTLES} even battles each", headings, rows)
    first = f"Over them all, the first side won {percent(mean(shares))} (±3)."
    return join(figures, "\n", tag("p.rules-hint", first))
