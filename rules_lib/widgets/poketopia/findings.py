"""The figures behind the advice in PokeTopia's chapters."""

from dataclasses import replace
from fractions import Fraction

from rules_lib.engine.text.html import Html, table
from rules_lib.engine.text.words import decimal, percent
from rules_lib.pokedex import all_species
from rules_lib.poketopia import Attack, Capture, Check, Pokemon, SocialRoll
from rules_lib.poketopia.rules.attack import most_actions
from rules_lib.poketopia.rules.ranks import RANK_DICE, DieRoll, die_name
from rules_lib.poketopia.rules.social import SOCIAL_POINTS
from rules_lib.poketopia.rulings import BOOK, Rulings
from rules_lib.poketopia.sheets.experience import worth


def _pairs(rulings: Rulings) -> list[Attack]:
    return [
        Attack(attack=attack, defense=defense, rulings=rulings)
        for attack in RANK_DICE
        for defense in RANK_DICE
    ]


def _mean(attack: Attack) -> Fraction:
    return attack.odds().mean()


def _splits(attack: Attack) -> list[Attack]:
    return [
        replace(attack, actions=actions)
        for actions in range(2, most_actions(attack.attack, attack.rulings) + 1)
    ]


def _of(things: list[bool]) -> str:
    return f"{sum(things)} of {len(things)}"


def _pokemon() -> list[Pokemon]:
    """One for each Pokédex number, without the regional forms."""
    first = {each.number: each for each in reversed(all_species())}
    return [Pokemon(species=each) for each in first.values()]


def splitting(rulings: Rulings = BOOK) -> Html:
    whole = Attack(attack=5, defense=3, rulings=rulings)
    rows = (
        (each.actions, each.dice, percent(each.chance()), decimal(_mean(each), 2))
        for each in [whole, *_splits(whole)]
    )
    return table("Rank 5 against a d8", ["Attacks", "Dice", "Hits", "Average HP"], rows)


def habits(rulings: Rulings = BOOK) -> Html:
    splittable = [each for each in _pairs(rulings) if _splits(each)]
    boostable = [each for each in _pairs(rulings) if each.attack < max(RANK_DICE)]
    rows = {
        "Every split does more than the whole attack": [
            min(map(_mean, _splits(each))) > _mean(each) for each in splittable
        ],
        "Splitting all the way to d4s does most": [
            max(_splits(each), key=_mean).rank == 1 for each in splittable
        ],
        "Two attacks do more than prepping for one": [
            2 * _mean(each) > _mean(replace(each, prepped=True)) for each in boostable
        ],
    }
    found = ((claim, _of(holds)) for claim, holds in rows.items())
    return table("Tried on every pair of ranks where it applies", ["Claim", "True in"], found)


def poison(rulings: Rulings = BOOK) -> Html:
    rows = [
        ("Poison, each turn", "1 HP"),
        ("The best whole attack, on average", f"{decimal(max(map(_mean, _pairs(rulings))), 2)} HP"),
        ("Species with 3 HP or less", _of([each.ranks.hp <= 3 for each in _pokemon()])),
    ]
    return table("Poison against plain attacks", ["What", "How much"], rows)


def confusion(rulings: Rulings = BOOK) -> Html:
    even = [Attack(attack=rank, defense=rank, rulings=rulings) for rank in RANK_DICE]
    confused = [replace(each, status="confusion") for each in even]
    rows = (
        (die_name(a.rank), percent(a.chance()), percent(c.chance()), percent(c.backfire_chance()))
        for a, c in zip(even, confused, strict=True)
    )
    headings = ["Both roll", "Hits, when well", "Hits, confused", "Hurts itself"]
    return table("Attacking an equal foe", headings, rows)


def small_dice(rulings: Rulings = BOOK) -> Html:
    def doubled(sides: int) -> Fraction:
        return DieRoll("", sides).odds().where(lambda score: score.extra == 6)

    rows = (
        (
            f"d{sides}",
            f"1 in {1 / doubled(sides)}",
            *(
                percent(Check(rank=rank, target=total - 1, rulings=rulings).chance())
                for total in (6, 8, 10)
            ),
        )
        for rank, sides in RANK_DICE.items()
    )
    headings = ["Die", "Top face, then a 6", "Rolls 6+", "Rolls 8+", "Rolls 10+"]
    return table("What criticals do for small dice", headings, rows)


def social() -> Html:
    odds = SocialRoll().odds()
    rows = [
        ("Average total", decimal(odds.mean())),
        (f"More than {SOCIAL_POINTS}", percent(odds.where(lambda total: total > SOCIAL_POINTS))),
        (f"Less than {SOCIAL_POINTS}", percent(odds.where(lambda total: total < SOCIAL_POINTS))),
    ]
    return table("Six rolled social stats, added up", ["Total", "Result"], rows)


def weak_spots() -> Html:
    everyone = _pokemon()
    rows = [
        ("A rank 1 that a nature can turn to 0", _of([1 in list(p.ranks)[1:] for p in everyone])),
        ("No attack that does damage", _of([not p.fighter.attacks for p in everyone])),
    ]
    return table("Species with a weak spot", ["Weak spot", "Species"], rows)


def evolutions() -> Html:
    def gain(before: str, after: str) -> tuple[str, str]:
        ranks = (Pokemon(species=each).ranks for each in (before, after))
        return f"{before} to {after}", f"{worth(*ranks)} XP"

    pairs = ("Magikarp", "Gyarados"), ("Bulbasaur", "Ivysaur"), ("Scyther", "Scizor")
    return table("The ranks that evolving gives", ["Evolution", "Worth"], (gain(*p) for p in pairs))


def lucky_catches(rulings: Rulings = BOOK) -> Html:
    def row(rank: int) -> tuple[str, str, str]:
        faces = range(1, RANK_DICE[rank] + 1)
        hps = faces if rulings.capture_dice == "both" else [rank]
        defences = [rank] if rulings.capture_dice == "none" else faces
        gaps = [ball - hp - other for ball in range(1, 5) for hp in hps for other in defences]
        ties = gaps.count(0)
        caught = sum(gap > 0 for gap in gaps) + ties * (rulings.ties == "attacker")
        plain = Fraction(caught, len(gaps) - ties * (rulings.ties == "reroll"))
        chance = Capture(ball="poke", hp=rank, defense=rank, rulings=rulings).chance()
        return f"HP {rank}, Defense {rank}", percent(chance, 1), percent(plain, 1)

    headings = ["Pokémon", "By the rules", "With no special faces"]
    return table("A Poké Ball's chance", headings, map(row, (3, 6)))
