"""A designer's own rule: its odds, its fights and its panel, from public names alone."""

from fractions import Fraction

import pytest

from rules_lib import HouseRule, RulesError, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.widgets.odds import HouseRulePanel
from tests.driver import text

FIGHTING = opkrpg, poketopia, mystery_dungeon, pokaymans
ATTACK = poketopia.Attack(attack=3, defense=3)


def graze(damage, attack, dice):
    return damage or int(dice.die("the graze", 6) >= 5)


GRAZE = HouseRule("Graze", poketopia.Attack, graze)


def forecast(game, change=None, kind=None):
    rule = change and HouseRule("Ours", kind or game.Attack, change)
    return game.Party(["Eevee"]).forecast([["Rattata"]], runs=60, house_rule=rule)


def test_a_third_of_the_misses_graze():
    hits = Fraction(341, 768)
    assert GRAZE.of(ATTACK).chance() == hits + (1 - hits) / 3
    assert GRAZE.of(ATTACK).odds().mean() == ATTACK.odds().mean() + (1 - hits) / 3
    assert [GRAZE.of(ATTACK).replay(2, 5, face).outcome for face in (4, 5)] == [0, 1]


def test_a_rule_can_be_rolled_afresh_and_may_answer_in_words():
    throw = poketopia.Capture(ball="poke", hp=3, defense=3)
    again = HouseRule(
        "Again", poketopia.Capture, lambda got, r, dice: got if got == "caught" else dice.follow(r)
    )
    assert again.of(throw).chance() == 1 - (1 - Fraction(163, 768)) ** 2
    assert HouseRule("Sure", poketopia.Capture, lambda *_: "caught").of(throw).chance() == 1


def test_an_opkrpg_attack_gives_its_damage_and_none_is_below_zero():
    attack = opkrpg.Attack(opkrpg.Fighter(), opkrpg.Fighter())
    armour = HouseRule("Armour", opkrpg.Attack, lambda damage, *_: damage - 5)
    assert armour.of(attack).odds() == attack.damage().map(lambda damage: max(0, damage - 5))


@pytest.mark.parametrize("game", FIGHTING)
def test_a_rule_that_changes_nothing_leaves_every_fight_as_it_was(game):
    seen = []

    def same(damage, attack, dice):
        seen.append((damage, attack))
        return damage

    assert forecast(game, same) == forecast(game)
    assert {bool(damage) for damage, _ in seen} == {True, False}
    watch = HouseRule("Same", game.Attack, lambda damage, *_: damage)
    for damage, attack in list(dict.fromkeys(seen))[:40]:
        assert damage in watch.of(attack).odds()


@pytest.mark.parametrize("game", FIGHTING)
def test_fights_are_short_when_every_attack_is_deadly(game):
    deadly = forecast(game, lambda *_: 900)
    assert deadly.rounds < min(forecast(game).rounds, 2.01)


def test_a_fight_in_play_takes_a_rule_for_throws_or_facedowns():
    mine = poketopia.Team(members=["Magikarp"], balls={"ultra": 20})
    battle = poketopia.Battle(mine, poketopia.Team(members=["Rattata"], wild=True), seed=1)
    never = HouseRule("Never", poketopia.Capture, lambda *_: "escaped")
    assert battle.forecast(runs=100, house_rule=never).win < battle.forecast(runs=100).win - 0.1
    assert forecast(opkrpg, lambda *_: 60, opkrpg.Facedown).win > forecast(opkrpg).win + 0.1


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: HouseRule("A", ATTACK, graze), "kind must be a kind of rule"),
        (lambda: HouseRule("A", poketopia.Attack, 3), "change must be a function"),
        (lambda: GRAZE.of(opkrpg.Facedown(opkrpg.Fighter(), opkrpg.Fighter())), "poketopia.Attack"),
        (
            lambda: HouseRule("A", poketopia.Attack, lambda *_: None).of(ATTACK).odds(),
            "“A” returns",
        ),
        (
            lambda: forecast(poketopia, graze, poketopia.SocialRoll),
            "poketopia.Attack, poketopia.Cap",
        ),
        (lambda: forecast(opkrpg, graze, poketopia.Attack), "is for poketopia.Attack"),
        (lambda: HouseRulePanel(GRAZE, ATTACK, vary={"atack": range(3)}), "not 'atack'"),
        (lambda: HouseRulePanel(GRAZE, ATTACK, vary={"attack": 3}), "must be a range"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(RulesError, match=cause):
        mistake()


def test_its_panel_sets_it_beside_the_book():
    panel = HouseRulePanel(GRAZE, ATTACK, vary={"defense": range(1, 9)})
    assert "63%" in text(panel)
    assert "44%" in text(panel)
    panel.inputs = {"defense": 5}
    assert panel.rule.odds() == GRAZE.of(poketopia.Attack(attack=3, defense=5)).odds()
