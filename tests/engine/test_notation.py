from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from rules_lib import RulesError
from rules_lib.dice import parse
from rules_lib.engine.rules.counting import _EveryRoll


def as_fractions(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("d%", d(100)),
        ("20d20kh10", d(20).highest(20, 10)),
        ("5d8dh2 - 3d4k", d(8).lowest(5, 3) - d(4).highest(3, 1)),
        ("2*(1d4-3)*1d6+2d3", 2 * (d(4) - 3) * d(6) + 2 @ d(3)),
        ("1000*1d6 - 3d6 - -4", 1000 * d(6) - 3 @ d(6) + 4),
        ("-(1d4+1d6)*2", -(d(4) + d(6)) * 2),
    ],
)
def test_odds_agree_with_icepool(text, die):
    assert parse(text).odds() == as_fractions(die)
    assert parse(str(parse(text))).odds() == as_fractions(die)


def test_every_small_keep_agrees_with_the_rolled_rule():
    for count, sides, way in product(range(1, 5), (1, 2, 5), ("kh", "kl", "dh", "dl")):
        for chosen in range(1, count + 1 - way.startswith("d")):
            dice = parse(f"{count}d{sides}{way}{chosen}")
            assert dice.odds() == _EveryRoll().count(dice)


def test_means_and_edges():
    assert parse("2d20kh1").odds().mean() == Fraction("13.825")
    assert parse("100d100").odds().mean() == 5050
    for text in ("0d6", "4d6kh0", "4d6dl4"):
        assert (dict(parse(text).odds()), parse(text).roll().outcome) == ({0: 1}, 0)


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("1D20", "1d20"),
        ("D100", "1d100"),
        ("\u00a02 d\u20096\u200b+\t3\n", "2d6 + 3"),
        ("1d8\u22122\u20131\u20141d4", "1d8 − 2 − 1 − 1d4"),
        ("2d6x3 × 2X1", "2d6 × 3 × 2 × 1"),
        ("\uff12\uff44\uff16\uff0b\uff08\uff11\uff09", "2d6 + 1"),
        ("1d20+-2", "1d20 + (−2)"),
        ("/r 4d6dl", "4d6kh3"),
        ("/ROLL 2d20KL [stealth] # 3d6! go", "2d20kl1"),
        ("1d6[fire]+1d4[cold]", "1d6 + 1d4"),
    ],
)
def test_dice_as_people_type_them(typed, tidy):
    assert str(parse(typed)) == tidy


@pytest.mark.parametrize(
    ("typed", "place", "cause"),
    [
        ("3d", "3d▸", "needs a number of sides"),
        ("1d20+", "1d20+▸", "dice or a number must come here"),
        ("1d6 1d20", "1d6 ▸1d20", "between two parts"),
        ("1d0", "1d▸0", "from 1 to 10,000 sides"),
        ("3d6!", "3d6▸!", "exploding dice"),
        ("1d6/2", "1d6▸/2", "division"),
        ("1d6²", "1d6▸²", "not part of dice notation"),
        ("(1d6", "▸(1d6", "never closed"),
        ("1d6)", "1d6▸)", "never opened"),
        ("2d6kh3", "2d6▸kh3", "cannot keep 3 dice out of 2"),
        ("4d6kh3kl", "4d6kh3▸kl", "just once"),
        ("", "▸", "dice or a number"),
        ("__import__('os')", "▸__import…", "dice or a number"),
    ],
)
def test_a_mistake_is_pointed_at(typed, place, cause):
    with pytest.raises(RulesError, match=cause) as refusal:
        parse(typed)
    assert f"character {place.index('▸') + 1}, “{place}”" in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "limit"),
    [
        ("1+" * 300 + "1", "500 characters"),
        ("(" * 21 + "1" + ")" * 21, "20 deep"),
        ("600d6+600d6", "1,000 dice"),
        ("1d10001", "10,000 sides"),
        ("9" * 400, "at most 1,000,000,000,000,000"),
        ("d9999*" * 80 + "1", "at most 1,000,000,000,000,000"),
        ("d9999*" * 80 + "0", "most counting allowed"),
        ("1000d10000", "most counting allowed"),
        (None, "must be text"),
    ],
)
def test_limits_are_stated(typed, limit):
    with pytest.raises(RulesError, match=limit):
        parse(typed)


def test_a_roll_shows_its_working():
    rolled = parse("2*(3d6kh2-1d4)").replay(2, 6, 3, 4)
    assert str(rolled).splitlines()[-2:] == ["2 × (9 − 4) = 10.", "Total 10"]
    assert [die.use for die in rolled.steps[0].dice] == ["dropped", "kept", "kept"]


PIECES = [*"0123dDkhl%+-*x() []#!/", "2d6", "1d20", "kh", "dl", "\u2212", "10"]


@settings(max_examples=600)
@given(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_text_gives_odds_or_a_refusal(text):
    try:
        dice = parse(text)
    except RulesError as error:
        assert error.field == "dice"
    else:
        assert dice.odds().where(lambda _: True) == 1
        assert dice.roll(seed=1).outcome in dice.odds()
