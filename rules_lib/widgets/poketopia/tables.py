"""The tables in PokeTopia's chapters."""

from fractions import Fraction

from ...dice.display import Html, table
from ...dice.drawing import shape_svg
from ...dice.words import decimal, percent
from ...poketopia import Ball, Capture
from ...poketopia.capture import BALL_NAMES, ball_sides
from ...poketopia.ranks import RANK_DICE, DieRoll


def _die(sides: int, note: str = "") -> Html:
    return Html(f"{shape_svg(sides)} d{sides}{note}")


def ranks() -> Html:
    def chances(sides: int) -> tuple[Fraction, Fraction]:
        odds = DieRoll("", sides).odds()
        return odds.where(lambda s: s.fumbled), odds.where(lambda s: s.total > sides)

    rows = [(rank, _die(n), *map(percent, chances(n))) for rank, n in RANK_DICE.items()]
    return table("Each rank's die", ["Rank", "Die", "Natural 1", "Critical"], rows)


def balls() -> Html:
    def row(ball: Ball, note: str = "", *, dark: bool = False) -> tuple[object, ...]:
        die = "No roll" if ball is Ball.MASTER else _die(ball_sides(ball, dark=dark))
        chance = Capture(ball=ball, hp=3, defense=3, dark=dark).chance()
        return BALL_NAMES[ball] + note, die, percent(chance)

    rows = [row(ball) for ball in (Ball.POKE, Ball.HEAL, Ball.GREAT, Ball.ULTRA)]
    rows += [row(Ball.DUSK, ", in daylight"), row(Ball.DUSK, ", in the dark", dark=True)]
    return table(
        "What each ball rolls",
        ["Ball", "Die", "Catches HP 3, Defense 3"],
        [*rows, row(Ball.MASTER)],
    )


def tactics() -> Html:
    throws = {
        "Just throw a Poké Ball": Capture(ball="poke", hp=3, defense=3),
        "Use an Ultra Ball": Capture(ball="ultra", hp=3, defense=3),
        "Bring it down to 1 HP": Capture(ball="poke", hp=1, defense=3),
        "Put it to sleep": Capture(ball="poke", hp=3, defense=3, status="sleep"),
        "Paralyse it": Capture(ball="poke", hp=3, defense=3, status="paralysis"),
    }
    rows = [
        (name, percent(throw.chance()), decimal(throw.expected_throws() or 0))
        for name, throw in throws.items()
    ]
    return table("Five ways to catch HP 3, Defense 3", ["Plan", "Chance", "Average throws"], rows)


def giants() -> Html:
    rows = [
        (
            f"HP {hp}, Defense 6",
            *(
                percent(Capture(ball="poke", hp=hp, defense=6, status=status).chance())
                for status in (None, "paralysis")
            ),
        )
        for hp in (6, 7)
    ]
    return table("A Poké Ball against a giant", ["Pokémon", "Healthy", "Paralysed"], rows)
