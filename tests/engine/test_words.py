from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_lib import percent


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (Fraction(0), "0%"),
        (Fraction(1, 8), "13%"),
        (Fraction(1, 250), "0.4%"),
        (Fraction(1, 10**9), "under 0.1%"),
        (Fraction(998, 1000), "99.8%"),
        (1 - Fraction(1, 10**9), "over 99.9%"),
    ],
)
def test_percent(chance, said):
    assert percent(chance) == said


@given(st.fractions(0, 1), st.integers(0, 3))
def test_only_certainty_is_said_as_0_or_100(chance, places):
    assert (percent(chance, places) in ("0%", "100%")) == (chance in (0, 1))
