import re
from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_lib.games import GAMES
from rules_lib.learn.drill import ask, plain
from rules_lib.learn.drills.choices import Worth, best
from rules_lib.publishing.project import SOURCE
from rules_lib.widgets.learn import DrillPanel
from tests.backstage import question_in
from tests.driver import fill, find, html, links, press, said, shows

DRILLS = {
    slug: {kind: partial(ask, drill, rulings=game.rulings()) for kind, drill in game.drills.items()}
    for slug, game in GAMES.items()
}
every_drill = pytest.mark.parametrize(
    "drill", [pytest.param(d, id=f"{g}: {k}") for g in DRILLS for k, d in DRILLS[g].items()]
)


def test_each_game_has_five_kinds_or_more():
    assert min(map(len, DRILLS.values())) >= 5


@every_drill
@given(seed=st.integers(0, 10**9))
def test_one_option_is_right_and_the_others_differ(drill, seed):
    asked = drill(Random(seed))
    assert asked.options.count(asked.answer) == 1
    assert len(set(map(plain, asked.options))) == len(asked.options) > 1
    assert asked.answer not in asked.slips
    assert set(asked.slips) <= set(asked.options)
    assert asked.working
    for option in asked.options:
        assert asked.understood(f"  {option.upper()} ") == option


@every_drill
def test_a_drill_has_more_than_one_answer(drill):
    assert len({drill(Random(seed)).answer for seed in range(40)}) > 1


