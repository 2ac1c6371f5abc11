"""The worked examples in Mystery Dungeon's chapters that are sums, and not rolls."""

from rules_lib import pokedex
from rules_lib.engine.text.html import Html, table
from rules_lib.mystery_dungeon import Explorer, Move, foe, ready_made
from rules_lib.mystery_dungeon.rules.moves import damage_text
from rules_lib.mystery_dungeon.rules.points import label
from rules_lib.mystery_dungeon.rulings import BOOK, Rulings
from rules_lib.mystery_dungeon.sheets import growth, town


def _puddle(rulings: Rulings) -> Explorer:
    return ready_made.explorers(rulings)["Puddle"]


def combat_stats(rulings: Rulings = BOOK) -> Html:
    puddle = _puddle(rulings)
    rows = (
        (label(name), getattr(rulings, f"{name}_formula"), total - added, added, total)
        for name, total in puddle.stats.items()
        for added in [puddle.level_points.get(name, 0)]
    )
    headings = ["Stat", "Our sum", "Comes to", "Level points", "Total"]
    return table("Puddle's numbers", headings, rows)


def conversions(rulings: Rulings = BOOK) -> Html:
    def row(name: str) -> tuple[object, ...]:
        move = Move.converted(name, rulings=rulings)
        kind, damage = str(move.category).title(), damage_text(move, _puddle(rulings).scores)
        return name, pokedex.move(name).power, kind, damage

    names = ("Tackle", "Water Gun", "Rock Slide", "Hydro Pump")
    return table("Four moves, for Puddle", ["Move", "Power", "Kind", "Damage"], map(row, names))


def shopping(rulings: Rulings = BOOK) -> Html:
    start = _puddle(rulings)
    bought = town.buy(start, "Heal Seed")
    sold = town.sell(bought, "Oran Berry")
    steps = {
        "Arrives": start,
        "Buys a Heal Seed": bought,
        "Sells an Oran Berry": sold,
        "Stores a Graveler": (stored := town.store(sold, "Graveler")),
        "Banks 300": town.deposit(stored, 300),
    }
    rows = ((deed, now.money, now.banked, len(now.bag.items)) for deed, now in steps.items())
    return table("A morning in town", ["Puddle", "Money", "In the bank", "Items in the bag"], rows)


def levelling(rulings: Rulings = BOOK) -> Html:
    start = _puddle(rulings)
    won = growth.award(start, xp=120)
    steps = {
        "Before the fight": start,
        "Wins 120 XP": won,
        "Goes up a level": growth.level_up(won, "hp", "attack"),
    }
    rows = (
        (deed, now.level, now.xp, now.stats["hp"], now.stats["attack"])
        for deed, now in steps.items()
    )
    return table("One level", ["Puddle", "Level", "XP", "HP max", "Attack"], rows)


def tiers(rulings: Rulings = BOOK) -> Html:
    names = {"swarm": "One of a swarm", "weak": "A weak foe", "nemesis": "A nemesis"}
    foes = {
        name: foe("Geodude", level=6, tier=tier, rulings=rulings) for tier, name in names.items()
    }
    rows = ((name, one.hp, one.attack, one.defense, one.xp) for name, one in foes.items())
    return table("A level 6 Geodude, three ways", ["As", "HP", "Attack", "Defense", "XP"], rows)
