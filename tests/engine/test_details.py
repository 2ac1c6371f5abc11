"""Chances in words are honest, whatever the chance."""

import re
from fractions import Fraction
from itertools import pairwise

import pytest

from rules_lib.engine.text.details import Detail, OddsStyle, chance, jargon

SAID = re.compile(r"hits (about |less than |more than |)(\d+) (times?) in (\d+)")
TINY = Fraction(1, 10**30)
CHANCES = sorted(
    {Fraction(n, m) for m in (*range(2, 41), 1296, 2000) for n in range(1, m)} | {TINY, 1 - TINY}
)


def read(share):
    hedge, times, noun, tries = SAID.fullmatch(chance("hits", share).words).groups()
    assert (noun == "time") == (times == "1")
    return hedge.strip(), Fraction(int(times), int(tries))


def test_every_chance_is_said_as_a_small_fraction_near_it():
    for share in CHANCES:
        hedge, said = read(share)
        assert 0 < said < 1
        assert said.denominator <= 10 or 1 in (said.numerator, (1 - said).numerator)
        if hedge == "less than":
            assert share < said == Fraction(1, 100)
        elif hedge == "more than":
            assert share > said == Fraction(99, 100)
        else:
            assert (hedge == "about") == (said != share)
            assert abs(said - share) <= min(0.0301, min(share, 1 - share) / 6), share


def test_a_better_chance_never_sounds_worse():
    assert all(read(low)[1] <= read(high)[1] for low, high in pairwise(CHANCES))


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0, "never hits"),
        (1, "always hits"),
        (0.75, "hits 3 times in 4"),
        (0.1 + 0.2, "hits 3 times in 10"),
        (Fraction(1, 20), "hits 1 time in 20"),
        (0.52, "hits about 1 time in 2"),
    ],
)
def test_some_chances(share, words):
    assert chance("hits", share).words == words


def test_jargon_goes_with_the_figures_and_chances_can_be_left_out():
    detail = Detail(jargon("+1 rank", "stronger"), "", chance("hits", 0.5), "no defence")
    assert [detail.said(each) for each in OddsStyle] == [
        "stronger, hits 1 time in 2, no defence",
        "+1 rank, hits 50%, no defence",
        "stronger, no defence",
    ]
