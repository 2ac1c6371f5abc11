"""The small print on a button: one set of facts, said in a child's words or in exact figures."""

from enum import StrEnum
from fractions import Fraction
from math import gcd, isclose
from typing import NamedTuple, Self

from .words import count, decimal, percent, when

DAMAGE, EFFECT, MATCHUP = "damage", "effect", "matchup"
_LONGEST_ODDS = 100
_LONG_ODDS = (12, 15, 20, 25, 30, 40, 50, 60, 80, _LONGEST_ODDS)
_SHORT_ODDS = (2, 3, 4, 5, 6, 8, 9, 10)  # sevenths are hard to picture, and never needed
_FRACTIONS = [  # the simplest first
    *((n, m) for m in _SHORT_ODDS for n in range(1, m) if gcd(n, m) == 1),
    *((n, m) for m in _LONG_ODDS for n in (1, m - 1)),
]
_NEAR, _NEAR_SHARE = 0.03, 0.1  # of certainty, and of the rarer outcome's chance


class OddsStyle(StrEnum):
    """How a table likes its chances."""

    WORDS = "words"
    FIGURES = "figures"
    NONE = "none"


def times_in(chance: Fraction | float) -> str:
    """The simplest fraction near a chance that is neither 0 nor 1.

    >>> times_in(0.75), times_in(Fraction(11, 32)), times_in(0.999)
    ('3 times in 4', 'about 1 time in 3', 'more than 99 times in 100')
    """
    if chance < Fraction(1, _LONGEST_ODDS):
        return f"less than 1 time in {_LONGEST_ODDS}"
    share = float(chance)
    if share > 1 - 1 / _LONGEST_ODDS:
        return f"more than {_LONGEST_ODDS - 1} times in {_LONGEST_ODDS}"
    near = min(_NEAR, _NEAR_SHARE * min(share, 1 - share))
    times, tries = min(_FRACTIONS, key=lambda each: max(abs(each[0] / each[1] - share), near))
    about = when(not isclose(times / tries, share), "about ")
    return f"{about}{count(times, 'time')} in {tries}"


class Phrase(NamedTuple):
    """One fact, said both ways. Either may be empty. `supposing` is what a chance depends on.

    The coach compares the `amount`s of two that are the same `fact`. `types` cause a matchup.
    """

    words: str
    figures: str
    is_chance: bool = False
    supposing: str = ""
    fact: str = ""
    amount: float = 0
    types: tuple[str, ...] = ()


def chance(verb: str, share: Fraction | float, *, who: str = "", supposing: str = "") -> Phrase:
    """An exact chance. `who` comes before the verb.

    >>> chance("hit", 0, who="you are")[:2]
    ('you are never hit', 'you are hit 0%')
    """
    if 0 < share < 1:
        words = who, verb, times_in(share)
    else:
        words = who, "always" if share else "never", verb
    figures = who, verb, percent(share)
    plainly, exactly = (" ".join(filter(None, each)) for each in (words, figures))
    return Phrase(plainly, exactly, True, supposing, f"{who} {verb}".strip(), float(share))


def damage(mean: Fraction | float) -> Phrase:
    """What a hit does on average."""
    amount = decimal(mean, 0)
    return harm(mean, f"does about {amount} damage", f"for about {amount}")


def harm(amount: Fraction | float, words: str, figures: str) -> Phrase:
    """Damage, in a game's own words."""
    return Phrase(words, figures, fact=DAMAGE, amount=float(amount))


def side_effect(words: str, figures: str = "") -> Phrase:
    """What a move does, other than damage."""
    return Phrase(words, figures or words, fact=EFFECT)


def stock(left: int) -> str:
    return f"{left} left"


def jargon(figures: str, words: str = "") -> Phrase:
    """Ranks, dice and bonuses go with the figures. `words` stand in for them."""
    return Phrase(words, figures)


class Detail(str):
    """As text it is the exact figures. A fact that is plain text is the same both ways.

    >>> ball = Detail(stock(5), chance("catches", Fraction(1, 3)), jargon("d8"))
    >>> ball, ball.said(OddsStyle.WORDS), ball.said(OddsStyle.NONE)
    ('5 left, catches 33%, d8', '5 left, catches 1 time in 3', '5 left')
    """

    phrases: tuple[Phrase, ...]

    def __new__(cls, *facts: Phrase | str) -> Self:
        phrases = tuple(Phrase(each, each) if isinstance(each, str) else each for each in facts)
        detail = super().__new__(cls, ", ".join(each.figures for each in phrases if each.figures))
        detail.phrases = phrases
        return detail

    def said(self, style: OddsStyle) -> str:
        if style is OddsStyle.FIGURES:
            return str(self)
        shown = (each for each in self.phrases if style is OddsStyle.WORDS or not each.is_chance)
        return ", ".join(each.words for each in shown if each.words)


def roll_detail(rolled: str, share: Fraction | float) -> Detail:
    """For a roll on a sheet. What is `rolled` always shows, as the sheet is where it is written."""
    return Detail(rolled, chance("works", share))
