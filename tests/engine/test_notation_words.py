"""Dice that are partly written in words. No word that could change a roll is only a label."""

from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.dice import parse

MEANT = {
    "5d8kh2": [
        *("5d8 keep the top two", "5d8, keep 2 highest", "5d8 (keep best two)", "5d8 best 2"),
        *("5d8 take the two biggest dice", "5d8 drop lowest three", "5d8 and discard the worst 3"),
        *("best two of 5d8", "roll the highest 2 out of 5d8", "5d8 best 2 of 5", "5d8 keep two"),
        *("five d8 keep two", "5D8 KEEP HIGHEST TWO", "5d8 keep-highest 2", "5d8 drop three"),
    ],
    "2d20kh1": [
        *("2d20 pick the higher", "2d20 highest", "2d20, use the better roll", "best of 2d20"),
        *("d20 with advantage", "2d20 adv", "d20 twice, take the best", "d20 best of two"),
        *("Advantage: d20", "d20 (advantage)", "2d20 keep the highest one", "2d20kh1 adv"),
    ],
    "2d20kl1 + 4": [
        *("d20+4 dis", "1d20 + 4 at disadvantage", "2d20 take lowest + 4", "worst of 2d20 + 4"),
        *("2d20 ignore the highest plus four", "/r d20+4 disadv", "[[d20+4 dis]]"),
    ],
    "4d6kh3": ["4d6 minus the lowest", "4d6 without the smallest die", "4d6 then drop one"],
    "5d6dl1dh1": ["5d6 drop the lowest and the highest", "5d6 drop highest, drop lowest"],
    "3d6rr1": ["3d6 reroll 1s", "3d6, re-roll ones", "3d6 rerolling any 1's"],
    "2d6ro1ro2": ["2d6 reroll 1s and 2s once", "2d6 (reroll ones or twos only once)"],
    "4d6rr1kh3": ["4d6 reroll ones, drop lowest", "4d6, reroll 1, keep 3"],
    "3d6!": ["3d6 exploding", "3d6 explode on sixes", "3d6 exploding 6s"],
    "3d6!o": ["3d6 explodes once"],
}


@pytest.mark.parametrize(("typed", "tidy"), [(t, tidy) for tidy in MEANT for t in MEANT[tidy]])
def test_words_are_read_and_the_reading_is_told(typed, tidy):
    dice = parse(typed)
    assert str(dice) == tidy
    assert dice.notes and "label" not in " ".join(dice.notes)


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("two d6 plus three", "2d6 + 3"),
        ("d8 minus 1", "1d8 − 1"),
        ("3d6 times ten", "3d6 × 10"),
        ("d10 divided by 2, rounded down", "1d10 / 2"),
        ("2d6 High Jump Kick", "2d6"),
        ("2d6 Take Down", "2d6"),
        ("Player one: d20 vs AC 14", "1d20"),
    ],
)
def test_sums_in_words_and_harmless_labels(typed, tidy):
    assert str(parse(typed)) == tidy


CHANGING = [
    *("round up", "(rounded up)", "halved", "half damage", "doubled", "on a crit", "minimum 1"),
    *("max 10", "at least 3", "keep the middle", "drop ones", "drop 1s", "reroll", "count sixes"),
    *("reroll the lowest", "reroll 1 die", "keep highest and lowest", "six times", "each", "twice"),
    *("keep 2 or more", "successes on 5", "fire + strength", "and 3", "bonus 2", "mit Vorteil"),
    *("sixes roll again", "best of 9", "take high and low", "explode on 5 or more", "no advantage"),
    *("keep highest thre", "higest", "lowset", "choose either", "sin el más bajo"),
    *("with advantage", "and one more", "aces", "unless it is even", "per level", "squared"),
]


@pytest.mark.parametrize("words", CHANGING)
def test_words_that_are_not_read_are_refused(words):
    with pytest.raises(RulesError, match="cannot be read at character"):
        parse(f"3d6 {words}")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4d8kh1kl1", "both ends"),
        ("4d8 keep lowest, keep highest", "both ends"),
        ("!multiroll 4 d8", "4 rolls"),
        ("2 dice", "with a d"),
        ("d20 + d20 adv", "just one d20"),
        ("2d20kl1 adv", "already says"),
        ("d20 adv dis", "2d20kh1 for advantage"),
        ("d6 reroll 7s", "no face of a d6 is 7"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(RulesError, match=cause):
        parse(typed)


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("d66", "one die with 66 sides. To read a die for each digit, write d6*10+d6."),
        ("1D666", "d6*100+d6*10+d6"),
        ("6x 3d6", "It is not repeated"),
        ("2d20 # keep the highest", "“# keep the highest” is only a label"),
        ("2d6 [doubled]", "“[doubled]” is only a label"),
        ("4d8kh3kl1", "keeps from the 3 dice that are left"),
        ("3d6 best two", "“best two” keeps the highest 2 of 3 dice."),
    ],
)
def test_a_doubtful_reading_is_told(typed, note):
    assert note in " ".join(parse(typed).notes)


def test_any_words_change_the_roll_or_are_named_or_refused():
    chance, read = Random(26), 0
    labels = ["fire", "damage", "Ember", "to hit"]
    meant = ["keep", "drop", "take", "the", "highest", "worst", "two", "1", "reroll", "ones", "and"]
    for _ in range(3000):
        words = chance.choices([*labels, *meant, "exploding", "plus"], k=chance.randint(1, 4))
        try:
            dice = parse(f"5d6 {' '.join(words)}")
        except RulesError:
            continue
        read += 1
        passed_over = " ".join(note for note in dice.notes if "as a label" in note)
        assert all(word in passed_over for word in words if word in labels)
        assert not any(w in passed_over for w in ("keep", "drop", "highest", "worst", "two", "1"))
        assert str(dice) != "5d6" or " ".join(words) in passed_over
    assert read > 300
