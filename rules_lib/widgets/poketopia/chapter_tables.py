"""The tables in PokeTopia's chapters."""

from fractions import Fraction

from rules_lib.engine.rules.drawing import shape_svg
from rules_lib.engine.text.html import NBSP, Html, join, table
from rules_lib.engine.text.words import decimal, percent, signed, when
from rules_lib.pokedex import Stat, all_natures
from rules_lib.poketopia import Attack, Ball, Capture, rank_cost
from rules_lib.poketopia.rules.attack import MATCHUPS, defence_modifier
from rules_lib.poketopia.rules.capture import BALL_NAMES, ball_sides
from rules_lib.poketopia.rules.ranks import RANK_CEILINGS, RANK_DICE, DieRoll
from rules_lib.poketopia.rulings import BOOK, Rulings
from rules_lib.poketopia.sheets.experience import EVOLUTION_COST


def _die(sides: int, note: str = "") -> Html:
    return join(shape_svg(sides), f" d{sides}{note}")


def ranks() -> Html:
    def chances(sides: int) -> tuple[Fraction, Fraction]:
        odds = DieRoll("", sides).odds()
        return odds.where(lambda s: s.fumbled), odds.where(lambda s: s.total > sides)

    rows = [(rank, _die(n), *map(percent, chances(n))) for rank, n in RANK_DICE.items()]
    return table("Each rank's die", ["Rank", "Die", "Natural 1", "Critical"], rows)


def base_ranks() -> Html:
    floors = [1, *(ceiling + 1 for ceiling in RANK_CEILINGS)]
    spans = [f"{low} to {high}" for low, high in zip(floors, RANK_CEILINGS, strict=False)]
    rows = zip(
        [*spans, f"{floors[-1]} or more"], RANK_DICE, map(_die, RANK_DICE.values()), strict=True
    )
    return table("From base stat to rank", ["Base stat", "Rank", "Die"], rows)


def natures() -> Html:
    def raising(stat: Stat | None) -> Html:
        found = (each for each in all_natures() if each.raises is stat)
        names = (f"{n.name} (−{n.lowers.short})" if n.lowers else n.name for n in found)
        return join((join(name.split(" "), by=NBSP) for name in names), by=", ")

    rows = [(f"+1 {stat.short}", raising(stat)) for stat in list(Stat)[1:]]
    return table("The 25 natures", ["Effect", "Natures"], [*rows, ("None", raising(None))])


def matchups(rulings: Rulings = BOOK) -> Html:
    def row(times: Fraction, name: str) -> tuple[str, str, str]:
        modifier = defence_modifier(times, rulings=rulings)
        effect = "Immune" if modifier is None else signed(modifier)
        hit = Attack(attack=3, defense=3, effectiveness=times, rulings=rulings).chance()
        return name, effect + when(times == 0.25, " (our ruling)"), percent(hit)

    rows = (row(times, name) for times, name in MATCHUPS.items())
    return table("Type matchups", ["Matchup", "Defence roll", "A d8 hits a d8"], rows)


def hit_chances(rulings: Rulings = BOOK) -> Html:
    rows = (
        (
            f"d{n}",
            *(
                percent(Attack(attack=rank, defense=each, rulings=rulings).chance())
                for each in RANK_DICE
            ),
        )
        for rank, n in RANK_DICE.items()
    )
    headings = ["Attack", *(f"v d{n}" for n in RANK_DICE.values())]
    return table("The chance to hit, for every pair of dice", headings, rows)


def experience() -> Html:
    rows = [(f"Rank {rank - 1} to {rank}", rank_cost(rank)) for rank in range(1, 9)]
    return table("What experience buys", ["Step", "Cost"], [*rows, ("Evolving", EVOLUTION_COST)])


def balls(rulings: Rulings = BOOK) -> Html:
    def row(ball: Ball, note: str = "", *, dark: bool = False) -> tuple[object, ...]:
        die = "No roll" if ball is Ball.MASTER else _die(ball_sides(ball, dark=dark))
        chance = Capture(ball=ball, hp=3, defense=3, dark=dark, rulings=rulings).chance()
        return BALL_NAMES[ball] + note, die, percent(chance)

    rows = [row(ball) for ball in (Ball.POKE, Ball.HEAL, Ball.GREAT, Ball.ULTRA)]
    rows += [row(Ball.DUSK, ", in daylight"), row(Ball.DUSK, ", in the dark", dark=True)]
    return table(
        "What each ball rolls",
        ["Ball", "Die", "Catches HP 3, Defense 3"],
        [*rows, row(Ball.MASTER)],
    )


def tactics(rulings: Rulings = BOOK) -> Html:
    throws = {
        "Just throw a Poké Ball": Capture(ball="poke", hp=3, defense=3, rulings=rulings),
        "Use an Ultra Ball": Capture(ball="ultra", hp=3, defense=3, rulings=rulings),
        "Bring it down to 1 HP": Capture(ball="poke", hp=1, defense=3, rulings=rulings),
        "Put it to sleep": Capture(ball="poke", hp=3, defense=3, status="sleep", rulings=rulings),
        "Paralyse it": Capture(ball="poke", hp=3, defense=3, status="paralysis", rulings=rulings),
    }
    rows = [
        (name, percent(throw.chance()), decimal(throw.expected_throws() or 0))
        for name, throw in throws.items()
    ]
    return table("Five ways to catch HP 3, Defense 3", ["Plan", "Chance", "Average throws"], rows)


def giants(rulings: Rulings = BOOK) -> Html:
    rows = [
        (
            f"HP {hp}, Defense 6",
            *(
                percent(
                    Capture(ball="poke", hp=hp, defense=6, status=status, rulings=rulings).chance()
                )
                for status in (None, "paralysis")
            ),
        )
        for hp in (6, 7)
    ]
    return table("A Poké Ball against a giant", ["Pokémon", "Healthy", "Paralysed"], rows)