# Each is worked by hand from the dice, as a reader would.
@pytest.mark.parametrize(
    ("game", "kind", "dice", "answer"),
    [
        ("core-roll", "Which die?", 3, lambda faces, _: max(faces)),
        ("opkrpg", "Without the skill", 1, lambda faces, n: (faces[0] + n[0] + 1) // 2),
        ("opkrpg", "Hit or dodge", 2, lambda f, n: "Yes" if f[0] + n[0] >= f[1] + n[1] else "No"),
        ("poketopia", "Hit or miss", 2, lambda faces, _: "Yes" if faces[0] > faces[1] else "No"),
        ("mystery-dungeon", "Critical hits", 2, lambda faces, n: 2 * (sum(faces) + n[0])),
    ],
)
def test_the_question_shows_all_that_its_answer_needs(game, kind, dice, answer):
    for seed in range(60):
        asked = DRILLS[game][kind](Random(seed))
        faces = [die.face for die in asked.dice]
        numbers = [
            int(word.strip("+.,")) for word in asked.text.split() if word.strip("+.,").isdigit()
        ]
        assert asked.answer == str(answer(faces, numbers))
        assert len(faces) == dice or faces[0] == 1


def further_ahead(_text, n, _asked):
    return "Physical" if n[0] - n[2] > n[1] - n[3] else "Special"


def weakest(_text, _n, asked):
    return min(asked.options, key=lambda each: (int(each.split()[-2]), each.startswith("At")))


def thrown(_text, n, asked):
    return 5 * (n[2] + asked.dice[0].drawn.rank - n[1]) >= n[0]


# The odds must bear out the advice that each drill gives as its rule.
@pytest.mark.parametrize(
    ("game", "kind", "advice"),
    [
        ("poketopia", "Physical or special?", further_ahead),
        ("mystery-dungeon", "Physical or special?", further_ahead),
        ("pokaymans", "Physical or special?", further_ahead),
        ("poketopia", "When to split", lambda _, n, __: f"Split into {n[0] - 1}"),
        ("poketopia", "Stances", lambda t, *_: f"{'Total' if 'immune' in t else 'Careful'} attack"),
        ("poketopia", "When to throw", weakest),
        ("opkrpg", "Pick a manoeuvre", lambda t, *_: "Normal" if " no " in t else "Overwhelm"),
        ("mystery-dungeon", "Links", lambda _, n, __: "Link" if n[0] == n[1] else "Single"),
        ("mystery-dungeon", "Healing", lambda _, n, __: min(20, n[1] - n[0]) > n[2]),
        ("pokaymans", "Defending", lambda _, n, __: str(n[0] - n[1])),
        ("pokaymans", "When to mill", lambda _, n, __: any(n[0] < v <= sum(n) for v in (3, 5))),
        ("pokaymans", "When to throw", thrown),
    ],
)
def test_a_choice_is_answered_by_its_rule_of_thumb(game, kind, advice):
    for seed in range(100):
        asked = DRILLS[game][kind](Random(seed))
        right = advice(asked.text, [int(n) for n in re.findall(r"\d+", asked.text)], asked)
        assert asked.answer.startswith(("No", "Yes")[right] if isinstance(right, bool) else right)


def test_the_best_type_is_one_that_the_foe_is_weak_to():
    weak_to = {"Squirtle": {"Grass", "Electric"}, "Pikachu": {"Ground"}, "Eevee": {"Fighting"}}
    found = {foe: set() for foe in weak_to}
    for seed in range(300):
        asked = DRILLS["poketopia"]["Best type"](Random(seed))
        found.get(asked.text.split()[2].rstrip(","), set()).add(asked.answer)
    assert found == weak_to


def test_a_choice_that_ties_with_the_best_is_never_marked_wrong():
    def asked(*amounts):
        return best("Which?", dict(zip("ABC", (Worth(n, "") for n in amounts), strict=True)))

    assert asked(2, 1, 2).options == ("A", "B")
    assert asked(1, 1, 1).answer == "No difference"


@pytest.mark.parametrize("game", GAMES)
def test_every_wrong_answer_is_given_its_rule_and_a_chapter(game):
    for kind in DRILLS[game]:
        press(panel := DrillPanel(game), kind)
        answer(panel, right=False)
        assert len(said(panel, "teach")) > 40
        (page,) = links(panel)
        assert (SOURCE / "book" / "learn" / page).with_suffix(".ipynb").exists()


def answer(panel, *, right):
    asked = question_in(panel)
    option = next(each for each in asked.options if (each == asked.answer) == right)
    press(panel, option)


def onward(panel):
    press(panel, "Next question")
    return said(panel, "answer"), question_in(panel).dice


def test_the_score_outlasts_a_reload_and_a_miss_comes_back_until_it_is_right():
    panel = DrillPanel("poketopia")
    missed = said(panel, "answer"), question_in(panel).dice
    for _ in range(2):
        answer(panel, right=False)
        for _ in range(2):
            onward(panel := DrillPanel("poketopia"))
            assert not said(panel, "detail")
            answer(panel, right=True)
        assert onward(panel) == missed
        assert said(panel, "detail") == "You missed this one before."
    answer(panel, right=True)
    assert said(DrillPanel("poketopia"), "score") == "5 right, out of 7."
    assert "will come back" not in html(panel)


def test_a_reload_does_not_give_a_second_go_at_the_same_question():
    panel = DrillPanel("opkrpg")
    right = find(panel, "button", question_in(panel).answer)
    answer(panel, right=False)
    panel = DrillPanel("opkrpg")
    assert not shows(panel, right.label)
    press(panel, right)
    assert said(panel, "score") == "0 right, out of 1."


def typed(panel, text):
    fill(panel, "Or type your answer", text)
    press(panel, "Check")


def test_nonsense_is_not_counted_and_a_slip_is_named():
    panel = DrillPanel("opkrpg")
    press(panel, "Without the skill")
    for nonsense in ("", "banana", "<b>"):
        typed(panel, nonsense)
        assert said(panel, "error") == "Your answer should be a number. That try does not count."
        assert said(panel, "score") == ""
    typed(panel, f" {max(map(int, question_in(panel).slips))} ")
    assert (said(panel, "slip"), said(panel, "score")) == (
        "You forgot to halve it.",
        "0 right, out of 1.",
    )
    assert "Without the skill, halve" in said(panel, "steps")
