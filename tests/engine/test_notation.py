from fractions import Fraction
from itertools import product

import pytest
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
        *((f"{bot}d20+5", "1d20 + 5") for bot in ("!roll ", "!r ", "/gmroll ", ".r", "!", "/r")),
        *((f"{name} d20", "1d20") for name in ("roll", "output", "To hit:", "/roll dice:", "$r")),
        ("[[1d20+5]] to hit", "1d20 + 5"),
        ("[[/r 2d6]]", "2d6"),
        ("`2d6`", "2d6"),
        *(
            (f"2d6{label}", "2d6")
            for label in (" damage", " fire", " extra", " radiant", " to hit", " vs DC 15", " 🔥")
        ),
        *((f"d8+3{label}", "1d8 + 3") for label in (" dex", " (slashing)", ": Ember", " ! Bite")),
        ("(2d6 fire + 1d4 cold)*2", "(2d6 + 1d4) × 2"),
        ("2W6+w4+3д8", "2d6 + 1d4 + 3d8"),
        *(
            (f"4d6{cut}", "4d6kh3")
            for cut in (
                "d1",
                " d1",
                "-L",
                " - l",
                "pl1",
                " k3",
                " drop lowest",
                ", keep the best 3",
            )
        ),
        ("5d6-2H", "5d6kl3"),
        ("4d6kh3dl1", "4d6kh2"),
        ("3d20kh2kl1", "3d20dl1dh1"),
        *((f"3d6{burst}", "3d6!") for burst in ("!", "!6", "x", "e", "e6", " e6", "x=6", "x fire")),
        ("3d6 ie5", "3d6!>=5"),
        ("3d6xo", "3d6!o"),
        ("5d10x10cs>=8", "5d10!cs>=8"),
        ("2d6r1r2", "2d6rr1rr2"),
        ("2d6 ir2", "2d6rr<=2"),
        ("2d6ro<3", "2d6ro<=2"),
        *((f"5d10{hits}", "5d10>=8") for hits in (">7", " ≥ 8", "cs>=8", " t8", "=>8")),
        ("5d10 t8 f2", "5d10>=8f<=2"),
        ("5d10cs>=8df1", "5d10>=8f1"),
        ("4df+dFate", "4dF + 1dF"),
        ("(1+2)d(2*4)", "3d8"),
        ("floor(d8/2)÷2//1", "1d8 / 2 / 2 / 1"),
    ],
)
def test_dice_as_people_type_them(typed, tidy):
    assert str(parse(typed)) == tidy
    assert parse(tidy).odds() == parse(typed).odds()


@pytest.mark.parametrize(
    ("typed", "tidy", "note"),
    [
        ("2d6+3 Damage", "2d6 + 3", "“Damage” is taken as a label"),
        ("!attack d20", "1d20", "“attack” is taken as a label"),
        ("d6r1", "1d6rr1", "until it stops, as in Roll20"),
        ("5d10>7", "5d10>=8", "leaves out the 7"),
        ("2d6>=4", "2d6>=4", "does not test the total"),
        ("5d10!>=8", "5d10!>=8", "To count those dice, write !cs>=8"),
        ("d6e6", "1d6!", "Dice Maiden's once"),
        ("4d6d1", "4d6kh3", "drops the lowest 1"),
        ("4d6!kh3", "4d6!kh3", "one by one"),
        ("4d6kh3ro1", "4d6ro1kh3", "first rerolled"),
        ("d8/2", "1d8 / 2", "rounded down"),
        ("d6x+2", "1d6! + 2", "explodes, as in Foundry"),
        ("2d6x - d4", "2d6! − 1d4", "explodes, as in Foundry"),
        ("5d10x10", "5d10 × 10", "The x is read as times"),
    ],
)
def test_a_doubtful_spelling_says_how_it_was_read(typed, tidy, note):
    assert str(parse(typed)) == tidy
    assert note in " ".join(parse(typed).notes)


def test_a_plain_spelling_has_nothing_to_say():
    for text in ("/roll 2d6x3 [fire] # go", "!r 4d6dl1", "2w6!", "2d6ro<=2", "4dF", "(d2)d4"):
        assert parse(text).notes == ()


@pytest.mark.parametrize(
    ("typed", "place", "cause"),
    [
        ("3d", "3d▸", "needs a number of sides"),
        ("1d20+", "1d20+▸", "dice or a number must come here"),
        ("1d6 1d20", "1d6 ▸1d20", "between two parts"),
        ("1d0", "1d▸0", "from 1 to 10,000 sides"),
        ("3d6!p", "3d6▸!p", "penetrating dice"),
        ("1d6/0", "1d6▸/0", "divide by 0"),
        ("6/(d3-2)", "6▸/(d3-2)", "divide by 0"),
        ("6/d6!", "6▸/d6!", "divide by dice that explode"),
        ("d6!-d6!", "▸d6!-d6!", "both up and down"),
        ("d6!*dF", "▸d6!*dF", "both up and down"),
        ("d1!", "▸d1!", "never end"),
        ("d6r<=6", "▸d6r<=6", "never end"),
        ("d6r6!", "▸d6r6!", "all rerolled first"),
        ("d6r<1", "d6▸r<1", "as Roll20 does, write <=1"),
        ("d6ro1rr2", "d6ro1▸rr2", "either once"),
        ("3d6>=10", "3d6▸>=10", "chance of a total"),
        ("d20+5>=15", "d20+5▸>=15", "chance of a total"),
        ("4dF!", "4dF▸!", "Fate dice do not explode"),
        ("4d6!>=5kh3", "▸4d6!>=5k…", "only the top face"),
        ("(d4-2)d6", "▸(d4-2)d6", "below 0"),
        ("2d(d6)", "2d▸(d6)", "sides cannot be rolled"),
        ("4d6L", "4d6▸L", "whether to keep or drop"),
        ("4d6+1 kh3", "4d6+1 ▸kh3", "straight after dice"),
        ("6 4d6k3", "▸6 4d6k3", "6 rolls"),
        ("d12+5 adv", "d12+5 ▸adv", "advantage needs just one d20"),
        ("d8 and 2d6", "d8 and ▸2d6", "one roll at a time"),
        ("3#1d20+5", "▸3#1d20+5", "3 rolls"),
        ("d8 fire x2", "d8 fire ▸x2", "after a #"),
        ("d20 vs 10+2", "d20 vs 10▸+2", "the label or the roll"),
        ("1d6²", "1d6▸²", "not part of dice notation"),
        ("(1d6", "▸(1d6", "never closed"),
        ("1d6)", "1d6▸)", "never opened"),
        ("2d6kh3", "2d6▸kh3", "cannot keep 3 dice out of 2"),
        ("4d6kh2kl3", "4d6kh2▸kl3", "cannot keep 3 dice out of 2"),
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
        ("1000d6!", "most counting allowed"),
        ("(d1000)d6", "1,000 dice"),
        ("9d1000r<1000", "3,000 throws"),
        ("d9999!+" * 4 + "1", "30,000 sides"),
        ("d6" + "/1" * 21, "20 divisions"),
        ("20d6" + "dl" * 9, "8 modifiers"),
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
