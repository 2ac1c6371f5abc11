"""The formulas as MathML, each with the sentences that explain it."""

from collections.abc import Callable

from sympy import Basic, Eq
from sympy.printing.mathml import MathMLPresentationPrinter

from rules_lib.engine.text.html import Html, stack, tag

from . import derivations as derived


class _Printer(MathMLPresentationPrinter):  # type: ignore[misc]
    def _as_ordered_terms(self, expr: Basic, order: str | None = None) -> list[Basic]:
        """What is added comes before what is taken away, as a person would write it."""
        terms = super()._as_ordered_terms(expr, order)
        return sorted(terms, key=lambda term: term.could_extract_minus_sign())


def _formula(label: str, expression: Basic) -> Html:
    inner = Html(_Printer().doprint(expression).replace("<mo>-</mo>", "<mo>−</mo>"))
    return tag(
        "div.rules-formula",
        tag("span.rules-label", label),
        tag("math", inner, display="block"),
        role="group",
        aria_label=label,
        tabindex=0,
    )


def _explained(text: str, formulas: dict[str, Basic]) -> Html:
    drawn = stack(_formula(label, each) for label, each in formulas.items())
    return tag("div.rules-why", tag("p", text), "\n", drawn)


def _equal(left: Basic, right: Basic) -> Basic:
    return Eq(left, right, evaluate=False)


def _leads(formulas: dict[str, Basic]) -> dict[str, Basic]:
    return {"Level or ahead": formulas["ahead"], "Behind": formulas["behind"]}


FORMULAS: dict[str, Callable[[], str]] = {
    "pool": lambda: _explained(
        "You roll n dice. To fail, every one must be low, so each extra die halves that chance. "
        "A success is exactly one 6, and a critical is whatever is left.",
        {name.title(): each for name, each in derived.core_roll().items()},
    ),
    "d100": lambda: _explained(
        "L is the attacker's bonus minus the defender's. The pairs of faces make a square, and "
        "the ones that the weaker side wins fill a triangle in its corner. This is the chance that "
        "the hit reaches the dodge, without the Wild Die.",
        _leads(derived.opposed_d100()),
    ),
    "d20": lambda: _explained(
        "L is Attack minus Defense, from −18 to 17. Natural 1s and 20s decide by themselves, and "
        "the other faces make a square with a triangle in its corner. This is the chance to hit, "
        "when a tie hits.",
        _leads(derived.opposed_d20()),
    ),
    "facedown": lambda: _explained(
        "Write a die with one power of x for each face. Multiplying these adds the dice, and "
        "using 1/x takes one away. L is your lead before rolling. Multiply it all out, and the "
        "number in front of each power of x is the chance of that margin.",
        {
            "One die, called f(x)": derived.one_die(),
            "Three dice, minus three, plus L": derived.facedown_outline(),
        },
    ),
    "penalty": lambda: _explained(
        "A pair of D10s averages 11. One pair in ten is a double, and calls for another. So each "
        "pair counts a tenth as much as the one before, and the endless sum has a tidy answer.",
        {"The average penalty": _equal(series := derived.wild_penalty(), series.doit())},
    ),
    "rerolls": lambda: _explained(
        "One roll passes with chance p. It fails without a natural 1 with chance q, and only then "
        "can you reroll. With r rerolls, you pass after k failures, for any k up to r.",
        {"The chance to pass": _equal(*derived.rerolls())},
    ),
    "throws": lambda: _explained(
        "One throw catches with chance p. You always need the first throw. You need another "
        "each time that the k before it have all missed.",
        {"The average number of throws": _equal(*derived.throws())},
    ),
    "hands": lambda: _explained(
        "A deck has 54 cards, and you want w of them. A hand of h holds exactly k if you choose k "
        "from those, and the rest from the others. Two numbers in tall brackets count the ways to "
        "choose the lower number of things from the upper.",
        {"Exactly k wanted cards": derived.hands()},
    ),
}
