"""The tables in Mystery Dungeon's chapters, and the figures behind their advice."""

from dataclasses import replace
from fractions import Fraction

from rules_lib.engine.text.html import Html, stack, table
from rules_lib.engine.text.words import decimal, percent, signed
from rules_lib.mystery_dungeon import Attack, Juice, Landing, Move, SkillTest, item, ready_made
from rules_lib.mystery_dungeon.fight.combatant import DAZED_PENALTY
from rules_lib.mystery_dungeon.rules.attack import D3, LANDS, Harm
from rules_lib.mystery_dungeon.rules.moves import LINK_SAVES, UNDECIDED
from rules_lib.mystery_dungeon.rules.points import label
from rules_lib.mystery_dungeon.rules.skills import DIFFICULTIES, HOUSE_SKILLS, REROLLS
from rules_lib.mystery_dungeon.rulings import BOOK, Rulings
from rules_lib.mystery_dungeon.sheets.town import moves_a_turn

from ..kit.buttons import fold
from .cards import card


def _even(rulings: Rulings) -> Attack:
    return Attack(attack=0, defense=0, damage_dice=1, damage_bonus=3, rulings=rulings)


def _lands(attack: Attack) -> str:
    return percent(attack.landings().where(LANDS.__contains__))


def _mean(attack: Attack) -> str:
    return decimal(attack.odds().mean(), 2)


def skills() -> Html:
    rows = ((name, " + ".join(map(label, pair))) for name, pair in HOUSE_SKILLS.items())
    return table("Our house skills", ["Skill", "Made from"], rows)


def explorers(rulings: Rulings = BOOK) -> Html:
    folds = (
        fold(f"{name} the {each.entry.name}", card(each), key=name)
        for name, each in ready_made.explorers(rulings).items()
    )
    return stack(folds)


def tests() -> Html:
    bonuses = (0, 3, 6, 10)
    rows = (
        (
            difficulty,
            *(percent(SkillTest(bonus=n, difficulty=difficulty).chance()) for n in bonuses),
        )
        for difficulty in DIFFICULTIES
    )
    return table("The chance to pass, by skill", ["Difficulty", *map(signed, bonuses)], rows)


def rerolls() -> Html:
    def row(needed: int) -> tuple[object, ...]:
        once = SkillTest(bonus=0, difficulty=needed)
        stubborn = replace(once, rerolls=REROLLS.high)
        return (
            needed,
            percent(once.chance()),
            percent(stubborn.chance()),
            decimal(stubborn.expected_rerolls()),
        )

    headings = ["Die needed", "One roll", "Rerolling", "Points spent"]
    return table("Rerolling until you pass or roll a 1", headings, map(row, (20, 16, 11)))


def gaps(rulings: Rulings = BOOK) -> Html:
    attacks = {gap: replace(_even(rulings), attack=gap) for gap in (-18, -10, -5, 0, 5, 10, 18)}
    rows = (
        (signed(gap), _lands(a), percent(a.landings()[Landing.CRITICAL]))
        for gap, a in attacks.items()
    )
    return table("How often an attack lands", ["Attack − Defense", "Lands", "Critical"], rows)


def big_hits(rulings: Rulings = BOOK) -> Html:
    def row(times: int) -> tuple[str, str, str]:
        attack = replace(_even(rulings), damage_dice=2, damage_bonus=5, effectiveness=times)
        plain, critical = (Harm(attack, landing).odds().mean() for landing in LANDS)
        return f"{times}×", decimal(plain), decimal(critical)

    return table(
        "The average damage of 2D6 + 5", ["Matchup", "A hit", "A critical"], map(row, (1, 2, 4))
    )


def strong_effects(rulings: Rulings = BOOK) -> Html:
    rows = [
        ("An even attack lands, and so Blunt steals a turn", _lands(_even(rulings))),
        ("An attack lands on a dazed foe", _lands(replace(_even(rulings), defense=-DAZED_PENALTY))),
        ("Poison's damage a turn", decimal(D3("").odds().mean(), 2)),
        ("A 1D6 + 0 move's damage a turn", _mean(replace(_even(rulings), damage_bonus=0))),
    ]
    return table("Between equal fighters", ["What", "How much"], rows)


def status_moves() -> Html:
    names = "Growl, Smokescreen, Swords Dance, Agility, Calm Mind, Recover, Thunder Wave, Splash"
    moves = map(Move.converted, names.split(", "))
    rows = ((m.name, ", ".join(map(str, m.effects)) or UNDECIDED.capitalize()) for m in moves)
    return table("Some status moves", ["Move", "Effects"], rows)


def links() -> Html:
    saves = (0, 5, 10)
    rows = (
        (n, save, *(decimal(moves_a_turn(moves=n, save=s), 2) for s in saves))
        for n, save in LINK_SAVES.items()
    )
    return table("Moves a turn, by your Save", ["Moves", "Difficulty", *map(signed, saves)], rows)


def stalling(rulings: Rulings = BOOK) -> Html:
    shield = item("Ice Shield").armour
    attacks = {
        "1D6 + 3": _even(rulings),
        "1D6 + 0": replace(_even(rulings), damage_bonus=0),
        "Strength 3, no move": replace(_even(rulings), damage_dice=0),
    }
    rows = [
        (name, _mean(each), _mean(replace(each, armor=shield))) for name, each in attacks.items()
    ]
    healing = decimal(D3("").odds().mean())
    headings = ["Attack", "No shield", "Ice Shield"]
    return table(
        "Average damage a turn, between equals",
        headings,
        [*rows, ("A Heal Ribbon heals", healing, healing)],
    )


def bargains() -> Html:
    def each_point(name: str, points: Fraction | int) -> str:
        return decimal(Fraction(item(name).price or 0) / points, 0)

    rows = [
        ("Joy Seed (and a level too)", each_point("Joy Seed", 2)),
        ("Red Gummi, eaten", each_point("Red Gummi", 1)),
        ("Red Gummi, as juice", each_point("Red Gummi", Juice().odds().mean())),
        (
            "Juice, for a Fire type",
            each_point("Red Gummi", Juice(matching_type=True).odds().mean()),
        ),
    ]
    return table("What a point of combat stat costs", ["Bought as", "Price"], rows)
